// The tables that make powers quicker: in float32 those of one exponent, or of one for each of a few channels, and in
// halves that of the bases' logarithms. The kernels give the same bits without them.
import { EXPONENT_TABLE_BYTES, HALF_LOG_BYTES, MOST_CHANNELS, WINDOW_TABLE_BYTES } from '../../wasm/constants.js';

/**
 * @typedef {object} TableKind
 * @property {string} fill The kernel that writes a table, given its address and one value, and tells its size.
 * @property {number} bytes For each value.
 * @property {number} breakEven Elements after which the table of a value has paid for itself.
 * @property {number} [value] The one value, or else:
 * @property {number} [input] The input whose elements are the values,
 * @property {number} [mostValues] of which it may have this many.
 * @property {string} [isDirect] The kernel that tells of a value for which plain arithmetic is quicker.
 * @property {TableKind} [larger] Is quicker still, for a step that repays it in one run.
 */

const OF_EXPONENTS = { fill: 'fill_exponent_tables', bytes: EXPONENT_TABLE_BYTES, breakEven: 20_000, input: 1 };

const OF_ONE = { ...OF_EXPONENTS, mostValues: 1, isDirect: 'is_direct_exponent' };

/** @type {TableKind} */
export const BY_EXPONENT = {
  ...OF_ONE,
  larger: { ...OF_ONE, fill: 'fill_window_tables', bytes: WINDOW_TABLE_BYTES, breakEven: 1 << 17 },
};

/** @type {TableKind} */
export const BY_CHANNEL = { ...OF_EXPONENTS, mostValues: MOST_CHANNELS };

/** @type {(isBfloat16: number) => TableKind} */
export const halfLogs = (value) => ({ fill: 'fill_half_logs', bytes: HALF_LOG_BYTES, breakEven: 100_000, value });
