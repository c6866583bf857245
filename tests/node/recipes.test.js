import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Float16Array, f16round } from '@petamoriken/float16';
import { makeData, makeVector, Table, tableFromIPC, tableToIPC, TimestampNanosecond } from 'apache-arrow';
import fc from 'fast-check';
import { slice, tensor } from 'lanewise';
import { applyMask, compress } from '../../demo/recipes/compress-spectrogram.js';
import { collapseCtc } from '../../demo/recipes/decode-logits.js';
import { findBoundariesAndGaps } from '../../demo/recipes/find-runs.js';
import { normalize } from '../../demo/recipes/pool-embeddings.js';
import { scaleWeights } from '../../demo/recipes/scale-weights.js';
import { decodePq, linearToSrgb, srgbToLinear } from '../../demo/recipes/transfer-curves.js';
import { join, safetensorsFile, splitSafetensors } from '../io/files.js';

const SEEDED = { seed: 1, numRuns: 200 };
const isAlpha = (index) => index % 4 === 3;
const pairsOf = (data) => Array.from({ length: data.length / 2 }, (_, i) => [data[2 * i], data[2 * i + 1]]);

function assertClose(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance * Math.abs(expected), `${actual} is not close to ${expected}`);
}

test('scale-weights: scales each column, and keeps the rest of the file', () => {
  const [rows, columns] = [37, 19];
  const widen = (bits) => new Float32Array(Uint32Array.of(bits << 16).buffer)[0];
  const narrow = (value) => {
    const below = new Uint32Array(Float32Array.of(value).buffer)[0] >>> 16;
    const [down, up] = [Math.abs(value - widen(below)), Math.abs(widen(below + 1) - value)];
    return down < up || (down === up && below % 2 === 0) ? below : below + 1;
  };
  const weights = Uint16Array.from({ length: rows * columns }, (_, i) => (i % 2) * 0x8000 + 0x3c00 + ((i * 97) % 1024));
  const end = weights.byteLength;
  const header = {
    __metadata__: { format: 'pt' },
    weight: { dtype: 'BF16', shape: [rows, columns], data_offsets: [0, end] },
    fp8: { dtype: 'F8_E4M3', shape: [3], data_offsets: [end, end + 3] },
  };
  const file = safetensorsFile(header, join(weights, [1, 2, 3]));

  const scaled = scaleWeights(file, 'weight');

  const absmax = new Float32Array(columns);
  weights.forEach((bits, i) => (absmax[i % columns] = Math.max(absmax[i % columns], Math.abs(widen(bits)))));
  const scales = absmax.map(Math.sqrt);
  const expected = weights.map((bits, i) => narrow(Math.fround(widen(bits) / scales[i % columns])));
  const result = splitSafetensors(scaled);
  const { __metadata__: metadata, ...entries } = result.header;
  const contents = Object.entries(entries).map(([name, { dtype, shape, data_offsets: range }]) => [
    name,
    [dtype, shape, result.data.slice(...range)],
  ]);
  assert.deepEqual(metadata, header.__metadata__);
  assert.deepEqual(Object.fromEntries(contents), {
    weight: ['BF16', [rows, columns], join(expected)],
    weight_scale: ['F32', [columns], join(scales)],
    fp8: ['F8_E4M3', [3], join([1, 2, 3])],
  });
  assert.throws(() => scaleWeights(file, 'bias'), /"bias" among weight/);
  assert.throws(() => scaleWeights(scaled, 'weight'), /already has "weight_scale"/);
});

test('transfer-curves: sRGB to linear and back is exact for all 256 codes in every channel', () => {
  const bytes = Uint8ClampedArray.from({ length: 256 * 4 }, (_, i) => ((i >> 2) + 64 * (i % 4)) % 256);
  const decode = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);

  const linear = srgbToLinear(bytes);

  bytes.forEach((code, i) => {
    if (isAlpha(i)) assert.equal(linear.data[i], Math.fround(code / 255));
    else assertClose(linear.data[i], decode(code / 255), 1e-6);
  });
  assert.deepEqual(linearToSrgb(linear).data, Uint8Array.from(bytes));
});

