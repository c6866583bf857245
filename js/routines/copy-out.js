// Takes a routine's results out of the module's memory.

/** @typedef {import('../tensor/typed-arrays.js').Storage} Storage */

/** @type {WeakMap<object, Storage>} The latest of each owner, so that a repeated short call makes no object. */
const windows = /* @__PURE__ */ new WeakMap();

/**
 * @param {{ machine: import('../runtime/memory.js').Machine }} owner It always copies one dtype.
 * @param {number} address
 * @param {number} count Of elements.
 * @param {import('../tensor/view.js').View} target Row-major.
 * @param {number} start The first of its elements to fill.
 */
export function copyOut(owner, address, count, { data, offset, type }, start) {
  const { parts } = type;
  let window = windows.get(owner);
  if (window?.length !== count * parts || window.byteOffset !== address) {
    const Class = /** @type {Uint8ArrayConstructor} */ (type.Storage);
    windows.set(owner, (window = new Class(owner.machine.buffer, address, count * parts)));
  }
  data.set(/** @type {any} */ (window), (offset + start) * parts);
}
