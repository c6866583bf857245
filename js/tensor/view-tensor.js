import { reach } from './shapes.js';
import { Tensor } from './tensor.js';
import { bufferOf, byteOffsetOf } from './typed-arrays.js';

/** What slice, transpose and reshape give: elements of another tensor's memory. `data` spans only what it reaches. */
export class ViewTensor extends Tensor {
  /** @param {import('./view.js').View} view */
  constructor(view) {
    const { data, type, shape, size, offset, dataLength } = view;
    const strides = view.allStrides().slice();
    const { low, high } = size > 0 ? reach(shape, strides) : { low: 0, high: -1 };
    const length = (high - low + 1) * type.parts;
    const start = () => byteOffsetOf(data) + (size > 0 ? (offset + low) * type.bytes : 0);
    super(
      length === dataLength ? data : new type.Storage(bufferOf(data), start(), length),
      shape.slice(),
      type.name,
      size,
    );
    this.strides = strides;
    this.offset = 0 - low;
  }
}
