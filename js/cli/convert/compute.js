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

/**
 * As integers, the bits of infinities and NaNs lie above those of all numbers of their sign. The greatest signed
 * integer shows the positive ones and the greatest unsigned the negative, and neither needs a conversion.
 * @param {Floats} floats
 */
function isAllFinite({ data, dtype }) {
  const bits = 8 * data.BYTES_PER_ELEMENT;
  return [Infinity, -Infinity].every((infinity) => {
    const integers = { dtype: /** @type {'int32'} */ (`${infinity > 0 ? '' : 'u'}int${bits}`) };
    return max(fromBytes(data, integers)).data[0] < fromBytes(tensor([infinity], { dtype }).data, integers).data[0];
  });
}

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
  return {
    clamped: where(overflows, cast(exact, out.dtype, { saturate: true }), rounded),
    largest: max(where(overflows, abs(exact), 0)),
    clashes: max(mul(notEqual(exact, exact), mul(equal(a, a), equal(other, other)))),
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
  if (clashes.data[0]) throw new Error(`merging ${name} would add infinities of opposite signs, which gives NaN`);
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
