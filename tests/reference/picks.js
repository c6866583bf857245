// takeAlongAxis and put, on { shape, values } in row-major order.
import { expand, sizeOf, stridesOf } from './shapes.js';

const fromStart = (index, length) => (Number(index) + length) % length;

export function takenAlong(x, indices, axis = -1) {
  const own = fromStart(axis, x.shape.length);
  const shape = indices.shape.map((n, k) => (k === own || n !== 1 ? n : x.shape[k]));
  const [strides, resultStrides] = [x.shape, shape].map(stridesOf);
  const values = expand(indices.values, indices.shape, shape).map((index, at) => {
    const places = shape.map((n, k) => (k === own ? fromStart(index, x.shape[k]) : (Math.floor(at / resultStrides[k]) % n) % x.shape[k])); // prettier-ignore
    return x.values[places.reduce((sum, place, k) => sum + place * strides[k], 0)];
  });
  return { shape, values };
}

export function written({ shape, values: before }, indices, given) {
  const values = [...before];
  const own = given.shape.slice(Math.max(0, given.shape.length - indices.shape.length));
  expand(given.values, own, indices.shape).forEach(
    (value, k) => (values[fromStart(indices.values[k], sizeOf(shape))] = value),
  );
  return { shape, values };
}
