// Reads the code that js/build/embed.js writes.
import { BYTE_LENGTH, FIRST_LEAD, TEXT, TOKENS } from '../../wasm/embedded.js';

/** Engines optimise many short calls sooner than one long loop. */
const PIECE = 64;
/** Room before the module for the bytes of every token. */
const DICTIONARY_BYTES = 1 << 14;
const CODES = 1 << 14;

/**
 * Appends the bytes of some tokens.
 * @param {Uint8Array} bytes
 * @param {Int32Array} spans For each code, where its bytes start, and after all of those where they end.
 * @param {{ at: number, end: number }} cursor In the text, and in the bytes.
 * @param {number} count
 */
function append(bytes, spans, cursor, count) {
  let { at, end } = cursor;
  for (; count > 0 && at < TEXT.length; count--) {
    let code = TEXT.charCodeAt(at++);
    if (code >= FIRST_LEAD) code = (code << 7) | TEXT.charCodeAt(at++);
    for (let from = spans[code], last = spans[CODES + code]; from < last; from++) bytes[end++] = bytes[from];
  }
  cursor.at = at;
  cursor.end = end;
}

/** The bytes of simd.wasm. */
export function embeddedBytes() {
  const bytes = new Uint8Array(DICTIONARY_BYTES + BYTE_LENGTH);
  const spans = new Int32Array(2 * CODES);
  const cursor = { at: 0, end: 0 };
  for (let token = 0; token < TOKENS; token++) {
    let code = TEXT.charCodeAt(cursor.at++);
    if (code >= FIRST_LEAD) code = (code << 7) | TEXT.charCodeAt(cursor.at++);
    spans[code] = cursor.end;
    if (token < 256) bytes[cursor.end++] = token;
    else append(bytes, spans, cursor, 2);
    spans[CODES + code] = cursor.end;
  }
  for (cursor.end = DICTIONARY_BYTES; cursor.at < TEXT.length;) append(bytes, spans, cursor, PIECE);
  return bytes.subarray(DICTIONARY_BYTES);
}
