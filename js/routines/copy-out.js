// Takes a routine's results out of the module's memory.
import { Heap } from '../runtime/heap.js';

/** @type {WeakMap<object, Heap>} */
const heaps = /* @__PURE__ */ new WeakMap();

/**
 * @param {{ machine: import('../runtime/memory.js').Machine }} owner It always copies one dtype.
 * @param {number} address
 * @param {number} count Of elements.
 * @param {import('../tensor/view.js').View} target Row-major.
 * @param {number} start The first of its elements to fill.
 */
export function copyOut(owner, address, count, { data, offset, type }, start) {
  if (!heaps.has(owner)) heaps.set(owner, new Heap(owner.machine, type.Storage.name));
  heaps.get(owner)?.copyOut(address, count * type.parts, data, (offset + start) * type.parts);
}
