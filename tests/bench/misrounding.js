// node tests/bench/misrounding.js [file]: how many float32 results each library misrounds, by references that share
// nothing with the package. The file, if given, adds a set of powers: a pair on each line, as hex bits.
import { readFileSync } from 'node:fs';
import { tensor } from '../../js/dist/index.js';
import { correctPower } from '../reference/power.js';
import { seeded } from '../reference/random.js';
import { correctlyRounded } from '../verify/oracle.js';
import { argumentsOf, CIRCULAR, DOMAINS } from './cases/jobs.js';
import { onArrays } from './contenders/lanewise.js';
import { PEERS } from './contenders/peers.js';
import { host } from './node-host.js';
import { table } from './report.js';

const COUNT = 1e6;
const TERMS = 1000;

const random = seeded(1);
const uniform = (low, high, shape = [COUNT]) =>
  tensor(
    Float32Array.from({ length: COUNT }, () => random.between(low, high)),
    { shape },
  );

function powers(name, inputs) {
  const [x, y] = inputs.map(({ data }) => data);
  return { name, op: 'pow', inputs, correct: x.map((base, i) => correctPower('float32', base, y[i])) };
}

function pairsIn(file) {
  const rows = readFileSync(file, 'utf8').match(/^[\da-f]{8} [\da-f]{8}/gm);
  const bits = (k) => Uint32Array.from(rows, (row) => parseInt(row.split(' ')[k], 16));
  return [0, 1].map((k) => tensor(new Float32Array(bits(k).buffer)));
}

function values(op, [low, high]) {
  const inputs = argumentsOf(op, () => uniform(low, high));
  const correct = inputs[0].data.map((value, i) => correctlyRounded(op, 'float32', value, inputs[1]?.data[i]));
  return { name: `${op}, ${low} to ${high}`, op, inputs, correct };
}

function hardCases(op) {
  const lines = readFileSync('tests/node/hard-cases.txt', 'utf8').matchAll(
    new RegExp(`^${op} float32 (\\S+ \\S+)`, 'gm'),
  );
  const rows = [...lines].map(([, words]) => words.split(/[ ,]/));
  const columns = rows[0].map((_, k) => new Float32Array(Uint32Array.from(rows, (row) => parseInt(row[k], 16)).buffer));
  const correct = columns.pop();
  return { name: `${op}, hard cases`, op, inputs: columns.map((column) => tensor(column)), correct };
}

/** Adds whole multiples of the least float32. The double is rounded to odd, so that only the last rounding counts. */
function correctSum(terms) {
  const total = terms.reduce((sum, term) => sum + BigInt(term * 2 ** 149), 0n);
  const size = total < 0n ? -total : total;
  const dropped = BigInt(Math.max(size.toString(2).length - 53, 0));
  const kept = size >> dropped;
  const odd = kept << dropped === size ? kept : kept | 1n;
  return Math.fround((total < 0n ? -1 : 1) * Number(odd) * 2 ** (Number(dropped) - 149));
}

function sums(low, high) {
  const x = uniform(low, high, [COUNT / TERMS, TERMS]);
  const rows = Array.from({ length: x.shape[0] }, (_, row) => x.data.subarray(row * TERMS, (row + 1) * TERMS));
  return { name: `sum of ${TERMS}, ${low} to ${high}`, op: 'sum', axis: 1, inputs: [x], correct: rows.map(correctSum) };
}

async function countMisrounded(job) {
  const ours = onArrays(job)();
  const results = [ours];
  for (const peer of PEERS) {
    const entrant = await peer.prepare(job, ours, host);
    results.push(await entrant?.arrays());
    await entrant?.release?.();
  }
  const count = ({ data }) => job.correct.filter((value, i) => !Object.is(data[i], value)).length;
  const counts = [job.correct.length, ...results.map((result) => result && count(result))];
  return [job.name, ...counts.map((value) => value?.toLocaleString('en-US') ?? '')];
}

const jobs = [
  powers('pow, random', [uniform(0.01, 10), uniform(-3, 3)]),
  ...(process.argv[2] ? [powers('pow, from the file', pairsIn(process.argv[2]))] : []),
  ...Object.entries(DOMAINS).map(([op, domain]) => values(op, domain)),
  sums(0, 1),
  sums(-1, 1),
  ...CIRCULAR.map((op) => values(op, [-1e6, 1e6])),
  ...[...CIRCULAR, 'asin', 'acos', 'atan', 'atan2'].map(hardCases),
];
const rows = [];
for (const job of jobs) rows.push(await countMisrounded(job));
console.log(table(['float32', 'results', 'lanewise', ...PEERS.map(({ name }) => name)], rows));
