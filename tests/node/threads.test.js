import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { afterEach, mock, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import threads from 'node:worker_threads';
import {
  argmax,
  cast,
  concat,
  createArena,
  div,
  exp,
  fuse,
  mul,
  pow,
  reshape,
  slice,
  sum,
  tensor,
  transpose,
} from 'lanewise';
import { setThreads } from 'lanewise/threads';
import { createMemory, kernelsIn, MODULE_BYTES } from '../../js/runtime/memory.js';
import { watchJobs } from '../engines/watch-jobs.js';
import { seeded } from '../reference/random.js';
import { runModule } from './child.js';

const SIZE = 600_003;
const random = seeded(1);
const x = Float32Array.from({ length: SIZE }, () => random.between(0, 10));
const y = Float32Array.from({ length: SIZE }, () => random.between(-3, 3));
const expected = pow(x, y).data;
/** Cheaper powers need more elements to be lent. */
const longX = concat([x, x]).data;

const takeCounts = watchJobs();
const RealWorker = threads.Worker;
afterEach(() => {
  threads.Worker = RealWorker;
  mock.restoreAll();
  return setThreads(1);
});

/** Makes each new worker run `prelude` before its own script. `wrap` there replaces what the kernels of that name do. */
function workersWith(prelude, workerData) {
  const started = [];
  const source = (url) => `
    const { workerData } = require('node:worker_threads');
    const wrap = (pattern, around) => {
      const { Instance } = WebAssembly;
      WebAssembly.Instance = function (...args) {
        const entries = Object.entries(new Instance(...args).exports);
        return { exports: Object.fromEntries(entries.map(([name, kernel]) => [name, pattern.test(name) ? (...a) => around(() => kernel(...a)) : kernel])) };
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

/** Whether a worker gets a block depends on the scheduler, so the call is repeated until `isEnough` says so. */
function checkUntil(isEnough, call, wanted) {
  for (let tries = 0; tries === 0 || !isEnough(); tries++) {
    assert.ok(tries < 2000, 'no worker took a block');
    assert.ok(bytesOf(call()).equals(wanted), `${call} changed`);
  }
}

const bytesOf = (result, { data } = tensor(result)) =>
  Buffer.from(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));

/** Until that many workers have each computed blocks of the call. */
function checkWithWorkers(workers, call, wanted) {
  const busy = new Set();
  takeCounts();
  const isEnough = () => (takeCounts().forEach((blocks, seat) => blocks > 0 && busy.add(seat)), busy.size >= workers);
  checkUntil(isEnough, call, wanted);
}

const arena = createArena(28 * SIZE + 256, { shared: true });
const [sharedX, sharedY, sharedOut, sharedWork] = [x, y, x, x].map((data) => {
  const placed = arena.alloc([SIZE], 'float32');
  placed.data.set(data);
  return placed;
});
/** Sums and extremes are cheap, and so need more terms to be split. */
const sharedTerms = arena.alloc([3 * SIZE], 'float32');
[x, y, y].forEach((data, k) => sharedTerms.data.set(data, k * SIZE));
const inPlace = () => (sharedWork.data.set(x), pow(sharedWork, sharedY, { out: sharedWork }));
const rows = (series, width) => reshape(slice(series, [0, 600_000]), [-1, width]);
const toBytes = fuse((linear) => cast(mul(pow(linear, 0.45), 90), 'uint8'));
const normalized = fuse((logits, out) => div(exp(logits), sum(exp(logits), { axis: -1, keepdims: true }), { out }));
const sumOfPowers = fuse((base, axis) => sum(pow(base, 1.5), { axis }));

const reversed = (data) => ({ data, dtype: 'float32', shape: [SIZE], strides: [-1], offset: SIZE - 1 });
const CALLS = {
  'ordinary arrays': [
    () => pow(x, y),
    () => pow(longX, 2.2),
    () => pow(1.5, cast(y, 'float32'), { dtype: 'float16' }),
    () => pow(cast(x, 'bfloat16'), cast(y, 'bfloat16')),
    () => pow(cast(x, 'int32'), y),
    () => pow(tensor(x, { shape: [SIZE / 3, 3] }), [0.4, 1.1, 2.2]),
    () => pow(tensor(x.subarray(0, 701), { shape: [701, 1] }), y.subarray(0, 901)),
    (inArena = createArena(4 * SIZE).alloc([SIZE], 'float32')) => (inArena.data.set(x), pow(inArena, y)),
    () => pow(reversed(x), y, { out: reversed(new Float32Array(SIZE)) }),
    (copy = x.slice()) => pow(copy, y, { out: copy }),
    () => toBytes(x),
    () => normalized(rows(y, 1000)),
  ],
  'a shared arena': [
    () => pow(sharedX, sharedY, { out: sharedOut }),
    () => pow(sharedX, 2.2),
    () => pow(sharedX, y, { out: sharedOut }),
    () => pow(rows(sharedX, 3), [0.4, 1.1, 2.2], { out: rows(sharedOut, 3) }),
    () => pow(transpose(rows(sharedX, 750)), 2.2, { out: rows(sharedOut, 800) }),
    inPlace,
    () => normalized(rows(sharedY, 1000), rows(sharedOut, 1000)),
    () => sumOfPowers(sharedX),
    () => sumOfPowers(rows(sharedX, 600), 0),
    () => sumOfPowers(rows(sharedX, 600), 1),
    () => sum(sharedTerms),
    () => argmax(sharedTerms),
  ],
};

for (const [place, calls] of Object.entries(CALLS)) {
  test(`workers take part on ${place}, and change no bit`, async () => {
    const alone = calls.map((call) => bytesOf(call()));
    assert.equal(await setThreads(3), 3);
    calls.forEach((call, k) => checkWithWorkers(2, call, alone[k]));
  });
}

test('eight threads change no bit', async () => {
  const calls = [() => pow(x, y), inPlace, () => sumOfPowers(sharedX)];
  const alone = calls.map((call) => bytesOf(call()));
  assert.equal(await setThreads(8), 8);
  calls.forEach((call, k) => checkWithWorkers(7, call, alone[k]));
});

test('work that is small, or bound by memory, is not split', async () => {
  await setThreads(2);
  takeCounts();
  const powers = (size) => pow(x.subarray(0, size), y.subarray(0, size));
  const gamma = (size) => pow(longX.subarray(0, size), 2.2);
  for (const call of [() => powers(262_143), () => gamma(830_000), () => pow(longX, 2), () => mul(x, y)]) call();
  assert.deepEqual(takeCounts(), []);
  for (const call of [() => powers(262_144), () => gamma(840_000)]) {
    call();
    assert.equal(takeCounts().length, 1);
  }
});

test('a shared arena lies in a SharedArrayBuffer, and without shared memory is an ordinary one', () => {
  assert.ok(sharedX.data.buffer instanceof SharedArrayBuffer);
  const { stdout } = runModule(`
    import { createArena, mul } from 'lanewise';
    delete globalThis.SharedArrayBuffer;
    const x = createArena(8000, { shared: true }).alloc([2000], 'float32');
    console.log(x.data.buffer instanceof ArrayBuffer, mul(x.data.fill(2), 3, { out: x }).data[1999]);`);
  assert.equal(stdout, 'true 6\n');
});

test('a new instance changes nothing in a memory that others are using', () => {
  for (const name of ['simd', 'scalar']) {
    const module = new WebAssembly.Module(readFileSync(`wasm/${name}.wasm`));
    const memory = createMemory(1 << 16);
    const kernels = kernelsIn(module, memory);
    const empty = Buffer.from(new Uint8Array(memory.buffer));
    for (const kernel of ['pow_float32', 'pow_float64', 'exp_float32'])
      kernels[kernel](0, MODULE_BYTES, MODULE_BYTES, MODULE_BYTES);
    const filled = Buffer.from(new Uint8Array(memory.buffer));
    kernelsIn(module, memory);
    assert.deepEqual([filled.equals(empty), filled.equals(new Uint8Array(memory.buffer))], [false, true]);
  }
});

const sleep = (ms) => `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${ms})`;
const FATES = { dies: 'process.exit(1)', throws: 'null.fault', hangs: sleep(Infinity), 'answers late': sleep(60) };
const AT_RISK = {
  'of an ordinary array': (copy = x.slice()) => pow(copy, y, { out: copy }),
  'in place in a shared arena': inPlace,
  'of a sum': () => sumOfPowers(sharedX),
};

for (const [fate, action] of Object.entries(FATES)) {
  for (const [where, call] of Object.entries(AT_RISK)) {
    test(`a worker that ${fate} in a block ${where} costs no hang and no wrong element`, async () => {
      const [wanted, other] = [call(), pow(longX, 0.3)].map((result) => bytesOf(result));
      const blocks = counter();
      workersWith(`wrap(/^pow/, (run) => (Atomics.add(workerData, 0, 1) >= 2 && ${action}, run()))`, blocks);
      assert.equal(await setThreads(2), 2);
      checkUntil(() => Atomics.load(blocks, 0) >= 3, call, wanted);
      // A late worker must not write what the caller has since put there.
      sharedWork.data.fill(5);
      await setTimeout(fate === 'answers late' ? 100 : 0);
      assert.ok(sharedWork.data.every((value) => value === 5));
      for (let i = 0; i < 6; i++)
        assert.deepEqual([bytesOf(call()).equals(wanted), bytesOf(pow(longX, 0.3)).equals(other)], [true, true]);
    });
  }
}

test('a worker that hangs while it writes to out is an error, not a hang or a silent gap', async () => {
  workersWith(`wrap(/^move$/, () => ${sleep(Infinity)})`);
  assert.equal(await setThreads(2), 2);
  assert.throws(() => checkUntil(() => false, inPlace, bytesOf(expected)), /a worker stopped while it wrote to out/);
  assert.ok(bytesOf(inPlace()).equals(bytesOf(expected)));
});

test('a process that is suspended while a worker writes to out goes on to the result', async (t) => {
  // By the time that it stops the process, the caller is waiting for it. The first sleep after that may run
  // out during the stop, so a second keeps it busy when the caller looks again.
  const worker = `
    const { workerData: { url, stops } } = require('node:worker_threads');
    const { Instance } = WebAssembly;
    WebAssembly.Instance = function (...args) {
      const { exports } = new Instance(...args);
      const move = (...parameters) => {
        if (Atomics.add(stops, 0, 1) === 0) {
          ${sleep(400)};
          require('node:fs').writeSync(2, 'stopping');
          process.kill(process.pid, 'SIGSTOP');
          ${sleep(100)};
          ${sleep(300)};
        }
        return exports.move(...parameters);
      };
      return { exports: { ...exports, move } };
    };
    import(url);`;
  const source = `
    import threads from 'node:worker_threads';
    import { createArena, pow } from 'lanewise';
    import { setThreads } from 'lanewise/threads';
    const { Worker } = threads;
    const stops = new Int32Array(new SharedArrayBuffer(4));
    threads.Worker = function (url) {
      return new Worker(${JSON.stringify(worker)}, { eval: true, execArgv: [], workerData: { url: String(url), stops } });
    };
    await setThreads(2);
    const x = createArena(${4 * SIZE}, { shared: true }).alloc([${SIZE}], 'float32');
    while (Atomics.load(stops, 0) === 0) pow(x.data.fill(4), 2.5, { out: x });
    console.log(x.data.every((value) => value === 32));`;
  const child = spawn(process.execPath, ['--input-type=module', '--eval', source], { timeout: 60_000 });
  t.after(() => child.kill('SIGKILL'));
  const printed = text(child.stdout);
  assert.equal(String(await once(child.stderr, 'data')), 'stopping');
  await setTimeout(2500);
  child.kill('SIGCONT');
  assert.equal(await printed, 'true\n');
});

test('idle workers let go of shared arenas that were dropped, and go on working', () => {
  const { stdout } = runModule(
    `
    import { setTimeout } from 'node:timers/promises';
    import { createArena, pow } from 'lanewise';
    import { setThreads } from 'lanewise/threads';
    import { watchJobs } from './tests/engines/watch-jobs.js';
    const takeCounts = watchJobs();
    function workInNewArena(bytes) {
      const { data } = createArena(bytes, { shared: true }).alloc([bytes / 4], 'float32');
      const x = data.fill(1).subarray(0, ${SIZE});
      do pow(x, 2.2, { out: x });
      while (!takeCounts().some((blocks) => blocks > 0));
    }
    await setThreads(2);
    workInNewArena(2 ** 22);
    const before = process.memoryUsage.rss();
    const heldMiB = () => (process.memoryUsage.rss() - before) / 2 ** 20;
    for (let i = 0; i < 3; i++) workInNewArena(2 ** 26);
    for (let i = 0; i < 50 && heldMiB() > 48; i++) await setTimeout(100, gc());
    console.log(heldMiB() <= 48);
    workInNewArena(2 ** 22);`,
    { flags: ['--expose-gc'] },
  );
  assert.equal(stdout, 'true\n');
});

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
