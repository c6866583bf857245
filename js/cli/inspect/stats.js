// The least, greatest and mean of a tensor's finite values, and the counts of the others, a piece at a time.
import { abs, cast, equal, fromBytes, fuse, less, max, min, mul, notEqual, sum, where } from 'lanewise';
import { swapByteOrder } from '../../io/layout.js';

/**
 * @typedef {import('lanewise').Tensor<'float64'>} Values
 * @typedef {number | bigint} Extreme
 * @typedef {{ min: Extreme | null, max: Extreme | null, mean: number | null, nan: number, infinite: number }} Stats
 */

/** Keeps a sum of the largest float64 finite. */
const SHRINK = 2 ** -64;

const buffer = new Uint8Array(2 ** 20);

/**
 * Aligned pieces of whole elements.
 * @param {AsyncIterable<Uint8Array>} chunks
 */
async function* regroup(chunks) {
  let filled = 0;
  for await (let chunk of chunks) {
    while (chunk.length > 0) {
      const part = chunk.subarray(0, buffer.length - filled);
      buffer.set(part, filled);
      filled = (filled + part.length) % buffer.length;
      chunk = chunk.subarray(part.length);
      if (filled === 0) yield buffer;
    }
  }
  if (filled > 0) yield buffer.subarray(0, filled);
}

const measureFinite = fuse((/** @type {Values} */ values) => {
  const x = cast(values, 'float64');
  const isFinite = less(abs(x), Infinity);
  const kept = where(isFinite, x, 0);
  return {
    least: min(where(isFinite, x, Infinity)).data[0],
    greatest: max(where(isFinite, x, -Infinity)).data[0],
    total: sum(kept).data[0],
    shrunk: sum(mul(kept, SHRINK)).data[0],
    nan: Number(sum(notEqual(x, x)).data[0]),
    infinite: Number(sum(equal(abs(x), Infinity)).data[0]),
  };
});

/** @param {Values} values */
function measure(values) {
  const total = sum(values, { dtype: 'float64' }).data[0];
  if (!Number.isFinite(total)) return measureFinite(values);
  const [least, greatest] = [min(values), max(values)].map((x) => {
    const value = x.toArray();
    return typeof value === 'bigint' ? value : Number(value);
  });
  return { least, greatest, total, shrunk: total * SHRINK, nan: 0, infinite: 0 };
}

/**
 * Complex numbers count by their magnitudes. Null for a dtype that lanewise lacks.
 * @param {import('./list.js').Listed} listed
 * @param {(bytes: number) => void} onRead
 * @returns {Promise<Stats | null>}
 */
export async function statsOf({ type, isBigEndian, chunks }, onRead) {
  if (!type || !chunks) return null;
  /** @type {Extreme[]} */
  let [least, greatest] = [Infinity, -Infinity];
  let [size, nan, infinite] = [0, 0, 0];
  const [totals, shrunk] = /** @type {number[][]} */ ([[], []]);
  for await (const bytes of regroup(chunks())) {
    if (isBigEndian) swapByteOrder(bytes, type.bytes / type.parts);
    const stored = fromBytes(bytes, { dtype: /** @type {'float64'} */ (type.name) });
    const values =
      type.parts > 1
        ? abs(stored, { dtype: 'complex128' })
        : type.name.startsWith('float8')
          ? cast(stored, 'float32')
          : stored;
    const part = measure(/** @type {Values} */ (values));
    if (part.least < least) least = part.least;
    if (part.greatest > greatest) greatest = part.greatest;
    totals.push(part.total);
    shrunk.push(part.shrunk);
    size += stored.size;
    nan += part.nan;
    infinite += part.infinite;
    onRead(bytes.length);
  }
  const count = size - nan - infinite;
  if (count === 0) return { min: null, max: null, mean: null, nan, infinite };
  const total = sum(totals).data[0];
  const mean = Number.isFinite(total) ? total / count : sum(shrunk).data[0] / count / SHRINK;
  return { min: least, max: greatest, mean, nan, infinite };
}
