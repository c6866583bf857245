// A fused call reads its operands later than it is made, and the caller's code may write to them in between. So a short
// operand is copied, and of a long one a sample is kept, to tell whether it was refilled.
import { overlaps } from '../runtime/overlap.js';
import { bufferOf, isShared } from '../tensor/typed-arrays.js';
import { SHORT_BYTES, View } from '../tensor/view.js';

const SLAB_BYTES = 1 << 16;
const SAMPLES = 32;
/** Steps of the golden ratio fall evenly, and share no period with the data. */
const GOLDEN = 0.6180339887498949;

/**
 * Some of the items, the first and the last among them.
 * @param {View} view
 */
function sampleOf({ data, type, shape, size, strides, offset }) {
  const items = [];
  for (let i = 0; i < SAMPLES; i++) {
    let place = i === 1 ? size - 1 : Math.floor(((i * GOLDEN) % 1) * size);
    let at = strides ? offset : offset + place;
    for (let axis = shape.length - 1; strides && axis >= 0; place = Math.floor(place / shape[axis--]))
      at += (place % shape[axis]) * strides[axis];
    items.push(data[at * type.parts + ((i >> 1) % type.parts)]);
  }
  return items;
}

/** Making a buffer takes longer than a short copy, so copies share one. No part of it is used twice. */
let slab = /* @__PURE__ */ new ArrayBuffer(0);
let slabUsed = 0;

/** @param {View} view A short one. */
function copyOfData({ data, dataLength, type: { Storage } }) {
  const bytes = (dataLength * Storage.BYTES_PER_ELEMENT + 7) & ~7;
  if (slabUsed + bytes > slab.byteLength) {
    slab = new ArrayBuffer(SLAB_BYTES);
    slabUsed = 0;
  }
  const copy = new Storage(slab, slabUsed, dataLength);
  slabUsed += bytes;
  copy.set(/** @type {any} */ (data));
  return copy;
}

/**
 * @param {View} view
 * @param {(view: View) => View} gather Makes a row-major copy.
 */
export function guarded(view, gather) {
  const { data, type, shape, size, strides, offset, dataLength } = view;
  const isSparse = !view.isShort && size * type.bytes <= SHORT_BYTES;
  const kept = view.isShort ? copyOfData(view) : data;
  const guard = isSparse ? gather(view) : new View(kept, type, shape, size, strides, offset, dataLength);
  guard.origin = { view, sample: guard.data === data ? sampleOf(view) : null };
  return guard;
}

/** @param {NonNullable<View['origin']>} origin */
export const wasRefilled = ({ view, sample }) =>
  !!sample && sampleOf(view).some((item, i) => !Object.is(item, sample[i]));

/** @param {View} view Two SharedArrayBuffers may be the same memory. */
const memoryOf = ({ data }) => (isShared(bufferOf(data)) ? WriteLog : bufferOf(data));

/** The `out`s that a fused function has filled. */
export class WriteLog {
  constructor() {
    this.length = 0;
    /** @type {View[]} The latest, which nothing has asked about. */
    this.unsorted = [];
    /** @type {WeakMap<object, { view: View, epoch: number }[]> | null} */
    this.byMemory = null;
  }

  /** @param {View} view */
  push(view) {
    this.length++;
    if (this.unsorted.push(view) > SAMPLES) this.sort();
  }

  sort() {
    const byMemory = (this.byMemory ??= new WeakMap());
    for (const [k, view] of this.unsorted.entries()) {
      const writes = byMemory.get(memoryOf(view)) ?? [];
      writes.push({ view, epoch: this.length - this.unsorted.length + k });
      byMemory.set(memoryOf(view), writes);
    }
    this.unsorted = [];
    return byMemory;
  }

  /**
   * Whether any of the view has been written since the log had that length.
   * @param {View} view
   * @param {number} epoch
   */
  touches(view, epoch) {
    const writes = epoch < this.length && view.size > 0 && this.sort().get(memoryOf(view));
    for (let k = writes ? writes.length - 1 : -1; writes && writes[k]?.epoch >= epoch; k--)
      if (overlaps(view, writes[k].view)) return true;
    return false;
  }
}
