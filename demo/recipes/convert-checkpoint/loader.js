// Makes each new tensor when its turn comes. It holds two inputs and one output, in memory that it reuses.
import { fromBytes } from 'lanewise';
import { computeInto, decodeScale } from './compute.js';
import { FLOAT_BYTES, sizeOf } from './plan.js';

/**
 * @typedef {import('./plan.js').Term} Term
 * @typedef {import('./compute.js').Tensor | import('lanewise/io').RawTensor} Loaded
 */

/** @param {Loaded} loaded */
export function bytesOf(loaded) {
  const { buffer, byteOffset, byteLength } = 'data' in loaded ? loaded.data : loaded.bytes;
  return Buffer.from(buffer, byteOffset, byteLength);
}

/** @type {(shape: number[], dtype: string) => number} */
const floatBytes = (shape, dtype) => sizeOf(shape) * (FLOAT_BYTES.get(dtype) ?? 0);

/** @param {number[]} numbers */
const largest = (numbers) => numbers.reduce((a, b) => Math.max(a, b), 0);

/** @param {Term} term */
async function readTerm({ stored, scale }) {
  const [values, factors] = await Promise.all([
    stored.file.read(stored.name),
    scale?.stored.file.read(scale.stored.name),
  ]);
  return { values, scale: scale && factors && decodeScale(factors, scale.shape), isBlocks: scale?.isBlocks };
}

/**
 * @param {Map<string, Term[]>} plan
 * @param {import('./pool.js').Pool} pool Where the inputs are read into.
 * @param {import('./convert.js').Options} options
 * @returns {(name: string) => Promise<Loaded>} A tensor is good until the next is asked for.
 */
export function createLoader(plan, pool, options) {
  const { dtype } = options;
  const floats = [...plan.values()].filter(([{ stored }]) => FLOAT_BYTES.has(stored.dtype));
  const nextAfter = new Map(floats.map((terms, i) => [terms, floats[i + 1]]));
  pool.capacity = largest(floats.flat().map(({ stored }) => floatBytes(stored.shape, stored.dtype)));
  const output = new ArrayBuffer(largest(floats.map(([{ stored }]) => floatBytes(stored.shape, dtype))));

  /** @type {Map<Term, ReturnType<typeof readTerm>>} */
  const readAhead = new Map();
  /** @type {import('./compute.js').Operand[]} */
  let operands = [];

  return async (name) => {
    for (const { values } of operands) pool.giveBack(bytesOf(values));
    const terms = /** @type {Term[]} */ (plan.get(name));
    operands = await Promise.all(terms.map((term) => readAhead.get(term) ?? readTerm(term)));
    readAhead.delete(terms[0]);

    const [a, b = a] = operands.map(({ values }) => values);
    if (!FLOAT_BYTES.has(a.dtype)) {
      if (bytesOf(a).equals(bytesOf(b))) return a;
      throw new Error(`${name} differs between the two models, and ${a.dtype} cannot be merged`);
    }

    // The next tensor is read while this one is computed. A merge has its two inputs already.
    const next = nextAfter.get(terms);
    if (next?.length === 1) {
      const reading = readTerm(next[0]);
      reading.catch(() => {}); // It fails when its turn comes.
      readAhead.set(next[0], reading);
    }
    const out = fromBytes(new DataView(output, 0, floatBytes(a.shape, dtype)), { dtype, shape: a.shape });
    computeInto(out, operands, options);
    return out;
  };
}
