// Brings an operand's part of each block to the kernels as dense memory, or takes a result back.
import { planTransfer } from '../compile/transfer.js';
import { bufferOf, byteOffsetOf, isShared } from '../tensor/typed-arrays.js';

/**
 * @typedef {import('../compile/transfer.js').Transfer} Transfer
 * @typedef {object} Place Where an operand is, as plain data.
 * @property {ArrayBufferLike} buffer
 * @property {number} byteOffset Of its data.
 * @property {number} byteLength
 * @property {number} bytes Per element.
 * @property {number} offset Of its first element.
 */

/** From this many words on, one `set` beats a loop. */
const LONG_PIECE = 48;

/**
 * @param {import('../tensor/view.js').View} view
 * @returns {Place}
 */
export const placeOf = ({ data, dataLength, type, offset }) => ({
  buffer: bufferOf(data),
  byteOffset: byteOffsetOf(data),
  byteLength: dataLength * type.Storage.BYTES_PER_ELEMENT,
  bytes: type.bytes,
  offset,
});

export class Port {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {Place} place
   * @param {boolean} writes
   * @param {number} register Its address.
   * @param {number} staging The address of the staging area.
   * @param {number} stagingBytes
   * @param {Transfer[]} [transfers] By which axes of the block are cut short.
   */
  constructor(
    machine,
    { buffer, byteOffset, byteLength, bytes },
    writes,
    register,
    staging,
    stagingBytes,
    transfers = [],
  ) {
    this.kernels = machine.kernels;
    this.bytes = bytes;
    this.writes = writes;
    this.register = register;
    this.staging = staging;
    this.stagingBytes = stagingBytes;
    this.isResident = buffer === machine.buffer;
    this.isShared = writes && !(buffer instanceof ArrayBuffer) && isShared(buffer);
    this.start = byteOffset;
    // Unsigned words move any dtype's bits, and keep the loops below to three kinds of array.
    this.wordBytes = Math.min(bytes, 4);
    this.inside = machine.words[this.wordBytes];
    const Words = /** @type {Uint8ArrayConstructor} */ (this.inside.constructor);
    this.outside = new Words(buffer, byteOffset, byteLength / this.wordBytes);
    this.transfers = transfers;
  }

  /**
   * @param {number} form
   * @param {number[]} lengths
   * @param {number[]} strides
   */
  plan(form, lengths, strides) {
    return (this.transfers[form] = planTransfer(lengths, strides, this, this.stagingBytes));
  }

  /**
   * Where kernels can work on the block as it lies; 0 if nowhere.
   * @param {number} offset
   * @param {Transfer} transfer
   */
  directAddress(offset, transfer) {
    return this.isResident && transfer.moves.length === 0 ? this.start + offset * this.bytes : 0;
  }

  /**
   * @param {number} offset
   * @param {Transfer} transfer
   * @returns {number} The address of the block.
   */
  load(offset, transfer) {
    const { register, staging, bytes } = this;
    const isDense = transfer.moves.length === 0;
    if (this.isResident) {
      if (isDense) return this.start + offset * bytes;
      this.move(transfer, register, this.start + offset * bytes);
    } else {
      this.copyPieces(offset, transfer, isDense ? register : staging, false);
      this.move(transfer, register, staging + transfer.firstStaged * bytes);
    }
    return register;
  }

  /**
   * @param {number} offset
   * @param {Transfer} transfer
   * @param {number} register The address of the block.
   */
  store(offset, transfer, register) {
    const { staging, bytes } = this;
    const isDense = transfer.moves.length === 0;
    if (this.isResident) {
      const place = this.start + offset * bytes;
      if (isDense) this.copy(place, register, transfer.size);
      else this.move(transfer, place, register);
      return;
    }
    if (isDense && register >= this.inside.byteLength) {
      // Straight from an arena, which `inside` does not reach.
      this.copy(this.register, register, transfer.size);
      register = this.register;
    }
    if (transfer.hasGaps) this.copyPieces(offset, transfer, staging, false);
    this.move(transfer, staging + transfer.firstStaged * bytes, register);
    this.copyPieces(offset, transfer, isDense ? register : staging, true);
  }

  /**
   * @param {number} to
   * @param {number} from
   * @param {number} count
   */
  copy(to, from, count) {
    const { bytes } = this;
    this.kernels.move(to, from, bytes, count, bytes, bytes, 1, 0, 0, 1, 0, 0);
  }

  /**
   * @param {Transfer} transfer
   * @param {number} to
   * @param {number} from
   */
  move({ moves }, to, from) {
    for (const m of moves)
      this.kernels.move(to + m[0], from + m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9], m[10], m[11]);
  }

  /**
   * @param {number} offset
   * @param {Transfer} transfer
   * @param {number} address Where the pieces lie end to end.
   * @param {boolean} isOutward
   */
  copyPieces(offset, { pieces, pieceLength }, address, isOutward) {
    const { inside, outside } = this;
    const perElement = this.bytes / this.wordBytes;
    const words = pieceLength * perElement;
    for (let piece = 0, near = address / this.wordBytes; piece < pieces.length; piece++, near += words) {
      const far = (offset + pieces[piece]) * perElement;
      if (words < LONG_PIECE && isOutward) for (let i = 0; i < words; i++) outside[far + i] = inside[near + i];
      else if (words < LONG_PIECE) for (let i = 0; i < words; i++) inside[near + i] = outside[far + i];
      else if (isOutward) outside.set(inside.subarray(near, near + words), far);
      else inside.set(outside.subarray(far, far + words), near);
    }
  }
}
