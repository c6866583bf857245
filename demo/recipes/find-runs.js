// Runs and gaps in an Arrow column of nanosecond timestamps, which a JavaScript number cannot tell apart.
import { fileURLToPath } from 'node:url';
import { diff, fuse, greater, uniqueConsecutive } from 'lanewise';

/** Where each run of equal timestamps starts, and the step that leads to it. Every result has one element a run. */
const findRuns = fuse(
  /**
   * @param {BigInt64Array} times
   * @param {bigint} previous The timestamp before the first.
   * @param {bigint} longestStep
   */
  (times, previous, longestStep) => {
    const { values, starts } = uniqueConsecutive(times);
    const steps = diff(values, { prepend: previous });
    return { starts, steps, isGap: greater(steps, longestStep) };
  },
);

/**
 * Finds the rows where the timestamp changes, and those that follow a long pause, one chunk at a time.
 * @param {{ nullCount: number, data: readonly { values: BigInt64Array, length: number }[] }} column A Vector of
 *   apache-arrow, without nulls.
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
    const { starts, steps, isGap } = findRuns(times, previous ?? times[0], longestStep);

    for (const [run, start] of starts.data.entries()) {
      const [row, nanoseconds] = [firstRow + start, steps.data[run]];
      // A chunk's first run may only continue the last one of the chunk before.
      if (nanoseconds !== 0n) boundaries.push(row);
      if (isGap.data[run]) gaps.push({ row, nanoseconds });
    }
    previous = times[times.length - 1];
    firstRow += times.length;
  }
  return { boundaries, gaps };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  /** @param {bigint[]} offsets */
  const chunkAt = (...offsets) => {
    const data = BigInt64Array.from(offsets, (offset) => 1_700_000_000_000_000_000n + offset);
    return { values: data, length: data.length };
  };
  // With apache-arrow, this is table.getChild('time').
  const column = { nullCount: 0, data: [chunkAt(0n, 0n, 1n), chunkAt(1n, 2n), chunkAt(5000n, 5000n)] };
  console.log('timestamps:', findBoundariesAndGaps(column, 1000n));
}
