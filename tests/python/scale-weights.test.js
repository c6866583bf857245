import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { tensor } from 'lanewise';
import { readSafetensors, writeSafetensors } from 'lanewise/io';
import { channelAbsmax, scaleWeights } from '../../demo/recipes/scale-weights.js';
import { summarize } from '../io/files.js';
import { python, temporaryFolder } from './python.js';

test("the per-channel absmax of a bfloat16 matrix is NumPy's", (context) => {
  const path = join(temporaryFolder(context), 'model.safetensors');
  const { absmax } = python('write_model.py', path);

  assert.deepEqual(summarize(channelAbsmax(readSafetensors(readFileSync(path)).tensors.get('weight'))), absmax);
});

test('NumPy reads back the scaled bfloat16 weights, and they equal its own bit for bit', (context) => {
  const folder = temporaryFolder(context);
  const [original, scaled] = [join(folder, 'model.safetensors'), join(folder, 'scaled.safetensors')];
  const { tensors } = python('write_model.py', original);

  writeFileSync(scaled, scaleWeights(readFileSync(original), 'weight'));

  assert.deepEqual(python('read_safetensors.py', scaled), { tensors, metadata: { format: 'pt' } });
});

test('weights that are float8 already are refused by name', () => {
  const file = writeSafetensors({ weight: tensor([[2, 4]], { dtype: 'float8_e4m3fn' }) });
  assert.throws(() => scaleWeights(file, 'weight'), /"weight" is quantized already/);
});
