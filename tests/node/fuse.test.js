// What the documentation promises of fuse, sentence by sentence.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { add, cast, createArena, diff, fuse, max, mean, mul, pow, reshape, slice, sub, sum } from 'lanewise';
import { take, tensor, transpose, uniqueConsecutive } from 'lanewise';
import { readNpy, writeNpy } from 'lanewise/io';
import { runMeasured } from './child.js';

const row = () => Float32Array.of(1, 2, 3);
const matrix = () =>
  tensor(
    [
      [1, 2, 3],
      [4, 5, 6],
    ],
    { dtype: 'float32' },
  );
const ramp = (shape, Storage = Int32Array) =>
  tensor(
    Storage.from({ length: shape.reduce((a, b) => a * b) }, (_, i) => i % 251),
    { shape },
  );
const agrees = (fn, ...args) => assert.deepEqual(fuse(fn)(...args), fn(...args));

test('it takes what fn takes and returns what fn returns', () => {
  const host = {
    gain: 3,
    scale: fuse(function (x, offset = 1) {
      return add(mul(x, this.gain), offset);
    }),
  };
  assert.deepEqual(host.scale(row()), tensor(Float32Array.of(4, 7, 10)));
  for (const value of [undefined, null, 5, 'text', row(), matrix(), new Map(), max])
    assert.equal(fuse(() => value)(), value);
  assert.throws(() => fuse(3), /^TypeError: fuse: fn is/);
});

test('fn runs at every call, so nothing goes stale', () => {
  let gain = 2;
  const scale = fuse((x, isSquared) => mul(isSquared ? mul(x, x) : x, gain));
  const x = row();
  assert.deepEqual(scale(x, false).toArray(), [2, 4, 6]);
  [gain, x[0]] = [10, 5];
  assert.deepEqual(scale(x, true).toArray(), [250, 40, 90]);
  assert.deepEqual(scale(Int8Array.of(1), false).data, Int8Array.of(10));
});

test('plain arrays and options are read at their call', () =>
  agrees(() => {
    const [gains, axes, range] = [
      [1, 2, 3],
      [1, 0],
      [0, 2],
    ];
    const result = slice(transpose(mul(matrix(), gains), axes), range);
    for (const list of [gains, axes, range]) list.reverse();
    return add(result, 1);
  }));

test('a result has its shape, dtype and size at once, and a bad argument throws at its own call', () => {
  const form = fuse((x) => {
    const { shape, dtype, size } = cast(add(x, row()), 'int8');
    assert.throws(() => add(mul(x, 2), [1, 2]), /^RangeError: add: /);
    assert.throws(() => pow(mul(x, 2), 'two'), /^TypeError: pow: /);
    assert.throws(() => slice(mul(x, 2), 2), /^RangeError: slice: /);
    assert.throws(() => sum(mul(x, 2), { axis: 2, keepdims: true }), /^RangeError: sum: /);
    return { shape, dtype, size };
  })(matrix());
  assert.deepEqual(form, { shape: [2, 3], dtype: 'int8', size: 6 });
});

test('reading data or toArray() computes a result', () => {
  const read = fuse((x) => [mul(x, 2).data, transpose(add(x, 1)).toArray(), slice(mul(x, 3), 1).data])(matrix());
  assert.deepEqual(read, [
    Float32Array.of(2, 4, 6, 8, 10, 12),
    [
      [2, 5],
      [3, 6],
      [4, 7],
    ],
    Float32Array.of(12, 15, 18),
  ]);
});

test('tensors in arrays and plain objects come back as ordinary ones', () => {
  agrees((x) => {
    const twice = mul(x, 2);
    const bare = Object.assign(Object.create(null), { twice });
    const result = { name: 'a', list: [twice, [add(twice, 1), 7]], bare, views: [transpose(twice), slice(twice, 0)] };
    return Object.assign(result, { self: result, total: sum(twice, { keepdims: true }), none: slice(twice, [0, 0]) });
  }, matrix());
  const [a, b, view] = fuse((x) => ((y) => [y, y, slice(y, 1)])(mul(x, 2)))(matrix());
  assert.equal(a, b);
  assert.equal(view.data.buffer, a.data.buffer);
  assert.deepEqual(add(fuse((x) => Object.freeze([mul(x, 2)]))(row())[0], 1).toArray(), [3, 5, 7]);
});

