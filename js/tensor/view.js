import { rowMajorStrides } from './shapes.js';
import { classNameOf, lengthOf } from './typed-arrays.js';

/** A checked operand, which no code of the caller's can reach. */
export class View {
  /**
   * @param {import('./typed-arrays.js').Storage} data
   * @param {import('./dtypes.js').Type} type
   * @param {number[]} shape
   * @param {number} size
   * @param {number[] | null} strides In elements; null when row-major without gaps.
   * @param {number} offset In elements.
   * @param {number} dataLength The length of `data` that the view was checked against.
   */
  constructor(data, type, shape, size, strides = null, offset = 0, dataLength = lengthOf(data)) {
    this.data = data;
    this.type = type;
    this.shape = shape;
    this.size = size;
    this.strides = strides;
    this.offset = offset;
    this.dataLength = dataLength;
    /** Whether the caller gave strides or an offset, however trivial. */
    this.cameStrided = false;
    /** Whether it lies in a copy that `reshape` made. */
    this.isCopy = false;
  }

  /** Whether it is a canvas's bytes, which clamp where other integers wrap. */
  get isClamped() {
    return this.type.name === 'uint8' && classNameOf(this.data) === 'Uint8ClampedArray';
  }

  /** The class for more of the same elements. */
  get Storage() {
    return this.isClamped ? Uint8ClampedArray : this.type.Storage;
  }

  /**
   * A zeroed view with a buffer of its own.
   * @param {import('./dtypes.js').Type} type
   * @param {number[]} shape
   * @param {number} size
   */
  static allocate(type, shape, size) {
    return new View(new type.Storage(size * type.parts), type, shape, size);
  }

  /** The strides, spelled out. */
  allStrides() {
    return this.strides ?? rowMajorStrides(this.shape);
  }

  /**
   * Another view of the same data, which answers to the same check of its length.
   * @param {number[]} shape
   * @param {number} size
   * @param {number[] | null} strides
   * @param {number} offset
   */
  derive(shape, size, strides, offset = this.offset) {
    const view = new View(this.data, this.type, shape, size, strides, offset, this.dataLength);
    view.isCopy = this.isCopy;
    return view;
  }

  /**
   * `derive` for any strides, which may turn out to be row-major.
   * @param {number[]} shape
   * @param {number[]} strides
   * @param {number} offset
   */
  withLayout(shape, strides, offset) {
    let size = 1;
    let isDense = true;
    for (let axis = shape.length - 1; axis >= 0; size *= shape[axis--])
      isDense &&= shape[axis] === 1 || strides[axis] === size;
    return this.derive(shape, size, isDense || size === 0 ? null : strides, offset);
  }

  /**
   * The same elements, with axes of length 1 added or dropped at the end.
   * @param {number[]} shape
   */
  withTrailingOnes(shape) {
    const { strides } = this;
    return this.derive(shape, this.size, strides && shape.map((_, axis) => strides[axis] ?? 0));
  }

  /**
   * @param {number} axis
   * @param {number} start
   * @param {number} length
   */
  slice(axis, start, length) {
    const strides = this.allStrides();
    const shape = this.shape.slice();
    shape[axis] = length;
    const size = this.size && (this.size / this.shape[axis]) * length;
    const isDense = this.strides === null && axis === 0;
    return this.derive(shape, size, isDense ? null : strides, this.offset + start * strides[axis]);
  }

  /** The first element, as a view of rank 0. */
  first() {
    return this.derive([], 1, null);
  }
}
