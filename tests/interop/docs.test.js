import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { FLOAT, onnxModel } from '../node/onnx-model.js';
import { checkSnippets } from '../node/snippets.js';

const OFFLINE = `
  import { env } from '@huggingface/transformers';
  env.allowRemoteModels = false;`;

test('the snippets of docs/models.md give what they show', (t) => {
  const cwd = mkdtempSync(join(tmpdir(), 'lanewise-models-'));
  t.after(() => rmSync(cwd, { recursive: true }));
  symlinkSync(fileURLToPath(new URL('node_modules', import.meta.url)), join(cwd, 'node_modules'));
  const channelMeans = onnxModel(['pixel_values', FLOAT], [['GlobalAveragePool'], ['Flatten']], ['logits', FLOAT]);
  mkdirSync(join(cwd, 'model/onnx'), { recursive: true });
  writeFileSync(join(cwd, 'model/onnx/model.onnx'), channelMeans);
  writeFileSync(join(cwd, 'model/config.json'), JSON.stringify({ model_type: 'vit' }));
  checkSnippets('docs/models.md', { setUp: OFFLINE, cwd });
});
