// From a text model's hidden states to sentence embeddings: the mean over real tokens, scaled to length 1.
import { fileURLToPath } from 'node:url';
import { div, fuse, maximum, reshape, sqrt, sum, tensor, vecdot, where } from 'lanewise';

/** @import { Tensor } from 'lanewise' */

/** `hidden` is [batch, tokens, width], and `mask` is [batch, tokens], 1 for a token and 0 for padding. */
export const meanPool = fuse((/** @type {Tensor} */ hidden, /** @type {Tensor} */ mask) => {
  const isToken = reshape(mask, [...mask.shape, 1]);
  // Multiplying by the mask would let a NaN in the padding through.
  const total = sum(where(isToken, hidden, 0), { axis: 1, dtype: 'float32' });
  const count = sum(isToken, { axis: 1, dtype: 'float32' });
  return div(total, maximum(count, 1));
});

/** Scales each vector along the last axis to an L2 norm of 1. A vector of zeros stays so. Halves give float32. */
export const normalize = fuse((/** @type {Tensor} */ vectors) => {
  const norm = sqrt(vecdot(vectors, vectors, { keepdims: true }));
  return div(vectors, maximum(norm, 1e-12));
});

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const hidden = tensor([1, 2, 5, 6, 99, 99], { dtype: 'float32', shape: [1, 3, 2] });
  const pooled = meanPool(hidden, tensor([[1n, 1n, 0n]]));
  console.log('mean of the first two tokens:', pooled.toArray());
  console.log('embedding:', normalize(pooled).toArray());
}
