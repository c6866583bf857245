// The CRC-32 of ZIP, four bytes at a time.

const POLYNOMIAL = 0xedb88320;

/** @type {Int32Array | undefined} Entry 256k + b is the remainder of the byte b followed by k zero bytes. */
let remainders;

function makeRemainders() {
  const table = new Int32Array(4 * 256);
  for (let i = 0; i < table.length; i++) {
    let remainder = i < 256 ? i : table[i - 256];
    for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 ? POLYNOMIAL : 0);
    table[i] = remainder;
  }
  return table;
}

/**
 * @param {Uint8Array} bytes
 * @param {number} before The CRC of all that precedes them; 0 at the start.
 */
export function crc32(bytes, before) {
  const table = (remainders ??= makeRemainders());
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let crc = ~before;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) {
    crc ^= words.getInt32(at, true);
    crc =
      table[768 + (crc & 255)] ^
      table[512 + ((crc >>> 8) & 255)] ^
      table[256 + ((crc >>> 16) & 255)] ^
      table[crc >>> 24];
  }
  for (; at < bytes.length; at++) crc = table[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}
