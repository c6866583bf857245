// Reads the code that js/build/embed.js writes.
import { BYTE_LENGTH, FIRST_LEAD, TEXT } from '../../wasm/embedded.js';

/** Engines optimise many short calls sooner than one long loop. */
const PIECE = 256;

/**
 * Fills a piece of `bytes` from the text at `at`, and says where the text goes on.
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {Uint8Array} byteOf For each code.
 * @param {number} at
 */
function decodePiece(bytes, start, byteOf, at) {
  const text = TEXT;
  const lead = FIRST_LEAD;
  for (let i = start, end = Math.min(start + PIECE, BYTE_LENGTH); i < end; i++) {
    const code = text.charCodeAt(at++);
    bytes[i] = byteOf[code < lead ? code : (code << 7) | text.charCodeAt(at++)];
  }
  return at;
}

/** The bytes of simd.wasm. */
export function embeddedBytes() {
  const byteOf = new Uint8Array(1 << 14);
  let at = 0;
  for (let byte = 0; byte < 256; byte++) {
    const code = TEXT.charCodeAt(at++);
    byteOf[code < FIRST_LEAD ? code : (code << 7) | TEXT.charCodeAt(at++)] = byte;
  }
  const bytes = new Uint8Array(BYTE_LENGTH);
  for (let start = 0; start < BYTE_LENGTH; start += PIECE) at = decodePiece(bytes, start, byteOf, at);
  return bytes;
}
