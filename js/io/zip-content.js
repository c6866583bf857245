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
 * @param {WritableStreamDefaultWriter} writer
 * @param {Uint8Array} data
 */
async function feed(writer, data) {
  // Copies, since browsers refuse shared memory.
  for (let at = 0; at < data.length; at += PIECE_BYTES) await writer.write(data.slice(at, at + PIECE_BYTES));
  await writer.close();
}

/**
 * @param {string} call
 * @param {Uint8Array} data
 * @returns {AsyncGenerator<Uint8Array, void>}
 */
async function* inflate(call, data) {
  const { readable, writable } = new (requireGlobal(call, 'DecompressionStream'))('deflate-raw');
  const reader = readable.getReader();
  // Whatever fails on the writing side fails the reading side too.
  const ignore = () => {};
  feed(writable.getWriter(), data).catch(ignore);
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
 * @param {import('./zip-directory.js').Member} member Stored or deflated.
 * @returns {AsyncGenerator<Uint8Array, void>}
 */
export async function* contentOf(call, { method, data, size, crc }) {
  if (size > data.length * HIGHEST_RATIO) throw corrupt(call, `its ${data.length} bytes cannot inflate to ${size}`);
  let length = 0;
  let crcSoFar = 0;
  for await (const chunk of method === STORED ? [data] : inflate(call, data)) {
    length += chunk.length;
    if (length > size) throw corrupt(call, `it goes past the ${size} bytes that it declares`);
    crcSoFar = crc32(chunk, crcSoFar);
    if (length === size && crcSoFar !== crc) throw corrupt(call, 'its CRC is wrong');
    yield chunk;
  }
  if (length < size) throw corrupt(call, `it ends after ${length} of the ${size} bytes that it declares`);
}
