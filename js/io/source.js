// Reads ranges of bytes from a Blob, a FileHandle or an object of the caller's.
import { allocateBytes, readBytes, USE_NEWER_ENGINE } from '../arguments/bytes.js';
import { readInteger } from '../arguments/options.js';
import { describe } from '../tensor/describe.js';

/**
 * @typedef {(label: string, offset: number, length: number) => Promise<Uint8Array>} ReadRange
 * @typedef {import('./header-fields.js').FileInfo & { read: ReadRange }} Source
 */

const CALL = 'openSafetensors';

/** Node takes the length of one read as a 32-bit integer. */
const MOST_BYTES_PER_READ = 2 ** 30;

/**
 * @param {Blob} blob
 * @returns {Source}
 */
const fromBlob = (blob) => ({
  call: CALL,
  size: blob.size,
  advice: "pass the whole file, or a FileHandle: past 4 GiB, the size of Node's Blob is wrong",
  async read(label, offset, length) {
    try {
      return new Uint8Array(await blob.slice(offset, offset + length).arrayBuffer());
    } catch (cause) {
      const message = `${CALL}: the Blob did not give ${label} (${cause}); if the file has changed, open it again`;
      throw new Error(message, { cause });
    }
  },
});

/**
 * @param {import('node:fs/promises').FileHandle} handle
 * @returns {Promise<Source>}
 */
async function fromFileHandle(handle) {
  const { size } = await handle.stat();
  /** @type {ReadRange} */
  async function read(label, offset, length) {
    const bytes = allocateBytes(CALL, label, length, USE_NEWER_ENGINE);
    let filled = 0;
    while (filled < length) {
      const piece = bytes.subarray(filled, filled + MOST_BYTES_PER_READ);
      const { bytesRead } = await handle.read(piece, 0, piece.length, offset + filled);
      if (bytesRead === 0) break;
      filled += bytesRead;
    }
    const { size: sizeNow } = await handle.stat();
    if (sizeNow === size) return bytes.subarray(0, filled);
    throw new RangeError(
      `${CALL}: the file changed from ${size} to ${sizeNow} bytes before ${label} was read; open it again`,
    );
  }
  return { call: CALL, size, read };
}

/**
 * @param {{ size: unknown, read: (offset: number, length: number) => unknown }} reader
 * @returns {Source}
 */
const fromReader = (reader) => ({
  call: CALL,
  size: readInteger(CALL, 'source.size', reader.size, 0),
  read: async (_, offset, length) => readBytes(CALL, 'what source.read gave', await reader.read(offset, length)),
});

/**
 * @param {any} source
 * @returns {Promise<Source>}
 */
export async function openSource(source) {
  if (typeof source?.read === 'function')
    return 'fd' in source && source.stat ? fromFileHandle(source) : fromReader(source);
  if (typeof source?.slice === 'function' && typeof source.arrayBuffer === 'function') return fromBlob(source);
  throw new TypeError(
    `${CALL}: source is ${describe(source)}; pass a Blob, a FileHandle from await open(path), or ` +
      '{ size, read(offset, length) }; for bytes in memory, use readSafetensors',
  );
}

/**
 * Exactly the bytes that were asked for.
 * @param {Source} source
 * @param {string} label What they are.
 * @param {number} begin
 * @param {number} end
 */
export async function readRange(source, label, begin, end) {
  // HTTP has no way to ask for an empty range.
  const bytes = begin === end ? new Uint8Array(0) : await source.read(label, begin, end - begin);
  if (bytes.length === end - begin) return bytes;
  throw new RangeError(
    `${CALL}: ${label} takes ${end - begin} bytes from byte ${begin}, but the source gave ${bytes.length}; ` +
      (source.advice ?? 'check that the file has not changed, and that the source gives just the range asked for'),
  );
}
