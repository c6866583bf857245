// Divides a graph into passes. A pass runs over one shape, reduces along one set of axes, and stores only its outputs.
//
// The graph is swept once from the results down. Each node is computed by every pass that needs it, unless one of them
// cannot or should not; then it is stored, by a pass of a higher level, which runs earlier.
import { sizeOf } from '../tensor/shapes.js';
import { compose, extentOf, isRowMajor, placeAt, rowMajor } from './layouts.js';
import { fold } from './nodes.js';

/**
 * @typedef {import('./nodes.js').Node} Node
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('../tensor/view.js').View} View
 * @typedef {import('./layouts.js').Place} Place
 * @typedef {{ type: Type, size: number, constant?: View }} Temporary
 * @typedef {object} Domain What a pass runs over.
 * @property {string} key
 * @property {number[]} shape
 * @property {boolean[]} [axes] Those that are worked along.
 * @property {string} [columns] The extent of a reduction's results.
 * @typedef {object} Draft Of a pass.
 * @property {number} level
 * @property {Domain} domain
 * @property {Node[]} roots
 * @property {Place[]} targets One for each root. A routine's roots are its streams, and it has one target or none.
 * @property {Set<Node>} loads The nodes that another pass has stored.
 * @property {number} alongSteps
 * @property {boolean} needsWholeColumns Whether a block must hold all the terms of a reduction.
 * @property {Node} [routine]
 * @typedef {object} Demand What the nodes above have asked of one.
 * @property {Map<Draft, boolean>} users The passes that need it, and whether as terms of a step along axes.
 * @property {Place[]} targets
 * @property {boolean} isRead Whether it is loaded from where it is stored.
 * @property {number} level The least for the pass that stores it.
 */

/** Where each needs a state of its own, a pass has at most this many steps along axes. */
export const MOST_STATES = 4;
const MOST_ROOTS = 64;
/** A part of up to this size is stored if that saves more time than a pass takes to start. */
const SMALL_BYTES = 1 << 22;
const PASS_NS = 500;
/** The level of copies that must be made before anything is written. */
const FIRST = 2 ** 30;

/** @type {(shape: number[], axes?: boolean[], columns?: string) => Domain} */
export const domainOver = (shape, axes, columns) => ({
  key: `${extentOf(shape)} ${columns ?? `along ${axes}`}`,
  shape,
  axes,
  columns,
});

/** @type {(node: Node) => Domain | undefined} */
const domainAlong = ({ along, kernel, shape }) =>
  along && domainOver(along.shape, along.axes, kernel?.reduces ? extentOf(shape) : undefined);

export class Division {
  /**
   * @param {Node[]} nodes As listed.
   * @param {{ node: Node, target: Place | undefined }[]} results
   * @param {Set<string>} longDomains The keys of those whose columns no block can hold.
   * @param {Set<Node>} endangered Loads that a target could overwrite.
   */
  constructor(nodes, results, longDomains, endangered) {
    this.longDomains = longDomains;
    /** @type {Draft[]} */
    this.drafts = [];
    /** @type {Map<string, Draft>} Those with room for more roots, by level and domain. */
    this.open = new Map();
    /** @type {Temporary[]} */
    this.temporaries = [];
    /** @type {Map<Node, Place>} Where each stored node lies, row-major. */
    this.homes = new Map();
    this.demandOf = fold(
      nodes,
      () => /** @type {Demand} */ ({ users: new Map(), targets: [], isRead: false, level: 0 }),
    );
    /** The domain of the step along axes that a node's pass would best include. */
    this.hintOf = fold(nodes, (node, /** @type {(Domain | undefined)[]} */ hints) =>
      node.kernel ? (domainAlong(node) ?? hints.find((hint) => hint && this.canGive(hint, node))) : undefined,
    );
    /** NaN for what follows a step along axes. A load that is used twice would count twice, over and over. */
    this.costOf = fold(nodes, ({ kernel, along }, /** @type {number[]} */ costs) =>
      along
        ? NaN
        : kernel
          ? Math.min(
              costs.reduce((sum, cost) => sum + cost, kernel.cost),
              1000,
            )
          : 0,
    );

    for (const { node, target } of results) if (target) this.demandOf(node).targets.push(target);
    for (const node of nodes.slice().reverse()) {
      const demand = this.demandOf(node);
      if (node.source) this.placeSource(node, node.source);
      else if (node.parts || node.routine) this.storeWhole(node, demand);
      else if (endangered.has(node)) this.store(node, { ...demand, level: FIRST });
      else if (this.mustStore(node, demand)) this.store(node, demand);
      else for (const [draft, isTerm] of demand.users) this.include(draft, node, isTerm);
    }
  }

