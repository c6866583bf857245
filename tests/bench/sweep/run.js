// node tests/bench/sweep/run.js [--only=pattern] [--turns=count]: every case beside its loop, the least lead first.
import { median } from '../../../demo/ui/statistics.js';
import { readSettings } from '../command.js';
import { interleave } from '../measure.js';
import { CASES } from './cases.js';

const WARM_UP_ELEMENTS = 400_000;

/** The loops round otherwise, which in `mod`, `floorDiv` and `round` changes a few results altogether. */
function assertAlike(name, { data }, theirs) {
  let unlike = Math.abs(data.length - theirs.length);
  for (let i = 0; i < data.length; i++) {
    if (Math.abs(Number(data[i]) - theirs[i]) > 1e-4 * (1 + Math.abs(theirs[i]))) unlike++;
  }
  if (unlike > data.length / 100) throw new Error(`${name}: ${unlike} results differ from the loop's`);
}

const { only, turns } = readSettings(3);
const rows = [];
for (const { name, size, make } of CASES.filter(({ name }) => new RegExp(only).test(name))) {
  const runs = make();
  assertAlike(name, runs.ours(), runs.loop());
  const { ours, loop } = await interleave(runs, turns, size, { warmUpCalls: WARM_UP_ELEMENTS / size, pauseMs: 2 });
  rows.push({ name, size, ours, loop, lead: loop / ours });
}
if (rows.length === 0) throw new Error(`no case matches ${only}`);

rows.sort((a, b) => a.size - b.size || a.lead - b.lead);
for (const size of new Set(rows.map(({ size }) => size))) {
  const own = rows.filter((row) => row.size === size);
  const leads = own.map(({ lead }) => lead);
  const losses = leads.filter((lead) => lead < 1).length;
  console.log(`\n${size} elements: ${losses} of ${own.length} lose; the median lead is ${median(leads).toFixed(2)}×`);
  console.log('lead\tours\tloop\t(ns per element)');
  for (const { name, ours, loop, lead } of own)
    console.log(`${lead.toFixed(2)}×\t${ours.toFixed(2)}\t${loop.toFixed(2)}\t${name}`);
}
