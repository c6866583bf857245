export const sizeOf = (shape) => shape.reduce((product, length) => product * length, 1);

export function broadcast(...shapes) {
  const rank = Math.max(...shapes.map((shape) => shape.length));
  return Array.from(
    { length: rank },
    (_, axis) => shapes.map((shape) => shape.at(axis - rank) ?? 1).find((n) => n !== 1) ?? 1,
  );
}

/** Where each element of a view is, in row-major order. */
export function positionsOf(shape, strides, offset) {
  let positions = [offset];
  shape.forEach((length, axis) => {
    const starts = positions;
    positions = [];
    for (const start of starts) for (let i = 0; i < length; i++) positions.push(start + i * strides[axis]);
  });
  return positions;
}

export const stridesOf = (shape) => shape.map((_, axis) => sizeOf(shape.slice(axis + 1)));

/** The values of an operand of shape `own`, repeated to fill `shape`. */
export function expand(values, own, shape) {
  const padded = [...Array(shape.length - own.length).fill(1), ...own];
  const strides = padded.map((length, axis) => (length === 1 ? 0 : sizeOf(padded.slice(axis + 1))));
  return positionsOf(shape, strides, 0).map((position) => values[position]);
}
