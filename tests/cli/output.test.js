// Whatever happens during a conversion, the output is whole or absent.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { safetensorsFile } from '../io/files.js';
import { COMMAND, f32, folderWith, lanewise } from './run.js';

const [COUNT, BYTES] = [400, 2 ** 14];

/** Its lines of progress overfill a pipe, so the command cannot finish while nothing reads them. */
function talkativeModel(context) {
  const entry = (i) => [
    `${i}`.padEnd(4000, 'x'),
    { dtype: 'BF16', shape: [BYTES / 2], data_offsets: [i * BYTES, (i + 1) * BYTES] },
  ];
  const header = Object.fromEntries(Array.from({ length: COUNT }, (_, i) => entry(i)));
  return folderWith(context, { 'm/model.safetensors': safetensorsFile(header, new Uint8Array(COUNT * BYTES)) });
}

async function disturbed(context, input, disturb) {
  const folder = talkativeModel(context);
  const child = spawn(process.execPath, [COMMAND, 'convert', input, 'out', '--dtype', 'float16'], { cwd: folder });
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  await once(child.stderr, 'data');
  assert.match(readdirSync(folder).sort().join(), /^m,out\.partial-\w+$/);
  disturb(child, (name) => join(folder, name));
  const [status] = await once(child, 'close');
  return { status, message: stderr.trim().split('\n').at(-1), names: readdirSync(folder).sort(), folder };
}

test('a signal leaves nothing', async (context) => {
  for (const [signal, expected] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 })) {
    const { status, names } = await disturbed(context, 'm', (child) => child.kill(signal));
    assert.deepEqual([status, names], [expected, ['m']]);
  }
});

test('an input that shrinks or is written to leaves nothing', async (context) => {
  for (const change of [(path) => truncateSync(path, 100), (path) => writeFileSync(path, '\0', { flag: 'r+' })]) {
    const { status, message, names } = await disturbed(context, 'm', (_, at) => change(at('m/model.safetensors')));
    assert.match(message, /^lanewise: m.model\.safetensors: the file changed/);
    assert.deepEqual([status, names], [1, ['m']]);
  }
});

test('an output that appears during the run is left alone', async (context) => {
  const file = await disturbed(context, 'm/model.safetensors', (_, at) => writeFileSync(at('out'), 'precious'));
  const folder = await disturbed(context, 'm', (_, at) => mkdirSync(at('out')));
  for (const { status, message, names } of [file, folder]) {
    assert.match(message, /out exists already/);
    assert.deepEqual([status, names], [1, ['m', 'out']]);
  }
  assert.equal(readFileSync(join(file.folder, 'out'), 'utf8'), 'precious');
  assert.deepEqual(readdirSync(join(folder.folder, 'out')), []);
});

test('a reader of the progress that leaves does not stop the conversion', async (context) => {
  const { status, folder } = await disturbed(context, 'm', (child) => child.stderr.destroy());
  assert.equal(status, 0);
  assert.ok(statSync(join(folder, 'out/model.safetensors')).size > COUNT * BYTES);
});

test('a write that fails, as on a full disk, leaves nothing', (context) => {
  const folder = talkativeModel(context);
  const limited = [
    '-c',
    'ulimit -f 4000; exec "$@"',
    'sh',
    process.execPath,
    COMMAND,
    'convert',
    'm',
    'out',
    '--dtype',
    'float64',
  ];
  const { status, stderr } = spawnSync('sh', limited, { cwd: folder, encoding: 'utf8' });
  assert.match(stderr, /^lanewise: cannot write out: file too large\n$/m);
  assert.deepEqual([status, readdirSync(folder)], [1, ['m']]);
});

test('never writes over the input, through a link, or into a folder that is not there', (context) => {
  const folder = folderWith(context, { a: { w: f32([], 1) } });
  const before = readFileSync(join(folder, 'a'));
  symlinkSync('nowhere', join(folder, 'link'));
  for (const [output, cause] of [
    ['./a', /exists already/],
    ['link', /exists already/],
    ['no/out', /cannot write no\/out: no such/],
  ]) {
    assert.match(lanewise(['convert', 'a', output, '--dtype', 'float16'], { cwd: folder }).stderr, cause);
  }
  assert.deepEqual([readdirSync(folder).sort(), readFileSync(join(folder, 'a'))], [['a', 'link'], before]);
});
