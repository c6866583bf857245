// concat, pad, windows and the bitwise operations, element by element, on { shape, values }.
import { bytesOf, wrap } from './dtypes.js';
import { sizeOf, stridesOf } from './shapes.js';

const read = ({ shape, values }, index) =>
  values[stridesOf(shape).reduce((at, stride, k) => at + stride * index[k], 0)];

function built(shape, valueAt) {
  const strides = stridesOf(shape);
  const indexOf = (at) => shape.map((length, k) => Math.floor(at / strides[k]) % length);
  return { shape, values: Array.from({ length: sizeOf(shape) }, (_, at) => valueAt(indexOf(at))) };
}

export function concatenated(parts, axis) {
  const places = parts.flatMap((part) => Array.from({ length: part.shape.at(axis) }, (_, at) => [part, at]));
  return built(parts[0].shape.with(axis, places.length), (index) => {
    const [part, at] = places[index.at(axis)];
    return read(part, index.with(axis, at));
  });
}

export function stacked(parts, axis) {
  const at = axis < 0 ? axis + parts[0].shape.length + 1 : axis;
  return concatenated(
    parts.map(({ shape, values }) => ({ shape: shape.toSpliced(at, 0, 1), values })),
    at,
  );
}

function mirrored(at, length) {
  while (length > 1 && (at < 0 || at >= length)) at = at < 0 ? -at : 2 * (length - 1) - at;
  return length > 1 ? at : 0;
}

const SOURCES = {
  constant: (at) => at,
  edge: (at, length) => Math.min(Math.max(at, 0), length - 1),
  reflect: mirrored,
};

export const padded = (x, widths, mode, value) =>
  built(
    x.shape.map((length, k) => widths[k][0] + length + widths[k][1]),
    (index) => {
      const source = index.map((at, k) => SOURCES[mode](at - widths[k][0], x.shape[k]));
      return source.every((at, k) => at >= 0 && at < x.shape[k]) ? read(x, source) : value;
    },
  );

export function windowed(x, length, step, axis) {
  const shape = [...x.shape.with(axis, Math.floor((x.shape.at(axis) - length) / step) + 1), length];
  return built(shape, (index) => {
    const own = index.slice(0, -1);
    return read(x, own.with(axis, own.at(axis) * step + index.at(-1)));
  });
}

const counted = (dtype, count) => (count < 0n || count > 8 * bytesOf(dtype) ? BigInt(8 * bytesOf(dtype)) : count);

/** On bigints. */
export const BITWISE = {
  bitwiseAnd: (_, x, y) => x & y,
  bitwiseOr: (_, x, y) => x | y,
  bitwiseXor: (_, x, y) => x ^ y,
  bitwiseNot: (dtype, x) => (dtype === 'bool' ? 1n - x : wrap(dtype, ~x)),
  leftShift: (dtype, x, count) => wrap(dtype, x << counted(dtype, count)),
  rightShift: (dtype, x, count) => x >> counted(dtype, count),
};