test('transfer-curves: light outside 0 to 1 saturates', () => {
  assert.deepEqual(linearToSrgb(tensor(Float32Array.of(-0.5, 7, 1, 0))).toArray(), [0, 255, 255, 0]);
});

test('transfer-curves: PQ decodes every float16 from 0 to 1, and alpha keeps its bits', () => {
  const nits = (signal) => {
    const root = signal ** (1 / 78.84375);
    return 10000 * (Math.max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578125);
  };
  const pixels = 0x3c00 + 1;
  // Alpha runs down from 0xffff, through NaNs with payloads.
  const bits = Uint16Array.from({ length: pixels * 4 }, (_, i) => (isAlpha(i) ? 0xffff - (i >> 2) : i >> 2));
  const signals = new Float16Array(bits.buffer);

  const { data } = decodePq(tensor(bits.slice(), { dtype: 'float16', shape: [1, pixels, 4] }));

  const decoded = new Float16Array(data.buffer);
  bits.forEach((original, i) => {
    if (isAlpha(i)) assert.equal(data[i], original);
    else assert.equal(decoded[i], f16round(nits(signals[i])));
  });
});

test('transfer-curves: PQ clamps its signal, and decodes a crop where it lies', () => {
  const pixel = [-1, 1, 2, 2];
  const image = tensor(Array(2).fill([pixel, pixel]), { dtype: 'float16' });

  decodePq(slice(image, null, [1]));

  assert.deepEqual(image.toArray(), Array(2).fill([pixel, [0, 10000, 10000, 2]]));
});

test('compress-spectrogram: matches the polar form from silence to full scale', () => {
  const shape = [20, 33];
  const data = Float32Array.from({ length: 2 * shape[0] * shape[1] }, (_, i) => {
    const bin = i >> 1;
    return bin % 7 === 0 ? 0 : Math.sin(i) * 10 ** ((bin % 61) - 30);
  });

  const compressed = compress(tensor(data, { dtype: 'complex64', shape }));

  assert.deepEqual([compressed.dtype, compressed.shape], ['complex64', shape]);
  pairsOf(data).forEach(([re, im], bin) => {
    const [magnitude, phase] = [Math.hypot(re, im) ** 0.3, Math.atan2(im, re)];
    assertClose(compressed.data[2 * bin], magnitude * Math.cos(phase), 2e-6);
    assertClose(compressed.data[2 * bin + 1], magnitude * Math.sin(phase), 2e-6);
  });
});

test('compress-spectrogram: a mask multiplies magnitudes and adds phases, per bin or per frame and bin', () => {
  const polar = (magnitude, phase) => [magnitude * Math.cos(phase), magnitude * Math.sin(phase)];
  const [frames, bins] = [4, 9];
  const complex = (shape, length, at) =>
    tensor(Float32Array.from(Array.from({ length }, (_, i) => at(i)).flat()), { dtype: 'complex64', shape });
  const spectrogram = complex([frames, bins], frames * bins, (i) => polar(i, 0.3 * i));

  for (const [shape, length] of [
    [[bins], bins],
    [[frames, bins], frames * bins],
  ]) {
    const mask = complex(shape, length, (i) => polar(1 / (i + 1), -0.7 * i));
    const masked = pairsOf(applyMask(spectrogram, mask).data);
    assert.equal(masked.length, frames * bins);
    masked.forEach(([re, im], i) => {
      const magnitude = i / ((i % length) + 1);
      const expected = polar(magnitude, 0.3 * i - 0.7 * (i % length));
      assert.ok(Math.hypot(re - expected[0], im - expected[1]) <= 1e-6 * magnitude, `bin ${i}`);
    });
  }
});

