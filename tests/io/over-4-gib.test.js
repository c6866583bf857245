// The large arrays here are hardly written to, so they take no memory.
import assert from 'node:assert/strict';
import { constants } from 'node:buffer';
import { truncateSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { fromBytes, tensor } from 'lanewise';
import * as io from 'lanewise/io';
import { temporaryFolder } from '../python/python.js';
import { assertRefuses, assertRejects, safetensorsFile } from './files.js';

const BYTES = 2 ** 32 + 8;
const WHERE_LIMITED = { skip: constants.MAX_LENGTH >= BYTES && 'a Uint8Array may be over 4 GiB here' };
const limitAnd = (remedy) => new RegExp(`takes 42949\\d+ bytes.*4 GiB in Node 20.*${remedy}`);

test('a call that needs one Uint8Array names the limit and the way round', WHERE_LIMITED, async () => {
  const x = new Float64Array(BYTES / 8);
  for (const bytes of [x, x.buffer, new DataView(x.buffer)]) {
    assertRefuses(fromBytes, [bytes, { dtype: 'float64' }], RangeError, limitAnd('Float64Array.*tensor'));
    assertRefuses(io.readSafetensors, [bytes], RangeError, limitAnd('openSafetensors'));
    assertRefuses(io.readNpy, [bytes], RangeError, limitAnd('Node 22'));
    await assertRejects(io.readNpz(bytes), 'readNpz', RangeError, limitAnd('Node 22'));
  }
  assertRefuses(io.writeSafetensors, [{ x }], RangeError, limitAnd('streamSafetensors'));
  assertRefuses(io.writeNpy, [x], RangeError, limitAnd('streamSafetensors'));
  assert.equal(tensor(x).size, BYTES / 8);
});

test('so does reading one tensor of that size', WHERE_LIMITED, async (context) => {
  const path = join(temporaryFolder(context), 'sparse.safetensors');
  const header = safetensorsFile({ x: { dtype: 'F64', shape: [BYTES / 8], data_offsets: [0, BYTES] } });
  writeFileSync(path, header);
  truncateSync(path, header.length + BYTES);
  const handle = await open(path);
  context.after(() => handle.close());
  const file = await io.openSafetensors(handle);
  await assertRejects(file.read('x'), 'openSafetensors', RangeError, limitAnd('Node 22'));
});

test('a tensor of that size can be streamed', async () => {
  const x = new Float64Array(BYTES / 8).fill(1.5, -1);
  let [length, last] = [0];
  for await (last of io.streamSafetensors({ x: tensor(x) }, () => x)) length += last.length;
  assert.ok(length > BYTES && length < BYTES + 128);
  assert.deepEqual(new Float64Array(last.buffer), Float64Array.of(1.5));
});
