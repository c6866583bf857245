// Computes formulas. Most are one job; a part that does not belong in that job's blocks is computed before it.
import { joinChains } from '../compile/chains.js';
import { withCommonSteps } from '../compile/common-steps.js';
import { copied, listNodes } from '../compile/graph.js';
import { MOST_WHOLE } from '../compile/job.js';
import { sameShape } from '../tensor/shapes.js';
import { View } from '../tensor/view.js';
import { usePowerTables } from './power-tables.js';
import { mayUseLookUps, useLookUps } from './look-ups.js';
import { TABLE_BYTES } from './memory.js';
import { isEndangered } from './overlap.js';
import { graphOf, planTask, runTask, sizeOfDomain } from './run.js';
import { computeSmall } from './small.js';
import { assertCurrent, noteWrite, writeCount } from './writes.js';

/**
 * @typedef {import('../compile/graph.js').Node} Node
 * @typedef {import('./run.js').Graph} Graph
 */

/** How much one job may store of its small parts. */
const MOST_STORED_BYTES = 1 << 22;
/** What a job of its own costs, beside its elements. */
const JOB_NS = 2000;
const LEAST_FOR_SMALL_PARTS = 512;
/** Under this many elements, looking for steps that are spelt twice takes longer than it could save. */
const LEAST_FOR_COMMON_STEPS = 8192;

/**
 * Computes nodes of one shape, which are leaves from then on.
 * @param {string} call
 * @param {Node[]} nodes
 */
export function storeAll(call, nodes) {
  const views = compute(call, nodes);
  for (let k = 0; k < nodes.length; k++) {
    nodes[k].becomeLeaf(views[k]);
    nodes[k].writesSeen = writeCount();
  }
}

/**
 * The node's elements, computed now if need be.
 * @param {string} call
 * @param {Node} node
 */
export function stored(call, node) {
  if (node.view) assertCurrent(call, [node]);
  else storeAll(call, [node]);
  return /** @type {View} */ (node.view);
}

/**
 * @param {Node} a
 * @param {Node} b
 */
const isAlongSame = (a, b) =>
  a === b ||
  (a.kernel?.reduces &&
    sameShape(a.inputs[0].shape, b.inputs[0].shape) &&
    sameShape(a.shape, b.shape) &&
    b.kernel?.reduces);

/**
 * Whether a later step needs a reduction's results beside its terms, or there are several reductions.
 * @param {Graph} graph
 */
function wantsWholeColumns({ nodes, roots, along }) {
  if (!along?.kernel?.reduces) return false;
  return roots[0].size > along.size || nodes.some((node) => node.along && node !== along);
}

/**
 * Each job computes its formula from the leaves, so a chain of reductions would take quadratic time. A result that many
 * jobs have needed is stored instead; sooner if it is small.
 * @param {Node} node
 */
const isOverworked = ({ kernel, passes, size, type }) =>
  kernel && passes >= (size * type.bytes <= MOST_STORED_BYTES ? 2 : 6);

/**
 * Lists the graph, once all that cannot share the roots' job is stored.
 * @param {string} call
 * @param {Node[]} roots
 * @returns {Graph}
 */
function listJob(call, roots) {
  const nodes = listNodes(roots);
  const { shape } = roots[0];
  /** @type {Node | undefined} */
  let along;
  let overworked;
  let hasAlong = false;
  for (const node of nodes) {
    if (node.passes > 0 && isOverworked(node)) overworked = node;
    if (!node.along) continue;
    hasAlong = true;
    if (sameShape(shape, node.shape) || sameShape(shape, node.along.shape)) along = node;
  }
  assertCurrent(call, nodes);
  if (overworked && !roots.some(isOverworked)) {
    stored(call, overworked);
    return listJob(call, roots);
  }
  const graph = { nodes, roots, along };
  if (!hasAlong) return graph;

  const isTooLong =
    along?.kernel?.reduces &&
    along !== roots[0] &&
    !wantsWholeColumns(graph) &&
    along.inputs[0].size > MOST_WHOLE * along.size;
  const misfits = nodes.filter((node) => node.along && (!along || isTooLong || !isAlongSame(node, along)));
  if (misfits.length === 0) return graph;
  for (const node of misfits) stored(call, node);
  return listJob(call, roots);
}

