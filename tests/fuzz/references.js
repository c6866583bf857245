// What calls should give, from tests/reference. Each takes the result's dtype and then the call's arguments, with every
// tensor as { dtype, shape, values }. It gives { shape, values }, or nothing where it does not know.
import { approximateErf } from '../reference/angles.js';
import { FLOATS, isComplex, isExact, isHalf, promoted, roundHalfEven, roundTo } from '../reference/dtypes.js';
import { divideFloats, divideIntegers } from '../reference/floor-division.js';
import { arithmetic, COMPARISONS, convert, magnitude } from '../reference/operations.js';
import { takenAlong, written } from '../reference/picks.js';
import { exactDot } from '../reference/products.js';
import { columnsOf, exactMean, exactSum, indexOfExtreme, runningTotals } from '../reference/reductions.js';
import { broadcast, expand, sizeOf } from '../reference/shapes.js';
import { sliced, taken, transposed } from '../reference/views.js';

const nested = (plain) => (Array.isArray(plain) ? [plain.length, ...nested(plain[0])] : []);
const listed = (x) => (x.values && x.shape ? x : { shape: nested(x), values: [x].flat(Infinity) });

/** Applies `rule` to the elements that meet when the operands broadcast. */
function each(operands, { axis } = {}, rule) {
  if (axis !== undefined) return undefined;
  const lists = operands.map(listed);
  const shape = broadcast(...lists.map((list) => list.shape));
  const columns = lists.map((list) => expand(list.values, list.shape, shape));
  return { shape, values: columns[0].map((_, i) => rule(...columns.map((column) => column[i]))) };
}

/** Integers stay whole until the result is narrowed. Beside a half, plain values are held as float32. */
function heldAs(dtype, operand, isRoundedOnce) {
  const { shape, values } = listed(operand);
  const held = isHalf(dtype) && !operand.dtype && !isRoundedOnce ? 'float32' : dtype;
  return { shape, values: values.map((value) => (isExact(dtype) ? BigInt(value) : convert(value, held))) };
}

/** An integer `dtype` that does not hold an operand. */
const narrows = (dtype, operands) =>
  isExact(dtype) && operands.some((x) => x.dtype && promoted(x.dtype, dtype) !== dtype);

export const binary = (op) => (dtype, x, y, options) => {
  if (narrows(dtype, [x, y])) return undefined;
  const operands = [x, y].map((operand) => heldAs(dtype, operand, /imum$/.test(op)));
  const result = each(operands, options, (a, b) => arithmetic(op, dtype, a, b));
  return result && { ...result, places: op === 'pow' && dtype === 'float64' ? 2 : 0 };
};

export const pows = (dtype, x, y) => ({ ...binary('pow')(dtype, x, y), shape: listed(x).shape });

export const floorDivision = (part) => (dtype, x, y, options) => {
  if (narrows(dtype, [x, y]) || !(isExact(dtype) || (dtype === 'float64' && part === 1))) return undefined;
  const divide = isExact(dtype) ? (a, b) => divideIntegers(dtype, a, b) : divideFloats;
  return each([heldAs(dtype, x), heldAs(dtype, y)], options, (a, b) => divide(a, b)[part]);
};

export function clamp(dtype, ...args) {
  const operands = args.slice(0, 3);
  if (narrows(dtype, operands)) return undefined;
  const wide = isExact(dtype) ? (a, b, isLeast) => (a < b === isLeast ? a : b) : null;
  const choose = wide ?? ((a, b, isLeast) => (isLeast ? Math.min(a, b) : Math.max(a, b)));
  // As in minimum(maximum(x, low), high), a plain x or low adapts to the other before high widens the result.
  const [inner, other] = operands.slice(0, 2).flatMap((operand) => operand.dtype ?? []);
  const first = inner in FLOATS && !other && !args[3].dtype ? inner : dtype;
  const held = operands.map((operand, k) => heldAs(k < 2 ? first : dtype, operand, true));
  return each(held, {}, (x, low, high) => convert(choose(choose(x, low, false), high, true), dtype));
}

export const where = (dtype, condition, x, y) =>
  each([condition, heldAs(dtype, x, true), heldAs(dtype, y, true)], {}, (test, a, b) =>
    convert(convert(test, 'bool') ? a : b, dtype),
  );

export const comparison = (op) => (_, x, y, options) =>
  x.dtype && x.dtype === y.dtype ? each([x, y], options, COMPARISONS[op]) : undefined;

/** Math's functions are a few places off at most. */
export const real =
  (rule, places = 4) =>
  (dtype, x) =>
    isExact(dtype) || isComplex(dtype) || isComplex(x.dtype)
      ? undefined
      : { ...each([x], {}, (value) => roundTo(dtype, rule(convert(value, dtype)))), places };

