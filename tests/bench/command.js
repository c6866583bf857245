// What the engines' commands share: --engine=<name> --only=<pattern> --turns=<count> in, and the results out.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { report } from './report.js';
import { mergeResults } from './results.js';

export function readSettings(defaultTurns = 7) {
  const text = { type: 'string' };
  const {
    engine = 'node',
    only = '',
    turns,
  } = parseArgs({ options: { engine: text, only: text, turns: text } }).values;
  const count = Number(turns || defaultTurns);
  if (!Number.isInteger(count) || count < 1) throw new RangeError(`TURNS must be a whole number from 1, not ${turns}`);
  return { engine, only, turns: count };
}

export function publish({ engine, only, turns }, version, rows) {
  if (rows.length === 0) throw new Error(`no row matches ${only}`);
  const processor = cpus()[0].model;
  mergeResults(engine, { version, processor, rows });
  console.log(`\n${version}, ${processor}; ns per element; turns: ${turns}\n\n${report(rows)}`);
}
