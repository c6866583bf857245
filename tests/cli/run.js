// Runs the command as its users do, among files that are built by the format's specification.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readSafetensors } from 'lanewise/io';
import { join as joinBytes, product, safetensorsFile } from '../io/files.js';
import { temporaryFolder } from '../python/python.js';

export const COMMAND = fileURLToPath(new URL('../../js/dist/cli.js', import.meta.url));

export const lanewise = (args, { cwd, nodeFlags = [] } = {}) =>
  spawnSync(process.execPath, [...nodeFlags, COMMAND, ...args], { cwd, encoding: 'utf8' });

export const stored = (dtype, shape, data) => ({ dtype, shape, data });
export const f32 = (shape, ...values) => stored('F32', shape, Float32Array.from(values));
export const u8 = (shape, ...values) => stored('U8', shape, Uint8Array.from(values));
export const i64 = (shape, ...values) => stored('I64', shape, BigInt64Array.from(values, BigInt));

/** Cuts the values to bfloat16. */
export const bf16 = (shape, ...values) =>
  stored(
    'BF16',
    shape,
    Uint16Array.from(new Uint32Array(Float32Array.from(values).buffer), (bits) => bits >>> 16),
  );

const FLOAT8_CODES = { 1: 0x38, 1.5: 0x3c, 2: 0x40, 4: 0x48, 448: 0x7e };

/** The values are repeated to fill the shape. */
export const f8 = (shape, ...values) =>
  stored(
    'F8_E4M3',
    shape,
    Buffer.alloc(
      product(shape),
      Uint8Array.from(values, (value) => FLOAT8_CODES[value]),
    ),
  );

export function safetensors({ __metadata__, ...tensors }) {
  let end = 0;
  const entries = Object.entries(tensors).map(([name, { dtype, shape, data }]) => [
    name,
    { dtype, shape, data_offsets: [end, (end += data.byteLength)] },
  ]);
  const data = joinBytes(...Object.values(tensors).map((tensor) => tensor.data));
  return safetensorsFile({ __metadata__, ...Object.fromEntries(entries) }, data);
}

/** Each file is text, bytes, JSON if its name says so, or else tensors by name. */
export function folderWith(context, files) {
  const folder = temporaryFolder(context);
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      isRaw ? content : name.endsWith('.json') ? JSON.stringify(content) : safetensors(content),
    );
  }
  return folder;
}

/** Converts the first of the files, or the folder that it is in, to `out`; to float16 unless the options differ. */
export function convert(context, files, ...options) {
  const folder = folderWith(context, files);
  const before = readdirSync(folder).sort();
  const input = Object.keys(files)[0].split('/')[0];
  const result = lanewise(['convert', input, 'out', '--dtype', 'float16', ...options], { cwd: folder });
  return { ...result, before, after: readdirSync(folder).sort(), path: (name = '') => join(folder, 'out', name) };
}

export function outputOf({ status, stderr, path }, name) {
  assert.equal(status, 0, stderr);
  return readSafetensors(readFileSync(path(name)));
}

const mapped = (result, name, pick) =>
  Object.fromEntries([...outputOf(result, name).tensors].map(([key, x]) => [key, pick(x)]));
export const valuesOf = (result, name) => mapped(result, name, (x) => x.toArray());
export const dtypesOf = (result, name) => mapped(result, name, (x) => x.dtype);

/** One line that gives the cause, and nothing left behind. */
export function assertRefused({ status, stdout, stderr, before, after }, cause) {
  const message = stderr.replace(/^ *\d+% .*\n/gm, '');
  assert.match(message, /^lanewise: .*\n$/);
  assert.match(message, cause);
  assert.deepEqual([status, stdout, after], [1, '', before]);
}
