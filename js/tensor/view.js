import { rowMajorStrides } from './shapes.js';
import { classNameOf, lengthOf } from './typed-arrays.js';

/** Data of up to this size is quicker to copy than to look after. */
export const SHORT_BYTES = 1 << 14;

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
    /** Why it cannot be written to, if it comes from a call that rules that out. */
    this.noOut = '';
    /** Whether its owner's flags say so. */
    this.isReadOnly = false;
    /** Whether it is a bare typed array, which as `out` takes any shape of its length. */
    this.isBare = false;
    /** @type {import('../trace/tape.js').Entry | null} The call whose result it counts in. It has no data then. */
    this.source = null;
    /** @type {{ view: View, sample: unknown[] | null } | null} What the caller passed, where fuse guards it. */
    this.origin = null;
  }

  get isShort() {
    return this.dataLength << this.type.itemShift <= SHORT_BYTES && this.dataLength <= SHORT_BYTES;
  }

  /** @returns {import('../schedule/layouts.js').Layout} */
  get layout() {
    return { shape: this.shape, strides: this.allStrides(), offset: this.offset };
  }

  /**
   * Makes it a view of other data.
   * @param {import('./typed-arrays.js').Storage} data
   * @param {number} offset
   */
  refer(data, offset) {
    this.data = data;
    this.offset = offset;
    this.dataLength = lengthOf(data);
  }

  /**
   * The same view of the elements that its source now has.
   * @param {View} stored
   */
  within(stored) {
    if (stored === this) return this;
    const { type, shape, size, strides, offset } = this;
    const view = new View(stored.data, type, shape, size, strides, stored.offset + offset, stored.dataLength);
    view.noOut = this.noOut;
    return view;
  }

  /** Whether it is a canvas's bytes, which clamp where other integers wrap. */
  get isClamped() {
    return this.type.bytes === 1 && this.type.name === 'uint8' && classNameOf(this.data) === 'Uint8ClampedArray';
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
    return new View(new type.Storage(size * type.parts), type, shape, size, null, 0, size * type.parts);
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
    view.noOut = this.noOut;
    view.source = this.source;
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

  /** @type {(axis: number, start: number, length: number) => View} */
  slice(axis, start, length) {
    const strides = this.allStrides();
    const shape = this.shape.map((own, at) => (at === axis ? length : own));
    return this.withLayout(shape, strides, this.offset + start * strides[axis]);
  }
}
