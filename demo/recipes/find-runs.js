// Runs and gaps in an Arrow column of nanosecond timestamps, which a JavaScript number cannot tell apart.
import { fileURLToPath } from 'node:url';
import { add, compress, diff, fuse, greater, notEqual, uniqueConsecutive } from 'lanewise';

/** The rows of one chunk where the timestamp changes, and the rows and lengths of its gaps. */
const findRuns = fuse(
  /**
   * @param {BigInt64Array} times
   * @param {bigint} previous The timestamp before the first.
   * @param {bigint} longestStep
   * @param {number} firstRow
   */
  (times, previous, longestStep, firstRow) => {
    const { values, starts } = uniqueConsecutive(times);
    const steps = diff(values, { prepend: previous });
    const [rows, isGap] = [add(starts, firstRow, { dtype: 'float64' }), greater(steps, longestStep)];
    // A chunk's first run may only continue the last one of the chunk before.
    const changes = compress(notEqual(steps, 0n), rows);
    return { changes, gapRows: compress(isGap, rows), gapSteps: compress(isGap, steps) };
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
    const { changes, gapRows, gapSteps } = findRuns(times, previous ?? times[0], longestStep, firstRow);
    boundaries.push(Array.from(changes.data));
    gaps.push(Array.from(gapRows.data, (row, gap) => ({ row, nanoseconds: gapSteps.data[gap] })));
    previous = times[times.length - 1];
    firstRow += times.length;
  }
  return { boundaries: boundaries.flat(), gaps: gaps.flat() };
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
