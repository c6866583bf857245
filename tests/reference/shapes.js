export const sizeOf = (shape) => shape.reduce((product, length) => product * length, 1);

export function broadcast(...shapes) {
  const rank = Math.max(...shapes.map((shape) => shape.length));
  return Array.from(
    { length: rank },
    (_, axis) => shapes.map((shape) => shape.at(axis - rank) ?? 1).find((n) => n !== 1) ?? 1,
  );
}

/** Where each element of a view is, in row-major order. */
export const positionsOf = (shape, strides, offset) =>
  shape.reduce(
    (starts, length, axis) => starts.flatMap((start) => Array.from({ length }, (_, i) => start + i * strides[axis])),
    [offset],
  );

/** The values of an operand of shape `own`, repeated to fill `shape`. */
export function expand(values, own, shape) {
  const padded = [...Array(shape.length - own.length).fill(1), ...own];
  const strides = padded.map((length, axis) => (length === 1 ? 0 : sizeOf(padded.slice(axis + 1))));
  return positionsOf(shape, strides, 0).map((position) => values[position]);
}
