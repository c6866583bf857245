// Pure planning: merges axes, and cuts the result into blocks. Axes here are listed innermost first.

/**
 * @typedef {object} Layout
 * @property {number[]} shape
 * @property {number} offset
 * @property {() => number[]} allStrides
 */

/**
 * Drops axes of length 1, and joins neighbours that every operand walks as one. Broadcasting is a stride of 0.
 * @param {readonly number[]} shape
 * @param {Layout[]} operands
 */
export function mergeAxes(shape, operands) {
  const given = operands.map((operand) => operand.allStrides());
  /** @type {number[]} */
  const lengths = [];
  const strides = operands.map(() => /** @type {number[]} */ ([]));
  for (let back = 1; back <= shape.length; back++) {
    const length = shape[shape.length - back];
    if (length === 1) continue;
    const steps = operands.map(({ shape: own }, k) => (own[own.length - back] > 1 ? given[k][own.length - back] : 0));
    const last = lengths.length - 1;
    if (last >= 0 && steps.every((step, k) => step === strides[k][last] * lengths[last])) {
      lengths[last] *= length;
    } else {
      lengths.push(length);
      steps.forEach((step, k) => strides[k].push(step));
    }
  }
  return lengths.length > 0 ? { lengths, strides } : { lengths: [1], strides: operands.map(() => [1]) };
}

/**
 * Walks the result in row-major order. A block is all of the axes inside `cut`, by up to `mostRows` of that axis,
 * so short rows cost no more calls than long ones.
 */
export class Blocks {
  /**
   * @param {readonly number[]} shape Not empty.
   * @param {Layout[]} operands
   * @param {number} capacity Elements.
   * @param {number} granule Block sizes are made a multiple of this where that is easy.
   */
  constructor(shape, operands, capacity, granule) {
    const { lengths, strides } = mergeAxes(shape, operands);
    let cut = 0;
    let rowSize = 1;
    while (cut < lengths.length - 1 && rowSize * lengths[cut] <= capacity) rowSize *= lengths[cut++];
    const fitting = Math.floor(capacity / rowSize);
    this.lengths = lengths;
    this.strides = strides;
    this.granule = granule;
    this.cut = cut;
    this.rowSize = rowSize;
    this.mostRows = Math.min(lengths[cut], fitting < granule ? fitting : fitting - (fitting % granule));
    /** Of the current block. */
    this.rows = 0;
    /** Where the current block starts in each operand. */
    this.offsets = operands.map(({ offset }) => offset);
    this.position = lengths.map(() => 0);
  }

  /** Moves to the first block, then to each next one; false after the last. */
  next() {
    const { lengths, strides, position, offsets, cut } = this;
    for (let axis = cut, step = this.rows; axis < lengths.length; axis++, step = 1) {
      const wraps = position[axis] + step >= lengths[axis];
      const move = wraps ? -position[axis] : step;
      position[axis] += move;
      for (let k = 0; k < offsets.length; k++) offsets[k] += move * strides[k][axis];
      if (!wraps) {
        const rows = Math.min(this.mostRows, lengths[cut] - position[cut]);
        // A ragged end is a block of its own, so that the rest can be written in place.
        this.rows = lengths.length === 1 && rows > this.granule ? rows - (rows % this.granule) : rows;
        return true;
      }
    }
    return false;
  }
}

/**
 * How one operand lies within a block: as equal runs, each contiguous or one element repeated.
 * @param {Blocks} blocks
 * @param {number} operand
 */
export function runsOf({ lengths, strides, cut, mostRows }, operand) {
  const box = [...lengths.slice(0, cut), mostRows];
  const steps = strides[operand].slice(0, cut + 1);
  const repeats = steps[0] === 0;
  let run = 1;
  let axis = 0;
  while (axis <= cut && (box[axis] === 1 || steps[axis] === (repeats ? 0 : run))) run *= box[axis++];
  return { repeats, run, outerLengths: box.slice(axis), outerStrides: steps.slice(axis) };
}

/**
 * Writes where each run starts, relative to the first.
 * @param {Int32Array | Float64Array} offsets
 * @param {number[]} lengths
 * @param {number[]} strides
 */
export function listRunOffsets(offsets, lengths, strides) {
  offsets[0] = 0;
  for (let axis = 0, filled = 1; axis < lengths.length; filled *= lengths[axis++]) {
    const stride = strides[axis];
    for (let i = filled, end = filled * lengths[axis]; i < end; i++) offsets[i] = offsets[i - filled] + stride;
  }
}
