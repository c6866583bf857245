import assert from 'node:assert/strict';
import { afterEach, mock, test } from 'node:test';
import threads from 'node:worker_threads';
import { cast, createArena, pow, tensor } from 'lanewise';
import { setThreads } from 'lanewise/threads';
import { seeded } from '../reference/random.js';
import { runModule } from './child.js';

const SIZE = 600_003;
const random = seeded(1);
const x = Float32Array.from({ length: SIZE }, () => random.between(0, 10));
const y = Float32Array.from({ length: SIZE }, () => random.between(-3, 3));
const expected = pow(x, y).data;

const RealWorker = threads.Worker;
afterEach(() => {
  threads.Worker = RealWorker;
  mock.restoreAll();
  return setThreads(1);
});

/** Makes each new worker run `prelude` before its own script. `wrap` there replaces what every kernel does. */
function workersWith(prelude, workerData) {
  const started = [];
  const source = (url) => `
    const { workerData } = require('node:worker_threads');
    const wrap = (around) => {
      const { Instance } = WebAssembly;
      WebAssembly.Instance = function (...args) {
        const entries = Object.entries(new Instance(...args).exports);
        return { exports: Object.fromEntries(entries.map(([name, kernel]) => [name, (...a) => around(() => kernel(...a))])) };
      };
    };
    ${prelude};
    import(${JSON.stringify(url)});`;
  threads.Worker = function (url) {
    started.push(new RealWorker(source(url), { eval: true, workerData }));
    return started.at(-1);
  };
  return started;
}

const counter = () => new Int32Array(new SharedArrayBuffer(4));

/** Whether a worker gets a block depends on the scheduler, so the call is repeated until `count` says one has. */
function checkUntil(count, least, call, wanted) {
  for (let tries = 0; Atomics.load(count, 0) < least; tries++) {
    assert.ok(tries < 2000, 'no worker took a block');
    assert.deepEqual(call().data, wanted);
  }
}

test('workers take part, and change no bit', async () => {
  const inArena = createArena(4 * SIZE).alloc([SIZE], 'float32');
  inArena.data.set(x);
  const reversed = (data) => ({ data, dtype: 'float32', shape: [SIZE], strides: [-1], offset: SIZE - 1 });
  const calls = [
    () => pow(x, y),
    () => pow(x, 2.2),
    () => pow(1.5, cast(y, 'float16')),
    () => pow(cast(x, 'bfloat16'), cast(y, 'bfloat16')),
    () => pow(cast(x, 'int32'), y),
    () => pow(tensor(x, { shape: [SIZE / 3, 3] }), [0.4, 1.1, 2.2]),
    () => pow(tensor(x.subarray(0, 701), { shape: [701, 1] }), y.subarray(0, 901)),
    () => pow(inArena, y),
    () => pow(reversed(x), y, { out: reversed(new Float32Array(SIZE)) }),
    (copy = x.slice()) => pow(copy, y, { out: copy }),
  ];
  const alone = calls.map((call) => call().data);
  const blocks = counter();
  workersWith('wrap((run) => (run(), Atomics.add(workerData, 0, 1)))', blocks);
  assert.equal(await setThreads(3), 3);
  calls.forEach((call, k) => checkUntil(blocks, Atomics.load(blocks, 0) + 20, call, alone[k]));
});

for (const [fate, action] of Object.entries({
  dies: 'process.exit(1)',
  throws: 'null.fault',
  hangs: 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)',
  'answers late': 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20)',
})) {
  test(`a worker that ${fate} in the middle of a block costs no hang and no wrong element`, async () => {
    const blocks = counter();
    workersWith(`wrap((run) => (Atomics.add(workerData, 0, 1) >= 2 && ${action}, run()))`, blocks);
    assert.equal(await setThreads(2), 2);
    checkUntil(blocks, 3, (copy = x.slice()) => pow(copy, y, { out: copy }), expected);
    const other = pow(y, x).data;
    for (let i = 0; i < 10; i++)
      assert.deepEqual([pow(x, y).data, pow(y, x).data.map(Math.abs)], [expected, other.map(Math.abs)]);
  });
}

test('a dead worker is replaced on request', async () => {
  const started = workersWith('');
  await setThreads(2);
  await started[0].terminate();
  assert.equal(await setThreads(2), 2);
  assert.equal(started.length, 2);
});

test('a worker that never starts leaves one thread and a warning', async () => {
  const warn = mock.method(console, 'warn', () => {});
  workersWith("throw new Error('no start')");
  assert.equal(await setThreads(2), 1);
  threads.Worker = function () {
    throw new Error('no workers');
  };
  assert.equal(await setThreads(2), 1);
  assert.deepEqual(
    warn.mock.calls.map((call) => /no \w+/.exec(call.arguments[0])[0]),
    ['no start', 'no workers'],
  );
  assert.deepEqual(pow(x, y).data, expected);
});

test('overlapping requests take effect in order, and one thread stops the workers', async () => {
  const started = workersWith('');
  const exits = [];
  assert.equal(await setThreads(2), 2);
  exits.push(new Promise((resolve) => started[0].once('exit', resolve)));
  started[0].ref();
  assert.deepEqual(await Promise.all([setThreads(3), setThreads(1)]), [3, 1]);
  await Promise.all(exits);
  assert.equal(started[0].threadId, -1);
});

test('a bad count is refused', async () => {
  for (const n of [0, 1.5, NaN]) await assert.rejects(setThreads(n), RangeError);
  await assert.rejects(setThreads('2'), TypeError);
});

test('a script that never stops its workers exits by itself', () => {
  const { stdout } = runModule(`
    import { pow } from 'lanewise';
    import { setThreads } from 'lanewise/threads';
    console.log(await setThreads(2), pow(new Float32Array(1e6).fill(4), 1.5).data.every((value) => value === 8));`);
  assert.equal(stdout, '2 true\n');
});

test('workers rest for a while when lending them a block costs more than computing it', () => {
  // On this clock only a loan takes time, until the script moves it on.
  const { stdout } = runModule(`
    import { pow } from 'lanewise';
    import { setThreads } from 'lanewise/threads';
    await setThreads(2);
    let [clock, loans] = [0, 0];
    const { notify } = Atomics;
    performance.now = () => clock;
    Atomics.notify = (...parameters) => (clock++, loans++, notify(...parameters));
    for (const pause of [0, 0, 0, 0, 0, 1000]) {
      [clock, loans] = [clock + pause, 0];
      console.log(pow(new Float32Array(1e6).fill(4), 1.5).data.every((value) => value === 8), loans > 0);
    }`);
  // Each call loses at least one trial, and how many more depends on the scheduler.
  assert.match(stdout, /^true true\n(true \w+\n){3}true false\ntrue true\n$/);
});
