// The two float8 formats, by listing their values and looking for the nearest. Nothing here uses the package.

/** The codes 0 to `overflow`. The last is no number, but rounding treats it as the value that would come next. */
function listMagnitudes(smallest, perBinade, overflow) {
  const magnitudes = [0];
  for (let code = 1, step = smallest; code <= overflow; code++) {
    magnitudes.push(magnitudes[code - 1] + step);
    if (code > perBinade && code % perBinade === 0) step *= 2;
  }
  return magnitudes;
}

function format(smallest, perBinade, overflow, overflowValue) {
  const magnitudes = listMagnitudes(smallest, perBinade, overflow);
  const positive = Array.from({ length: 128 }, (_, code) => (code < overflow ? magnitudes[code] : NaN));
  positive[overflow] = overflowValue;
  return {
    /** By code. */
    values: [...positive, ...positive.map((value) => -value)],
    /** Entry c lies halfway from code c to the next. */
    midpoints: magnitudes.slice(1).map((above, code) => (magnitudes[code] + above) / 2),
    largest: magnitudes[overflow - 1],
  };
}

export const FLOAT8 = {
  float8_e4m3fn: format(2 ** -9, 8, 0x7f, NaN),
  float8_e5m2: format(2 ** -16, 4, 0x7c, Infinity),
};

/** The code nearest to a number or a bigint; of two, the even one. */
export function nearestCode(dtype, value) {
  if (Number.isNaN(value)) return 0x7f;
  const { midpoints } = FLOAT8[dtype];
  const magnitude = value < 0 ? -value : value;
  let code = 0;
  while (code % 2 ? magnitude >= midpoints[code] : magnitude > midpoints[code]) code++;
  return value < 0 || Object.is(value, -0) ? code + 128 : code;
}

export const roundToFloat8 = (dtype, value) => FLOAT8[dtype].values[nearestCode(dtype, value)];
