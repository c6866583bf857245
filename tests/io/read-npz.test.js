import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { readNpz } from 'lanewise/io';
import { seeded } from '../reference/random.js';
import {
  assertRejects,
  DTYPES,
  join,
  npyFile,
  npyHeader,
  ODD_NAMES,
  sample,
  SHAPES,
  shifted,
  summarize,
} from './files.js';
import { zipFile } from './zip.js';

const PAIR = npyFile(npyHeader('<f4', [2]), Float32Array.of(1.5, -2));
const pair = (changes) => ({ name: 'x.npy', content: PAIR, ...changes });
const refuses = (file, cause) => assertRejects(readNpz(file), 'readNpz', RangeError, cause);
const valuesOf = async (file) => [...(await readNpz(file)).tensors].map(([name, x]) => [name, x.toArray()]);

test('reads every dtype and shape, stored or deflated, in every form of archive', async () => {
  const types = DTYPES.filter(({ dtype }) => dtype !== 'bfloat16');
  const cases = SHAPES.flatMap((shape) => types.map((type) => ({ type, x: sample(type, shape) })));
  const nameOf = (i) => ODD_NAMES[i] ?? `t${i}`;
  for (const form of [
    {},
    { isZip64: true },
    { isStreamed: true },
    { comment: 'PK\x05\x06 is how the end record starts' },
  ]) {
    for (const isDeflated of [false, true]) {
      const members = cases.map(({ type, x }, i) => ({
        name: `${nameOf(i)}.npy`,
        content: npyFile(npyHeader(type.descr, x.shape), x.data),
        isDeflated,
      }));
      const { tensors, unsupported } = await readNpz(shifted(zipFile(members, form), 1));
      assert.deepEqual(
        [...tensors].map(([name, x]) => [name, summarize(x)]),
        cases.map(({ x }, i) => [nameOf(i), summarize(x)]),
      );
      assert.deepEqual(unsupported, new Map());
    }
  }
  assert.deepEqual(await readNpz(zipFile([])), { tensors: new Map(), unsupported: new Map() });
});

test('reads a member whose header and data each take many chunks, from shared memory', async () => {
  const data = seeded(1).bytes(300_001);
  const content = npyFile(npyHeader('|u1', [data.length]), data, { version: 2, alignment: 2 ** 17 });
  const file = zipFile([pair({ content, isDeflated: true })]);
  const shared = new Uint8Array(new SharedArrayBuffer(file.length));
  shared.set(file);
  assert.deepEqual((await readNpz(shared)).tensors.get('x').data, data);
});

test('reads big-endian data in Fortran order, and leaves the file as it was', async () => {
  for (const [isFortran, expected] of [
    [
      true,
      [
        [1, 3],
        [2, 4],
      ],
    ],
    [
      false,
      [
        [1, 2],
        [3, 4],
      ],
    ],
  ]) {
    const file = zipFile([pair({ content: npyFile(npyHeader('>i2', [2, 2], isFortran), [0, 1, 0, 2, 0, 3, 0, 4]) })]);
    const before = file.slice();
    assert.deepEqual(await valuesOf(file), [['x', expected]]);
    assert.deepEqual(file, before);
  }
});

test('gives the reason for each member that is no tensor, and reads the rest', async () => {
  const structured = "{'descr': [('a', '<f4')], 'fortran_order': False, 'shape': (1,)}";
  const others = {
    objects: [{ content: npyFile(npyHeader('|O', [1]), [0x80, 4]) }, /pickle/],
    records: [{ content: npyFile(structured, [0, 0, 0, 0]) }, /structured/],
    text: [{ content: npyFile(npyHeader('<U2', [1]), new Uint8Array(8)), isDeflated: true }, /"<U2"/],
    dates: [{ content: npyFile(npyHeader('<M8[ns]', []), new Uint8Array(8)) }, /<M8/],
    raw: [{ content: npyFile(npyHeader('<V2', [1]), [0, 0]) }, /<V2.*bfloat16/],
    float8: [{ content: npyFile(npyHeader('<f1', [1]), [0]) }, /<f1/],
    note: [{ content: Buffer.from('hi'), isDeflated: true }, /not a \.npy file/],
    bzip2: [{ method: 12 }, /method 12/],
    secret: [{ flags: 1 }, /encrypted/],
  };
  const members = Object.entries(others).map(([name, [changes]]) => pair({ name: `${name}.npy`, ...changes }));
  const folder = { name: 'folder/', content: new Uint8Array(0) };
  const { tensors, unsupported } = await readNpz(zipFile([...members, folder, pair({ name: 'folder/x' })]));
  assert.deepEqual([...tensors.keys()], ['folder/x']);
  assert.deepEqual([...unsupported.keys()], Object.keys(others));
  for (const [name, reason] of unsupported) assert.match(reason, others[name][1]);
});