  /**
   * Whether a pass over the domain can have the node as an output.
   * @param {Domain} domain
   * @param {Node} node
   */
  canGive({ key, shape, columns }, node) {
    const extent = extentOf(node.shape);
    return extent === columns || (extent === extentOf(shape) && !this.longDomains.has(key));
  }

  /**
   * Whether a pass can compute the node, and had better.
   * @param {Draft} draft
   * @param {Node} node
   * @param {boolean} isTerm
   */
  suits({ domain, alongSteps }, node, isTerm) {
    const own = domainAlong(node);
    if (own) {
      const isLong = this.longDomains.has(own.key);
      const sharesState = own.columns !== undefined && !isLong;
      return own.key === domain.key && !(isLong && isTerm) && (sharesState || alongSteps < MOST_STATES);
    }
    const repeats = sizeOf(domain.shape) - node.size;
    return !(node.size > 1 && node.size * node.type.bytes <= SMALL_BYTES && repeats * this.costOf(node) > PASS_NS);
  }

  /**
   * @param {Node} node
   * @param {Demand} demand
   */
  mustStore(node, { users, targets, isRead }) {
    if (node.layout) return false;
    // Each pass starts from the loads, so a chain of reductions would take quadratic time.
    const isOverworked = users.size > (node.size * node.type.bytes <= SMALL_BYTES ? 2 : 6);
    return (
      isOverworked ||
      isRead ||
      targets.length > 0 ||
      [...users].some(([user, isTerm]) => !this.suits(user, node, isTerm))
    );
  }

  /**
   * Has a pass compute or load the node.
   * @param {Draft} draft
   * @param {Node} node
   * @param {boolean} isTerm
   */
  include(draft, node, isTerm) {
    const { along, kernel, layout, inputs, size } = node;
    if (along && (++draft.alongSteps > MOST_STATES || isTerm) && kernel?.reduces) draft.needsWholeColumns = true;
    const { input: tabled, breakEven = 0, mostValues = 0 } = kernel?.table ?? {};
    inputs.forEach((input, k) => {
      const demand = this.demandOf(input);
      if (!layout) demand.users.set(draft, isTerm || !!along || !!demand.users.get(draft));
      // A table is chosen before its pass starts, by values that are stored.
      if (!layout && !(k === tabled && !input.layout && size >= breakEven && input.size <= mostValues)) return;
      demand.isRead = true;
      demand.level = Math.max(demand.level, draft.level + 1);
    });
  }

  /** @type {(level: number, domain: Domain) => Draft} */
  newDraft(level, domain) {
    const draft = { level, domain, roots: [], targets: [], loads: new Set(), alongSteps: 0, needsWholeColumns: false };
    this.drafts.push(draft);
    return draft;
  }

  /** @type {(level: number, node: Node) => Draft} A pass that can have the node as one more output. */
  draftFor(level, node) {
    const domain = this.hintOf(node) ?? domainOver(node.shape);
    // A lone copy needs no step, and has nothing to share.
    if (node.kernel?.isCopy && node.inputs[0].layout) return this.newDraft(level, domain);
    const key = `${level} ${domain.key}`;
    const draft = this.open.get(key);
    if (draft && draft.roots.length < MOST_ROOTS && this.suits(draft, node, false)) return draft;
    return /** @type {Draft} */ (this.open.set(key, this.newDraft(level, domain)).get(key));
  }

