// A damaged file must give a consistent tensor or one of the reader's own errors. FUZZ_SEED and FUZZ_RUNS go further.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { openSafetensors, readNpy, readNpz, readSafetensors, writeNpy, writeSafetensors } from 'lanewise/io';
import {
  bytesOf,
  DTYPES,
  hexOf,
  join,
  npyFile,
  npyHeader,
  product,
  rangesOf,
  SAFETENSORS_DTYPES,
  safetensorsFile,
  sample,
  splitSafetensors,
  summarize,
} from './files.js';
import { zipFile } from './zip.js';

const SETTINGS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 2000) };

const shapes = fc.array(fc.nat(3), { maxLength: 3 });
const names = fc.string({ unit: 'binary', maxLength: 4 });
const samplesOf = (types) =>
  fc.tuple(fc.constantFrom(...types), shapes).map(([type, shape]) => ({ type, x: sample(type, shape) }));
const namedSamples = fc.uniqueArray(fc.tuple(names, samplesOf(SAFETENSORS_DTYPES)), {
  selector: ([name]) => name,
  maxLength: 3,
});

const safetensorsParts = namedSamples.map((samples) => {
  let end = 0;
  const entries = samples.map(([name, { type, x }]) => [
    name,
    { dtype: type.code, shape: x.shape, data_offsets: [end, (end += x.data.byteLength)] },
  ]);
  return { entries, data: join(...samples.map(([, { x }]) => x.data)) };
});

const npyParts = fc
  .tuple(samplesOf(DTYPES), fc.constantFrom('<', '>'), fc.boolean(), fc.constantFrom(1, 2, 3))
  .map(([{ type, x }, order, fortranOrder, version]) => ({
    header: npyHeader(order + type.descr.slice(1), x.shape, fortranOrder),
    data: x.data,
    version,
    options: type.dtype === 'bfloat16' ? { dtype: 'bfloat16' } : {},
  }));

const syntax = fc.constantFrom(...'{}[](),:\'"\\-.eL 019', 'True', 'None', 'null', '4294967296', '9'.repeat(400));
const insertions = fc.oneof(
  fc.uint8Array({ maxLength: 4 }),
  syntax.map((text) => Buffer.from(text)),
);
const edits = fc.array(fc.record({ at: fc.nat(), removed: fc.nat(4), inserted: insertions, overwrite: fc.boolean() }), {
  minLength: 1,
  maxLength: 3,
});

function damage(original, changes) {
  return changes.reduce((bytes, { at, removed, inserted, overwrite }) => {
    const start = at % (bytes.length + 1);
    return join(bytes.subarray(0, start), inserted, bytes.subarray(start + (overwrite ? inserted.length : removed)));
  }, bytesOf(original));
}

function assertConsistent(x) {
  const { Storage, bytes } = DTYPES.find(({ dtype }) => dtype === x.dtype);
  assert.ok(x.shape.every((length) => Number.isSafeInteger(length) && length >= 0));
  assert.equal(x.data.constructor, Storage);
  assert.equal(x.data.byteLength, product(x.shape) * bytes);
}

function checkSafetensors({ tensors, unsupported }, file) {
  const { header, data } = splitSafetensors(file);
  tensors.forEach(assertConsistent);
  let covered = 0;
  for (const [name, x] of [...tensors, ...unsupported]) {
    const content = x.data ?? x.bytes;
    assert.equal(hexOf(content), hexOf(data.subarray(...header[name].data_offsets)));
    covered += content.byteLength;
  }
  assert.equal(covered, data.length);
}

function checkNpy(x, file) {
  assertConsistent(x);
  assert.ok(x.data.byteLength < file.length);
}

/** `inputs` generates the reader's arguments. */
async function fuzz(read, inputs, check, call = read.name) {
  const outcomes = new Set();
  const property = fc.asyncProperty(inputs, async ([file, ...rest]) => {
    const before = hexOf(file);
    let result;
    try {
      result = await read(file, ...rest);
    } catch (error) {
      assert.ok(error instanceof RangeError || error instanceof TypeError, error);
      assert.ok(error.message.startsWith(`${call}: `), error);
    }
    if (result) check(result, file, ...rest);
    assert.equal(hexOf(file), before);
    outcomes.add(result ? 'read' : 'refused');
  });
  await fc.assert(property, SETTINGS);
  assert.equal(outcomes.size, 2, 'the inputs should include both readable and unreadable files');
}

/** readSafetensors, once openSafetensors has made the same of the file: the same error, or the same tensors. */
async function readBothWays(file) {
  const opening = openSafetensors(rangesOf(file));
  let whole;
  try {
    whole = readSafetensors(file);
  } catch (error) {
    await assert.rejects(opening, { name: error.name, message: error.message.replace(/^read/, 'open') });
    throw error;
  }
  const { entries, metadata, read } = await opening;
  const all = [...whole.tensors, ...whole.unsupported];
  assert.deepEqual([entries.size, metadata], [all.length, whole.metadata]);
  for (const [name, x] of all) assert.deepEqual(await read(name), x);
  return whole;
}