test('checks the CRC and both sizes of every member', async () => {
  for (const isDeflated of [false, true]) {
    const refusesPair = (changes, cause) => refuses(zipFile([pair({ isDeflated, ...changes })]), cause);
    await refusesPair({ crc: 1 }, /"x\.npy".*CRC/);
    await refusesPair({ crc: 1, content: npyFile(npyHeader('|S1', [10 ** 5]), new Uint8Array(10 ** 5)) }, /CRC/);
    await refusesPair({ content: PAIR.subarray(0, -1), size: PAIR.length }, /ends after 135 of the 136 bytes/);
    await refusesPair({ content: join(PAIR, [0]), size: PAIR.length }, /past the 136 bytes/);
    await refusesPair({ content: PAIR.subarray(0, -1) }, /135 bytes, but its header declares 136/);
    await refusesPair({ content: PAIR.subarray(0, 20) }, /truncated/);
  }
  await refuses(zipFile([pair({ isDeflated: true, data: deflateRawSync(PAIR).subarray(0, -4) })]), /does not inflate/);
  await refuses(zipFile([pair({ isDeflated: true, data: Uint8Array.of(7, 7, 7) })]), /does not inflate/);
});

test('stops at once when a member inflates past its header', async (context) => {
  let fed = 0;
  const { write } = WritableStreamDefaultWriter.prototype;
  context.mock.method(WritableStreamDefaultWriter.prototype, 'write', function (piece) {
    fed += piece.length;
    return write.call(this, piece);
  });
  const filler = Buffer.alloc(2 ** 25, Buffer.from(seeded(1).bytes(4096)));
  for (const start of [PAIR, npyFile(npyHeader('<U1', [2]), new Uint8Array(8))]) {
    const content = join(start, filler);
    const data = deflateRawSync(content, { level: 1 });
    for (const [size, cause] of [
      [content.length, /its header declares 136/],
      [start.length, /past the 136 bytes/],
    ]) {
      fed = 0;
      await refuses(zipFile([pair({ content, data, size, isDeflated: true })]), cause);
      await new Promise(setImmediate);
      assert.ok(fed > 0 && fed < data.length / 2, `${fed} of ${data.length} bytes went to the inflater`);
    }
  }
});

test('refuses a size that the data cannot reach, without allocating it', async () => {
  const content = npyFile(npyHeader('<f8', [2 ** 30]));
  const member = pair({ content, size: content.length + 2 ** 33, isDeflated: true });
  await refuses(zipFile([member], { isZip64: true }), /cannot inflate to 8589934720/);
});

test('says that a file cut at any point is truncated', async () => {
  for (const form of [{ comment: 'note' }, { isZip64: true }]) {
    const file = zipFile([pair()], form);
    for (let length = 0; length < file.length; length++) await refuses(file.subarray(0, length), /truncated/);
  }
});

test('of a name that was appended again, gives the last', async () => {
  const last = pair({ content: npyFile(npyHeader('|u1', [1]), [7]) });
  const text = pair({ content: npyFile(npyHeader('|S1', [1]), [97]) });
  assert.deepEqual(await valuesOf(zipFile([pair(), text, last])), [['x', [7]]]);
  const { tensors, unsupported } = await readNpz(zipFile([pair(), text]));
  assert.deepEqual([tensors.size, [...unsupported.keys()]], [0, ['x']]);
});

test('dtypes says what raw members hold, and never converts', async () => {
  const raw = { name: 'constructor.npy', content: npyFile(npyHeader('<V2', [1]), Uint16Array.of(0x3f40)) };
  const file = zipFile([raw, pair()]);
  for (const dtypes of [{ constructor: 'bfloat16', x: 'float32' }, new Map([['constructor', 'bfloat16']])]) {
    assert.deepEqual((await readNpz(file, { dtypes })).tensors.get('constructor').toArray(), [0.75]);
  }
  assert.match((await readNpz(file, { dtypes: {} })).unsupported.get('constructor'), /dtypes/);
  for (const [options, Fault, cause] of [
    [{ dtypes: { constructor: 'float8_e5m2' } }, TypeError, /"constructor\.npy".*2 bytes/],
    [{ dtypes: { x: 'int32' } }, TypeError, /"x\.npy".*holds float32/],
    [{ dtypes: { x: 'half' } }, TypeError, /dtypes\["x"\]/],
    [{ dtypes: { y: 'bfloat16' } }, RangeError, /no member "y"/],
    [{ dtypes: 'bfloat16' }, TypeError, /keyed by name/],
    [{ dtype: 'bfloat16' }, TypeError, /unknown option/],
  ]) {
    await assertRejects(readNpz(file, options), 'readNpz', Fault, cause);
  }
});

test('refuses an archive whose members are ambiguous', async () => {
  await refuses(zipFile([pair(), pair({ name: 'x' })]), /two members are named "x"/);
  await refuses(zipFile([pair(), pair({ offset: 0 })]), /overlaps/);
  await refuses(zipFile([pair(), pair({ name: 'y.npy', offset: 0 })]), /headers of member "y\.npy" disagree/);
  await refuses(zipFile([pair({ name: [0xff] })]), /not UTF-8/);
});

test('names a PyTorch checkpoint', async () => {
  await refuses(zipFile([{ name: 'archive/data.pkl', content: Uint8Array.of(0x80, 2) }]), /PyTorch/);
});
