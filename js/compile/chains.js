// Joins float32 arithmetic whose results nothing else needs into chains, which share a loop.
import { kernelOf } from './kernels.js';

/**
 * @typedef {import('./graph.js').Node} Node
 * @typedef {import('./kernels.js').Kernel} Kernel
 */

/** @type {Record<string, number[]>} The codes of chain.c, for a running value that is the first input and the second. */
const CODES = {
  add_float32: [1, 1],
  mul_float32: [2, 2],
  sub_float32: [3, 4],
  div_float32: [5, 6],
  minimum_float32: [7, 7],
  maximum_float32: [8, 8],
};
const MOST_STEPS = 4;
const FIRST_CODE_BIT = 5;

/**
 * Changes the nodes in place.
 * @param {Node[]} nodes As listed, just now, of a private graph.
 * @param {number} size Of the job. Work at a smaller size is left as it is.
 */
export function joinChains(nodes, size) {
  /** @type {Map<Node, { inputs: Node[], code: number, cost: number }>} */
  const chains = new Map();
  for (const node of nodes) {
    const { kernel, inputs } = node;
    const codes = kernel && node.size === size && CODES[kernel.name];
    if (!codes) continue;
    const joined = inputs.findIndex(
      (input) => input.uses === 1 && Number(chains.get(input)?.inputs.length) <= MOST_STEPS,
    );
    const running = joined >= 0 ? joined : inputs[0].size === size ? 0 : 1;
    const before = (joined >= 0 && chains.get(inputs[running])) || { inputs: [inputs[running]], code: 0, cost: 0 };
    const code = before.code | (codes[running] << (FIRST_CODE_BIT + 4 * (before.inputs.length - 1)));
    const chain = { inputs: [...before.inputs, inputs[1 - running]], code, cost: before.cost + kernel.cost };
    chains.set(node, chain);
    if (joined < 0) continue;
    node.inputs = chain.inputs;
    node.kernel = Object.assign(kernelOf('chain', code), {
      name: 'chain_float32',
      code,
      cost: Math.min(chain.cost / 2, 0.9),
    });
  }
}
