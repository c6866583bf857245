// What the headers of both formats have in common.

/**
 * Text from a file as an error message shows it.
 * @param {string} text
 */
export const quote = (text) => JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);

/**
 * @param {unknown} value
 * @returns {value is number[]}
 */
export const isCountList = (value) =>
  Array.isArray(value) && value.every((count) => Number.isSafeInteger(count) && count >= 0);

/**
 * A little-endian unsigned integer.
 * @param {Uint8Array} bytes
 */
export const readUnsigned = (bytes) => bytes.reduceRight((value, byte) => value * 256n + BigInt(byte), 0n);

/**
 * @param {string} call
 * @param {Uint8Array} file
 * @param {string} part
 * @param {number} end Where the part ends in the file.
 */
export function checkNotTruncated(call, file, part, end) {
  if (end <= file.length) return;
  throw new RangeError(
    `${call}: the file is truncated: it has ${file.length} bytes, but ${part} ends at byte ${end}; pass the whole file`,
  );
}

/**
 * @param {string} call
 * @param {number | bigint} length
 * @param {number} limit
 */
export function checkHeaderLength(call, length, limit) {
  if (length > limit) throw new RangeError(`${call}: a header of ${length} bytes is over the limit of ${limit}`);
}
