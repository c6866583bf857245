// Brings an operand's part of each block to the kernels as contiguous memory, and takes results back.
import { reach } from '../tensor/shapes.js';
import { bufferOf, byteOffsetOf, isShared } from '../tensor/typed-arrays.js';
import { BLOCK, SPAN_BYTES } from './engine.js';
import { listRunOffsets, runsOf } from './plan.js';
import { SparseRuns } from './sparse.js';

/** Past this many bytes copied per element used, picking the elements one by one is quicker. */
const MOST_BYTES_PER_ELEMENT = 32;

class Stage {
  /**
   * @param {import('./engine.js').Engine} engine
   * @param {import('./plan.js').Blocks} blocks
   * @param {number} index Among the blocks' operands, and of the slot.
   * @param {import('../tensor/view.js').View} view
   * @param {boolean} writes
   */
  constructor(engine, blocks, index, view, writes) {
    const runs = runsOf(blocks, index);
    const { cut, rowSize, mostRows } = blocks;
    this.engine = engine;
    this.slot = engine.slots[index];
    this.buffer = bufferOf(view.data);
    this.byteOffset = byteOffsetOf(view.data);
    this.bytes = view.type.bytes;
    this.isResident = this.buffer === engine.buffer;
    this.rowSize = rowSize;
    this.rowStride = blocks.strides[index][cut];
    this.rowReach = reach(blocks.lengths.slice(0, cut), blocks.strides[index]);
    this.run = runs.run;
    this.repeats = runs.repeats;
    this.isOneRun = runs.outerLengths.length === 0;
    this.isDense = this.isOneRun && !runs.repeats;
    /** @type {SparseRuns | null} */
    this.sparse = null;
    if (this.isDense) return;

    const spanBytes = this.spanLength(mostRows) * this.bytes;
    const isWide = spanBytes > Math.min(SPAN_BYTES, mostRows * rowSize * MOST_BYTES_PER_ELEMENT);
    // Writing a span back rewrites its gaps too, which another thread may be using.
    if (!this.isResident && (isWide || (writes && isShared(this.buffer)))) {
      this.sparse = new SparseRuns(view, engine.buffer, runs);
    } else {
      listRunOffsets(new Int32Array(engine.buffer, this.slot.offsets, BLOCK), runs.outerLengths, runs.outerStrides);
    }
  }

  /**
   * Elements from the lowest that a block addresses to the highest.
   * @param {number} rows
   */
  spanLength(rows) {
    return this.rowReach.high - this.rowReach.low + (rows - 1) * Math.abs(this.rowStride) + 1;
  }

  /**
   * The lowest element that a block addresses, relative to its first.
   * @param {number} rows
   */
  spanStart(rows) {
    return this.rowReach.low + Math.min(0, (rows - 1) * this.rowStride);
  }

  /**
   * The operand's own bytes.
   * @param {number} offset
   * @param {number} count
   */
  range(offset, count) {
    return new Uint8Array(this.buffer, this.byteOffset + offset * this.bytes, count * this.bytes);
  }

  /**
   * Makes all that a block addresses reachable by kernels.
   * @param {number} offset
   * @param {number} rows
   * @param {number} address Where a copy goes, if one is needed.
   * @returns {number} The address of the block's first element.
   */
  bringSpan(offset, rows, address) {
    if (this.isResident) return this.byteOffset + offset * this.bytes;
    const start = this.spanStart(rows);
    this.engine.bytes.set(this.range(offset + start, this.spanLength(rows)), address);
    return address - start * this.bytes;
  }
}

export class Input extends Stage {
  /**
   * @param {import('./engine.js').Engine} engine
   * @param {import('./plan.js').Blocks} blocks
   * @param {number} index
   * @param {import('../tensor/view.js').View} view
   * @param {string[]} chain The conversions that follow the gathering.
   */
  constructor(engine, blocks, index, view, chain) {
    super(engine, blocks, index, view, false);
    this.chain = chain;
    this.loadedOffset = -1;
    this.loadedRows = 0;
    this.address = 0;
  }

  /**
   * @param {number} offset
   * @param {number} rows
   * @returns {number} The address of the block's elements, converted.
   */
  load(offset, rows) {
    // A scalar, or a row that every block repeats, is laid out once.
    if (offset === this.loadedOffset && rows <= this.loadedRows) return this.address;
    this.loadedOffset = offset;
    this.loadedRows = rows;
    this.address = this.engine.convert(this.chain, rows * this.rowSize, this.gather(offset, rows), this.slot);
    return this.address;
  }

  /**
   * The block's elements, converted, for another thread. They are the operand's own bytes where those will do.
   * @param {number} offset
   * @param {number} rows
   * @param {number} bytes Per converted element.
   */
  loadBytes(offset, rows, bytes) {
    const count = rows * this.rowSize;
    if (this.isDense && this.chain.length === 0) return this.range(offset, count);
    return new Uint8Array(this.engine.buffer, this.load(offset, rows), count * bytes);
  }

  /**
   * @param {number} offset
   * @param {number} rows
   * @returns {number} The address of the block's elements, as they are stored.
   */
  gather(offset, rows) {
    const { engine, slot, bytes } = this;
    if (this.isDense) return this.bringSpan(offset, rows, slot.front);
    const count = rows * this.rowSize;
    const run = this.isOneRun ? count : this.run;
    if (this.sparse) {
      this.sparse.gather(count / run, slot.front, offset);
    } else {
      const kernel = this.repeats ? engine.kernels.repeat_runs : engine.kernels.gather_runs;
      kernel(count / run, slot.front, this.bringSpan(offset, rows, engine.span), slot.offsets, run, bytes);
    }
    return slot.front;
  }
}

export class Output extends Stage {
  /**
   * @param {import('./engine.js').Engine} engine
   * @param {import('./plan.js').Blocks} blocks
   * @param {import('../tensor/view.js').View} view
   */
  constructor(engine, blocks, view) {
    super(engine, blocks, 0, view, true);
  }

  /**
   * Where a kernel may write the block's final place without touching anything else; 0 if nowhere.
   * @param {number} offset
   * @param {number} count
   */
  directAddress(offset, count) {
    return this.isResident && this.isDense && count % this.engine.granule === 0
      ? this.byteOffset + offset * this.bytes
      : 0;
  }

  /**
   * @param {number} offset
   * @param {number} rows
   * @param {number} address Of the block's results.
   */
  store(offset, rows, address) {
    const { engine, bytes, run } = this;
    const count = rows * this.rowSize;
    if (this.isDense) return this.copyOut(offset, count, address);
    if (this.sparse) return this.sparse.scatter(count / run, address, offset);
    const first = this.bringSpan(offset, rows, engine.span);
    engine.kernels.scatter_runs(count / run, first, address, this.slot.offsets, run, bytes);
    if (!this.isResident) this.copyOut(offset + this.spanStart(rows), this.spanLength(rows), engine.span);
  }

  /**
   * @param {number} offset
   * @param {number} rows
   * @param {Uint8Array} results From another thread.
   */
  storeBytes(offset, rows, results) {
    if (this.isDense) return this.range(offset, rows * this.rowSize).set(results);
    this.engine.bytes.set(results, this.slot.front);
    this.store(offset, rows, this.slot.front);
  }

  /**
   * @param {number} offset
   * @param {number} count
   * @param {number} address
   */
  copyOut(offset, count, address) {
    this.range(offset, count).set(new Uint8Array(this.engine.buffer, address, count * this.bytes));
  }
}
