// A job and where its operands are, as plain data that can be sent to a worker.
import { bufferOf, byteOffsetOf, lengthOf } from '../tensor/typed-arrays.js';

/**
 * @typedef {import('../runtime/executor.js').Executor} Executor
 * @typedef {object} Place
 * @property {ArrayBufferLike | null} buffer Null for the memory of whoever binds it.
 * @property {number} byteOffset Of its data.
 * @property {number} byteLength
 * @property {number} first The offset of its first element.
 * @typedef {(Place | number | null)[]} Places One for each operand; null for another thread's.
 * @typedef {object} Task
 * @property {Executor} own The caller's, which is bound.
 * @property {import('../runtime/engine.js').Engine} engine That one's.
 * @property {(Place | number)[]} places
 * @property {(Uint8Array | null)[]} tables
 */

/** @type {(own: Executor) => (Place | number)[]} */
export const placesOf = ({ ports }) =>
  ports.map(({ data, first, itemBytes }) =>
    typeof data === 'number'
      ? data
      : { buffer: bufferOf(data), byteOffset: byteOffsetOf(data), byteLength: lengthOf(data) * itemBytes, first },
  );

/** @type {(place: Place | number, engine: { buffer: ArrayBufferLike }) => place is Place} */
export const liesIn = (place, { buffer }) => typeof place !== 'number' && place.buffer === buffer;

/** @type {(executor: Executor, places: Places, tables: number[]) => Executor} */
export function bound(executor, places, tables) {
  places.forEach((place, k) => {
    const port = executor.ports[k];
    if (typeof place === 'number') return port.bindNumber(place);
    if (!place) return;
    const Storage = /** @type {import('../tensor/typed-arrays.js').StorageClass} */ (port.items.constructor);
    const data = new Storage(
      place.buffer ?? executor.machine.buffer,
      place.byteOffset,
      place.byteLength / port.itemBytes,
    );
    port.bind(data, place.first, data.length);
  });
  executor.begin(tables);
  return executor;
}

/** @param {Executor} executor Kernels fill theirs at their first call, which threads must not race to make. */
export const fillConstantTables = (executor) => executor.call(executor.job.program.steps, executor.kernels, 0, 0);
