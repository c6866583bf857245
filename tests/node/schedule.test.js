// How calls are divided into passes. Functions are traced and planned from the source, and no kernel runs.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import * as lw from '../../js/index.js';
import { formatSchedule } from '../../js/schedule/print.js';
import { Compiled } from '../../js/trace/compiled.js';

let instances = 0;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Class, args) => (instances++, new Class(...args)),
});
after(() => assert.equal(instances, 0));

const floats = (...shape) => lw.reshape(new Float32Array(shape.reduce((a, b) => a * b)), shape);
const schedulesOf = (fn, ...args) => new Compiled(fn, undefined, args).tapes.map((tape) => tape.schedule);
const linesOf = (fn, ...args) => schedulesOf(fn, ...args).flatMap(formatSchedule);
const stepsOf = (fn, ...args) => linesOf(fn, ...args).map((line) => line.split(' → ')[1]);
const ROWS = { axis: -1, keepdims: true };

test('a single short call is one pass of one block', () => {
  const [schedule] = schedulesOf(lw.mul, floats(4, 4), floats(4));
  assert.deepEqual(formatSchedule(schedule), ['b0 float32[4, 4], b1 float32[4] → mul_float32 → b2 float32[4, 4]']);
  assert.equal(schedule.passes[0].ways[0].job.blocks, 1);
});

test('numbers are parameters, and all else that a schedule depends on is in its key', () => {
  const scheduleOf = (x, gain = 2, axis = 0) => schedulesOf((y) => lw.sum(lw.mul(y, gain), { axis }), x)[0];
  const usual = scheduleOf(floats(3, 3));
  assert.equal(scheduleOf(floats(3, 3), 2.5), usual);
  const others = [
    scheduleOf(floats(3, 4)),
    scheduleOf(floats(1, 3, 3)),
    scheduleOf(lw.transpose(floats(3, 3))),
    scheduleOf(lw.reshape(new Int32Array(9), [3, 3])),
    scheduleOf(floats(3, 3), [2]),
    scheduleOf(floats(3, 3), 2, 1),
  ];
  assert.equal(new Set([usual, ...others]).size, 1 + others.length);
  const x = floats(5);
  assert.notEqual(schedulesOf(lw.add, x, x)[0], schedulesOf(lw.add, x, floats(5))[0]);
});

test('the cache is bounded', () => {
  const first = () => schedulesOf(lw.neg, floats(1))[0];
  const before = first();
  assert.equal(first(), before);
  for (let length = 2; length < 3000; length++) schedulesOf(lw.neg, floats(length));
  assert.notEqual(first(), before);
});

test('several reductions share a pass, however long', () => {
  for (const length of [100, 3_000_000]) {
    const steps = stepsOf((x) => [lw.exp(x)].flatMap((y) => [lw.min(y), lw.max(y)]), floats(length));
    assert.deepEqual(steps, ['exp_float32, extreme_32, extreme_32']);
  }
});

test('a row that fits a block is one pass, and a longer one a pass for each reduction, with no temporary of its size', () => {
  assert.equal(linesOf(lw.softmax, floats(8, 32_768)).length, 1);
  const [{ passes, temporaries }] = schedulesOf(lw.softmax, floats(2, 1_000_000));
  assert.equal(passes.length, 3);
  assert.deepEqual(new Set(temporaries.map(({ size }) => size)), new Set([2]));
});

test('reductions without keepdims stay in the pass too', () => {
  const standardize = (x) => [lw.sub(x, lw.mean(x))].map((y) => lw.div(y, lw.sqrt(lw.mean(lw.mul(y, y)))));
  assert.equal(linesOf(standardize, floats(768)).length, 1);
});

test('reductions along other axes are stored, and nothing else', () => {
  const fn = (x) => lw.div(lw.sub(x, lw.max(x, { axis: 0, keepdims: true })), lw.sum(x, ROWS));
  const [{ passes, temporaries }] = schedulesOf(fn, floats(300, 200));
  assert.deepEqual([passes.length, temporaries.map(({ size }) => size)], [2, [300]]);
});

test('a view of a formula is that formula of views, unless strides cannot follow it', () => {
  assert.deepEqual(
    linesOf((x) => lw.neg(lw.slice(lw.exp(x), null, 7)), floats(30, 20)),
    ['b0 float32[30] by [20] from 7 → exp_float32, neg_float32 → b2 float32[30]'],
  );
  const flattened = (x, y) => lw.neg(lw.reshape(lw.add(x, y), [-1]));
  assert.deepEqual(stepsOf(flattened, floats(30, 20), floats(30, 20)), ['add_float32, neg_float32']);
  assert.deepEqual(stepsOf(flattened, floats(30, 20), floats(20)), ['add_float32', 'neg_float32']);
});

test('diff is steps on views, and parts go straight to their places', () => {
  assert.deepEqual(linesOf(lw.diff, floats(9)), ['b0 float32[8] from 1, b0 float32[8] → sub_float32 → b3 float32[8]']);
  assert.deepEqual(linesOf((x, y) => lw.concat([lw.exp(x), y]), floats(5), floats(3)).sort(), [
    'b0 float32[5] → exp_float32 → b3 float32[5]',
    'b2 float32[3] →  → b3 float32[3] from 5',
  ]);
});

test('a routine is a pass like the others', () => {
  const steps = stepsOf((x, indices) => lw.neg(lw.take(lw.exp(x), indices)), floats(9), new Int32Array(4));
  assert.deepEqual(
    steps.map((line) => line.split(', ').at(-1)),
    ['exp_float32', 'take', 'neg_float32'],
  );
});

test('a costly formula of bytes has a way with a table, and one without', () => {
  const [line] = linesOf((x) => lw.tanh(lw.div(x, 255)), new Uint8Array(100_000));
  assert.match(line, /→ look_up_8_32 →.* \| or .*tanh_float32/);
});

test('a temporary is freed after the last pass that reads it', () => {
  const [{ passes }] = schedulesOf((x) => lw.diff(x, { n: 4 }), floats(100));
  assert.deepEqual(passes.map(({ creates, frees }) => [creates.length, frees.length]).join(' '), '1,0 1,1 1,1 0,1');
});
