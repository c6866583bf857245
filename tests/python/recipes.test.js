// Float results are compared with NumPy's in float64 or better, and integer results exactly.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { slice } from 'lanewise';
import { readNpz } from 'lanewise/io';
import { bucketByMinute } from '../../demo/recipes/bucket-timestamps.js';
import { decodeCtc, toProbabilities } from '../../demo/recipes/decode-logits.js';
import { meanPool, normalize } from '../../demo/recipes/pool-embeddings.js';
import { powerToDecibels } from '../../demo/recipes/power-to-decibels.js';
import { quantize, score, scoreQuantized } from '../../demo/recipes/search-embeddings.js';
import { python, temporaryFolder } from './python.js';

async function numpyCase(context, name) {
  const path = join(temporaryFolder(context), 'case.npz');
  const names = python('write_recipe_case.py', name, path);
  const { tensors } = await readNpz(readFileSync(path));
  assert.deepEqual([...tensors.keys()], names);
  for (const { size } of tensors.values()) assert.ok(size > 0);
  return Object.fromEntries(tensors);
}

function assertClose(actual, expected, { relative = 0, absolute = 0 }) {
  assert.deepEqual([actual.dtype, actual.shape], ['float32', expected.shape]);
  expected.data.forEach((value, i) => {
    const error = Math.abs(actual.data[i] - value);
    assert.ok(error <= absolute + relative * Math.abs(value), `element ${i} is ${actual.data[i]}, not ${value}`);
  });
}

test('decode-logits: probabilities at a temperature, and their CTC tokens', async (context) => {
  const { logits, temperature, probabilities, tokens } = await numpyCase(context, 'logits');

  const actual = toProbabilities(logits, temperature.toArray());

  assertClose(actual, probabilities, { relative: 1e-6 });
  assert.deepEqual(decodeCtc(actual, 0), tokens.data);
});

test('pool-embeddings: the masked mean and its L2 norm, with NaN padding and an empty sentence', async (context) => {
  const { hidden, mask, pooled, embeddings } = await numpyCase(context, 'pooling');

  const actual = meanPool(hidden, mask);

  assertClose(actual, pooled, { relative: 2 ** -23 });
  assertClose(normalize(actual), embeddings, { relative: 2 ** -21 });
});

test('search-embeddings: scores in float32 and int8, of one query and of several', async (context) => {
  const { rows, queries, scores, quantized } = await numpyCase(context, 'search');

  for (const pick of [(all) => all, (all) => slice(all, 1)]) {
    assertClose(score(rows, pick(queries)), pick(scores), { relative: 2 ** -24, absolute: 1e-15 });
    assertClose(scoreQuantized(quantize(rows), quantize(pick(queries))), pick(quantized), {});
  }
});

test('power-to-decibels: from the peak down to silence', async (context) => {
  const { power, decibels } = await numpyCase(context, 'decibels');

  assertClose(powerToDecibels(power, 80), decibels, { absolute: 2e-5 });
});

test('bucket-timestamps: the minutes of datetime64, and their run numbers', async (context) => {
  const { times, minutes, runs } = await numpyCase(context, 'timestamps');

  const actual = bucketByMinute(times.data);

  assert.deepEqual(actual.minutes.data, minutes.data);
  assert.deepEqual(actual.runs.data, runs.data);
});
