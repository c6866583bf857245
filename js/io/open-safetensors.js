import { fromBytes } from '../ops/from-bytes.js';
import { describe } from '../tensor/describe.js';
import { SNIFFED_BYTES } from './file-kind.js';
import { quote } from './header-fields.js';
import { LENGTH_BYTES, shapeToHandOut, typeOfCode } from './safetensors-format.js';
import { findDataStart, hasRoomForHeader, readSafetensorsHeader } from './safetensors-header.js';
import { openSource, readRange } from './source.js';

/** @param {import('./source.js').Source} source */
export async function readHeader(source) {
  const readStart = (/** @type {number} */ length) => readRange(source, 'the start', 0, Math.min(length, source.size));
  let start = await readStart(LENGTH_BYTES);
  if (!hasRoomForHeader(source, start)) start = await readStart(SNIFFED_BYTES);
  const dataStart = findDataStart(source, start);
  return readSafetensorsHeader(source, await readRange(source, 'the header', LENGTH_BYTES, dataStart));
}

/**
 * Reads the header of a safetensors file of any size, and then its tensors one by one.
 * @param {unknown} sourceArgument A Blob, a FileHandle, or `{ size, read(offset, length) }`.
 */
export async function openSafetensors(sourceArgument) {
  const source = await openSource(sourceArgument);
  const { call } = source;
  const { entries, metadata } = await readHeader(source);
  const byName = new Map(entries.map((entry) => [entry.name, entry]));

  /** @param {string} name */
  async function read(name) {
    if (typeof name !== 'string') throw new TypeError(`${call}: name is ${describe(name)}; it must be a string`);
    const label = `tensor ${quote(name)}`;
    const entry = byName.get(name);
    if (!entry) throw new RangeError(`${call}: the file has no ${label}; pass a key of entries`);
    const type = typeOfCode(entry.code);
    const bytes = await readRange(source, label, entry.begin, entry.end);
    const shape = shapeToHandOut(entry);
    return type ? fromBytes(bytes, { dtype: type.name, shape }) : { dtype: entry.code, shape, bytes };
  }

  /** @param {import('./safetensors-header.js').Entry} entry */
  const summarize = (entry) => ({ dtype: typeOfCode(entry.code)?.name ?? entry.code, shape: shapeToHandOut(entry) });
  return { entries: new Map(entries.map((entry) => [entry.name, summarize(entry)])), metadata, read };
}
