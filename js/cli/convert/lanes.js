// Moves the tensors piece by piece. Each lane reads a piece, computes it and writes it to its place in the file, so
// that while one computes, the others wait on the disk. Their memory is one arena, in which nothing is copied.
import { write } from 'node:fs';
import { promisify } from 'node:util';
import { createArena, fromBytes } from 'lanewise';
import { bitsOf } from '../../io/safetensors-format.js';
import { computeInto } from './compute.js';
import { PIECE_ELEMENTS, piecesOf, Spreader } from './pieces.js';
import { isCounter } from './plan.js';
import { readFactors } from './scales.js';

/**
 * @typedef {import('./plan.js').Job & { code: string, byteLength: number }} Slot
 * @typedef {object} Task
 * @property {Slot} slot
 * @property {import('./pieces.js').Piece} piece
 * @property {(import('./pieces.js').Factors | undefined)[]} factors Of each term.
 * @property {number} position Of the tensor in the new file.
 * @property {{ bytes: number }} unwritten Of the tensor, whose pieces finish in any order.
 * @typedef {{ inputs: Uint8Array[], output: Uint8Array }} Lane
 */

/** As many as Node has threads for files. */
const LANES = 4;

const BUFFER_BYTES = 8 * PIECE_ELEMENTS;

const writeAsync = promisify(write);

/**
 * @param {number} fd
 * @param {Uint8Array} bytes
 * @param {number} position
 */
async function writeAt(fd, bytes, position) {
  for (let done = 0; done < bytes.length;) {
    done += (await writeAsync(fd, bytes, done, bytes.length - done, position + done)).bytesWritten;
  }
}

/**
 * @param {Slot[]} slots
 * @param {number} position Of the first.
 * @returns {Generator<Task>}
 */
function* tasksOf(slots, position) {
  for (const slot of slots) {
    const factors = slot.terms.map(({ scale }) => scale && readFactors(scale.stored));
    const unwritten = { bytes: slot.byteLength };
    for (const piece of piecesOf(slot)) yield { slot, piece, factors, position, unwritten };
    position += slot.byteLength;
  }
}

export class Lanes {
  #spreaders = [new Spreader(), new Spreader()];

  /**
   * @param {import('./command.js').Options} options
   * @param {import('./summary.js').Summary} summary
   * @param {import('../progress.js').Progress} progress
   */
  constructor(options, summary, progress) {
    this.options = options;
    this.summary = summary;
    this.progress = progress;
    const arena = createArena(LANES * 3 * BUFFER_BYTES);
    const buffer = () => arena.alloc([BUFFER_BYTES], 'uint8').data;
    /** @type {Lane[]} */
    this.lanes = Array.from({ length: LANES }, () => ({ inputs: [buffer(), buffer()], output: buffer() }));
  }

  /**
   * @param {Slot} slot
   * @param {Uint8Array[]} inputs
   */
  #copy(slot, [first, second]) {
    if (!second || Buffer.compare(first, second) === 0) return first;
    if (!isCounter(slot))
      throw new Error(`${slot.name} differs between the two models, and ${slot.dtype} cannot be merged`);
    this.summary.list('Taken from the first model, as counters that differ between the two', slot.name);
    return first;
  }

  /**
   * @param {Task} task
   * @param {Uint8Array[]} inputs
   * @param {Uint8Array} output
   */
  #compute({ slot, piece, factors }, inputs, output) {
    /** @type {(bytes: Uint8Array, dtype: string) => import('./compute.js').Floats} */
    const floats = (bytes, dtype) =>
      fromBytes(bytes, { dtype: /** @type {'float32'} */ (dtype), shape: [piece.rows, piece.columns] });
    const operands = slot.terms.map(({ stored, scale }, i) => ({
      values: floats(inputs[i], stored.dtype),
      factors: scale && factors[i] && this.#spreaders[i].factorsFor(slot.shape, scale, factors[i], piece),
    }));
    const isClamped = computeInto(slot.name, floats(output, slot.dtype), operands, this.options);
    if (isClamped) this.summary.list(`Clamped to the range of ${slot.dtype}`, slot.name);
    return output;
  }

  /**
   * @param {number} fd
   * @param {Lane} lane
   * @param {Task} task
   */
  async #run(fd, lane, task) {
    const { slot, piece, position, unwritten } = task;
    const [count, width] = [piece.rows * piece.columns, bitsOf(slot.code) / 8];
    const inputs = await Promise.all(
      slot.terms.map(({ stored: { file, begin, code } }, i) => {
        const storedWidth = bitsOf(code) / 8;
        return file.fill(lane.inputs[i].subarray(0, count * storedWidth), begin + piece.start * storedWidth);
      }),
    );
    const bytes = slot.isCopy
      ? this.#copy(slot, inputs)
      : this.#compute(task, inputs, lane.output.subarray(0, count * width));
    await writeAt(fd, bytes, position + piece.start * width);
    unwritten.bytes -= bytes.length;
    this.progress.advance(slot.name, bytes.length, unwritten.bytes === 0);
  }

  /**
   * @param {number} fd Of a new file.
   * @param {Uint8Array} header
   * @param {Slot[]} slots In the order of their data.
   */
  async writeFile(fd, header, slots) {
    await writeAt(fd, header, 0);
    const tasks = tasksOf(slots, header.length);
    // A lane that throws closes the generator, which stops the others after their pieces.
    const outcomes = await Promise.allSettled(
      this.lanes.map(async (lane) => {
        for (const task of tasks) await this.#run(fd, lane, task);
      }),
    );
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }
}
