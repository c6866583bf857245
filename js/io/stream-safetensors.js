import { describe, formatShape } from '../tensor/describe.js';
import { sameShape } from '../tensor/shapes.js';
import { quote } from './header-fields.js';
import { rowMajorChunks } from './layout.js';
import { typeOfCode } from './safetensors-format.js';
import { readLayout, readMetadataEntries, readNamed, readPart } from './safetensors-input.js';
import { planFile } from './safetensors-plan.js';

/**
 * @typedef {import('./safetensors-input.js').Slot} Slot
 * @typedef {(name: string) => unknown} Load
 */

const CALL = 'streamSafetensors';
const CHUNK_BYTES = 2 ** 20;

/** @param {import('./safetensors-input.js').Layout} layout */
const summarize = ({ code, shape, byteLength }) =>
  `${typeOfCode(code)?.name ?? code} ${formatShape(shape)} of ${byteLength} bytes`;

/**
 * @param {Slot} slot
 * @param {Load} load
 */
async function loadChunks(slot, load) {
  const label = `load(${quote(slot.name)})`;
  const part = readPart(CALL, label, await load(slot.name));
  if (part.code === slot.code && sameShape(part.shape, slot.shape) && part.byteLength === slot.byteLength) {
    return rowMajorChunks(part.view, CHUNK_BYTES);
  }
  const Fault = part.code === slot.code ? RangeError : TypeError;
  throw new Fault(`${CALL}: ${label} gave ${summarize(part)}, but its entry says ${summarize(slot)}; make them agree`);
}

/**
 * @param {Uint8Array<ArrayBuffer>} header
 * @param {Slot[]} slots
 * @param {Load} load
 */
async function* generateChunks(header, slots, load) {
  // The chunk before an empty tensor waits for it, or a failure of the last one would leave a file that looks whole.
  const held = [header];
  for (const slot of slots) {
    if (slot.byteLength > 0) yield* held.splice(0);
    for (const chunk of await loadChunks(slot, load)) {
      if (chunk.length > 0) yield* held.splice(0, 1, chunk);
    }
  }
  yield* held;
}

/**
 * The bytes that `writeSafetensors` would give, in chunks, with one tensor in memory at a time. Each chunk is a copy, so
 * that `load` may reuse its memory while the consumer still holds earlier chunks.
 * @param {unknown} entries `{ dtype, shape }` by name.
 * @param {Load} load
 * @param {unknown} [metadata]
 */
export function streamSafetensors(entries, load, metadata = {}) {
  const slots = readNamed(CALL, 'entries', entries, readLayout);
  if (typeof load !== 'function') {
    throw new TypeError(`${CALL}: load is ${describe(load)}; pass a function from a name to its tensor`);
  }
  const { header, ordered } = planFile(CALL, slots, readMetadataEntries(CALL, metadata));
  return generateChunks(header, ordered, load);
}