test('results that are spelt alike have memory of their own', () => {
  for (const length of [3, 20000]) {
    const x = ramp([length]);
    const results = fuse(() => [mul(add(x, 1), 2), mul(add(x, 1), 2), cast(x, 'int32'), diff(x, { n: 0 })])();
    assert.equal(new Set([x, ...results].map(({ data }) => data.buffer)).size, 5);
  }
});

test('an async fn is a TypeError', () => {
  assert.throws(() => fuse(async (x) => mul(x, 2)), /^TypeError: fuse: fn is async/);
  const promising = fuse((x) => Promise.resolve(mul(x, 2)));
  assert.throws(() => promising(row()), /^TypeError: fuse: fn is async/);
  assert.throws(() => fuse(promising)(row()), /^TypeError: fuse: fn is async/);
});

test('fused functions nest, and after a throw the next call works', () => {
  const inner = fuse((x, y) => add(mul(x, 2), y));
  const outer = fuse((x, y) => {
    assert.throws(() => inner(x, [1, 2]), RangeError);
    return inner(inner(x, 1), y);
  });
  assert.throws(() => outer(row(), 'bad'), TypeError);
  assert.ok('value' in Object.getOwnPropertyDescriptor(mul(row(), 2), 'data'));
  assert.deepEqual(outer(row(), 1).toArray(), [7, 11, 15]);
});

test('out means what it does elsewhere', () => {
  const out = matrix();
  assert.equal(fuse((x) => add(mul(x, 2), 1, { out }))(out), out);
  assert.deepEqual(out.toArray(), [
    [3, 5, 7],
    [9, 11, 13],
  ]);
  const bare = row();
  fuse(() => {
    mul(add(bare, 1), 2, { out: bare });
    assert.deepEqual([...bare], [4, 6, 8]);
    add(slice(mul(bare, 2), [null, null, -1]), bare, { out: bare });
    assert.throws(() => add(mul(bare, 2), 1, { out }), RangeError);
  })();
  assert.deepEqual([...bare], [20, 18, 16]);
  agrees((x) => {
    const y = mul(x, 2);
    const view = transpose(y);
    add(slice(y, 0), 100, { out: slice(y, 1) });
    return [y, add(view, 1)];
  }, matrix());
});

test('an out of many blocks may overlap operands in any way', () => {
  const formulas = [
    (x, out) => add(mul(transpose(x), 2), x, { out }),
    (x, out) => sub(add(x, 1), slice(x, [null, null, -1]), { out }),
    (x, out) => sub(x, mul(slice(x, 0), 2), { out }),
    (x, out) => sub(x, add(slice(x, 0, 5), 1), { out }),
    (x, out) => sub(x, max(x, { axis: 0, keepdims: true }), { out }),
    (x, out) => add(mul(slice(x, [0, -1]), 2), 1, { out: slice(out, [1]) }),
    (x, out) => max(mul(x, 2), { axis: 1, out: slice(out, -1) }),
  ];
  const resident = createArena(1 << 20).alloc([300, 300], 'int32');
  for (const formula of formulas) {
    const expected = ramp([300, 300]);
    formula(ramp([300, 300]), expected);
    for (const x of [ramp([300, 300]), cast(ramp([300, 300]), 'int32', { out: resident })]) {
      fuse(formula)(x, x);
      assert.ok(
        x.data.every((value, i) => value === expected.data[i]),
        String(formula),
      );
    }
  }
});

test('what cannot be fused is computed as it would be outside', () =>
  agrees((x) => {
    const y = mul(x, 2);
    const others = [uniqueConsecutive(y), diff(y, { prepend: sum(y) }), take(y, cast(slice(sub(x, 1), 0), 'int32'))];
    return [
      ...others,
      tensor(transpose(add(y, 1))),
      reshape(transpose(add(y, 2)), [-1]),
      readNpy(writeNpy(transpose(add(y, 3)))),
    ];
  }, matrix()));

test('a result that was kept but not returned is a TypeError that says what to do', () => {
  let kept;
  fuse((x) => add((kept = mul(x, 2)), 1))(row());
  const uses = [
    () => kept.data,
    () => kept.toArray(),
    () => add(kept, 1),
    () => slice(kept, 0),
    () => add(row(), 1, { out: kept }),
  ];
  for (const use of [...uses, ...uses.map(fuse), fuse(() => kept), fuse(() => [kept])])
    assert.throws(use, /^TypeError: .* return it from that function/);
});

