// Whole calls, not elements, are timed here.
import * as lanewise from '../../../js/dist/index.js';
import { agrees, assertSame } from '../agree.js';
import { SHORT_VECTORS } from '../cases/short-vectors.js';
import { interleave } from '../measure.js';

/** Calls in a row, so that the timing loop costs nothing beside them. */
const BATCH = 50;

/** Each contender gets a call site of its own, as it would have in a user's program. */
const batched = (fn, args) =>
  new Function(
    'fn',
    ...args.map((_, k) => `a${k}`),
    `return () => { for (let i = 0; i < ${BATCH}; i++) fn(${args.map((_, k) => `a${k}`)}); } // ${Math.random()}`,
  )(fn, ...args);

async function measure({ name, inputs: make, lanewise: formulaOf, loop }, { turns }) {
  const inputs = make();
  const plain = formulaOf(lanewise);
  const ways = { plain, fused: lanewise.fuse(plain), compiled: lanewise.compile(plain), loop };
  const runs = {};
  const results = {};
  for (const [way, fn] of Object.entries(ways)) {
    results[way] = lanewise.tensor(new Float32Array(inputs[0].length));
    runs[way] = batched(fn, [...inputs, results[way].data]);
    runs[way]();
  }
  for (const way of ['fused', 'compiled']) assertSame(`${name}, ${way}`, results[way], results.plain);
  if (!agrees(results.loop, results.plain, { slack: 1e-5 })) throw new Error(`${name}: the loop differs`);
  return interleave(runs, turns, BATCH, { warmUpCalls: 300 });
}

async function measureBroadcast(_, { turns }) {
  const [square, other] = [0, 1].map(() => lanewise.reshape(new Float32Array(16).fill(2), [4, 4]));
  const [x, y, row] = [square, other, new Float32Array(4).fill(2)].map((operand) => lanewise.tensor(operand));
  const runs = { arrays: batched(lanewise.mul, [x, row]), baseArrays: batched(lanewise.mul, [x, y]) };
  return { against: '[4,4] * [4,4]', ...(await interleave(runs, turns, BATCH, { warmUpCalls: 300 })) };
}

export const shortVectors = [
  { kind: 'short', group: 'short vectors', cases: SHORT_VECTORS, measure },
  {
    kind: 'multiple',
    group: 'short broadcast',
    cases: [{ name: '[4,4] * [4], ns a call' }],
    measure: measureBroadcast,
  },
];
