// node tests/bench/summary.js [engine]: the headline rows' leads in every engine, and a chart of one engine's times.
import { writeFileSync } from 'node:fs';
import { chart } from './chart.js';
import { fastestPeer, labelOf, table, times } from './report.js';
import { loadResults } from './results.js';

const runs = ['node', 'newest', 'bun', 'chromium'].map(loadResults).filter(Boolean);
if (runs.length === 0) throw new Error('there are no results yet; run `make bench`');

const headlines = (rows) =>
  ['formula', 'kernel'].flatMap((kind) => rows.filter((it) => it.kind === kind && it.isHeadline));
const modesOf = ({ kind }) => (kind === 'kernel' ? ['arena', 'arrays'] : ['arrays']);
const leads = (row) => modesOf(row).map((mode) => times(fastestPeer(row, mode)[mode] / row[mode], 1));

const labels = new Set(headlines(runs.flatMap(({ rows }) => rows)).map(labelOf));
const lines = [...labels].map((label) => {
  const found = runs.map(({ rows }) => rows.find((row) => labelOf(row) === label));
  const present = found.filter(Boolean);
  const rivals = new Set(present.flatMap((row) => modesOf(row).map((mode) => fastestPeer(row, mode).name)));
  return [present[0].name, ...found.map((row) => (row ? leads(row).join(' / ') : '')), [...rivals].join(', ')];
});
console.log('Leads over the fastest rival. Formulas are fused, on arrays; single calls are in an arena / on arrays.\n');
console.log(table(['case', ...runs.map(({ version }) => version.split('.', 2).join('.')), 'rival'], lines));

const charted = loadResults(process.argv[2] ?? 'node') ?? runs[0];
writeFileSync('.build/performance.svg', chart(headlines(charted.rows), charted.version));
