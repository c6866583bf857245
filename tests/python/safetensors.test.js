import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readSafetensors, writeSafetensors } from 'lanewise/io';
import { hexOf, ODD_NAMES, SAFETENSORS_DTYPES, sample, SHAPES, summarize } from '../io/files.js';
import { python, temporaryFolder } from './python.js';

const summarizeAll = (tensors) => Object.fromEntries([...tensors].map(([name, x]) => [name, summarize(x)]));

test('reads what Python writes: every dtype, shape and name, beside FP8', (context) => {
  const path = join(temporaryFolder(context), 'python.safetensors');
  const expected = python('write_safetensors.py', path, JSON.stringify(ODD_NAMES));
  const { tensors, metadata, unsupported } = readSafetensors(readFileSync(path));

  assert.deepEqual(summarizeAll(tensors), { ...expected.tensors, fp8: expected.fp8 });
  assert.deepEqual(metadata, expected.metadata);
  assert.equal(unsupported.size, 0);
});

test('Python reads every dtype, shape and name that is written', (context) => {
  const path = join(temporaryFolder(context), 'lanewise.safetensors');
  const tensors = new Map(ODD_NAMES.map((name, i) => [name, sample(SAFETENSORS_DTYPES[i], [3])]));
  for (const type of SAFETENSORS_DTYPES) {
    for (const shape of SHAPES) tensors.set(`${type.dtype}[${shape}]`, sample(type, shape));
  }
  const metadata = Object.fromEntries(ODD_NAMES.map((name) => [name, `${name}!`]));
  writeFileSync(path, writeSafetensors(tensors, metadata));

  assert.deepEqual(python('read_safetensors.py', path), { tensors: summarizeAll(tensors), metadata });
});

test('Python finds its own tensors, FP8 too, in a file that was read and written again', (context) => {
  const folder = temporaryFolder(context);
  const [original, copy] = [join(folder, 'original.safetensors'), join(folder, 'copy.safetensors')];
  python('write_safetensors.py', original, JSON.stringify(ODD_NAMES));
  const { tensors, metadata, unsupported } = readSafetensors(readFileSync(original));
  writeFileSync(copy, writeSafetensors(new Map([...tensors, ...unsupported]), metadata));

  assert.deepEqual(python('read_raw_safetensors.py', copy), python('read_raw_safetensors.py', original));
});

test('Python knows every dtype that may be written as raw bytes', (context) => {
  const path = join(temporaryFolder(context), 'raw.safetensors');
  const bits = { F4: 4, F6_E2M3: 6, F6_E3M2: 6, F8_E4M3: 8, F8_E5M2: 8, F8_E8M0: 8, F8_E4M3FNUZ: 8, F8_E5M2FNUZ: 8 };
  const raws = Object.entries(bits).map(([dtype, length]) => ({
    dtype,
    shape: [8],
    bytes: Buffer.alloc(length, dtype),
  }));
  writeFileSync(path, writeSafetensors(new Map(raws.map((raw) => [raw.dtype, raw]))));

  const expected = raws.map(({ dtype, shape, bytes }) => [dtype, { dtype, shape, data: hexOf(bytes) }]);
  assert.deepEqual(python('read_raw_safetensors.py', path), Object.fromEntries(expected));
});
