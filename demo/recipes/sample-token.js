// Draw a language model's next token: repetition penalty, temperature, top-k, then top-p.
import { fileURLToPath } from 'node:url';
import { cast, cumsum, div, less, lessEqual, mul, put, softmax, sum, take, tensor, topk, where } from 'lanewise';

/** @import { Tensor } from 'lanewise' */

/** @param {Tensor} flags */
const countOf = (flags) => Number(sum(flags).item());

/**
 * @param {Tensor} logits Of shape [vocabulary], in any float dtype. They are not changed.
 * @param {Int32Array | BigInt64Array} history The tokens so far. Each is penalised once, however often it occurs.
 * @param {{ penalty?: number, temperature?: number, topK?: number, topP?: number }} settings
 * @param {number} draw A random number from 0 up to, but not including, 1.
 */
export function sampleToken(logits, history, settings = {}, draw = Math.random()) {
  const { penalty = 1, temperature = 1, topK = 50, topP = 1 } = settings;
  if (logits.shape.length !== 1)
    throw new RangeError(`sampleToken: logits have shape [${logits.shape}]; slice out the last token's row`);

  const scores = cast(logits, 'float32');
  const seen = take(scores, history);
  put(scores, history, where(less(seen, 0), mul(seen, penalty), div(seen, penalty)));

  // A temperature keeps the order, so only the best need it.
  const { values, indices } = topk(scores, Math.min(topK, scores.size));
  if (!Number.isFinite(values.data[0])) throw new RangeError(`sampleToken: the best logit is ${values.data[0]}`);
  if (temperature === 0) return indices.data[0];
  const totals = cumsum(softmax(div(values, temperature, { dtype: 'float64' })));

  // The token that brings the total to topP is the last one kept.
  const last = Math.min(countOf(less(totals, topP)), totals.size - 1);
  return indices.data[countOf(lessEqual(totals, draw * totals.data[last]))];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const logits = tensor([1, 4, 3.5, -2, 3, 0], { dtype: 'float16' });
  const settings = { penalty: 1.3, temperature: 0.8, topK: 4, topP: 0.9 };
  for (const draw of [0.1, 0.6, 0.99]) {
    console.log(`after token 1, a draw of ${draw} gives`, sampleToken(logits, Int32Array.of(1), settings, draw));
  }
}
