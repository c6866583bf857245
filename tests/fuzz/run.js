// node tests/fuzz/run.js [--seed 1] [--programs 100000] [--failures 1]
// To replay a failure, give its seed and one program. If it needs what earlier seeds left in a cache, start before it.
import { parseArgs } from 'node:util';
import { search } from './search.js';

const option = (value) => ({ type: 'string', default: String(value) });
const { values } = parseArgs({ options: { seed: option(1), programs: option(100_000), failures: option(1) } });

const counts = {};
let failures = 0;
const tally = (name) => (counts[name] = (counts[name] ?? 0) + 1);
for await (const report of search(Number(values.seed), Number(values.programs), tally)) {
  console.log(report);
  if (++failures >= Number(values.failures)) break;
}
const ways = Object.entries(counts).filter(([name]) => !/^(call|reference|repeat with new) \w+$/.test(name));
console.log(`${failures} failures. Programs: ${ways.map(([name, count]) => `${count} ${name}`).join(', ')}`);
process.exitCode = failures > 0 ? 1 : 0;
