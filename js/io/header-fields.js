// What the headers of all the formats have in common.

/**
 * @typedef {object} FileInfo A file that need not be in memory.
 * @property {string} call Who reads it.
 * @property {number} size In bytes.
 * @property {string} [advice] What to do if it is shorter than it should be.
 */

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

/** @type {(call: string, cause: string) => RangeError} */
export const corrupt = (call, cause) => new RangeError(`${call}: the file is corrupt: ${cause}`);

/**
 * @param {FileInfo} file
 * @param {string} part
 * @param {number} end Where the part ends in the file.
 */
export function checkNotTruncated({ call, size, advice = 'pass the whole file' }, part, end) {
  if (end <= size) return;
  throw new RangeError(
    `${call}: the file is truncated: it has ${size} bytes, but ${part} ends at byte ${end}; ${advice}`,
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
