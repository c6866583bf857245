// The signal view's arithmetic.
import { abs, adjacentDifference, cast, diff, sub, tensor, uniqueConsecutive } from 'lanewise';
import { formatCount } from '../ui/format.js';

/** @typedef {ReturnType<typeof tensor>} Tensor */
/** @typedef {ReturnType<typeof analyse>} Analysis */

const MAX_POINTS = 4_000_000;

/** @param {Tensor} source */
function toSeries({ data, dtype, shape, size }) {
  if (size === 0) throw new RangeError('This tensor is empty, so there is nothing to draw.');
  const isComplex = dtype.startsWith('complex');
  const length = Math.min(size, MAX_POINTS);
  const flat = tensor(data.subarray(0, isComplex ? 2 * length : length), { dtype, shape: [length] });

  const notes = [];
  if (shape.length > 1) notes.push('Flattened in row-major order.');
  if (length < size) notes.push(`Shortened to the first ${formatCount(length)} of ${formatCount(size)} elements.`);
  if (isComplex) notes.push('Complex values are shown as magnitudes.');
  if (isComplex) return { series: abs(flat), notes };
  // float8 is only for storage, and float32 holds every value of it.
  return { series: dtype.startsWith('float8') ? cast(flat, 'float32') : flat, notes };
}

/** @param {Tensor} source */
const toDoubles = (source) => /** @type {Float64Array} */ (cast(source, 'float64').data);

/**
 * Doubles cannot tell nanosecond timestamps apart, so large integers that lie close are drawn as offsets from the first.
 * @param {Tensor} series
 */
function originOf(series) {
  const first = BigInt(series.data[0]);
  const reach = Math.abs(Number(first)) / 1024;
  const areClose = () => toDoubles(series).every((value) => Math.abs(value - Number(first)) < reach);
  return !Number.isSafeInteger(Number(first)) && areClose() ? first : 0n;
}

/**
 * A step between 64-bit integers can need 65 bits. Where it may have wrapped, doubles give its sign and size.
 * @param {Float64Array} steps
 * @param {Tensor} series
 */
function unwrapSteps(steps, series) {
  toDoubles(diff(cast(series, 'float64'))).forEach((step, i) => {
    if (Math.abs(step) > 2 ** 62) steps[i + 1] = step;
  });
}

/** @param {Tensor} source */
export function analyse(source) {
  const { series, notes } = toSeries(source);
  const isInt64 = series.dtype.endsWith('int64');

  const start = performance.now();
  const flags = adjacentDifference(series);
  const runs = uniqueConsecutive(series, { inverse: true });
  // Widened first, since diff keeps the dtype and a falling uint8 would wrap. Doubles would lose an int64's low bits.
  const wide = cast(series, isInt64 ? 'int64' : 'float64');
  const differences = diff(wide);
  const milliseconds = performance.now() - start;

  const counts = /** @type {Int32Array} */ (runs.counts.data);
  const runAt = /** @type {Int32Array} */ (runs.inverse?.data);
  // A difference is drawn at the later of its two points, which leaves none at the first.
  const steps = new Float64Array(series.size).fill(NaN, 0, 1);
  steps.set(toDoubles(differences), 1);
  if (isInt64) unwrapSteps(steps, series);
  const origin = isInt64 ? originOf(series) : 0n;
  const values = toDoubles(origin ? sub(wide, BigInt.asIntN(64, origin)) : series);

  return {
    dtype: series.dtype,
    length: series.size,
    notes,
    milliseconds,
    values,
    origin,
    exactValues: isInt64 ? series.data : values,
    flags: /** @type {Int32Array} */ (flags.data),
    steps,
    exactStepAt: (/** @type {number} */ i) =>
      isInt64 && i > 0 ? BigInt(series.data[i]) - BigInt(series.data[i - 1]) : steps[i],
    runAt,
    runLengths: runAt.map((run) => counts[run]),
    starts: /** @type {Int32Array} */ (runs.starts.data),
    counts,
  };
}
