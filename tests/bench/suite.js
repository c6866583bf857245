// Runs the cases, in Node or in a page. Times are ns per element.
import { cast, pow } from '../../js/dist/index.js';
import { setThreads } from '../../js/dist/threads.js';
import { GROUPS, VARIATIONS } from './cases.js';
import jax from './contenders/jax.js';
import { inArena, inScalarArena, onArrays, plainCopy } from './contenders/lanewise.js';
import loop from './contenders/loop.js';
import numpyTs from './contenders/numpy-ts.js';
import onnxruntime from './contenders/onnxruntime.js';
import powf from './contenders/powf.js';
import tfjs from './contenders/tfjs.js';
import { interleave, median } from './measure.js';

export async function loadPeers(host) {
  const peers = [];
  for (const load of [loop, tfjs, onnxruntime, numpyTs, jax, powf]) peers.push(await load(host));
  return peers;
}

const withData = (description) => ({ ...description, inputs: description.inputs.map((make) => make()) });

function agrees({ data }, expected, tolerance) {
  const values = (array) => (array instanceof Uint16Array ? cast({ ...expected, data: array }, 'float32').data : array);
  const [got, wanted] = [values(data), values(expected.data)];
  const isRight = (value, i) => Object.is(value, got[i]) || Math.abs(value - got[i]) <= tolerance * Math.abs(value);
  return got.length === wanted.length && wanted.every(isRight);
}

function assertSame(label, result, expected) {
  if (!agrees(result, expected, 0)) throw new Error(`${label}: the result differs`);
}

async function timePerElement(runs, job, expected) {
  const size = Math.max(expected.size, job.op === 'uniqueConsecutive' ? job.inputs[0].size : 0);
  return Object.fromEntries(Object.entries(await interleave(runs)).map(([key, ns]) => [key, ns / size]));
}

async function race(description, peers, modules) {
  const job = withData(description);
  const expected = onArrays(job)();
  const runs = { arrays: onArrays(job), arena: inArena(job, expected), scalar: inScalarArena(job, expected, modules) };
  for (const [key, run] of Object.entries(runs)) assertSame(`${job.name}, ${key}`, run(), expected);
  if (job.isMemoryBound) runs.copy = plainCopy(job, expected);
  const entrants = [];
  for (const { name, prepare } of peers) {
    const entrant = await prepare(job, expected);
    if (!entrant) continue;
    const isClose = agrees(await entrant.arrays(), expected, expected.dtype.endsWith('16') ? 4e-3 : 1e-4);
    entrants.push({ name, isClose, ...entrant });
    runs[`${name} arrays`] = entrant.arrays;
    if (entrant.resident !== entrant.arrays) runs[`${name} resident`] = entrant.resident;
  }
  const ns = await timePerElement(runs, job, expected);
  for (const entrant of entrants) await entrant.release?.();
  if (entrants.length > 0 && !entrants.some(({ isClose }) => isClose)) throw new Error(`${job.name}: no peer agrees`);
  const ofPeer = ({ name, isClose }) => ({
    name,
    isClose,
    arrays: ns[`${name} arrays`],
    arena: ns[`${name} resident`] ?? ns[`${name} arrays`],
  });
  const { arrays, arena, scalar, copy } = ns;
  return { name: job.name, floors: job.floors, arrays, arena, scalar, copy, peers: entrants.map(ofPeer) };
}

export async function* races(peers, modules, isWanted) {
  for (const [group, cases] of Object.entries(GROUPS)) {
    for (const description of cases) {
      if (isWanted(`${group}: ${description.name}`)) yield { group, ...(await race(description, peers, modules)) };
    }
  }
}

/** Each variation takes turns with its list's first. */
export async function* variations(isWanted) {
  for (const [group, [first, ...others]] of Object.entries(VARIATIONS)) {
    for (const description of others.filter(({ name }) => isWanted(`variations: ${group}: ${name}`))) {
      const sides = [first, description].map(withData).map((job) => ({ job, expected: onArrays(job)() }));
      const runs = sides.flatMap(({ job, expected }) => [onArrays(job), inArena(job, expected)]);
      const ns = Object.values(await interleave({ ...runs })).map((time, k) => time / sides[k >> 1].expected.size);
      yield { group, name: description.name, arrays: ns[2], arena: ns[3], plain: { arrays: ns[0], arena: ns[1] } };
    }
  }
}

/** Two threads against one, on ordinary typed arrays. */
export async function* threadGains() {
  for (const size of [1 << 22, 1 << 18]) {
    const x = Float32Array.from({ length: size }, (_, i) => 0.01 + (i % 9973) / 1000);
    const y = Float32Array.from({ length: size }, (_, i) => (i % 6007) / 1000 - 3);
    const out = new Float32Array(size);
    const runs = { fresh: () => pow(x, y), out: () => pow(x, y, { out }), 'fresh, ^ 2.2': () => pow(x, 2.2) };
    const expected = runs.fresh();
    const turns = [];
    for (let turn = 0; turn < 40; turn++) {
      const threads = 1 + (turn % 2);
      if ((await setThreads(threads)) !== threads) throw new Error('threads did not start');
      assertSame('threads', runs.fresh(), expected);
      // A new worker's code is optimised in the background, on a core that is then not free.
      for (const start = performance.now(); performance.now() - start < 400;) runs.out();
      turns.push(await interleave(runs, 5));
    }
    await setThreads(1);
    for (const key of Object.keys(runs)) {
      const [one, two] = [0, 1].map((odd) => median(turns.filter((_, i) => i % 2 === odd).map((ns) => ns[key] / size)));
      yield { name: `pow float32, ${size} elements, ${key}`, one, two };
    }
  }
}
