import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scaleWeights } from '../../demo/recipes/scale-weights.js';
import { python, temporaryFolder } from './python.js';

test('NumPy reads back the scaled bfloat16 weights, and they equal its own bit for bit', (context) => {
  const folder = temporaryFolder(context);
  const [original, scaled] = [join(folder, 'model.safetensors'), join(folder, 'scaled.safetensors')];
  const { scales, tensors } = python('write_model.py', original);

  writeFileSync(scaled, scaleWeights(readFileSync(original), 'weight', Float32Array.from(scales)));

  assert.deepEqual(python('read_safetensors.py', scaled), { tensors, metadata: { format: 'pt' } });
});
