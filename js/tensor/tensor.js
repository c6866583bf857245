import { elementReader } from './elements.js';
import { formatTensor } from './format.js';
import { checkedSize } from './shapes.js';
import { isDetached } from './typed-arrays.js';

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

  toArray() {
    const { data, shape } = this;
    if (isDetached(data)) throw new TypeError('toArray: the buffer of data is detached; read it before a transfer');
    // An empty tensor may still have more empty rows than memory can hold.
    if (shape.includes(0)) checkedSize('toArray', 'the list of empty rows', shape.slice(0, shape.indexOf(0)));
    const read = elementReader(data, this.dtype);
    let next = 0;
    /** @type {(axis: number) => unknown} */
    const nest = (axis) => {
      if (axis === shape.length) return read(next++);
      const items = [];
      for (let index = 0; index < shape[axis]; index++) items.push(nest(axis + 1));
      return items;
    };
    return nest(0);
  }

  [Symbol.for('nodejs.util.inspect.custom')]() {
    return formatTensor(this);
  }
}