test('safetensors: damaged bytes', async () => {
  const inputs = fc
    .tuple(safetensorsParts, edits)
    .map(([{ entries, data }, changes]) => [damage(safetensorsFile(Object.fromEntries(entries), data), changes)]);
  await fuzz(readBothWays, inputs, checkSafetensors, 'readSafetensors');
});

test('safetensors: valid JSON with any value in any field', async () => {
  const numbers = fc.oneof(fc.nat(8), fc.constantFrom(-1, 0.5, 2 ** 31, 2 ** 32, 2 ** 53, 1e308));
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.array(numbers, { maxLength: 3 }));
  const fields = fc.constantFrom('dtype', 'shape', 'data_offsets', 'metadata', 'entry');
  const inputs = fc.tuple(safetensorsParts, fields, values).map(([{ entries, data }, field, value]) => {
    const [[name, entry] = ['x', {}]] = entries;
    const change =
      field === 'metadata' ? ['__metadata__', value] : [name, field === 'entry' ? value : { ...entry, [field]: value }];
    return [safetensorsFile(Object.fromEntries([...entries, change]), data)];
  });
  await fuzz(readBothWays, inputs, checkSafetensors, 'readSafetensors');
});

test('npy: damaged bytes', async () => {
  const inputs = fc
    .tuple(npyParts, edits)
    .map(([{ header, data, version, options }, changes]) => [
      damage(npyFile(header, data, { version }), changes),
      options,
    ]);
  await fuzz(readNpy, inputs, checkNpy);
});

test('npy: a damaged header of the right length', async () => {
  const inputs = fc.tuple(npyParts, edits).map(([{ header, data, version, options }, changes]) => {
    const damaged = Buffer.from(damage(Buffer.from(header), changes)).toString();
    return [npyFile(damaged, data, { version }), options];
  });
  await fuzz(readNpy, inputs, checkNpy);
});

const npzMembers = fc
  .uniqueArray(fc.tuple(names, samplesOf(DTYPES.filter(({ dtype }) => dtype !== 'bfloat16')), fc.boolean()), {
    selector: ([name]) => name,
    maxLength: 3,
  })
  .map((samples) =>
    samples.map(([key, { type, x }, isDeflated]) => {
      return { key, x, name: `${key}.npy`, content: npyFile(npyHeader(type.descr, x.shape), x.data), isDeflated };
    }),
  );
const zipForms = fc.record({ isZip64: fc.boolean(), isStreamed: fc.boolean() });

/** `fuzz` would pass the members as options. */
const readArchive = Object.defineProperty((file) => readNpz(file), 'name', { value: 'readNpz' });

test('npz: a damaged archive gives its very tensors, or an error', async () => {
  const inputs = fc
    .tuple(npzMembers, zipForms, edits)
    .map(([members, form, changes]) => [damage(zipFile(members, form), changes), members]);
  await fuzz(readArchive, inputs, ({ tensors }, _, members) =>
    assert.deepEqual(
      [...tensors].map(([name, x]) => [name, summarize(x)]),
      members.map(({ key, x }) => [key, summarize(x)]),
    ),
  );
});

test('npz: damaged members with the right CRC', async () => {
  const inputs = fc.tuple(npzMembers, zipForms, edits).map(([members, form, changes]) => {
    const damaged = members.map((member) => ({ ...member, content: damage(member.content, changes) }));
    return [zipFile(damaged, form), damaged];
  });
  await fuzz(readArchive, inputs, ({ tensors, unsupported }, _, members) => {
    assert.equal(tensors.size + unsupported.size, members.length);
    for (const { key, content } of members) {
      if (unsupported.has(key)) assert.throws(() => readNpy(content), /^\w+Error: readNpy: /);
      else assert.deepEqual(summarize(tensors.get(key)), summarize(readNpy(content)));
    }
  });
});

test('both formats read back what they wrote', () => {
  const property = fc.property(namedSamples, fc.dictionary(names, names, { maxKeys: 2 }), (samples, metadata) => {
    const file = readSafetensors(writeSafetensors(new Map(samples.map(([name, { x }]) => [name, x])), metadata));
    assert.deepEqual(file.metadata, { ...metadata });
    assert.equal(file.tensors.size, samples.length);
    for (const [name, { x }] of samples) {
      assert.deepEqual(summarize(file.tensors.get(name)), summarize(x));
      assert.deepEqual(summarize(readNpy(writeNpy(x), { dtype: x.dtype })), summarize(x));
    }
  });
  fc.assert(property, SETTINGS);
});
