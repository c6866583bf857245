// node tests/verify/sweep.js [--only pattern] [--sample batches] [--module file.wasm]
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { init } from 'lanewise';
import { seeded } from '../reference/random.js';
import { PARTS } from './parts.js';

function batchesOf({ batches, isNeverSampled }, sample) {
  const all = [...Array(batches).keys()];
  if (!sample || isNeverSampled) return all;
  const random = seeded(batches);
  // One from each equal stretch, so that a sample of a sweep meets every range of values.
  const picked = Array.from({ length: sample }, (_, k) => Math.floor(((k + random.unit()) * batches) / sample));
  return [...new Set(picked)];
}

async function runPart(part, sample, workers) {
  const waiting = batchesOf(part, sample);
  const total = waiting.length;
  const start = performance.now();
  let [checked, worst, shown] = [0, 0, start];
  const drain = async (worker) => {
    while (waiting.length > 0) {
      worker.postMessage({ name: part.name, batch: waiting.pop() });
      const [outcome] = await once(worker, 'message');
      checked += outcome.count ?? outcome;
      worst = Math.max(worst, outcome.ulps ?? 0);
      if (performance.now() - shown < 15_000) continue;
      shown = performance.now();
      console.error(`  ${part.name}: ${Math.round(100 - (100 * waiting.length) / total)}%`);
    }
  };
  await Promise.all(workers.map(drain));
  const verdict = worst > 0 ? `worst error ${worst.toFixed(3)} ULP` : 'all correctly rounded';
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(`${part.name}: ${checked.toLocaleString('en')} results, ${verdict} (${seconds} s)`);
}

if (isMainThread) {
  const options = { only: { type: 'string', default: '' }, sample: { type: 'string' }, module: { type: 'string' } };
  const { only, sample, module } = parseArgs({ options }).values;
  const parts = PARTS.filter(({ name }) => new RegExp(only).test(name));
  if (parts.length === 0)
    throw new Error(`No part matches '${only}'. There are: ${PARTS.map(({ name }) => name).join(', ')}`);
  const workers = Array.from(
    { length: availableParallelism() },
    () => new Worker(new URL(import.meta.url), { workerData: module }),
  );
  for (const part of parts) await runPart(part, Number(sample), workers);
  for (const worker of workers) worker.terminate();
} else {
  if (workerData) init(readFileSync(workerData));
  parentPort.on('message', ({ name, batch }) =>
    parentPort.postMessage(PARTS.find((part) => part.name === name).run(batch)),
  );
}
