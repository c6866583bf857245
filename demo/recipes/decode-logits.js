// From a speech model's logits to its tokens: softmax with a temperature, argmax, and CTC collapse.
import { fileURLToPath } from 'node:url';
import { argmax, compress, div, fuse, max, notEqual, softmax, sub, tensor, uniqueConsecutive } from 'lanewise';

/** @import { Tensor } from 'lanewise' */

/** float32 probabilities along the last axis. A temperature above 1 flattens them, and one below 1 sharpens them. */
export const toProbabilities = fuse((/** @type {Tensor} */ logits, /** @type {number} */ temperature) => {
  // Dividing large logits would round away the digits in which they differ, so bring the largest to 0 first.
  const shifted = sub(logits, max(logits, { axis: -1, keepdims: true }), { dtype: 'float32' });
  return softmax(div(shifted, temperature));
});

/**
 * Merges repeated ids, then drops the blanks.
 * @param {Int32Array | BigInt64Array} ids The token of each frame.
 * @param {number | bigint} blank
 */
export function collapseCtc(ids, blank) {
  const { values } = uniqueConsecutive(ids);
  return compress(notEqual(values, blank), values).data;
}

/**
 * Greedy CTC decoding: the most likely token of each frame, collapsed.
 * @param {Tensor} scores Probabilities or logits, of shape [frames, tokens].
 * @param {number} blank
 */
export function decodeCtc(scores, blank) {
  return collapseCtc(argmax(scores, { axis: -1 }).data, blank);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const logits = tensor([0, 4, 1, 1, 3, 0, 5, 1, 0, 0, 2, 1, 1, 0, 6], { dtype: 'float32', shape: [5, 3] });
  const probabilities = toProbabilities(logits, 2);
  console.log('probabilities:', probabilities.toArray());
  console.log('tokens, with 0 as the blank:', decodeCtc(probabilities, 0).join(' '));
}
