// Shrinks a stretch of a series to about what the screen can show, so drawing costs the same at any length.

/** @typedef {{ start: number, end: number }} Span From `start` up to but excluding `end`. */
/** @typedef {Float64Array | Int32Array} Series */
/** @typedef {(series: Series, start: number, end: number) => number[]} Summary */

/**
 * Keeps both extremes, so that no spike is lost. NaN and the infinities leave a gap.
 * @type {Summary}
 */
export function extremes(series, start, end) {
  let low = Infinity;
  let high = -Infinity;
  for (let i = start; i < end; i++) {
    const value = series[i];
    if (value < low && value !== -Infinity) low = value;
    if (value > high && value !== Infinity) high = value;
  }
  if (low > high) return [NaN];
  if (low === high) return [low];
  return series[start] <= series[end - 1] ? [low, high] : [high, low];
}

/** @type {Summary} */
export function mean(series, start, end) {
  let sum = 0;
  for (let i = start; i < end; i++) sum += series[i];
  return [sum / (end - start)];
}

/**
 * @param {Series} series
 * @param {Span} span
 * @param {number} buckets
 * @param {Summary} summarise
 */
export function reduceSeries(series, { start, end }, buckets, summarise) {
  const width = Math.ceil((end - start) / buckets);
  /** @type {number[]} */
  const xs = [];
  /** @type {number[]} */
  const ys = [];
  for (let from = start; from < end; from += width) {
    const to = Math.min(from + width, end);
    summarise(series, from, to).forEach((y, position) => {
      // A step is as wide as the way to the next point, so one before a gap needs a closing point.
      if (Number.isNaN(y) && ys.length > 0 && !Number.isNaN(ys.at(-1))) {
        xs.push(from);
        ys.push(ys[ys.length - 1]);
      }
      xs.push(from + (position * (to - from)) / 2);
      ys.push(y);
    });
  }
  // The closing point gives the last step its width.
  return { xs: [...xs, end], ys: [...ys, ys[ys.length - 1]] };
}
