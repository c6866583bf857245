// Brings an operand's part of each block to the kernels as dense memory, or takes a result back.
import { GRANULE } from '../../wasm/constants.js';
import { UNIFORM } from '../schedule/program.js';
import { planTransfer } from '../schedule/transfer.js';
import { bufferOf, byteOffsetOf, isShared, set } from '../tensor/typed-arrays.js';
import { copyPiece, Heap, LONG_PIECE, wordsLike } from './heap.js';

/**
 * @typedef {import('../schedule/transfer.js').Transfer} Transfer
 * @typedef {import('../tensor/typed-arrays.js').Storage} Storage
 */

// How a port reaches its data. Up to STAGED that makes no object, nor asks a small array for its buffer, which would.
const UNBOUND = 0;
const NUMBER = 1;
/** The array is the block, or for a result has it in one piece. */
const WHOLE = 2;
/** The array is copied whole, and a kernel picks the block from the copy. */
const STAGED = 3;
const RESIDENT = 4;
/** The block is copied in pieces. */
const OUTSIDE = 5;
const OUTSIDE_SHARED = 6;

/** An array is copied whole if it is no more than this, or many times the block. */
const LEAST_STAGED_BYTES = 1 << 13;
const MOST_STAGED_BYTES = 1 << 17;

/** @type {(transfer: Transfer, offset: number, at: number) => number} Where an element of a block in dense pieces lies. */
const elementAt = ({ pieces, pieceLength }, offset, at) =>
  offset + pieces[Math.floor(at / pieceLength)] + (at % pieceLength);

export class Port {
  /**
   * @param {import('./executor.js').Executor} executor
   * @param {import('../schedule/job.js').Operand} operand
   * @param {number} staging The address of the staging area.
   */
  constructor(executor, operand, staging) {
    const { slot, extent, isKept, writes, isInArena, storage, bytes, strides, wholeLength, repeatsSlot } = operand;
    const { machine, job, values } = executor;
    this.executor = executor;
    this.values = values;
    if (repeatsSlot) values[repeatsSlot] = operand.repeats;
    this.slot = slot;
    this.register = values[slot];
    this.staging = staging;
    this.extent = extent;
    this.isKept = isKept;
    this.writes = writes;
    this.isInArena = isInArena;
    this.bytes = bytes;
    this.strides = strides;
    this.isHeld = operand.isHeld;
    this.wholeLength = wholeLength;
    this.heap = new Heap(machine, storage);
    this.items = this.heap.items;
    this.itemBytes = this.items.BYTES_PER_ELEMENT;
    this.parts = bytes / this.itemBytes;
    this.registerIndex = (this.register / this.itemBytes) | 0;
    const mostStagedBytes = Math.min(MOST_STAGED_BYTES, job.stagingBytes, LEAST_STAGED_BYTES + 16 * job.size * bytes);
    this.mostStaged = job.blocks === 1 ? mostStagedBytes / this.itemBytes : 0;
    this.inside = machine.words[Math.min(bytes, 4)];
    /** @type {Transfer[][]} By reach, and by which axes of the block are cut short. */
    this.transfers = [];

    this.reach = UNBOUND;
    /** @type {Storage | number | null} */
    this.data = null;
    this.dataLength = 0;
    this.outside = this.inside;
    /** The offset of the first element, and the address that it counts from where kernels reach it. */
    this.first = 0;
    this.start = 0;
    // The block that a kept register has.
    this.keptOffset = -1;
    this.keptCuts = 0;
  }

  /** @param {number} value */
  bindNumber(value) {
    this.data = value;
    this.reach = NUMBER;
  }

  /** @type {(data: Storage, first: number, length: number) => void} */
  bind(data, first, length) {
    this.data = data;
    this.first = first;
    this.dataLength = length;
    const isWhole = !this.isInArena && (length === this.wholeLength || (this.writes && this.wholeLength > 0));
    this.reach = isWhole ? WHOLE : this.reachOf(data);
  }

  /** So that no caller's array is kept alive. */
  release() {
    this.data = null;
    if (this.reach >= OUTSIDE) this.outside = this.inside;
  }

  /** @param {Storage} data */
  reachOf(data) {
    const isResident = this.isInArena && bufferOf(data) === this.executor.machine.buffer;
    this.keptOffset = -1;
    this.start = isResident ? byteOffsetOf(data) : this.staging;
    if (isResident) return RESIDENT;
    // Writing an array back rewrites its gaps too, which another thread may be using.
    const isWrittenShared = this.writes && isShared(bufferOf(data));
    if (this.dataLength <= this.mostStaged && !isWrittenShared) return STAGED;
    this.outside = wordsLike(this.inside, data, this.dataLength * this.itemBytes);
    return isWrittenShared ? OUTSIDE_SHARED : OUTSIDE;
  }

  /** Of the current block. */
  get offset() {
    const { strides } = this;
    let offset = this.first;
    for (let axis = 0; axis < strides.length; axis++) offset += this.executor.starts[axis] * strides[axis];
    return offset;
  }

  /** Of the current block. */
  get transfer() {
    return this.transfers[this.reach]?.[this.executor.cuts] ?? this.planTransfer();
  }

  planTransfer() {
    const { executor, isHeld, reach, bytes, writes } = this;
    const { stagingBytes } = executor.job;
    const lengths = executor.lengths.map((length, axis) => (isHeld[axis] ? length : 1));
    const operand = { bytes, writes, isResident: reach <= RESIDENT, isShared: reach === OUTSIDE_SHARED };
    return ((this.transfers[reach] ??= [])[executor.cuts] = planTransfer(lengths, this.strides, operand, stagingBytes));
  }

