import { tensor } from 'lanewise';

/**
 * A tensor's values in row-major order.
 * @param {import('./operations.js').Tensor} source
 */
export function flatValues({ data, dtype, size }) {
  return /** @type {import('../ui/format.js').Value[]} */ (tensor(data, { dtype, shape: [size] }).toArray());
}

/**
 * @param {number} index Row-major.
 * @param {readonly number[]} shape
 */
export function coordinatesOf(index, shape) {
  const coordinates = [];
  let rest = index;
  for (const length of shape.toReversed()) {
    coordinates.unshift(rest % length);
    rest = Math.floor(rest / length);
  }
  return coordinates;
}
