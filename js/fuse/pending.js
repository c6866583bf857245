// What an operation returns inside a fused function: a tensor whose elements are computed when something needs them.
import { resultOf } from '../arguments/out.js';
import { leaf, listNodes } from '../compile/graph.js';
import { pushDown } from '../compile/push-down.js';
import { stored } from '../runtime/compute.js';
import { recording } from '../runtime/writes.js';
import { reach } from '../tensor/shapes.js';
import { Tensor } from '../tensor/tensor.js';
import { notRowMajor, tensorOfView } from '../tensor/view-tensor.js';
import { View } from '../tensor/view.js';

/**
 * @typedef {import('../compile/graph.js').Node} Node
 * @typedef {import('../compile/push-down.js').Transform} Transform
 */

/** Each view of a formula copies its steps, so views of views could double them over and over. */
const MOST_COPIED_STEPS = 4096;

/** @type {Transform[]} */
const NO_TRANSFORMS = [];
const NO_DATA = /* @__PURE__ */ new Uint8Array(0);

/** An own property, as a tensor's is, so that spreading a pending one works too. */
const DATA = {
  enumerable: true,
  /** @this {Pending} */
  get() {
    return this.settle('data').data;
  },
};

const STORAGE = {
  enumerable: true,
  /** @this {Pending} */
  get() {
    return /** @type {any} */ (this.settle('storage')).storage;
  },
};

/**
 * A node with the same elements as `transform` of it.
 * @param {string} call
 * @param {Node} node
 * @param {Transform} transform It always suits a row-major view.
 * @param {number[]} shape Of the outcome.
 */
export function transformed(call, node, transform, shape) {
  if (node.kernel) {
    let nodes = listNodes([node]);
    if (nodes.some(({ along }) => along)) {
      for (const part of nodes) if (part.along) stored(call, part);
      nodes = listNodes([node]);
    }
    // A view at every step would take quadratic time, so a long formula of few elements is stored instead.
    const isModest = nodes.length <= Math.min(64 + node.size / 64, Math.max(MOST_COPIED_STEPS, 16 * node.depth));
    const moved = node.kernel && isModest && pushDown(nodes, transform, shape);
    if (moved) return moved;
    stored(call, node);
  }
  return leaf(/** @type {View} */ (transform(/** @type {View} */ (node.view))), node.writesSeen);
}

export class Pending extends Tensor {
  /**
   * @param {Node} source
   * @param {Transform[]} [transforms] What makes this a view of the source.
   * @param {View} [layout] Where that puts the view in the source's row-major elements.
   */
  constructor(source, transforms = NO_TRANSFORMS, layout = undefined) {
    super(NO_DATA, (layout ?? source).shape.slice(), source.type.name, (layout ?? source).size);
    if (!layout?.strides) Object.defineProperty(this, 'data', DATA);
    if (layout) Object.defineProperty(this, 'storage', STORAGE);
    /** Kept apart, so that a spread copy shows a tensor's properties and one more. */
    this.formula = {
      source,
      transforms,
      layout,
      writes: recording.writes,
      moved: /** @type {Node | null} */ (null),
      result: /** @type {any} */ (null),
    };
    if (!layout) return;
    this.strides = layout.allStrides().slice();
    this.offset = layout.size > 0 ? 0 - reach(layout.shape, this.strides).low : 0;
  }

  /** Lets Tensor's constructor pass without making `data` a plain property. */
  // @ts-expect-error An accessor stands for the property.
  set data(_) {}

  /** @returns {never} */
  get data() {
    throw notRowMajor();
  }

  /** @param {string} call */
  assertUsable(call) {
    if (this.formula.writes === recording.writes || this.formula.result) return;
    throw new TypeError(
      `${call}: this result was made in a fused function that has ended, and was never computed; ` +
        'return it from that function, alone or in an array or a plain object',
    );
  }

  /** @type {Transform} */
  transform(view) {
    return this.formula.transforms.reduce((/** @type {View | undefined} */ last, next) => last && next(last), view);
  }

  /**
   * Computes the elements, if that is still to do, and gives the ordinary tensor.
   * @param {string} call
   */
  settle(call) {
    const { formula } = this;
    if (formula.result) return formula.result;
    if (!formula.source.view) this.assertUsable(call);
    const view = formula.source.view ?? stored(call, formula.source);
    formula.result = formula.layout
      ? tensorOfView(/** @type {View} */ (this.transform(view)))
      : resultOf(view.derive(this.shape, view.size, null));
    return formula.result;
  }

  /**
   * The formula, as an operand; null once there are elements to read instead.
   * @param {string} call
   */
  toNode(call) {
    const { formula } = this;
    const { source, layout } = formula;
    if (source.view) return null;
    this.assertUsable(call);
    if (!layout) return source;
    if (layout.size === 0) return leaf(View.allocate(source.type, layout.shape, 0));
    return (formula.moved ??= transformed(call, source, (view) => this.transform(view), layout.shape));
  }

  /** Where the elements would be, had they been computed. */
  get layout() {
    const { source, layout } = this.formula;
    return layout ?? new View(NO_DATA, source.type, source.shape, source.size);
  }

  /**
   * @param {Transform} transform
   * @param {View} layout
   */
  viewed(transform, layout) {
    return new Pending(this.formula.source, [...this.formula.transforms, transform], layout);
  }
}
