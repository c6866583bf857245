// Summarise a column of a table: keep the rows in a range, total them by group, and count them in equal bins.
import { fileURLToPath } from 'node:url';
import { bincount, bitwiseAnd, cast, compress, div, fuse, greaterEqual, less, minimum, mul, sub } from 'lanewise';

/** Each group's count, sum and mean, and a histogram, of the rows from `low` up to, but not including, `high`. */
export const summarize = fuse(
  /**
   * @param {Float32Array | Float64Array} values A NaN is in no range, and so is left out.
   * @param {Uint8Array | Uint16Array | Int32Array} groups Each row's group, from 0, as in a dictionary-encoded column.
   * @param {{ low: number, high: number, groupCount: number, binCount: number }} settings
   */
  (values, groups, { low, high, groupCount, binCount }) => {
    // Beside float32 values, the bounds would be rounded to float32.
    const wide = cast(values, 'float64');
    const isKept = bitwiseAnd(greaterEqual(wide, low), less(wide, high));
    const [kept, ids] = [cast(compress(isKept, values), 'float64'), compress(isKept, groups)];

    const counts = bincount(ids, { minlength: groupCount });
    const sums = bincount(ids, { weights: kept, minlength: groupCount });

    // Rounding can carry a value just under `high` past the last bin.
    const bins = minimum(cast(mul(sub(kept, low), binCount / (high - low)), 'int32'), binCount - 1);
    return { counts, sums, means: div(sums, counts), histogram: bincount(bins, { minlength: binCount }) };
  },
);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const fares = Float64Array.of(12.5, 7, -3, 31, 250, 9.5, NaN, 18);
  const zones = Uint8Array.of(0, 1, 1, 2, 0, 1, 2, 0);
  const summary = summarize(fares, zones, { low: 0, high: 40, groupCount: 3, binCount: 4 });
  for (const [name, column] of Object.entries(summary)) console.log(`${name}:`, column.toArray());
}
