// Gives the content of a member of a ZIP archive, checked against its size and CRC.
import { crc32 } from './crc32.js';
import { requireGlobal } from './globals.js';
import { corrupt } from './header-fields.js';

export const STORED = 0;
export const DEFLATED = 8;

/** Deflate spends at least two bits on a run of 258 bytes. */
const HIGHEST_RATIO = 1032;

/** Browsers inflate all of a piece before they can be stopped. */
const PIECE_BYTES = 2 ** 15;

/**
 * @param {import('./zip-directory.js').Archive} file
 * @param {import('./zip-directory.js').Member} member
 * @param {number} mostBytes
 */
function* piecesOf(file, { dataStart, end }, mostBytes) {
  for (let at = dataStart; at < end; at += mostBytes) yield file.subarray(at, Math.min(at + mostBytes, end));
}

/**
 * @param {WritableStreamDefaultWriter} writer
 * @param {Iterable<Uint8Array>} pieces
 */
async function feed(writer, pieces) {
  // Copies, since browsers refuse shared memory.
  for (const piece of pieces) await writer.write(piece.slice());
  await writer.close();
}

/**
 * @param {string} call
 * @param {Iterable<Uint8Array>} pieces
 * @returns {AsyncGenerator<Uint8Array, void>}
 */
async function* inflate(call, pieces) {
  const { readable, writable } = new (requireGlobal(call, 'DecompressionStream'))('deflate-raw');
  const reader = readable.getReader();
  // Whatever fails on the writing side fails the reading side too.
  const ignore = () => {};
  const writer = writable.getWriter();
  feed(writer, pieces).catch((error) => writer.abort(error).catch(ignore));
  try {
    for (let step = await reader.read(); !step.done; step = await reader.read()) yield step.value;
  } catch {
    throw corrupt(call, 'it does not inflate');
  } finally {
    await reader.cancel().catch(ignore);
  }
}

/**
 * The content in chunks, never more than its stated size. It is right only once the last has been taken without error.
 * @param {string} call
 * @param {import('./zip-directory.js').Archive} file
 * @param {import('./zip-directory.js').Member} member Stored or deflated.
 * @param {number} [mostBytes] In a chunk of a stored member.
 * @returns {AsyncGenerator<Uint8Array, void>}
 */
export async function* contentOf(call, file, member, mostBytes = Infinity) {
  const { method, size, crc } = member;
  const dataBytes = member.end - member.dataStart;
  if (size > dataBytes * HIGHEST_RATIO) throw corrupt(call, `its ${dataBytes} bytes cannot inflate to ${size}`);
  const chunks =
    method === STORED ? piecesOf(file, member, mostBytes) : inflate(call, piecesOf(file, member, PIECE_BYTES));
  let length = 0;
  let crcSoFar = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > size) throw corrupt(call, `it goes past the ${size} bytes that it declares`);
    crcSoFar = crc32(chunk, crcSoFar);
    if (length === size && crcSoFar !== crc) throw corrupt(call, 'its CRC is wrong');
    yield chunk;
  }
  if (length < size) throw corrupt(call, `it ends after ${length} of the ${size} bytes that it declares`);
}
