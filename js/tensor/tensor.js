import { formatShape } from './describe.js';
import { formatTensor } from './format.js';
import { toLists, valuesOf } from './lists.js';

/** Each entry of the package has its own copy of the class, so `instanceof` would miss the others' tensors. */
const BRAND = Symbol.for('lanewise.Tensor');

/** @type {(value: any) => value is Tensor} */
export const isTensor = (value) => value?.[BRAND] === true;

/** What every tensor can do. Each kind has its elements in its own way. */
export class BaseTensor {
  get [BRAND]() {
    return true;
  }

  /** @this {Tensor} */
  toArray() {
    return toLists(this);
  }

  /**
   * @this {Tensor}
   * @returns {import('./elements.js').Element}
   */
  item() {
    if (this.size === 1) return [...valuesOf('item', this)][0];
    throw new TypeError(
      `item: a tensor of shape ${formatShape(this.shape)} is not one value; use toArray(), or calls such as add and greater`,
    );
  }

  /**
   * @this {Tensor}
   * @returns {number | bigint | boolean}
   */
  valueOf() {
    const value = this.item();
    if (!Array.isArray(value)) return value;
    throw new TypeError(`item: a ${this.dtype} element is no JS number; item() gives it as [re, im]`);
  }

  /** @this {Tensor} */
  toString() {
    return this.size === 1 ? String(this.item()) : formatTensor(this);
  }

  /** @this {Tensor} */
  [Symbol.iterator]() {
    return valuesOf('iterator', this);
  }

  /** @this {Tensor} */
  [Symbol.for('nodejs.util.inspect.custom')]() {
    return formatTensor(this);
  }
}

/** A row-major result. The constructor trusts its arguments, and keeps `shape` itself. */
export class Tensor extends BaseTensor {
  /**
   * @param {import('./typed-arrays.js').Storage} data
   * @param {number[]} shape
   * @param {import('./dtypes.js').Dtype} dtype
   * @param {number} size
   */
  constructor(data, shape, dtype, size) {
    super();
    this.data = data;
    this.shape = shape;
    this.dtype = dtype;
    this.size = size;
  }
}
