// Group nanosecond timestamps by minute, exactly: as JavaScript numbers they would be off by up to 128 ns.
import { fileURLToPath } from 'node:url';
import { adjacentDifference, cumsum, floorDiv } from 'lanewise';

const MINUTE = 60_000_000_000n;

/**
 * Each row's minute since the epoch, and the number of its run of rows in one minute, counted from 0.
 * @param {BigInt64Array} times
 */
export function bucketByMinute(times) {
  const minutes = floorDiv(times, MINUTE);
  const changed = adjacentDifference(minutes);
  // The run numbers take the place of the flags.
  return { minutes, runs: cumsum(changed, { dtype: 'int32', out: changed }) };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const noon = BigInt(Date.UTC(2024, 0, 1, 12)) * 1_000_000n;
  const times = BigInt64Array.of(noon - 1n, noon, noon + MINUTE - 1n, noon + 5n * MINUTE);
  const { minutes, runs } = bucketByMinute(times);
  console.log('nanoseconds:', times.join(' '));
  console.log('minutes:', minutes.data.join(' '));
  console.log('runs:', runs.data.join(' '));
}