  /**
   * @param {Draft} draft
   * @param {Node} node
   * @param {Place[]} targets
   */
  addRoots(draft, node, targets) {
    const { columns } = draft.domain;
    if (columns !== undefined && columns !== extentOf(node.shape)) draft.needsWholeColumns = true;
    for (const target of targets) {
      draft.roots.push(node);
      draft.targets.push(target);
    }
  }

  /** @type {(node: Node, constant?: View) => Place} */
  temporaryFor({ type, shape, size }, constant) {
    return placeAt(type, rowMajor(shape), { buffer: -this.temporaries.push({ type, size, constant }) });
  }

  /** @type {(node: Node, source: NonNullable<Node['source']>) => void} */
  placeSource(node, { buffer, isInArena }) {
    const isGiven = typeof buffer === 'number';
    this.homes.set(
      node,
      isGiven ? placeAt(node.type, rowMajor([]), { buffer, isInArena }) : this.temporaryFor(node, buffer),
    );
  }

  /**
   * The pass that needs a node first stores it for the others, if it can.
   * @param {Node} node
   * @param {Demand} demand
   */
  store(node, { users, targets, isRead, level }) {
    const [first, second] = [...users.keys()].sort((a, b) => b.level - a.level);
    const isFirstFit =
      first?.level >= Math.max(level, (second?.level ?? -1) + 1) &&
      !first.routine &&
      this.canGive(first.domain, node) &&
      this.suits(first, node, !!users.get(first));
    const own = isFirstFit ? first : this.draftFor(Math.max(level, (first?.level ?? -1) + 1), node);
    for (const user of users.keys()) if (user !== own) isRead = !!user.loads.add(node);
    const home = targets.find(isRowMajor) ?? (isRead || targets.length === 0 ? this.temporaryFor(node) : targets[0]);
    this.homes.set(node, home);
    this.addRoots(own, node, targets.includes(home) ? targets : [...targets, home]);
    this.include(own, node, !!users.get(own));
  }

  /**
   * For what fills one place by itself: an assembly, or a routine.
   * @param {Node} node
   * @param {Demand} demand
   */
  storeWhole(node, { users, targets, isRead, level }) {
    const { inputs, parts, routine } = node;
    const takesStrides = (parts || routine?.isInPlace) && !isRead && users.size === 0;
    const isDirect = targets.length === 1 && (takesStrides || isRowMajor(targets[0]));
    const isOpen = !isRead && users.size + targets.length === 0;
    const home = isDirect ? targets[0] : this.temporaryFor(node);
    this.homes.set(node, home);
    const readers = [...users.keys()];
    if (!isDirect && targets.length > 0) {
      readers.push(this.draftFor(level, node));
      this.addRoots(readers[readers.length - 1], node, targets);
    }
    for (const reader of readers) {
      reader.loads.add(node);
      level = Math.max(level, reader.level + 1);
    }
    parts?.forEach((part, k) => {
      const demand = this.demandOf(inputs[k]);
      demand.targets.push(placeAt(home.type, /** @type {typeof part} */ (compose(home, node.shape, part)), home));
      demand.level = Math.max(demand.level, level);
    });
    if (!routine) return;
    const streams = inputs.filter((_, k) => routine.takes[k] === 'stream');
    const shape = streams[0]?.shape ?? [0];
    const draft = this.newDraft(
      level,
      domainOver(
        shape,
        shape.map(() => true),
      ),
    );
    Object.assign(draft, { routine: node, roots: streams, targets: isOpen ? [] : [home] });
    this.include(draft, node, false);
  }
}
