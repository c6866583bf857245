import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createArena, mul, pow, tensor } from 'lanewise';
import { runFunction, runMeasured } from './child.js';

const MIB = 2 ** 20;

test('a result is its own, and survives a very large call', () => {
  const kept = pow(Float32Array.of(1, 4, 9), 0.5);
  pow(new Float32Array(2e7).fill(2), 1.5);
  assert.deepEqual(kept.data, Float32Array.of(1, 2, 3));
  assert.equal(kept.data.buffer.byteLength, 12);
});

test('100,000 small calls, some of them throwing, leave memory flat', () => {
  const growth = runFunction(
    ({ pow }) => {
      const held = (calls) => {
        for (let i = 0; i < calls; i++) {
          try {
            pow(new Float32Array(1 + (i % 50)), i % 10 ? i / 7 : 'bad');
          } catch (error) {
            if (!(error instanceof TypeError)) throw error;
          }
        }
        globalThis.gc();
        globalThis.gc();
        return process.memoryUsage().heapUsed + process.memoryUsage().external;
      };
      const before = held(20_000);
      return held(100_000) - before;
    },
    ['--expose-gc'],
  );
  assert.ok(growth < MIB, `${growth} bytes`);
});

test('broadcasting and casting a large call take under 16 MiB extra', () => {
  const extra = runMeasured(({ pow, tensor }) => {
    const out = new Float32Array(6000 * 6000).fill(1);
    const ramp = (shape) => tensor(new Uint8Array(6000).fill(3), { shape });
    pow(ramp([6000, 1]), ramp([6000, 1]));
    const before = process.resourceUsage().maxRSS;
    pow(ramp([6000, 1]), ramp([1, 6000]), { out });
    pow(out, 0.7, { out });
    return (process.resourceUsage().maxRSS - before) * 1024;
  });
  assert.ok(extra < 16 * MIB, `${extra} bytes`);
});

test('past the limits, refusal comes before any allocation', () => {
  const { errors, growth } = runMeasured(
    ({ createArena, diff, fromBytes, mul, tensor, where }) => {
      const line = (shape) => tensor(new Uint8Array(2 ** 16), { shape });
      let doubled = [1, 2];
      for (let rank = 1; rank < 31; rank++) doubled = [doubled, doubled];
      const attempts = [
        () => mul(line([2 ** 16, 1]), line([2 ** 16])),
        () => where(line([2 ** 16, 1]), line([2 ** 16]), 1),
        () => tensor(doubled),
        () => tensor(new Array(2 ** 31)),
        () => tensor([1], { shape: [2 ** 31] }),
        () => fromBytes(new ArrayBuffer(8), { dtype: 'float64', shape: [2 ** 40] }),
        () => createArena(64).alloc([2 ** 31], 'uint8'),
        () =>
          diff(
            { data: new Uint8Array(1), dtype: 'uint8', shape: [2 ** 31 - 1], strides: [0], offset: 0 },
            { append: [1, 2] },
          ),
      ];
      const before = process.resourceUsage().maxRSS;
      const errors = attempts.map((attempt) => {
        try {
          return `no error: ${attempt().size}`;
        } catch (error) {
          return String(error);
        }
      });
      return { errors, growth: (process.resourceUsage().maxRSS - before) * 1024 };
    },
    ['--max-old-space-size=32'],
  );
  for (const error of errors) assert.match(error, /^RangeError.*limit of 2\^31 - 1/);
  assert.ok(growth < 16 * MIB, `${growth} bytes`);
});

test('an arena gives zeroed tensors until it is full', () => {
  const arena = createArena(1000);
  const [x, y] = [arena.alloc([3, 41], 'float32'), arena.alloc([123], 'float32')];
  x.data.fill(2);
  mul(x, x, { out: x });
  assert.deepEqual(y.data, new Float32Array(123));
  assert.throws(() => arena.alloc([17], 'uint8'), /^RangeError: alloc: .* 16 of 1000 left/);
  assert.deepEqual(arena.alloc([2], 'complex64').toArray(), [
    [0, 0],
    [0, 0],
  ]);
  assert.deepEqual(x.data, new Float32Array(123).fill(4));
});

test('a full arena names the room that it really has, after many gaps for alignment', () => {
  const arena = createArena(MIB);
  let refusal;
  while (!refusal) {
    try {
      arena.alloc([1], 'uint8');
      arena.alloc([8], 'float64');
    } catch (error) {
      refusal = error.message;
    }
  }
  const [, wanted, left] = /takes (\d+) bytes, and the arena has (\d+) of/.exec(refusal).map(Number);
  assert.ok(left < wanted, refusal);
});

test('a memory that the engine refuses is a RangeError that names the causes', () => {
  const refusal = runFunction(
    ({ createArena }) => {
      try {
        return createArena(2 ** 28);
      } catch (error) {
        return String(error);
      }
    },
    ['--wasm-max-mem-pages=1024'],
  );
  assert.match(refusal, /^RangeError: .*memory is short, or too many arenas are alive/);
});

test('long calls within an arena write their own elements and no others', () => {
  for (const length of [131_072, 131_073, 300_007]) {
    const arena = createArena(12 * length + 64);
    const [x, y, spare] = [0, 0, 16].map((extra) => arena.alloc([length + extra], 'int32').data);
    x.set(x.map((_, i) => i));
    y.fill(3);
    mul(x, y, { out: spare.fill(-1).subarray(1, length + 1) });
    assert.deepEqual(
      spare,
      spare.map((_, i) => (i >= 1 && i <= length ? 3 * (i - 1) : -1)),
    );
  }
});

test('an arena is collected with its last view', () => {
  const outcome = runFunction(
    async ({ createArena, mul }) => {
      const held = { view: createArena(1 << 20).alloc([5000], 'float32').data };
      const buffer = new WeakRef(held.view.buffer);
      const survives = async () => {
        await new Promise((resolve) => setTimeout(resolve));
        globalThis.gc();
        return buffer.deref() !== undefined;
      };
      const whileHeld = (await survives()) && mul(held.view.fill(3), 2, { out: held.view }).data[4999] === 6;
      delete held.view;
      return [whileHeld, (await survives()) && (await survives())];
    },
    ['--expose-gc'],
  );
  assert.deepEqual(outcome, [true, false]);
});

test('rank 32 works', () => {
  const shape = [2, ...Array(30).fill(1), 2];
  assert.deepEqual(mul(tensor([1, 2, 3, 4], { shape }), [10, 100]).data, Float64Array.of(10, 200, 30, 400));
});