test('pool-embeddings: normalize takes float16 vectors that are zero, or whose squares overflow', () => {
  const vectors = tensor([0, 0, 300, 400], { dtype: 'float16', shape: [2, 2] });
  assert.deepEqual(normalize(vectors).data, Float32Array.of(0, 0, 0.6, 0.8));
});

test('decode-logits: CTC collapse tells apart ids that are one double', () => {
  const blank = 2n ** 53n;
  const ids = fc.array(fc.constantFrom(blank, blank + 1n, 0n, 2n ** 32n), { maxLength: 200, size: 'max' });
  const property = fc.property(ids, (frames) => {
    const expected = frames.filter((id, i) => id !== blank && id !== frames[i - 1]);
    assert.deepEqual([...collapseCtc(BigInt64Array.from(frames), blank)], expected);
  });
  fc.assert(property, SEEDED);
});

test('find-runs: boundaries and gaps do not depend on how the Arrow column is chunked or sliced', () => {
  const type = new TimestampNanosecond();
  const longestStep = 1000n;
  const steps = fc.constantFrom(0n, 0n, 1n, longestStep, longestStep + 1n, 2n ** 53n + 1n);
  const chunkedSteps = fc.array(fc.array(steps, { maxLength: 20 }), { minLength: 1, maxLength: 5 });

  const property = fc.property(chunkedSteps, fc.nat(3), (chunks, skipped) => {
    let now = 1_700_000_000_000_000_001n;
    const chunkTimes = chunks.map((chunk) => chunk.map((step) => (now += step)));
    const built = makeVector(chunkTimes.map((times) => makeData({ type, data: BigInt64Array.from(times) })));
    const times = chunkTimes.flat().slice(skipped);
    fc.pre(times.length > 0);

    const later = times.map((time, row) => ({ row, nanoseconds: time - times[Math.max(row - 1, 0)] }));
    const expected = {
      boundaries: later.filter(({ nanoseconds }) => nanoseconds !== 0n).map(({ row }) => row),
      gaps: later.filter(({ nanoseconds }) => nanoseconds > longestStep),
    };
    const fromIpc = tableFromIPC(tableToIPC(new Table({ time: built }))).getChild('time');
    for (const column of [built, fromIpc]) {
      assert.deepEqual(findBoundariesAndGaps(column.slice(skipped), longestStep), expected);
    }
  });
  fc.assert(property, SEEDED);

  const withNull = makeData({ type, data: BigInt64Array.of(1n, 0n), nullBitmap: Uint8Array.of(0b01), nullCount: 1 });
  assert.throws(() => findBoundariesAndGaps(makeVector(withNull), longestStep), /nulls/);
});

test('each recipe runs as a script, and the docs list it', () => {
  const folder = new URL('../../demo/recipes/', import.meta.url);
  const docs = readFileSync(new URL('../../docs/recipes.md', import.meta.url), 'utf8');
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  assert.notEqual(scripts.length, 0);
  for (const name of scripts) {
    const output = execFileSync(process.execPath, [fileURLToPath(new URL(name, folder))], { encoding: 'utf8' });
    assert.match(output, /\d/, name);
    assert.doesNotMatch(output, /NaN|undefined/, name);
    assert.ok(docs.includes(`demo/recipes/${name}`), name);
  }
});

test('the example prints each pixel one stop brighter, with its alpha kept', () => {
  const script = fileURLToPath(new URL('../../demo/example.js', import.meta.url));
  const lines = execFileSync(process.execPath, [script], { encoding: 'utf8' }).split('\n');
  const pixels = lines.filter((line) => line.includes('→')).map((line) => line.match(/\d+/g).map(Number));
  const brighter = (code) => Math.min(Math.round(code * 2 ** (1 / 2.2)), 255);

  assert.equal(pixels.length, 3);
  for (const [red, green, blue, alpha, ...after] of pixels) {
    assert.deepEqual(after, [...[red, green, blue].map(brighter), alpha]);
  }
});
