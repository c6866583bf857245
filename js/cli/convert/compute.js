// Dequantises, merges and casts one piece. All is done in float64, so that only the last step rounds to the new dtype.
import { abs, add, cast, equal, fromBytes, fuse, greater, less, max, mul, notEqual, tensor, where } from 'lanewise';

/**
 * @typedef {import('lanewise').Tensor<'float16' | 'bfloat16' | 'float32' | 'float64'>} Floats
 * @typedef {{ values: Floats, factors?: Floats }} Operand
 */

const WIDE = /** @type {const} */ ({ dtype: 'float64' });

/** @param {Operand} operand */
const valueOf = ({ values, factors }) => (factors ? mul(values, factors, WIDE) : values);

/** @type {(a: Floats, b: Floats | undefined, weight: number) => Floats} */
const mix = (a, b, weight) => (b ? add(mul(a, 1 - weight, WIDE), mul(b, weight, WIDE)) : a);

/** Fused, so that no float64 is stored. */
const blend = fuse((/** @type {Operand[]} */ operands, /** @type {number} */ weight, /** @type {Floats} */ out) => {
  const [a, b] = operands.map(valueOf);
  cast(mix(a, b, weight), out.dtype, { out });
});

/** Taken as unsigned integers, the bits of floats lose their sign when doubled, and then rise with the magnitude. */
const greatestBits = fuse((/** @type {Floats} */ { data }) => {
  const bits = fromBytes(data, { dtype: /** @type {'uint32'} */ (`uint${8 * data.BYTES_PER_ELEMENT}`) });
  return max(add(bits, bits)).data[0];
});

/**
 * The bits of NaNs lie above those of infinity, so no half needs to be converted for this.
 * @param {Floats} floats
 */
const isAllFinite = (floats) => greatestBits(floats) < greatestBits(tensor([Infinity], { dtype: floats.dtype }));

/** @param {Floats} x */
const isFinite = (x) => less(abs(x), Infinity);

/** Tells the infinities and NaNs that the inputs had from those that arose, and clamps the latter. */
const review = fuse((/** @type {Operand[]} */ operands, /** @type {number} */ weight, /** @type {Floats} */ out) => {
  const [a, b] = operands.map((operand) => cast(valueOf(operand), 'float64'));
  const other = b ?? a;
  const wasFinite = mul(isFinite(a), isFinite(other));
  // A weight outside 0 to 1 would subtract from itself an infinity that both models have.
  const exact = where(greater(equal(a, other), wasFinite), a, mix(a, b, weight));
  const rounded = cast(exact, out.dtype);
  const overflows = greater(wasFinite, isFinite(rounded));
  const isNew = mul(notEqual(exact, a), notEqual(exact, other));
  return {
    clamped: where(overflows, cast(exact, out.dtype, { saturate: true }), rounded),
    largest: max(where(overflows, abs(exact), 0)),
    clashes: max(greater(mul(isNew, mul(equal(a, a), equal(other, other))), wasFinite)),
  };
});

/**
 * @param {string} name
 * @param {Floats} out
 * @param {Operand[]} operands One, or two to merge.
 * @param {import('./command.js').Options} options
 * @returns {boolean} Whether anything was clamped.
 */
export function computeInto(name, out, operands, { weight, saturate }) {
  blend(operands, weight, out);
  if (isAllFinite(out)) return false;
  const { clamped, largest, clashes } = review(operands, weight, out);
  if (clashes.data[0]) throw new Error(`merging ${name} would turn an infinity into NaN or into its opposite`);
  const magnitude = Number(largest.toArray());
  if (magnitude > 0 && !saturate) {
    throw new Error(
      `${name} holds a value of magnitude ${Number(magnitude.toPrecision(6))}, which would overflow ${out.dtype}; ` +
        'choose a dtype of wider range, or pass --saturate to clamp it',
    );
  }
  cast(clamped, out.dtype, { out });
  return magnitude > 0;
}
