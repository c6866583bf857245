// What the documentation promises of compile. The fuzzer holds its bits against the plain calls'.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { add, assign, compile, fuse, max, mul, neg, reshape, slice, sub, sum, take, tensor } from 'lanewise';
import { transpose, uniqueConsecutive } from 'lanewise';
import { runFunction } from './child.js';

const row = () => Float32Array.of(1, 2, 3, 4);

/** Tells after each call whether `fn` ran for it. */
function watched(fn) {
  let runs = 0;
  const compiled = compile((...args) => (runs++, fn(...args)));
  return (...args) => {
    const before = runs;
    assert.deepEqual(compiled(...args), fn(...args));
    return runs > before;
  };
}

test('fn runs once for each form', () => {
  const ran = watched((x, y, gain, op) => mul((op === 'sub' ? sub : add)(x, y), gain ?? 1));
  const [x, square] = [row(), reshape(row(), [2, 2])];
  const forms = [
    [x, row(), 2],
    [x, x, 2],
    [x, row(), 3],
    [x, row(), 0],
    [x, row(), -0],
    [x, 0, -0],
    [x, row(), NaN],
    [x, row(), 2n],
    [x, row(), [2]],
    [x, row(), [[2]]],
    [x, row(), null],
    [x, row(), 2, 'sub'],
    [x, Int8Array.of(1, 2, 3, 4), 2],
    [x, Uint8ClampedArray.of(1, 2, 3, 4), 2],
    [x, Uint8Array.of(1, 2, 3, 4), 2],
    [x, Float32Array.of(1), 2],
    [square, 1, 2],
    [transpose(square), 1, 2],
    [{ data: row(), dims: [2, 2], type: 'float32' }, 1, 2],
  ];
  assert.deepEqual(
    forms.map((args) => ran(...args)),
    forms.map(() => true),
  );
  x.reverse();
  assert.deepEqual(
    forms.map((args) => ran(...args)),
    forms.map(() => false),
  );
  assert.deepEqual([ran(x, row(), Float32Array.of(5)), ran(row(), row(), Float32Array.of(6))], [true, false]);
});

test('the forms that are kept are bounded', () => {
  const ran = watched(mul);
  for (let gain = 0; gain < 500; gain++) ran(row(), gain);
  assert.deepEqual([ran(row(), 499), ran(row(), 0)], [false, true]);
});

test('tensors that fn closes over are read anew, and `this` is part of the form', () => {
  const [gains, total] = [row(), new Float32Array(4)];
  const step = compile(function (x) {
    add(total, mul(mul(x, gains), this.scale), { out: total });
  });
  const [once, twice] = [{ scale: 1 }, { scale: 2 }];
  step.call(once, row());
  gains.fill(1);
  step.call(once, row());
  step.call(twice, row());
  assert.deepEqual([...total], [4, 10, 18, 28]);
});

test('each call has results of its own, in containers of its own', () => {
  const fn = compile((x) => {
    const [y, counts] = [neg(x), tensor([1, 1, 1, 1], { dtype: 'float32' })];
    add(counts, x, { out: counts });
    return { list: [y, y, slice(y, [1])], counts, name: 'a' };
  });
  const [first, second] = [fn(row()), fn(row().fill(7))];
  assert.deepEqual(
    [[...first.list[0]], [...first.counts], [...second.counts]],
    [
      [-1, -2, -3, -4],
      [2, 3, 4, 5],
      [8, 8, 8, 8],
    ],
  );
  assert.equal(second.list[0], second.list[1]);
  assert.equal(second.list[2].data.buffer, second.list[0].data.buffer);
  const out = tensor(row());
  assert.equal(compile((x, y) => neg(x, { out: y }))(row(), out), out);
});

test('overlap and indices are checked at each call', () => {
  for (const length of [8, 100_000]) {
    const shift = compile((x, out) => void add(x, 1, { out }));
    for (const distance of [length, 1, 0, -1]) {
      const memory = Int32Array.from({ length: 3 * length }, (_, i) => i);
      const [x, out] = [length, length + distance].map((start) => memory.subarray(start, start + length));
      shift(x, out);
      assert.ok(out.every((value, i) => value === length + i + 1));
    }
  }
  const out = new Float32Array(1);
  const pick = compile((x, indices) => void take(x, indices, { out }));
  pick(row(), Int32Array.of(2));
  assert.throws(() => pick(row(), Int32Array.of(4)), /^RangeError: take: indices has 4/);
  assert.deepEqual([...out], [3]);
});

test('a result may be used again after its source was overwritten', () => {
  const x = row();
  const result = compile((y) => {
    const doubled = mul(y, 2);
    assign(y, doubled);
    return add(doubled, y);
  })(x);
  assert.deepEqual([...result], [4, 8, 12, 16]);
});

