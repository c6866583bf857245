// Unpacks what js/build/embed.js writes.
import { BYTE_LENGTH, TEXT, UNPACKER } from '../../wasm/embedded.js';
import { createMemory, kernelsIn, MODULE_BYTES } from './memory.js';

/** Engines optimise many short calls sooner than one long loop. */
const PIECE = 256;

/** @type {(text: string, bytes: Uint8Array, start: number) => void} An AudioWorklet has no TextEncoder or atob. */
function copyText(text, bytes, start) {
  for (let i = start, end = Math.min(start + PIECE, text.length); i < end; i++) bytes[i] = text.charCodeAt(i);
}

/** The bytes of simd.wasm. */
export function embeddedBytes() {
  const memory = createMemory(TEXT.length + BYTE_LENGTH);
  const { unpack } = kernelsIn(new WebAssembly.Module(Uint8Array.from(UNPACKER)), memory);
  const bytes = new Uint8Array(memory.buffer, MODULE_BYTES);
  for (let start = 0; start < TEXT.length; start += PIECE) copyText(TEXT, bytes, start);
  unpack(MODULE_BYTES, MODULE_BYTES + TEXT.length, MODULE_BYTES + TEXT.length + BYTE_LENGTH);
  return bytes.slice(TEXT.length, TEXT.length + BYTE_LENGTH);
}
