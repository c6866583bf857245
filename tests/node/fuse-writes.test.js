// What a fused function gives when an `out`, or its own code, writes to what a result is to be computed from.
import { countElements } from './kernel-spy.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { add, arange, assign, exp, fuse, max, mean, min, mul, neg, reshape, slice, sub, sum } from 'lanewise';
import { take, transpose } from 'lanewise';

/** Short, long, and too long for a small temporary. */
const LENGTHS = [6, 10_000, 1_100_000];
const ramp = (length) => arange(length, { dtype: 'float32' }).data;
const OVERWROTE = /^TypeError: .* overwrote .* read its data before/;

/** Fused, fn gives what it gives call by call, and leaves the same in its arguments. */
function agrees(fn, lengths = LENGTHS) {
  for (const length of lengths) {
    const [fused, plain] = [fuse(fn), fn].map((way) => {
      const args = [ramp(length), ramp(length).reverse()];
      return [way(...args), args];
    });
    assert.deepEqual(fused, plain);
  }
}

test('a result that nothing has used is computed before its source is overwritten', () => {
  agrees((p, v) => {
    const a = neg(p);
    add(p, v, { out: p });
    add(v, a, { out: v });
  });
  agrees((x) => {
    const [a, b] = [0, 1].map((half) => slice(reshape(x, [2, -1]), half));
    const turned = sub(mul(a, 0.6), mul(b, 0.8));
    add(mul(a, 0.8), mul(b, 0.6), { out: b });
    assign(a, turned);
  });
  for (const use of [(y) => y, (y) => y.data, sum, (y) => [slice(y, 0)], (y) => take(y, [0])]) {
    agrees(
      (x) => {
        const y = add(x, 1);
        mul(slice(x, 0), 0, { out: slice(x, 0) });
        return use(y);
      },
      LENGTHS.slice(0, 2),
    );
  }
});

test('a result may be written back part by part, or be an out itself', () => {
  agrees((x) => {
    const rows = reshape(x, [2, -1]);
    const doubled = mul(rows, 2);
    for (const row of [0, 1]) add(slice(doubled, row), 1, { out: slice(rows, row) });
  });
  agrees((x) => {
    const y = mul(x, 2);
    const z = add(y, 1);
    neg(y, { out: y });
    return [y, z];
  });
});

test('using a result again after its source was overwritten is a TypeError, at every size', () => {
  const formulas = [
    (x) => [exp(x)].map((y) => (sum(y), max(y), mean(y), mul(x, 2, { out: x }), add(y, 1))),
    (x) => [add(x, 1)].map((y) => (mul(y, 2, { out: x }), y)),
    (x) => [add(x, 1)].map((y) => (mul(y, 2, { out: x }), transpose(y).data)),
  ];
  for (const length of LENGTHS) {
    for (const formula of formulas) assert.throws(() => fuse(formula)(ramp(length)), OVERWROTE);
  }
  agrees((x) => [add(x, 1)].map((y) => (y.data, mul(y, 2, { out: x }), y)));
});

test('a short operand is read when it is passed', () => {
  const total = (scratch, fill) => () => {
    let result = 0;
    for (const value of [1, 2, 4]) result = add(result, (fill(value), scratch));
    return result;
  };
  const wide = new Float32Array(1 << 16);
  for (const scratch of [wide.subarray(0, 3), wide.subarray(0, 4096), slice(reshape(wide, [4, -1]), null, 5)])
    assert.deepEqual(new Set(fuse(total(scratch, (value) => wide.fill(value)))()), new Set([7]));
  agrees((x) => [mul(x, 2)].flatMap((y) => [add(y, 1), y.data.fill(0)]), [6]);
});

test('the copies of many short operands, of every width, keep apart', () => {
  const classes = [Int8Array, Float64Array, Int16Array, Float32Array];
  const operands = Array.from({ length: 80 }, (_, k) => new classes[k % 4]((k * 127) % 2048));
  const doubled = fuse(() =>
    operands.map((operand, k) => {
      const result = add(operand.fill(k - 40), operand);
      operand.fill(1);
      return result;
    }),
  )();
  doubled.forEach(({ data }, k) => assert.deepEqual(data, operands[k].fill(2 * k - 80)));
});

test('a long operand that was refilled is a TypeError', () => {
  for (const view of [(x) => x, (x) => transpose(reshape(x, [17, -1])), (x) => mul(x, 1)]) {
    const x = new Float32Array(4097);
    const refill = fuse(() => {
      const operand = view(x);
      const result = add(operand, 1);
      (operand.storage ?? operand.data ?? operand).fill(3);
      return result;
    });
    assert.throws(refill, /^TypeError: fuse: an operand of over 16 KiB was refilled/);
  }
  agrees((x) => [1, 2].map((value) => sum(x.fill(value))));
});

test('min and max of one formula compute it once', () => {
  for (const length of [4096, 1 << 20]) {
    const x = ramp(length);
    assert.equal(countElements(() => fuse(() => [exp(x)].flatMap((y) => [min(y), max(y)]))()).of(/^exp/), length);
  }
});

test('a result that is read again and again is stored', () => {
  const x = ramp(4096);
  const { of } = countElements(
    fuse(() => [exp(x)].map((y) => Array.from({ length: 20 }, (_, i) => sum(add(y, i)).item()))),
  );
  assert.ok(of(/^exp/) <= 5 * x.length);
});

test('a spread copy of a pending result can be cloned', () => {
  const fn = (x) => structuredClone([{ ...mul(x, 2) }, { ...transpose(reshape(mul(x, 2), [2, -1])) }]);
  agrees(fn, [6]);
});

test('long runs of outs, and of shapes, take work in proportion', () => {
  /** How often the package asks an array where it lies: once or a few times for each look at two views' overlap. */
  const stepsFor = (count, fn) => {
    const { call } = Function.prototype;
    let steps = 0;
    Function.prototype.call = function (...args) {
      steps++;
      return Reflect.apply(call, this, args);
    };
    try {
      fuse(fn)(count);
    } finally {
      Function.prototype.call = call;
    }
    return steps;
  };
  const [x, out] = [ramp(16), ramp(16)];
  const programs = [
    (count) => Array.from({ length: count }).reduce((total) => (neg(x, { out }), add(total, x)), x),
    (count) => Array.from({ length: count }, (_, i) => [mul(x, i)].map((y) => (neg(y, { out }), y))),
    (count) => Array.from({ length: count }, (_, i) => neg(new Int8Array(i + 1))),
  ];
  for (const fn of programs) assert.ok(stepsFor(2000, fn) < 2.2 * stepsFor(1000, fn), String(fn));
});
