// Find the stored embeddings nearest to a query, in float32 and in int8. Every device gives the same ranking.
import { fileURLToPath } from 'node:url';
import { abs, cast, div, fuse, max, maximum, mul, reshape, tensor, topk, vecdot } from 'lanewise';

/**
 * @import { Tensor } from 'lanewise'
 * @typedef {{ codes: Tensor<'int8'>, scales: Tensor<'float32'> }} Quantized
 */

/** Gives a tensor an axis of length 1 at `position`, which is negative. */
const withAxis = (/** @type {Tensor} */ x, /** @type {number} */ position) => {
  const at = x.shape.length + position + 1;
  return reshape(x, [...x.shape.slice(0, at), 1, ...x.shape.slice(at)]);
};

/**
 * `rows` is [count, width]. A query of [width] gives [count], and [queries, width] gives [queries, count]. For vectors
 * of length 1, these are cosines.
 * @param {Tensor} rows
 * @param {Tensor} query
 */
export const score = (rows, query) => vecdot(rows, withAxis(query, -2), { dtype: 'float32' });

/** Each float32 vector as codes from -127 to 127 and one scale, in a quarter of the memory. */
export const quantize = fuse((/** @type {Tensor<'float32'>} */ vectors) => {
  // The floor keeps a vector of zeros from being divided by 0.
  const scales = maximum(div(max(abs(vectors), { axis: -1 }), 127), 1e-30);
  return { codes: cast(div(vectors, withAxis(scales, -1)), 'int8', { rounding: 'nearest' }), scales };
});

/** As `score`, for what `quantize` gives. */
export const scoreQuantized = fuse((/** @type {Quantized} */ rows, /** @type {Quantized} */ query) =>
  mul(mul(score(rows.codes, query.codes), rows.scales), withAxis(query.scales, -1)),
);

const best = (/** @type {Tensor} */ scores, /** @type {number} */ count) =>
  topk(scores, Math.min(count, scores.shape[scores.shape.length - 1]));

/**
 * The `values` and `indices` of each query's best rows, best first.
 * @param {Tensor} rows
 * @param {Tensor} query
 */
export const search = (rows, query, count = 10) => best(score(rows, query), count);

/**
 * As `search`, for what `quantize` gives.
 * @param {Quantized} rows
 * @param {Quantized} query
 */
export const searchQuantized = (rows, query, count = 10) => best(scoreQuantized(rows, query), count);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const rows = tensor([1, 0, 0, 0.6, 0.8, 0, 0, 0.6, 0.8], { dtype: 'float32', shape: [3, 3] });
  const query = tensor([0.8, 0.6, 0], { dtype: 'float32' });
  console.log('float32 scores:', score(rows, query).toArray());
  console.log('int8 scores:', scoreQuantized(quantize(rows), quantize(query)).toArray());
  console.log('the best two:', search(rows, query, 2).indices.toArray());
}
