import { BYTE_LENGTH, FIRST_LEAD, TEXT } from '../../wasm/embedded.js';

/** The bytes of simd.wasm. */
export function embeddedBytes() {
  const byteOf = new Uint8Array(1 << 14);
  const bytes = new Uint8Array(BYTE_LENGTH);
  for (let i = -256, at = 0; i < BYTE_LENGTH; i++) {
    let code = TEXT.charCodeAt(at++);
    if (code >= FIRST_LEAD) code = (code << 7) | TEXT.charCodeAt(at++);
    if (i < 0) byteOf[code] = i + 256;
    else bytes[i] = byteOf[code];
  }
  return bytes;
}
