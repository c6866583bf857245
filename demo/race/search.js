// The race's search: the rows of a table of embeddings that are most like a query.
import { topk, vecdot } from 'lanewise';

export const WIDTH = 200;
export const BEST = 10;

/**
 * @param {import('lanewise').Tensor<'float32'>} table
 * @param {Float32Array} query
 * @param {Float32Array} out Gets the numbers of the best rows, best first.
 */
export function search(table, query, out) {
  out.set(topk(vecdot(table, query), out.length).indices.data);
}

/**
 * Keeps the best so far in order, so that no list of scores is made or sorted.
 * @param {Float32Array} table
 * @param {Float32Array} query
 * @param {Float32Array} out
 */
export function searchLoop(table, query, out) {
  const width = query.length;
  const scores = new Float64Array(out.length).fill(-Infinity);
  for (let row = 0, start = 0; start < table.length; row++, start += width) {
    let score = 0;
    for (let i = 0; i < width; i++) score += table[start + i] * query[i];
    let place = out.length - 1;
    if (score <= scores[place]) continue;
    for (; place > 0 && score > scores[place - 1]; place--) {
      scores[place] = scores[place - 1];
      out[place] = out[place - 1];
    }
    scores[place] = score;
    out[place] = row;
  }
}