/**
 * Computes costly work on small operands at their own size.
 * @param {string} call
 * @param {Graph} graph
 * @param {number} size
 * @returns {boolean} Whether there was any.
 */
function storeSmallParts(call, { nodes, roots }, size) {
  if (size < LEAST_FOR_SMALL_PARTS || nodes.every((node) => node.view || node.size === size || node.size === 1))
    return false;
  /** @type {Map<Node, number>} NaN for what follows a reduction, which is at its own size already. */
  const costs = new Map();
  for (const node of nodes) {
    const cost = node.inputs.reduce((sum, input) => sum + Number(costs.get(input)), node.kernel?.cost ?? 0);
    costs.set(node, node.along ? NaN : Math.min(cost, 1000));
  }
  let room = MOST_STORED_BYTES;
  const needed = new Set(roots);
  for (const node of nodes.slice().reverse()) {
    if (!needed.has(node)) continue;
    const bytes = node.size * node.type.bytes;
    const saving = (size - node.size) * Number(costs.get(node));
    if (node.size > 1 && bytes <= room && saving > JOB_NS && !roots.includes(node)) {
      room -= bytes;
      stored(call, node);
    }
    for (const input of node.inputs) needed.add(input);
  }
  return room < MOST_STORED_BYTES;
}

/**
 * The graph, or a copy of it, made quicker and safe from `out`.
 * @param {string} call
 * @param {Graph} graph
 * @param {View | undefined} out
 * @param {boolean} mayLookUp
 * @returns {Graph}
 */
function prepared(call, graph, out, mayLookUp) {
  const size = sizeOfDomain(graph);
  if (storeSmallParts(call, graph, size)) graph = graphOf(graph.roots);
  const isAtRisk = (/** @type {Node} */ { view }) => out && view && isEndangered(view, out);
  const needsCopies = out && graph.nodes.some(isAtRisk);
  const wantsLookUps = mayLookUp && mayUseLookUps(graph.nodes);
  const isRewritten = needsCopies || wantsLookUps || (size >= LEAST_FOR_COMMON_STEPS && graph.nodes.length > 3);
  if (isRewritten) graph = graphOf(withCommonSteps(graph.nodes, graph.roots));
  /** @param {Node} formula */
  const valuesOf = (formula) => compute(call, [formula], undefined, false)[0];
  for (const node of needsCopies ? graph.nodes.filter(isAtRisk) : []) node.becomeLeaf(valuesOf(copied(node)));
  const tableBytes = wantsLookUps ? useLookUps(graph.nodes, graph.roots, TABLE_BYTES, valuesOf) : 0;
  if (needsCopies || wantsLookUps) graph = graphOf(graph.roots);
  if (isRewritten) joinChains(graph.nodes, size);
  return usePowerTables(graph.nodes, TABLE_BYTES - tableBytes, valuesOf) || isRewritten ? graphOf(graph.roots) : graph;
}

/**
 * @param {string} call
 * @param {Node[]} roots Of one shape.
 * @param {View} [out] For a lone root. The result is as if every input had been read first.
 * @param {boolean} [mayLookUp]
 * @returns {View[]} `out`, or fresh views.
 */
export function compute(call, roots, out, mayLookUp = true) {
  if (roots[0].size === 0) return allocate(roots, out);
  const small = computeSmall(roots, out);
  if (small) return small;
  const given = listJob(call, roots);
  for (const node of given.nodes) node.passes++;
  const graph = prepared(call, given, out, mayLookUp);

  const outs = allocate(roots, out);
  const task = planTask(graph, outs, wantsWholeColumns(graph));
  // Only a lone reduction at the root can take its columns block by block.
  if (task.job.isAccumulating && (roots.length > 1 || graph.along !== graph.roots[0] || wantsWholeColumns(graph))) {
    for (const node of given.nodes) node.passes--;
    for (const node of given.nodes) if (node.along && (node !== roots[0] || roots.length > 1)) stored(call, node);
    return compute(call, roots, out, mayLookUp);
  }
  runTask(task);
  return outs;
}

/**
 * @param {Node[]} roots
 * @param {View | undefined} out
 */
const allocate = (roots, out) => (out ? [out] : roots.map(({ type, shape, size }) => View.allocate(type, shape, size)));

/**
 * @param {string} call
 * @param {Node} root
 * @param {View} out
 */
export function computeInto(call, root, out) {
  compute(call, [root], out);
  noteWrite(out);
}