/** The same for one or two operands, and for functions so steep that it shows how a plain value is held. */
export const steep =
  (rule, count = 1) =>
  (dtype, ...args) => {
    const operands = args.slice(0, count);
    if (isExact(dtype) || isComplex(dtype) || operands.some((x) => x.dtype && isComplex(x.dtype))) return undefined;
    const held = operands.map((x) => heldAs(dtype, x));
    const result = each(held, args[count], (...values) => roundTo(dtype, rule(...values)));
    return result && { ...result, places: 4 };
  };

/** Its reference is slow, so only short tensors meet it. */
export const erf = (dtype, x) => (listed(x).values.length > 64 ? undefined : steep(approximateErf)(dtype, x));

export const round = real((value) => (roundHalfEven(value) === 0 ? 0 * value : roundHalfEven(value)), 0);

export const abs = (dtype, x) =>
  dtype === x.dtype && !isComplex(dtype) ? each([x], {}, (value) => magnitude(dtype, value)) : undefined;

export const cast = (dtype, x, _, { rounding, saturate }) =>
  saturate ? undefined : each([x], {}, (value) => convert(value, dtype, rounding));

const axesOf = (shape, axis) =>
  axis === undefined ? [...shape.keys()] : [axis].flat().map((k) => [...shape.keys()].at(k));

const reduction =
  (rule) =>
  (dtype, { shape, values, dtype: own }, { axis, keepdims, dtype: asked }) => {
    if (asked && isExact(own) !== isExact(asked)) return undefined;
    const axes = axesOf(shape, axis);
    const terms = asked && !isExact(asked) ? values.map((value) => convert(value, asked)) : values;
    return {
      shape: shape.flatMap((length, k) => (!axes.includes(k) ? [length] : keepdims ? [1] : [])),
      values: columnsOf(shape, axes).map((column) => rule(column.map((at) => terms[at]), dtype, asked ?? own)), // prettier-ignore
    };
  };

export const sum = reduction((terms, dtype) => exactSum(dtype, terms));
export const mean = reduction((terms, _, termDtype) => exactMean(termDtype, terms));
export const extreme = (sign) => reduction((terms) => terms[indexOfExtreme(terms, sign, false)]);
export const extremeIndex = (sign) => reduction((terms) => BigInt(indexOfExtreme(terms, sign, true)));

export function vecdot(dtype, x, y, { axis = -1, keepdims }) {
  if (!x.dtype || !y.dtype) return undefined;
  const rule = (pairs) => exactDot(dtype, ...[0, 1].map((k) => pairs.map((pair) => pair[k])));
  return reduction(rule)(
    dtype,
    each([x, y], {}, (a, b) => [a, b]),
    { axis, keepdims },
  );
}

export function cumsum(dtype, { shape, values }, { axis }) {
  const totals = [];
  for (const column of columnsOf(shape, axesOf(shape, axis))) {
    const terms = column.map((at) => convert(values[at], dtype));
    runningTotals(dtype, terms).forEach((total, i) => (totals[column[i]] = total));
  }
  return { shape: axis === undefined ? [sizeOf(shape)] : shape, values: totals };
}

export function diff(dtype, x, { n = 1, axis = -1, prepend, append }) {
  if (prepend !== undefined || append !== undefined || dtype === 'bool') return undefined;
  const along = (range) => [...Array(axesOf(x.shape, axis)[0]).fill(null), range];
  let result = heldAs(dtype, x);
  for (let left = n; left > 0; left--) {
    const pair = [sliced(result, along([1])), sliced(result, along([0, -1]))];
    result = each(pair, {}, (a, b) => arithmetic('sub', dtype, a, b));
  }
  return n > 0 ? result : undefined;
}

export function adjacentDifference(_, { shape, values }, { prepend }) {
  if (prepend !== undefined) return undefined;
  return { shape, values: values.map((value, i) => BigInt(i > 0 && value !== values[i - 1])) };
}

export function take(_, x, indices, { axis }) {
  const { shape, values } = listed(indices);
  return taken(listed(x), { shape, values: values.map(Number) }, axis);
}

export const takeAlongAxis = (_, x, indices, { axis }) => takenAlong(listed(x), listed(indices), axis);

export function put(dtype, target, indices, given) {
  const { shape, values } = heldAs(dtype, given, true);
  return written(target, listed(indices), { shape, values: values.map((value) => convert(value, dtype)) });
}

export const slice = (_, x, ...ranges) => sliced(x, ranges);
export const transpose = (_, x, axes) => transposed(x, axes);
export const sameValues = (dtype, x) => ({ values: x.values.map((value) => convert(value, dtype)) });
