// The recipes that select and assemble give exactly NumPy's results.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { cast, slice, tensor } from 'lanewise';
import { readNpz } from 'lanewise/io';
import { toBoxes, toInput, toMask } from '../../demo/recipes/detect-objects.js';
import { summarize } from '../../demo/recipes/group-column.js';
import { dequantize, quantize } from '../../demo/recipes/quantize-blocks.js';
import { sampleToken } from '../../demo/recipes/sample-token.js';
import * as embeddings from '../../demo/recipes/search-embeddings.js';
import { python, temporaryFolder } from './python.js';

async function numpyCase(context, name) {
  const path = join(temporaryFolder(context), 'case.npz');
  python('write_job_case.py', name, path);
  const { tensors } = await readNpz(readFileSync(path));
  for (const { size } of tensors.values()) assert.ok(size > 0);
  return Object.fromEntries(tensors);
}

const contents = (x) => [x.dtype, x.shape, [...x]];
const assertEqual = (actual, expected) => assert.deepEqual(contents(actual), contents(expected));

test('sample-token: the token of each draw, under each setting', async (context) => {
  const { logits, history, settings, draws, tokens } = await numpyCase(context, 'sampling');
  assert.ok(new Set(tokens).size > 20);

  for (const row of [logits, cast(logits, 'float32')]) {
    const actual = settings
      .toArray()
      .map(([penalty, temperature, topK, topP]) =>
        draws.toArray().map((draw) => sampleToken(row, history.data, { penalty, temperature, topK, topP }, draw)),
      );
    assert.deepEqual(actual, tokens.toArray());
    assert.deepEqual([...row], [...logits]);
  }
});

test('sample-token: the last draw picks no masked token, and unusable logits are refused', () => {
  const none = new Int32Array(0);
  assert.equal(sampleToken(tensor([-Infinity, ...Array(10).fill(0)]), none, {}, 1 - 2 ** -53), 10);
  assert.throws(() => sampleToken(tensor([1, NaN]), none), /the best logit is NaN/);
  assert.throws(() => sampleToken(tensor([[1, 2]]), none), /shape \[1,2\]/);
});

test('search-embeddings: the best ten in float32 and int8, the first of equals first', async (context) => {
  const { rows, queries, best, scores, bestQuantized } = await numpyCase(context, 'nearest');
  const { quantize: toInt8, search, searchQuantized } = embeddings;

  for (const pick of [(all) => all, (all) => slice(all, 1)]) {
    const { values, indices } = search(rows, pick(queries));
    assertEqual(indices, pick(best));
    assertEqual(values, pick(scores));
    assertEqual(searchQuantized(toInt8(rows), toInt8(pick(queries))).indices, pick(bestQuantized));
  }
  assert.equal(search(slice(rows, [0, 3]), slice(queries, 0)).indices.size, 3);
});

test('detect-objects: the padded input, the coloured mask, and the boxes over a threshold', async (context) => {
  const { rgba, input, scores, palette, mask, output, corners, best, classes } = await numpyCase(context, 'vision');
  const picture = { height: rgba.shape[0], width: rgba.shape[1], data: Uint8ClampedArray.from(rgba.data) };

  assertEqual(toInput(picture, 128), input);
  assert.throws(() => toInput(picture, 100), /101×75/);
  assert.deepEqual(toMask(scores, picture, palette), Uint8ClampedArray.from(mask.data));
  const boxes = toBoxes(output, picture, 0.875);
  assertEqual(boxes.corners, corners);
  assertEqual(boxes.scores, best);
  assertEqual(boxes.classes, classes);
  assert.deepEqual(toBoxes(output, picture, 1).corners.shape, [0, 4]);
});

test('quantize-blocks: the bytes and scales, and the weights that they restore', async (context) => {
  const { weights, bytes, scales, restored } = await numpyCase(context, 'blocks');

  const actual = quantize(weights);

  assertEqual(actual.bytes, bytes);
  assertEqual(actual.scales, scales);
  assertEqual(dequantize({ bytes, scales }), restored);
  const out = new Float32Array(weights.size);
  dequantize({ bytes, scales }, out);
  assert.deepEqual(out, restored.data);
  assert.throws(() => quantize(slice(weights, 0, [0, 33])), /multiple of 32/);
});

test('group-column: the groups and the histogram of a range, with NaN and an empty group', async (context) => {
  const { values, groups, ...expected } = await numpyCase(context, 'column');
  const settings = { low: -8, high: 56, groupCount: 12, binCount: 16 };

  for (const column of [values.data, Float32Array.from(values.data)]) {
    const actual = summarize(column, groups.data, settings);
    for (const name of ['counts', 'sums', 'means', 'histogram']) assertEqual(actual[name], expected[name]);
  }
  const nothing = summarize(values.data, groups.data, { ...settings, low: 1000, high: 2000 });
  assert.deepEqual(nothing.histogram.data, new Int32Array(16));
});
