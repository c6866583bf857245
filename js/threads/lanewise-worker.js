// A worker does its share of each job that it is sent, and is idle in between, so that any host can end it.
// The file's name keeps it from being mistaken for a worker.js of the user's, beside their bundle.
import { Executor } from '../runtime/executor.js';
import { kernelsIn, STACK_BYTES, wordsOf } from '../runtime/memory.js';
import { BLOCK } from '../schedule/program.js';
import {
  blockStates,
  COMPUTED,
  LEFT,
  LENT,
  LENT_BLOCKS,
  NEXT,
  OPEN,
  POSTED,
  STATE,
  wordsOfSeat,
  WORKING,
  WRITING,
  WRITTEN,
} from './control.js';
import { nodeThreads } from './host.js';
import { bound } from './task.js';

/** @typedef {import('./control.js').Order} Order */

/** An instance keeps its arena alive, so it is dropped after this long without work. */
const IDLE_MS = 1000;
const LINE_BYTES = 64;

const port = nodeThreads()?.parentPort ?? /** @type {any} */ (self);

/** @type {Map<number, import('../runtime/memory.js').Machine>} */
const machines = new Map();

/** @param {Order} order */
function machineFor({ engine, module, memory, framesEnd }) {
  let machine = machines.get(engine);
  if (!machine) {
    machine = { kernels: kernelsIn(module, memory), buffer: memory.buffer, words: wordsOf(memory.buffer, framesEnd) };
    machines.set(engine, machine);
    setTimeout(() => machines.delete(engine), IDLE_MS);
  }
  return machine;
}

/**
 * @param {Order} order
 * @param {Int32Array} own
 * @param {Executor} executor
 */
function claimBlocks({ control, end, job }, own, executor) {
  const counter = wordsOfSeat(control, -1);
  const states = job.isAccumulating ? null : blockStates(control, job.blocks);
  for (let block; (block = Atomics.add(counter, NEXT, 1)) < end;) {
    executor.advance(block);
    if (states && Atomics.compareExchange(states, block, OPEN, WRITING) !== OPEN) continue;
    if (states) {
      executor.store();
      Atomics.store(states, block, WRITTEN);
    }
    Atomics.add(own, COMPUTED, 1);
  }
}

/**
 * Writes to each cache line of the inputs that the caller fills, changing nothing. A line that another core has only read
 * takes four times as long to refill as one that it has written, where the two cores share no cache.
 * @param {Executor} executor
 */
function dirtyInputs({ machine, inputs, size }) {
  const memory = machine.words[1];
  for (const { data, extent, isKept, register, bytes } of inputs) {
    if (data !== null || extent !== BLOCK || isKept) continue;
    for (let at = register; at < register + size * bytes; at += LINE_BYTES) memory[at] |= 0;
  }
}

/**
 * @param {Order} order
 * @param {Int32Array} own
 * @param {(frame: number) => Executor} executorAt
 */
function computeLentBlocks({ frames }, own, executorAt) {
  /** @type {Executor[]} */
  const executors = [];
  for (let computed = 0, lent; (lent = Atomics.load(own, LENT)) >= 0;) {
    if (lent === computed) {
      Atomics.wait(own, LENT, lent);
      continue;
    }
    const frame = computed % frames;
    const executor = (executors[frame] ??= executorAt(frame));
    executor.advance(own[LENT_BLOCKS + frame]);
    dirtyInputs(executor);
    Atomics.store(own, COMPUTED, ++computed);
  }
}

/** @param {Order} order */
function serve(order) {
  const { job, places, tables, start, frames } = order;
  const machine = machineFor(order);
  const own = wordsOfSeat(order.control, order.seat);
  if (Atomics.compareExchange(own, STATE, POSTED, WORKING) !== POSTED) return;
  try {
    machine.kernels._emscripten_stack_restore(start + STACK_BYTES);
    const executorAt = (/** @type {number} */ frame) =>
      bound(new Executor(machine, job, start + STACK_BYTES + frame * job.frameBytes), places, tables);
    if (frames > 0) computeLentBlocks(order, own, executorAt);
    else claimBlocks(order, own, executorAt(0));
  } finally {
    Atomics.store(own, STATE, LEFT);
  }
}

/** @param {Order | null} order Null asks whether the worker is ready. */
const receive = (order) => (order ? serve(order) : port.postMessage('ready'));

if (port.on) port.on('message', receive);
else port.onmessage = (/** @type {MessageEvent} */ event) => receive(event.data);
