// Plans how results are computed: a list of passes. It knows shapes and layouts, but no element, and computes nothing.
import { MOST_COLUMNS } from '../../wasm/constants.js';
import { FRAME_BYTES, TABLE_BYTES } from '../runtime/memory.js';
import { sameShape, sizeOf } from '../tensor/shapes.js';
import { withChains } from './chains.js';
import { asWork } from './graph.js';
import { planJob } from './job.js';
import { broadcastStrides, extentOf, placeAt } from './layouts.js';
import { withLookUps } from './look-ups.js';
import { constantOf, fold, listNodes, nodeOf, withInputs } from './nodes.js';
import { Division, domainOver } from './passes.js';
import { compileProgram } from './program.js';
import { withTables } from './tables.js';

/**
 * @typedef {import('./nodes.js').Node} Node
 * @typedef {import('./layouts.js').Place} Place
 * @typedef {import('./passes.js').Draft} Draft
 * @typedef {object} Way
 * @property {import('./job.js').Job} job
 * @property {Place[]} places
 * @property {import('./tables.js').Recipe[]} tables
 * @property {import('../runtime/executor.js').Executor | null} executor Where the runtime keeps the one outside arenas.
 * @typedef {object} Pass
 * @property {Way[]} ways The first whose look-up tables exist is taken. The last needs none, and an empty pass has no way.
 * @property {import('./nodes.js').Routine | undefined} routine It drives the job, whose outputs are its streams.
 * @property {Place[]} stored The routine's other inputs.
 * @property {Place[]} targets
 * @property {number} arena The buffer in whose arena the pass runs, or -1.
 * @property {number[]} creates The temporaries that it is the first to use.
 * @property {number[]} frees
 * @typedef {object} Risk A load that `out` could overwrite, should they turn out to overlap.
 * @property {number} load
 * @property {Place} place
 * @property {Place | undefined} twin Where it is written to, if each element may be replaced by its own result.
 * @typedef {{ passes: Pass[], temporaries: import('./passes.js').Temporary[], risks: Risk[] }} Schedule
 */

/**
 * @param {Draft} draft
 * @param {Node[]} given The roots, whose leaves have places.
 * @returns {Way}
 */
function planWay({ domain, targets, routine, needsWholeColumns }, given) {
  const isAlong = routine || listNodes(given).some(({ along }) => along);
  // Other passes may have taken all of its steps along axes.
  const isPlain = !isAlong && targets.every(({ shape }) => extentOf(shape) === extentOf(targets[0].shape));
  const { shape, axes, columns } = isPlain ? domainOver(targets[0].shape) : domain;
  const size = sizeOf(shape);
  const roots = withTables(withChains(given, size), TABLE_BYTES);
  const nodes = listNodes(roots);
  const places = [...(routine ? [] : targets), ...nodes.flatMap(({ place }) => place ?? [])];
  const alongNodes = nodes.filter(({ along }) => along);
  const reduces = columns !== undefined;
  const isOrdered = !reduces || alongNodes.some(({ along }) => along?.isOrdered);
  const widest = alongNodes.reduce((most, { inputs }) => Math.max(most, inputs[0].type.bytes), 4);
  const plan = (/** @type {boolean} */ hasOneColumn) => {
    const conditions = { size, reducedAxes: reduces ? axes : undefined, hasOneColumn, sharesState: needsWholeColumns };
    const program = compileProgram(
      nodes,
      roots,
      routine ? undefined : targets.map((target) => target.shape),
      conditions,
    );
    const mostColumns = hasOneColumn ? 1 : (MOST_COLUMNS * 4) / widest;
    const along = axes && { axes, isOrdered, reduces, mostColumns, needsWholeColumns };
    return planJob(program, shape, places, along, FRAME_BYTES, routine?.routine?.scratchBytes ?? 0);
  };
  const job = plan(false);
  const tables = nodes.flatMap(({ table }) => table ?? []);
  return { job: reduces && needsWholeColumns && job.columns === 1 ? plan(true) : job, places, tables, executor: null };
}

/**
 * @param {Division} division
 * @param {Draft} draft
 * @param {boolean} mayLookUp
 * @returns {Pass & { loads: [Node, Place][] }}
 */
