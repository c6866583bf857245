import { formatTensor } from './format.js';
import { toLists } from './lists.js';

/** Each entry of the package has its own copy of the class, so `instanceof` would miss the others' tensors. */
const BRAND = Symbol.for('lanewise.Tensor');

/** @type {(value: any) => value is Tensor} */
export const isTensor = (value) => value?.[BRAND] === true;

/** A row-major result. The constructor trusts its arguments, and keeps `shape` itself. */
export class Tensor {
  /**
   * @param {import('./typed-arrays.js').Storage} data
   * @param {number[]} shape
   * @param {import('./dtypes.js').Dtype} dtype
   * @param {number} size
   */
  constructor(data, shape, dtype, size) {
    this.data = data;
    this.shape = shape;
    this.dtype = dtype;
    this.size = size;
  }

  get [BRAND]() {
    return true;
  }

  toArray() {
    return toLists(this);
  }

  [Symbol.for('nodejs.util.inspect.custom')]() {
    return formatTensor(this);
  }
}