test('what needs the elements is a TypeError that names fuse', () => {
  const uses = [
    (x) => x.data,
    (x) => neg(x).toArray(),
    (x) => max(x).item(),
    (x) => max(x) > 1,
    (x) => [...x],
    uniqueConsecutive,
  ];
  for (const use of uses) assert.throws(() => compile(use)(row()), /^TypeError: .*use fuse$/);
  let kept;
  compile((x) => void (kept = x))(row());
  for (const use of [() => kept.data, () => neg(kept), compile(() => neg(kept))])
    assert.throws(use, /^TypeError: .*use fuse$/);
});

test('bad arguments are refused, at every call', () => {
  const fn = compile((x) => neg(x));
  assert.throws(() => compile(3), /^TypeError: compile: fn is/);
  assert.throws(() => compile(async () => {}), /^TypeError: compile: fn is async/);
  assert.throws(() => fn(row(), { gain: 2 }), /^TypeError: compile: argument 2 is an object/);
  assert.throws(() => fn(neg), /^TypeError: compile: argument 1 is a function/);
  const x = tensor(row());
  fn(x);
  x.shape = [5];
  assert.throws(() => fn(x), /^RangeError: compile: argument 1 has data of length 4/);
  const gains = row();
  const scale = compile((y) => mul(y, gains));
  scale(row());
  structuredClone(gains.buffer, { transfer: [gains.buffer] });
  assert.throws(() => scale(row()), /^TypeError: compile: a buffer was detached/);
});

test('compiled and fused functions nest', () => {
  const [inner, fused] = [compile, fuse].map((way) => way((x, y) => add(mul(x, 2), y)));
  for (const outer of [compile, fuse]) assert.equal(outer((x) => sum(inner(fused(x, 1), x)))(row()).item(), 58);
});

test('a million repeat calls allocate nothing, and keep no argument alive', () => {
  const outcome = runFunction(
    async (lw) => {
      const { PerformanceObserver } = await import('node:perf_hooks');
      const { getHeapSpaceStatistics } = await import('node:v8');
      const floats = (...shape) => lw.reshape(new Float32Array(shape.reduce((a, b) => a * b)).fill(0.5), shape);
      const [samples, drive, output] = [128, 1, 128].map((length) => new Float32Array(length).fill(0.5));
      const [heads, table, ids, picked] = [floats(4, 32), floats(16), Int32Array.of(3, 1), floats(2, 32)];
      const softClip = lw.compile((x, gain, out) => void lw.mul(lw.tanh(lw.mul(x, gain)), 0.8, { out }));
      const norm = lw.compile(
        (x, out) => void lw.div(lw.sub(x, lw.mean(x)), lw.pow(lw.sum(lw.mul(x, x)), 0.4), { out }),
      );
      const turn = lw.compile((x, cos) => {
        const [a, b] = [[0, 16], [16]].map((range) => lw.slice(x, null, range));
        const next = lw.sub(lw.mul(a, cos), b);
        lw.mul(a, cos, { out: b });
        lw.assign(a, next);
      });
      const pick = lw.compile((x, indices, out) => void lw.take(x, indices, { axis: 0, out }));
      const tick = () => new Promise((resolve) => setTimeout(resolve, 20));
      const young = () => getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space').space_used_size;
      let collections = 0;
      new PerformanceObserver((list) => (collections += list.getEntries().length)).observe({ entryTypes: ['gc'] });
      const loop = (calls, mixed) => {
        for (let call = 0; call < calls; call += 4) {
          softClip(samples, drive, output);
          norm(samples, output);
          turn(heads, table);
          mixed(heads, ids, picked);
        }
      };
      const measure = async (calls, mixed) => {
        for (let round = 0; round < 10; round++) await tick(loop(calls / 25, mixed));
        await tick(globalThis.gc());
        const [count, bytes] = [collections, young()];
        loop(calls, mixed);
        const grown = young() - bytes;
        await tick();
        return { collections: collections - count, isLevel: grown < calls / 20 };
      };
      const compiled = await measure(1e6, pick);
      const fused = await measure(
        1e5,
        lw.fuse((x) => void lw.neg(lw.neg(x), { out: x })),
      );
      const held = new WeakRef(new Float32Array(128));
      softClip(held.deref(), drive, output);
      await tick();
      globalThis.gc();
      return { compiled, isFusedSeen: fused.collections > 0, isHeld: !!held.deref() };
    },
    ['--expose-gc'],
  );
  assert.deepEqual(outcome, { compiled: { collections: 0, isLevel: true }, isFusedSeen: true, isHeld: false });
});
