// A damaged file must give a consistent tensor or one of the reader's own errors. FUZZ_SEED and FUZZ_RUNS go further.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readNpy, readSafetensors, writeNpy, writeSafetensors } from 'lanewise/io';
import {
  bytesOf,
  DTYPES,
  hexOf,
  join,
  npyFile,
  npyHeader,
  product,
  SAFETENSORS_DTYPES,
  safetensorsFile,
  sample,
  splitSafetensors,
  summarize,
} from './files.js';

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
function fuzz(read, inputs, check) {
  const outcomes = new Set();
  const property = fc.property(inputs, ([file, ...rest]) => {
    const before = hexOf(file);
    let result;
    try {
      result = read(file, ...rest);
    } catch (error) {
      assert.ok(error instanceof RangeError || error instanceof TypeError, error);
      assert.ok(error.message.startsWith(`${read.name}: `), error);
    }
    if (result) check(result, file);
    assert.equal(hexOf(file), before);
    outcomes.add(result ? 'read' : 'refused');
  });
  fc.assert(property, SETTINGS);
  assert.equal(outcomes.size, 2, 'the inputs should include both readable and unreadable files');
}

test('safetensors: damaged bytes', () => {
  const inputs = fc
    .tuple(safetensorsParts, edits)
    .map(([{ entries, data }, changes]) => [damage(safetensorsFile(Object.fromEntries(entries), data), changes)]);
  fuzz(readSafetensors, inputs, checkSafetensors);
});

test('safetensors: valid JSON with any value in any field', () => {
  const numbers = fc.oneof(fc.nat(8), fc.constantFrom(-1, 0.5, 2 ** 31, 2 ** 32, 2 ** 53, 1e308));
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.array(numbers, { maxLength: 3 }));
  const fields = fc.constantFrom('dtype', 'shape', 'data_offsets', 'metadata', 'entry');
  const inputs = fc.tuple(safetensorsParts, fields, values).map(([{ entries, data }, field, value]) => {
    const [[name, entry] = ['x', {}]] = entries;
    const change =
      field === 'metadata' ? ['__metadata__', value] : [name, field === 'entry' ? value : { ...entry, [field]: value }];
    return [safetensorsFile(Object.fromEntries([...entries, change]), data)];
  });
  fuzz(readSafetensors, inputs, checkSafetensors);
});

test('npy: damaged bytes', () => {
  const inputs = fc
    .tuple(npyParts, edits)
    .map(([{ header, data, version, options }, changes]) => [
      damage(npyFile(header, data, { version }), changes),
      options,
    ]);
  fuzz(readNpy, inputs, checkNpy);
});

test('npy: a damaged header of the right length', () => {
  const inputs = fc.tuple(npyParts, edits).map(([{ header, data, version, options }, changes]) => {
    const damaged = Buffer.from(damage(Buffer.from(header), changes)).toString();
    return [npyFile(damaged, data, { version }), options];
  });
  fuzz(readNpy, inputs, checkNpy);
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
