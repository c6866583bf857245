import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import * as io from 'lanewise/io';
import { zipFile } from './zip.js';

async function bundle(entry) {
  const { metafile, outputFiles } = await build({
    entryPoints: [entry],
    absWorkingDir: fileURLToPath(new URL('../..', import.meta.url)),
    bundle: true,
    platform: 'browser',
    format: 'iife',
    globalName: 'bundled',
    target: 'es2020',
    metafile: true,
    write: false,
  });
  return { sources: Object.keys(metafile.inputs), code: outputFiles[0].text };
}

test('exports seven functions', () => {
  assert.deepEqual(Object.keys(io), [
    'openSafetensors',
    'readNpy',
    'readNpz',
    'readSafetensors',
    'streamSafetensors',
    'writeNpy',
    'writeSafetensors',
  ]);
});

test('runs with neither Node globals nor WebAssembly', async () => {
  const { sources, code } = await bundle('lanewise/io');
  assert.deepEqual(sources, ['js/dist/io.js']);
  assert.doesNotMatch(code, /WebAssembly/);
  const script = `${code}
    const transposed = { data: Float32Array.of(1, 2, 3, 4), dtype: 'float32', shape: [2, 2], strides: [1, 2] };
    const x = bundled.readNpy(bundled.writeNpy(transposed));
    bundled.readSafetensors(bundled.writeSafetensors({ x })).tensors.get('x').toArray().join();`;
  assert.equal(runInNewContext(script, { TextDecoder, TextEncoder, WebAssembly: undefined }), '1,3,2,4');
});

test('stays out of the main bundle', async () => {
  const [main, own] = await Promise.all([bundle('lanewise'), bundle('lanewise/io')]);
  for (const mark of ['data_offsets', 'NUMPY', 'deflate-raw']) {
    assert.ok(own.code.includes(mark), `${mark} no longer marks the code of lanewise/io`);
    assert.ok(!main.code.includes(mark), `the main bundle has ${mark}`);
  }
});

test('names a global that the host lacks, and does not blame the file', async () => {
  const { code } = await bundle('lanewise/io');
  const x = Float32Array.of(1);
  const [npy, safetensors] = [io.writeNpy(x), io.writeSafetensors({ x })];
  const npz = zipFile([{ name: 'x.npy', content: npy, isDeflated: true }]);
  const cases = [
    ['TextDecoder', 'readNpy', npy],
    ['TextDecoder', 'readSafetensors', safetensors],
    ['TextDecoder', 'openSafetensors', new Blob([safetensors])],
    ['TextDecoder', 'readNpz', npz],
    ['DecompressionStream', 'readNpz', npz],
    ['TextEncoder', 'writeNpy', x],
    ['TextEncoder', 'writeSafetensors', { x }],
    ['TextEncoder', 'streamSafetensors', {}, () => x],
  ];
  for (const [missing, call, ...args] of cases) {
    const globals = { TextDecoder, TextEncoder, DecompressionStream };
    delete globals[missing];
    const calls = runInNewContext(`${code}; bundled`, globals);
    const message = new RegExp(`^${call}: .*no global ${missing}; set globalThis.${missing} .*node:`);
    await assert.rejects(async () => calls[call](...args), { message });
  }
});
