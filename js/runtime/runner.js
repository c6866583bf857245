// Runs programs on views. No code of the caller's runs from here on, so nothing can change under it.
import { readOut, resultOf } from '../arguments/out.js';
import { checkedSize } from '../tensor/shapes.js';
import { lengthOf } from '../tensor/typed-arrays.js';
import { View } from '../tensor/view.js';
import { Job } from './job.js';
import { mainEngine } from './loader.js';
import { shieldFrom } from './overlap.js';

/** @typedef {import('./program.js').Program} Program */

/** Up to this many elements, planning costs more than it could save. */
const SMALL = 1024;

const { set } = Object.getPrototypeOf(Int8Array.prototype);

/** @typedef {((job: Job, size: number) => boolean) | null} ThreadedRunner */

/** @type {ThreadedRunner} */
let runOnThreads = null;

/** @param {ThreadedRunner} runner Takes a job and returns true, or leaves it untouched and returns false. */
export function setThreadedRunner(runner) {
  runOnThreads = runner;
}

/**
 * A getter that ran after a view was read may have detached or shrunk its buffer.
 * @param {string} call
 * @param {View} view
 */
export function assertIntact(call, view) {
  if (lengthOf(view.data) < view.dataLength) {
    throw new TypeError(`${call}: a buffer was detached or shrunk while the arguments were read; keep it as it is`);
  }
}

/**
 * Whether the view is all of its data, in order.
 * @param {View} view
 */
const isWhole = (view) => view.strides === null && lengthOf(view.data) === view.size * view.type.parts;

/**
 * @param {number} size
 * @param {View[]} inputs
 */
function isSmall(size, inputs) {
  if (size > SMALL) return false;
  for (const view of inputs) if ((view.size !== size && view.size !== 1) || !isWhole(view)) return false;
  return true;
}

/**
 * One block, and no use of the arrays' buffers: asking a small array for its buffer makes the engine allocate one.
 * @param {Program} program
 * @param {number} size
 * @param {View[]} inputs
 * @param {'slice' | 'subarray'} take Whether the result is a new array, or a view that the next call overwrites.
 */
function runSmall(program, size, inputs, take) {
  const engine = mainEngine();
  const { slots, heaps, kernels } = engine;
  const addresses = [0, 0, 0];
  for (let k = 0; k < inputs.length; k++) {
    const { data, type } = inputs[k];
    const slot = slots[k + 1];
    set.call(heaps[type.id], data, (slot.front / type.bytes) * type.parts);
    if (inputs[k].size < size) kernels.repeat_first(size, slot.front, type.bytes);
    addresses[k] = engine.convert(program.before[k], size, slot.front, slot);
  }
  kernels[program.kernel](size, slots[0].front, addresses[0], addresses[1], addresses[2]);
  const { id, bytes, parts } = program.type;
  const start = (engine.convert(program.after, size, slots[0].front, slots[0]) / bytes) * parts;
  return heaps[id][take](start, start + size * parts);
}

/**
 * Fills `out` from inputs that broadcast to its shape.
 * @param {Program} program
 * @param {View} out
 * @param {View[]} inputs
 */
export function runInto(program, out, inputs) {
  if (out.size === 0) return;
  if (isWhole(out) && isSmall(out.size, inputs)) {
    return void set.call(out.data, runSmall(program, out.size, inputs, 'subarray'));
  }
  const shielded = inputs.map((input) => shieldFrom(input, out));
  const job = new Job(program, out, shielded);
  if (runOnThreads?.(job, out.size)) return;
  while (job.blocks.next()) job.computeBlock(job.blocks.offsets, job.blocks.rows);
}

/**
 * @param {Program} program
 * @param {number[]} shape
 * @param {number} size
 * @param {View[]} inputs
 */
export function runFresh(program, shape, size, inputs) {
  if (size > 0 && isSmall(size, inputs)) {
    return new View(runSmall(program, size, inputs, 'slice'), program.type, shape, size);
  }
  const result = View.allocate(program.type, shape, size);
  runInto(program, result, inputs);
  return result;
}

/**
 * Reads the `out` option, if given, as the last argument of a call, and checks that the others are still there.
 * @param {string} call
 * @param {unknown} out
 * @param {import('../tensor/dtypes.js').Type} type
 * @param {number[]} shape
 * @param {View[]} inputs
 */
export function readLast(call, out, type, shape, inputs) {
  const size = checkedSize(call, 'the result', shape);
  const target = out === undefined ? undefined : readOut(call, out, type, shape, size);
  for (const input of inputs) assertIntact(call, input);
  return { size, target };
}

/**
 * The end of every elementwise call.
 * @param {string} call
 * @param {Program} program
 * @param {number[]} shape Kept by the result.
 * @param {View[]} inputs
 * @param {unknown} out
 */
export function evaluate(call, program, shape, inputs, out) {
  const { size, target } = readLast(call, out, program.type, shape, inputs);
  if (!target) return resultOf(runFresh(program, shape, size, inputs));
  runInto(program, target, inputs);
  return resultOf(target, out);
}
