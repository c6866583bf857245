// Runs the snippets of docs/files.md, among the files that they name.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { temporaryFolder } from '../python/python.js';
import { join as joinBytes, npyFile, npyHeader, safetensorsFile } from './files.js';
import { zipFile } from './zip.js';

const CLAIM = /^(.+); \/\/ → (.+)$/gm;

const oneToSix = (dtype, ...bits) =>
  safetensorsFile(
    {
      ids: { dtype: 'I64', shape: [2], data_offsets: [0, 16] },
      weight: { dtype, shape: [2, 3], data_offsets: [16, 28] },
    },
    joinBytes(BigInt64Array.of(2049n, 70000n), Uint16Array.from(bits)),
  );
const MODEL = oneToSix('BF16', 0x3f80, 0x4000, 0x4040, 0x4080, 0x40a0, 0x40c0);
const DATA = zipFile([
  { name: 'x.npy', content: npyFile(npyHeader('<f4', [2]), Float32Array.of(1.5, -2)), isDeflated: true },
  { name: 'gains.npy', content: npyFile(npyHeader('<V2', [1]), Uint16Array.of(0x3f40)) },
  { name: 'labels.npy', content: npyFile(npyHeader('|S1', [2]), [97, 98]) },
]);

function serveModel({ headers }, response) {
  const [first, last] = headers.range?.match(/\d+/g).map(Number) ?? [0, MODEL.length - 1];
  response.writeHead(headers.range ? 206 : 200, { 'content-length': last - first + 1 });
  response.end(MODEL.subarray(first, last + 1));
}

test('the snippets of docs/files.md give what they show', async (context) => {
  const folder = temporaryFolder(context);
  writeFileSync(join(folder, 'model.safetensors'), MODEL);
  writeFileSync(join(folder, 'data.npz'), DATA);
  const server = createServer(serveModel).listen(0, '127.0.0.1');
  context.after(() => server.close());
  await once(server, 'listening');
  const prelude = `
    import assert from 'node:assert/strict';
    const url = 'http://127.0.0.1:${server.address().port}/';
    process.chdir(${JSON.stringify(folder)});`;

  for (const [, code] of readFileSync('docs/files.md', 'utf8').matchAll(/^```js\n(.*?)^```/gms)) {
    assert.match(code, new RegExp(CLAIM));
    const source = prelude + code.replace(CLAIM, 'assert.deepEqual($1, $2);');
    await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', source]);
  }
  const half = oneToSix('F16', 0x3c00, 0x4000, 0x4200, 0x4400, 0x4500, 0x4600);
  assert.deepEqual(new Uint8Array(readFileSync(join(folder, 'half.safetensors'))), half);
});
