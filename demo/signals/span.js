/** @typedef {import('./reduce.js').Span} Span */

const NARROWEST = 8;

/**
 * The nearest whole span that lies within the series.
 * @param {number} start
 * @param {number} width
 * @param {number} length
 * @returns {Span}
 */
export function fitSpan(start, width, length) {
  const fittedWidth = Math.min(length, Math.max(NARROWEST, Math.round(width)));
  const fittedStart = Math.min(length - fittedWidth, Math.max(0, Math.round(start)));
  return { start: fittedStart, end: fittedStart + fittedWidth };
}

/**
 * @param {Span} span
 * @param {number} length
 * @param {{ scale?: number, anchor?: number, shift?: number }} move `anchor` and `shift` are fractions of the span.
 */
export function moveSpan({ start, end }, length, { scale = 1, anchor = 0.5, shift = 0 }) {
  const width = end - start;
  const scaled = Math.min(length, Math.max(NARROWEST, width * scale));
  return fitSpan(start + (width - scaled) * anchor + width * shift, scaled, length);
}