const STEPS = 20_000;
function repeated(times, x, step) {
  for (let i = 0; i < times; i++) x = step(x, i);
  return x;
}

test('formulas of 20,000 steps, deep on either side', () => {
  for (const x of [ramp([5]), ramp([3, 700])]) {
    const expected = (step) => {
      const byValue = x.data.slice(0, 251).map((value) => repeated(STEPS, value, step));
      return x.data.map((value) => byValue[value]);
    };
    const check = (step, plain) => assert.deepEqual(fuse(() => repeated(STEPS, x, step))().data, expected(plain));
    check(
      (y, i) => sub(y, i),
      (y, i) => y - i,
    );
    check(
      (y, i) => sub(i, y),
      (y, i) => i - y,
    );
  }
});

test('long formulas of views and of reductions', () => {
  agrees((x) => repeated(STEPS / 2, x, (y) => transpose(add(y, 1))), ramp([3, 4]));
  agrees((x) => repeated(200, x, (y) => add(slice(y, [1]), slice(y, [0, -1]))), ramp([500]));
  agrees((x) => repeated(500, x, (y, i) => sub(i, max(add(y, x), { axis: i % 2, keepdims: true }))), ramp([20, 30]));
  agrees((x) => repeated(500, x, (y, i) => sub(y, max(y, { axis: i % 2, keepdims: true }))), ramp([20, 30]));
  agrees((x) => repeated(20, x, (y) => sub(add(y, 1), mean(y, { keepdims: true }))), ramp([300_000], Float64Array));
});

test('thousands of values alive at once', () => {
  const arena = createArena(1 << 16);
  const resident = cast(ramp([9, 31]), 'complex128', { out: arena.alloc([9, 31], 'complex128') });
  for (const x of [ramp([1100]), transpose(resident)]) {
    agrees(() => {
      const terms = Array.from({ length: 6000 }, (_, i) => add(x, i));
      const total = terms.reduce((a, b) => add(a, b));
      return sum(
        terms.reduce((a, b) => sub(b, a), total),
        { axis: 0 },
      );
    });
  }
  agrees((x) => Array.from({ length: 3000 }, (_, i) => add(x, i)), ramp([70]));
});

test('large formulas take under 16 MiB extra', () => {
  const extras = runMeasured(
    ({ add, cast, div, exp, fuse, max, mean, mul, pow, reshape, slice, sub, sum, transpose }) => {
      const x = reshape(new Float32Array(12e6).fill(0.5), [-1, 4]);
      const bytes = reshape(new Uint8Array(12e6).fill(1), [-1, 4]);
      const column = (pixels, k) => slice(pixels, null, k);
      const jobs = {
        formula: fuse((y, out) => cast(mul(pow(add(mul(y, y), 0.1), 0.45), 255), 'uint8', { out })),
        viewed: fuse((y, out) => cast(transpose(add(mul(y, y), 1)), 'uint8', { out: reshape(out, [4, -1]) })),
        meanSquare: fuse((y) => mean(mul(y, y))),
        softmax: fuse((y) => {
          const rows = reshape(y, [-1, 1000]);
          const powers = exp(sub(rows, max(rows, { axis: -1, keepdims: true })));
          return div(powers, sum(powers, { axis: -1, keepdims: true }), { out: rows });
        }),
        centred: fuse((y) => sub(mul(y, 2), mean(mul(y, 2), { keepdims: true }), { out: y })),
        alpha: (y) => mul(column(y, [0, 3]), column(y, [3]), { out: column(y, [0, 3]) }),
        columns: (y) => {
          const rows = reshape(y, [-1, 2]);
          add(column(y, 0), column(y, 1), { out: column(y, 2) });
          add(column(rows, 0), 1, { out: column(rows, 1) });
        },
        unfused: (y) => mul(y, y),
      };
      for (const job of Object.values(jobs)) job(slice(x, [0, 250_000]), slice(bytes, [0, 250_000]));
      return Object.entries(jobs).map(([name, job]) => {
        const before = process.resourceUsage().maxRSS;
        job(x, bytes);
        return [name, (process.resourceUsage().maxRSS - before) / 1024];
      });
    },
  );
  // The last shows that a temporary of full size is seen.
  for (const [name, mebibytes] of extras) assert.equal(mebibytes < 16, name !== 'unfused', `${name}: ${mebibytes} MiB`);
});
