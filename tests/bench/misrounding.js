// node tests/bench/misrounding.js [file]: how many float32 powers each library misrounds, by the tests' reference.
// The file, if given, adds a set of inputs: a pair on each line, as hex bits.
import { readFileSync } from 'node:fs';
import { pow, tensor } from '../../js/dist/index.js';
import { correctPower } from '../reference/power.js';
import { seeded } from '../reference/random.js';
import { host } from './node-host.js';
import { table } from './report.js';
import { loadPeers } from './suite.js';

const random = seeded(1);
const column = (length, draw) => tensor(Float32Array.from({ length }, draw));
const sets = {
  random: [column(1e6, () => random.between(0.01, 10)), column(1e6, () => random.between(-3, 3))],
};
if (process.argv[2]) {
  const rows = readFileSync(process.argv[2], 'utf8').match(/^[\da-f]{8} [\da-f]{8}/gm);
  const bits = (k) => Uint32Array.from(rows, (row) => parseInt(row.split(' ')[k], 16));
  sets.file = [0, 1].map((k) => tensor(new Float32Array(bits(k).buffer)));
}

const ours = { name: 'lanewise', prepare: ({ inputs }) => ({ arrays: () => pow(...inputs) }) };
const rows = [];
for (const { name, prepare } of [ours, ...(await loadPeers(host))]) {
  const counts = [];
  for (const inputs of Object.values(sets)) {
    const [x, y] = inputs.map(({ data }) => data);
    const { data } = await (await prepare({ op: 'pow', inputs }, inputs[0])).arrays();
    counts.push(x.filter((base, i) => !Object.is(data[i], correctPower('float32', base, y[i]))).length);
  }
  rows.push([name, ...counts]);
}
console.log(table(['library', ...Object.entries(sets).map(([name, [x]]) => `${name} (${x.size})`)], rows));