function planPass(division, draft, mayLookUp) {
  const { routine, targets, domain, needsWholeColumns } = draft;
  const homeOf = (/** @type {Node} */ node) => /** @type {Place} */ (division.homes.get(node));
  /** @type {[Node, Place][]} */
  const loads = [];
  const placeOf = (/** @type {Node} */ node) => {
    const { layout, inputs, type } = node;
    if (!layout || draft.loads.has(node)) return homeOf(node);
    const home = homeOf(inputs[0]);
    const place = placeAt(type, { ...layout, offset: home.offset + layout.offset }, home);
    if (home.buffer >= 0) loads.push([node, place]);
    return place;
  };
  const isLeaf = (/** @type {Node} */ node) => node.layout || draft.loads.has(node);
  /** @type {(node: Node, place: Place) => Node} */
  const leafAt = ({ type, shape }, place) => nodeOf(type, shape, [], { place });
  /** @type {(node: Node, inputs: Node[]) => Node} Registers know only an element's size, so they need no copies. */
  const detach = (node, inputs) =>
    isLeaf(node) ? leafAt(node, placeOf(node)) : node.kernel?.isCopy ? inputs[0] : withInputs(node, inputs);
  const roots = draft.roots.map(fold(listNodes(draft.roots, isLeaf), detach));
  const stored = routine?.inputs.filter((_, k) => routine.routine?.takes[k] !== 'stream').map(placeOf) ?? [];

  const ways = sizeOf(domain.shape) > 0 ? [planWay(draft, roots)] : [];
  const lookedUp =
    mayLookUp &&
    withLookUps(roots, TABLE_BYTES, (view) => {
      const node = constantOf(view);
      return leafAt(node, division.temporaryFor(node, view));
    });
  const quicker = lookedUp && ways.length > 0 && planWay(draft, lookedUp);
  if (quicker && !(needsWholeColumns && quicker.job.isAccumulating)) ways.unshift(quicker);

  const [largest] = [...targets, ...stored, ...(ways[0]?.places ?? [])]
    .filter(({ isInArena }) => isInArena)
    .sort((a, b) => sizeOf(b.shape) - sizeOf(a.shape));
  return {
    ways,
    routine: routine?.routine,
    stored,
    targets,
    arena: largest?.buffer ?? -1,
    creates: [],
    frees: [],
    loads,
  };
}

/**
 * @param {ReturnType<typeof planPass>[]} passes
 * @param {number} out
 * @param {Node[]} nodes
 * @returns {Risk[]}
 */
function listRisks(passes, out, nodes) {
  const first = passes.findIndex(({ targets }) => targets.some(({ buffer }) => buffer === out));
  if (first < 0) return [];
  const later = passes.slice(first);
  const [target, ...others] = later.flatMap(({ targets }) => targets.filter(({ buffer }) => buffer === out));
  const isAtOnce = later.length === 1 && others.length === 0 && !later[0].routine;
  // A lone block is loaded before anything is stored, unless it is worked on where it lies.
  if (isAtOnce && !target.isInArena && later[0].ways.every(({ job }) => job.blocks === 1)) return [];
  const rank = target.shape.length;
  const isTwin = (/** @type {Place} */ place) =>
    place.type.bytes === target.type.bytes &&
    sizeOf(place.shape) === sizeOf(target.shape) &&
    sameShape(broadcastStrides(place, rank), broadcastStrides(target, rank));
  const indices = new Map(nodes.map((node, index) => [node, index]));
  return later.flatMap(({ loads }) =>
    loads
      .filter(([node]) => node.inputs[0].source)
      .map(([node, place]) => ({
        load: Number(indices.get(node)),
        place,
        twin: isAtOnce && isTwin(place) ? target : undefined,
      })),
  );
}

/**
 * @param {{ node: Node, target: Place | undefined }[]} given Only a routine may be without a target.
 * @param {object} conditions
 * @param {number} [conditions.out] The buffer that may overlap others. The result is as if they had all been read first.
 * @param {number[]} [conditions.endangered] The loads that it does overlap, as a schedule's risks count them.
 * @param {boolean} [conditions.mayLookUp]
 * @returns {Schedule}
 */
export function schedule(given, { out = NaN, endangered = [], mayLookUp = true }) {
  const results = given.map(({ node, target }) => ({ node: asWork(node), target }));
  const nodes = listNodes(results.map(({ node }) => node));
  const writesOut = (/** @type {Draft} */ { targets }) => Number(targets.some(({ buffer }) => buffer === out));
  /** Whether a block can hold whole columns shows only once its registers are known. */
  const longDomains = new Set();
  for (;;) {
    const known = longDomains.size;
    const division = new Division(nodes, results, longDomains, new Set(endangered.map((load) => nodes[load])));
    const drafts = division.drafts.sort((a, b) => b.level - a.level || writesOut(a) - writesOut(b));
    const passes = drafts.map((draft) => planPass(division, draft, mayLookUp));
    drafts.forEach(({ needsWholeColumns, domain }, k) => {
      if (needsWholeColumns && passes[k].ways.some(({ job }) => job.isAccumulating)) longDomains.add(domain.key);
    });
    if (longDomains.size > known) continue;

    const risks = listRisks(passes, out, nodes);
    /** @type {Map<number, Pass>} */
    const lastUsers = new Map();
    for (const pass of passes) {
      pass.loads = [];
      for (const { buffer } of [...pass.targets, ...pass.stored, ...pass.ways.flatMap(({ places }) => places)]) {
        if (buffer >= 0) continue;
        if (!lastUsers.has(buffer)) pass.creates.push(~buffer);
        lastUsers.set(buffer, pass);
      }
    }
    for (const [buffer, pass] of lastUsers) pass.frees.push(~buffer);
    return { passes, temporaries: division.temporaries, risks };
  }
}
