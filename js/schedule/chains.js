// Has steps whose results nothing else needs share a loop: float32 arithmetic in a chain, and squares with their sum.
import { FIRST_LINK_BIT, LINK_BITS, MOST_LINKS, OF_SQUARES } from '../../wasm/constants.js';
import { kernelOf } from './kernels.js';
import { countUses, fold, listNodes, nodeOf, withInputs } from './nodes.js';

/** @typedef {import('./nodes.js').Node} Node */

/** Sums of so few terms have a quicker way of their own. */
const MOST_SHORT_ROW = 4;

/** @type {(sum: Node, terms: Node) => boolean} */
const isSumOfSquares = (sum, { kernel, inputs, size }) =>
  !!kernel && kernel.name === sum.kernel?.squaresAs && inputs[0] === inputs[1] && size > MOST_SHORT_ROW * sum.size;

/**
 * @param {Node[]} roots
 * @param {number} size Of the pass. Work at a smaller size is left as it is.
 */
export function withChains(roots, size) {
  const nodes = listNodes(roots);
  const uses = countUses(nodes, roots);
  /** @type {Map<Node, { inputs: Node[], code: number, cost: number }>} */
  const chains = new Map();
  /** @type {(node: Node, inputs: Node[]) => Node} */
  const join = (node, inputs) => {
    const { kernel, along } = node;
    if (along && isSumOfSquares(node, inputs[0]) && uses.get(node.inputs[0]) === 1)
      return nodeOf(node.type, node.shape, [inputs[0].inputs[0]], {
        kernel,
        along: { ...along, mode: along.mode | OF_SQUARES },
      });
    if (!kernel?.links || node.size !== size) return withInputs(node, inputs);
    const joined = node.inputs.findIndex(
      (input) => uses.get(input) === 1 && Number(chains.get(input)?.inputs.length) <= MOST_LINKS,
    );
    const running = joined >= 0 ? joined : inputs[0].size === size ? 0 : 1;
    const before = (joined >= 0 && chains.get(node.inputs[joined])) || { inputs: [inputs[running]], code: 0, cost: 0 };
    const code = before.code | (kernel.links[running] << (FIRST_LINK_BIT + LINK_BITS * (before.inputs.length - 1)));
    const chain = { inputs: [...before.inputs, inputs[1 - running]], code, cost: before.cost + kernel.cost };
    chains.set(node, chain);
    if (joined < 0) return withInputs(node, inputs);
    const cost = Math.min(chain.cost / 2, 0.9);
    return nodeOf(node.type, node.shape, chain.inputs, { kernel: { ...kernelOf('chain', 'float32'), code, cost } });
  };
  return roots.map(fold(nodes, join));
}
