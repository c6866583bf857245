// The rows of the operations that put tensors together, of the bitwise ones, and of softmax. See operations.js.
import { BITWISE, concatenated, padded, stacked, windowed } from '../reference/assemble.js';
import { isExact, promoted } from '../reference/dtypes.js';
import { convert } from '../reference/operations.js';
import { broadcast, expand, sizeOf } from '../reference/shapes.js';

const INTEGERS = ['bool', 'int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', 'int64', 'uint64'];

const as = (dtype, { shape, values }) => ({ shape, values: values.map((value) => convert(value, dtype)) });
const joining =
  (join) =>
  (dtype, parts, { axis = 0 }) =>
    join(
      parts.map((part) => as(dtype, part)),
      axis,
    );

const bitwise =
  (rule) =>
  (dtype, ...args) => {
    const [operands, options] = [args.slice(0, -1), args.at(-1)];
    if (options.axis !== undefined || operands.some((x) => !x.dtype || promoted(x.dtype, dtype) !== dtype))
      return undefined;
    const shape = broadcast(...operands.map((x) => x.shape));
    const [x, y] = operands.map((operand) => expand(operand.values.map(BigInt), operand.shape, shape));
    return { shape, values: x.map((value, i) => convert(rule(dtype, value, y?.[i]), dtype)) };
  };

const integer = (x, c) => (x.dtype && isExact(x.dtype) ? x : c.tensor(x.shape, c.random.pick(INTEGERS)));

function integerPair(given, c) {
  const x = integer(given, c);
  const values = { style: 'whole', variety: 64, seed: c.random.below(1e6) };
  const other = c.random.pick([
    () => c.input({ plain: c.random.pick([0, 1, 4, 7, 8, 15, 33, 64]) }),
    () => c.tensor(c.random.pick([[], x.shape]), x.dtype, { values }),
    () => integer(c.partner(x), c),
  ])();
  return [x, other, { dtype: c.rarely(c.random.pick(INTEGERS)) }];
}

function parts(x, c, shapeOf) {
  const twins = c.usable.filter(({ shape }) => String(shape) === String(x.shape));
  const other = () =>
    (c.random.below(2) && c.random.pick(twins)) || c.tensor(shapeOf(), c.rarely(c.dtype()) ?? x.dtype);
  return c.shuffled([x, ...Array.from({ length: c.random.pick([0, 1, 1, 2, 4]) }, other)]);
}

const row = (draw, reference, traits) => ({ family: 'assemble', draw, reference, ...traits });

export const ASSEMBLE_ROWS = Object.entries({
  concat: row(
    (x, c) => {
      const axis = c.axis(x);
      const shapeOf = () => (x.shape.length > 0 ? x.shape.with(axis ?? 0, c.random.below(4)) : []);
      return [parts(x, c, shapeOf), { axis }];
    },
    joining(concatenated),
    { weight: 4 },
  ),
  stack: row((x, c) => [parts(x, c, () => x.shape), { axis: c.axis(x) }], joining(stacked), { weight: 2 }),
  pad: row(
    (x, c) => {
      const mode = c.random.pick([undefined, 'constant', 'edge', 'reflect', 'reflect']);
      const width = () => c.random.pick([0, 0, 1, 2, sizeOf(x.shape) < 30 ? c.random.below(12) : 1]);
      const value = mode === 'constant' ? c.random.pick([() => c.number(), () => c.tensor([], x.dtype)])() : undefined;
      return [x, x.shape.map(() => [width(), width()]), { mode, value }];
    },
    (dtype, x, widths, { mode = 'constant', value = 0 }) =>
      padded(as(dtype, x), widths, mode, convert(value.values?.[0] ?? value, dtype)),
    { weight: 4 },
  ),
  assign: row(
    (x, c) => [x, c.random.below(3) ? c.partner(x) : c.tensor(x.shape, x.dtype)],
    (dtype, { shape }, source) =>
      source.shape?.length <= shape.length
        ? { shape, values: expand(as(dtype, source).values, source.shape, shape) }
        : undefined,
    { writesFirst: true, weight: 3 },
  ),
  full: row(
    (x, c) => [
      x.shape,
      c.random.below(2) ? c.number() : c.partner(x),
      { dtype: c.random.pick([undefined, c.dtype()]) },
    ],
    (dtype, shape, value) =>
      value.dtype
        ? { shape, values: expand(as(dtype, value).values, value.shape.slice(-shape.length || 99), shape) }
        : undefined,
    { hasOut: false },
  ),
  arange: row((x, c) => [x.shape.at(-1) ?? 3, { dtype: c.random.pick([undefined, c.dtype()]) }], undefined, {
    hasOut: false,
  }),
  windows: row(
    (x, c) => [x, 1 + c.random.below(3), { step: c.random.pick([undefined, 2, 3]), axis: c.axis(x) }],
    (dtype, x, length, { step = 1, axis = -1 }) => windowed(as(dtype, x), length, step, axis),
    { isView: true, hasOut: false, isNoOut: true, weight: 2 },
  ),
  bitwiseNot: row((x, c) => [integer(x, c), {}], bitwise(BITWISE.bitwiseNot)),
  ...Object.fromEntries(
    ['bitwiseAnd', 'bitwiseOr', 'bitwiseXor', 'leftShift', 'rightShift'].map((name) => [
      name,
      row(integerPair, bitwise(BITWISE[name])),
    ]),
  ),
  ...Object.fromEntries(
    ['softmax', 'logSoftmax'].map((name) => [
      name,
      row((x, c) => [x, { axis: c.axis(x), dtype: c.rarely(c.dtype()) }], undefined, { family: 'reductions' }),
    ]),
  ),
});
