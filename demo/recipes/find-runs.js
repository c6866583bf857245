// Runs in int64 data, whose values a JavaScript number cannot tell apart: token ids and nanosecond timestamps.
import { fileURLToPath } from 'node:url';
import { makeVector, TimestampNanosecond } from 'apache-arrow';
import { adjacentDifference, diff, greater, uniqueConsecutive } from 'lanewise';

/**
 * Greedy CTC decoding: merges repeated ids, then drops the blanks.
 * @param {BigInt64Array} ids The most likely token of each frame.
 * @param {bigint} blank
 */
export function collapseCtc(ids, blank) {
  const merged = /** @type {BigInt64Array} */ (uniqueConsecutive(ids).values.data);
  return merged.filter((id) => id !== blank);
}

/**
 * Finds the rows where the timestamp changes, and those that follow a long pause, one chunk at a time.
 * @param {import('apache-arrow').Vector<TimestampNanosecond>} column Without nulls.
 * @param {bigint} longestStep A step of more nanoseconds than this is a gap.
 */
export function findBoundariesAndGaps(column, longestStep) {
  if (column.nullCount > 0) throw new RangeError('findBoundariesAndGaps: the column has nulls; filter them out first');
  const boundaries = [];
  const gaps = [];
  let firstRow = 0;
  /** @type {bigint | undefined} */
  let previous;

  for (const chunk of column.data.filter(({ length }) => length > 0)) {
    // Arrow may pad a buffer beyond the chunk's length.
    const times = chunk.values.subarray(0, chunk.length);
    const prepend = previous ?? times[0];
    const changed = adjacentDifference(times, { prepend }).data;
    const steps = diff(times, { prepend });
    const isGap = greater(steps, longestStep).data;

    for (let i = 0; i < times.length; i++) {
      if (changed[i]) boundaries.push(firstRow + i);
      if (isGap[i]) gaps.push({ row: firstRow + i, nanoseconds: steps.data[i] });
    }
    previous = times[times.length - 1];
    firstRow += times.length;
  }
  return { boundaries, gaps };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const ids = BigInt64Array.of(8n, 8n, 0n, 5n, 12n, 12n, 0n, 12n, 15n, 15n);
  console.log('frames:', ids.join(' '));
  console.log('tokens:', collapseCtc(ids, 0n).join(' '));

  /** @param {bigint[]} offsets */
  const chunkAt = (...offsets) => {
    const data = BigInt64Array.from(offsets, (offset) => 1_700_000_000_000_000_000n + offset);
    return makeVector({ type: new TimestampNanosecond(), data });
  };
  const column = chunkAt(0n, 0n, 1n).concat(chunkAt(1n, 2n), chunkAt(5000n, 5000n));
  console.log('timestamps:', findBoundariesAndGaps(column, 1000n));
}
