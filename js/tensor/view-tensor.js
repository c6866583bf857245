import { reach } from './shapes.js';
import { BaseTensor } from './tensor.js';
import { bufferOf, byteOffsetOf } from './typed-arrays.js';

/** Marks a view of the copy that `reshape` had to make. Writing to it would leave the original as it was. */
export const IS_COPY = Symbol('lanewise.isCopy');

export const notRowMajor = () =>
  new TypeError(
    'data: the elements of this view are not in row-major order; tensor(view) gives a copy in which they are, ' +
      'and storage is the memory that strides and offset count in',
  );

/** What slice, transpose and reshape give: elements of another tensor's memory. `storage` spans only what it reaches. */
class ViewTensor extends BaseTensor {
  /** @param {import('./view.js').View} view */
  constructor(view) {
    super();
    const { data, type, shape, size, offset, dataLength } = view;
    const strides = view.allStrides().slice();
    const { low, high } = size > 0 ? reach(shape, strides) : { low: 0, high: -1 };
    const length = (high - low + 1) * type.parts;
    const start = () => byteOffsetOf(data) + (size > 0 ? (offset + low) * type.bytes : 0);
    const storage = length === dataLength ? data : new view.Storage(bufferOf(data), start(), length);
    if (view.strides === null) /** @type {any} */ (this).data = storage;
    this.shape = shape.slice();
    this.dtype = type.name;
    this.size = size;
    this.storage = storage;
    this.strides = strides;
    this.offset = 0 - low;
    if (view.isCopy) Object.defineProperty(this, IS_COPY, { value: true });
  }
}

/** Its `data` is no own property, so that spreading and printing pass it by. */
class StridedTensor extends ViewTensor {
  /** @returns {never} */
  get data() {
    throw notRowMajor();
  }
}

/** @param {import('./view.js').View} view */
export const tensorOfView = (view) => (view.strides ? new StridedTensor(view) : new ViewTensor(view));
