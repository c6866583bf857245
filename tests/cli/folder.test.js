// A model's folder goes in, and one that loads as it is comes out.
import assert from 'node:assert/strict';
import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertRefused, convert, f32, f8, folderWith, lanewise, valuesOf } from './run.js';

const INDEX = 'model.safetensors.index.json';
const LAYER = { 'l.weight': f8([1, 2], 2, 4), 'l.weight_scale': f32([], 0.5) };
const textOf = (result, name) => readFileSync(result.path(name), 'utf8');

test('copies the other files, and leaves out what would contradict the new weights', (context) => {
  const result = convert(context, {
    'm/model.safetensors': LAYER,
    'm/tokenizer.json': '{ "as": 1.0 }',
    'm/1_Pooling/config.json': '{}',
    'm/codec.safetensors': { other: f32([], 1) },
    'm/consolidated.safetensors': { w: f8([1], 1) },
    'm/hf_quant_config.json': {},
    'm/.git/HEAD': 'ref',
  });
  assert.deepEqual(valuesOf(result, 'model.safetensors'), { 'l.weight': [[1, 2]] });
  assert.deepEqual(readdirSync(result.path()).sort(), [
    '1_Pooling',
    'codec.safetensors',
    'model.safetensors',
    'tokenizer.json',
  ]);
  assert.deepEqual(
    [textOf(result, 'tokenizer.json'), textOf(result, '1_Pooling/config.json')],
    ['{ "as": 1.0 }', '{}'],
  );
  for (const name of ['consolidated.safetensors', 'hf_quant_config.json', '.git']) {
    assert.match(result.stdout, new RegExp(`Left out.*\n {2}${name}\n`));
  }
});

test('the config says the new dtype and no quantisation, and keeps its numbers as Python spelt them', (context) => {
  const kept = '"theta":10000.0,"eps":1e-05,"seed":12345678901234567890,"limit":[-0.0,Infinity],"note":"1.0\\"NaN"';
  const quantised = '"quantization_config":{"quant_method":"fp8"}';
  for (const [before, after] of [
    [`\ufeff{${kept},"torch_dtype":"bfloat16",${quantised}}`, `{${kept},"torch_dtype":"float16"}`],
    [
      `{"dtype":"bfloat16","text_config":{"dtype":"float32",${quantised}}}`,
      '{"dtype":"float16","text_config":{"dtype":"float16"}}',
    ],
    [`{${quantised}}`, '{"torch_dtype":"float16"}'],
  ]) {
    const result = convert(context, { 'm/model.safetensors': LAYER, 'm/config.json': before });
    assert.equal(textOf(result, 'config.json').replace(/\s/g, ''), after);
  }
});

test('of a tensor in two shards, takes the one that the index names', (context) => {
  const shards = { one: { a: f32([], 1), b: f32([], 3) }, two: { a: f32([], 2) } };
  const result = convert(context, { [INDEX]: { weight_map: { b: 'one', a: 'two' } }, ...shards });
  assert.deepEqual([valuesOf(result, 'one'), valuesOf(result, 'two')], [{ b: 3 }, { a: 2 }]);
  assert.deepEqual(JSON.parse(textOf(result, INDEX)), {
    metadata: { total_size: 4 },
    weight_map: { a: 'two', b: 'one' },
  });
  assert.match(result.stdout, /other shards:\n {2}a\n/);
});

test('follows links, as in the Hugging Face cache, and takes an output with a slash', (context) => {
  const folder = folderWith(context, { 'blobs/1': LAYER, 'blobs/2': 'words', 'm/README.md': '' });
  symlinkSync('../blobs/1', join(folder, 'm/model.safetensors'));
  symlinkSync('../blobs/2', join(folder, 'm/vocab.txt'));
  assert.equal(lanewise(['convert', 'm/', 'out/', '--dtype=bfloat16'], { cwd: folder }).status, 0);
  assert.ok(lstatSync(join(folder, 'out/vocab.txt')).isFile());
  assert.equal(readFileSync(join(folder, 'out/vocab.txt'), 'utf8'), 'words');
});

test('shortens a long list of names', (context) => {
  const layers = Array.from({ length: 20 }, (_, i) =>
    Object.entries(LAYER).map(([name, x]) => [`layers.${i}.${name}`, x]),
  );
  assert.match(
    convert(context, { a: Object.fromEntries(layers.flat()) }).stdout,
    /:\n {2}layers\.\*\.l\.weight_scale \(20\)\n$/,
  );
});

test('refuses a folder or an index that is not one model', (context) => {
  const w = f32([2], 1, 2);
  const index = (weight_map) => ({ 'i.json': { weight_map } });
  const configured = (quantization_config) => ({
    'm/model.safetensors': { w },
    'm/config.json': { quantization_config },
  });
  for (const [cause, files] of [
    [/m has no safetensors file/, { 'm/unet/model.safetensors': { w } }],
    [/both a\.safetensors and b\.safetensors/, { 'm/a.safetensors': { w }, 'm/b.safetensors': { w } }],
    [/quantised by higgs/, configured({ quant_method: 'higgs' })],
    [/transform_config/, configured({ transform_config: { config_groups: {} } })],
    [/i\.json: it has no weight_map/, { 'i.json': {} }],
    [/lost: no such file/, index({ w: 'lost' })],
    [/not a file beside it/, index({ w: '../a' })],
    [/says that v is in a, but/, { ...index({ w: 'a', v: 'a' }), a: { w } }],
    [/does not say that v is in a/, { ...index({ w: 'a' }), a: { w, v: w } }],
  ]) {
    assertRefused(convert(context, files), cause);
  }
});
