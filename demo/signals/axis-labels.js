const FEWEST_DIGITS = 5;
const MOST_DIGITS = 17;

/**
 * Labels for the two ends of an axis, with enough digits to tell how far apart they are.
 * @param {number} low
 * @param {number} high
 * @param {bigint} origin Both are offsets from this.
 */
export function axisLabels(low, high, origin) {
  if (origin) return [low, high].map((offset) => String(origin + BigInt(offset)));
  const tolerance = high / 100 - low / 100;
  return [low, high].map((value) => {
    if (Number.isSafeInteger(value)) return String(value);
    const rounded = (/** @type {number} */ digits) => Number(value.toPrecision(digits));
    let digits = FEWEST_DIGITS;
    while (digits < MOST_DIGITS && Math.abs(rounded(digits) - value) > tolerance) digits++;
    // Zeros in place of dropped digits would pass for exact.
    return Math.abs(value) >= 10 ** digits ? rounded(digits).toExponential() : String(rounded(digits));
  });
}
