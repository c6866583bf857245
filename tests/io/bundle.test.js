import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import * as io from 'lanewise/io';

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

test('exports four functions', () => {
  assert.deepEqual(Object.keys(io), ['readNpy', 'readSafetensors', 'writeNpy', 'writeSafetensors']);
});

test('runs with neither Node globals nor WebAssembly', async () => {
  const { sources, code } = await bundle('lanewise/io');
  assert.deepEqual(
    sources.filter((path) => !path.startsWith('js/')),
    [],
  );
  const script = `${code}
    const x = bundled.readNpy(bundled.writeNpy(Float32Array.of(1.5, -2)));
    bundled.readSafetensors(bundled.writeSafetensors({ x })).tensors.get('x').toArray().join();`;
  assert.equal(runInNewContext(script, { TextDecoder, TextEncoder, WebAssembly: undefined }), '1.5,-2');
});

test('stays out of the main bundle', async () => {
  const { sources } = await bundle('lanewise');
  assert.deepEqual(
    sources.filter((path) => path.startsWith('js/io/')),
    [],
  );
});