  /** Where kernels can write the block as it lies, or 0. They write whole granules, and what follows may be in use. */
  directAddress() {
    if (this.reach !== RESIDENT) return 0;
    const { moves, size } = this.transfer;
    return moves.length === 0 && size % GRANULE === 0 ? this.start + this.offset * this.bytes : 0;
  }

  load() {
    const { reach } = this;
    this.values[this.slot] = this.register;
    if (reach === WHOLE) set.call(this.items, this.data, this.registerIndex);
    else if (reach === NUMBER) this.items[this.registerIndex] = /** @type {number} */ (this.data);
    else if (reach !== UNBOUND) this.loadBlock();
  }

  loadBlock() {
    const { reach, register, staging, bytes, offset, transfer } = this;
    const isDense = transfer.moves.length === 0;
    const address = this.start + offset * bytes;
    if (reach === RESIDENT && isDense && this.extent !== UNIFORM) return void (this.values[this.slot] = address);
    if (this.isKept && offset === this.keptOffset && this.executor.cuts === this.keptCuts) return;
    this.keptOffset = offset;
    this.keptCuts = this.executor.cuts;
    if (reach === STAGED) set.call(this.items, this.data, staging / this.itemBytes);
    if (reach <= RESIDENT) return this.move(transfer, register, address);
    this.copyPieces(offset, transfer, isDense ? register : staging, false);
    if (!isDense) this.move(transfer, register, staging + transfer.firstStaged * bytes);
  }

  store() {
    let address = this.values[this.slot];
    if (address !== this.register && (this.reach === WHOLE || this.reach >= OUTSIDE)) {
      // Straight from an arena, which the heap does not reach.
      this.move({ moves: [], size: this.transfer.size }, this.register, address);
      address = this.register;
    }
    if (this.reach === WHOLE) this.heap.copyOut(address, this.wholeLength, this.data, this.first * this.parts);
    else if (this.reach !== UNBOUND) this.storeBlock(address);
  }

  /** @param {number} address */
  storeBlock(address) {
    const { reach, staging, bytes, offset, transfer } = this;
    if (reach <= RESIDENT) {
      if (reach === STAGED) set.call(this.items, this.data, staging / this.itemBytes);
      this.move(transfer, this.start + offset * bytes, address);
      if (reach === STAGED) this.heap.copyOut(staging, this.dataLength, this.data, 0);
    } else if (transfer.moves.length === 0) {
      this.copyPieces(offset, transfer, address, true);
    } else {
      if (transfer.hasGaps) this.copyPieces(offset, transfer, staging, false);
      this.move(transfer, staging + transfer.firstStaged * bytes, address);
      this.copyPieces(offset, transfer, staging, true);
    }
  }

  /**
   * Copies all blocks at once from another port's data, where both have them in a row. A long copy spares the cache.
   * @param {Port} source
   */
  takeAllFrom(source) {
    const isInARow = this.strides.length === 1 && this.strides[0] === 1 && source.strides[0] === 1;
    if (!isInARow || this.reach < OUTSIDE || source.reach < OUTSIDE) return false;
    const words = this.bytes / this.outside.BYTES_PER_ELEMENT;
    copyPiece(this.outside, this.first * words, source.outside, source.first * words, this.executor.job.size * words);
    return true;
  }

  /**
   * Copies the block straight from another port's data, where both have it in long pieces.
   * @param {Port} source
   */
  takeFrom(source) {
    const { data, reach, parts } = this;
    if (source.items.constructor !== this.items.constructor) return false;
    if (reach === WHOLE && source.reach === WHOLE) {
      set.call(data, source.data, this.first * parts);
      return true;
    }
    // A lone block may overlap its source.
    if (reach < OUTSIDE || source.reach < OUTSIDE || this.executor.job.blocks === 1) return false;
    const [read, written] = [source.transfer, this.transfer];
    const length = Math.min(read.pieceLength, written.pieceLength);
    if (read.moves.length + written.moves.length > 0 || length < LONG_PIECE) return false;
    const words = this.bytes / this.outside.BYTES_PER_ELEMENT;
    for (let at = 0, first = source.offset, { offset } = this; at < read.size; at += length) {
      copyPiece(
        this.outside,
        elementAt(written, offset, at) * words,
        source.outside,
        elementAt(read, first, at) * words,
        length * words,
      );
    }
    return true;
  }

  /** @type {(transfer: Pick<Transfer, 'moves' | 'size'>, to: number, from: number) => void} */
  move({ moves, size }, to, from) {
    const { bytes } = this;
    const { move } = this.executor.machine.kernels;
    if (moves.length === 0) move(to, from, bytes, size, bytes, bytes, 1, 0, 0, 1, 0, 0);
    for (let i = 0; i < moves.length; i++) {
      const m = moves[i];
      move(to + m[0], from + m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9], m[10], m[11]);
    }
  }

  /**
   * @param {number} offset
   * @param {Transfer} transfer
   * @param {number} address Where the pieces lie end to end.
   * @param {boolean} isOutward
   */
  copyPieces(offset, { pieces, pieceLength }, address, isOutward) {
    const { inside, outside } = this;
    const wordBytes = inside.BYTES_PER_ELEMENT;
    const perElement = this.bytes / wordBytes;
    const words = pieceLength * perElement;
    for (let piece = 0, near = address / wordBytes; piece < pieces.length; piece++, near += words) {
      const far = (offset + pieces[piece]) * perElement;
      if (isOutward) copyPiece(outside, far, inside, near, words);
      else copyPiece(inside, near, outside, far, words);
    }
  }
}
