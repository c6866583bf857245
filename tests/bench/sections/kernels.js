import { assertSame } from '../agree.js';
import { elementsOf, withData } from '../cases/jobs.js';
import { KERNELS } from '../cases/kernels.js';
import { inArena, inScalarArena, onArrays, plainCopy } from '../contenders/lanewise.js';
import { PEERS } from '../contenders/peers.js';
import { race } from './race.js';

let modules;

async function measure(description, { host, turns }) {
  modules ??= { simd: new WebAssembly.Module(host.simdBytes), scalar: new WebAssembly.Module(host.scalarBytes) };
  const job = withData(description);
  const expected = onArrays(job)();
  const ours = { arrays: onArrays(job), arena: inArena(job, expected), scalar: inScalarArena(job, expected, modules) };
  for (const [key, run] of Object.entries(ours)) assertSame(`${job.name}, ${key}`, run(), expected);
  if (job.isMemoryBound) ours.copy = plainCopy(job, expected);
  const peers = PEERS.filter(({ name }) => !job.only || name === job.only);
  const prepare = (peer) => peer.prepare(job, expected, host);
  const times = await race(job, { ours, peers, prepare, expected, elements: elementsOf(job, expected), turns });
  return { isHeadline: job.isHeadline, ...times };
}

export const kernels = Object.entries(KERNELS).map(([group, cases]) => ({ kind: 'kernel', group, cases, measure }));
