// Operands are made when their case runs, so that only one case's data is alive at a time.
import { cast, tensor } from '../../../js/dist/index.js';
import { seeded } from '../../reference/random.js';
import { sizeOf } from '../../reference/shapes.js';

export const N = 1 << 20;
export const RGB = [N / 4, 3];

export const random = seeded(1).unit;

export const operand =
  (value) =>
  (shape = [N], dtype = 'float32') =>
  () => {
    const values = new Float64Array(sizeOf(shape));
    for (let i = 0; i < values.length; i++) values[i] = value(i);
    return cast(tensor(values, { shape }), dtype);
  };
export const between = (low, high) => operand(() => low + (high - low) * random());
export const whole = (low, high) => operand(() => low + Math.floor((high - low + 1) * random()));
export const bases = between(0.01, 10);
export const exponents = between(-3, 3);
export const halfAre = (special) => operand(() => (random() < 0.5 ? special : 0.01 + 10 * random()));
export const one = (value) => operand(() => value)([]);
export const series = (dtype) => {
  let level = 0;
  return operand(() => (level += random() < 0.25 ? 1 : 0) % 1000)([N], dtype);
};

/** Repeats a prime number of values, which is far quicker for a large operand. */
export const tiled = (make, shape, dtype) => () => {
  const tile = make([10_007], dtype)();
  const data = new tile.data.constructor(sizeOf(shape));
  for (let at = 0; at < data.length; at += tile.size) data.set(tile.data.subarray(0, data.length - at), at);
  return tensor(data, { shape, dtype: tile.dtype });
};
export const zeros = (shape, dtype) => tiled(between(0, 0), shape, dtype);

export const makeAll = (operands) => operands.map((make) => make());
