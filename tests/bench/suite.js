// Runs the cases, in Node or in a page. Times are ns per element.
// A second copy of the package, which setThreads does not reach.
import { pow as powAlone } from '../../js/dist/core.js?alone';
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
import { interleave } from './measure.js';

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
  if ((await setThreads(2)) !== 2) throw new Error('threads did not start');
  for (const size of [1 << 22, 1 << 18]) {
    const x = Float32Array.from({ length: size }, (_, i) => 0.01 + (i % 9973) / 1000);
    const y = Float32Array.from({ length: size }, (_, i) => (i % 6007) / 1000 - 3);
    const withOut = { out: new Float32Array(size) };
    const cases = { out: [y, withOut], 'out, ^ 2.2': [2.2, withOut], fresh: [y], 'fresh, ^ 2.2': [2.2] };
    for (const [key, rest] of Object.entries(cases)) {
      assertSame('threads', pow(x, rest[0]), powAlone(x, rest[0]));
      const ns = await interleave({ one: () => powAlone(x, ...rest), two: () => pow(x, ...rest) }, 200);
      yield { name: `pow float32, ${size} elements, ${key}`, one: ns.one / size, two: ns.two / size };
    }
  }
  await setThreads(1);
}
