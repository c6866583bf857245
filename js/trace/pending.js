// What an operation returns while it is traced: a tensor whose elements are computed when something needs them.
import { reach } from '../tensor/shapes.js';
import { BaseTensor, Tensor } from '../tensor/tensor.js';
import { notRowMajor, tensorOfView } from '../tensor/view-tensor.js';
import { View } from '../tensor/view.js';
import { tracing } from './tracing.js';

/** @typedef {import('./tape.js').Entry} Entry */

// Symbols, which structuredClone passes by in a spread copy.
export const VIEW = /* @__PURE__ */ Symbol('lanewise.view');
const TENSOR = /* @__PURE__ */ Symbol('lanewise.tensor');

export const NO_DATA = /* @__PURE__ */ new Uint8Array(0);
const NO_CANVAS = /* @__PURE__ */ new Uint8ClampedArray(0);

/**
 * An own property, as a tensor's is, so that spreading a pending one works too.
 * @param {string} key
 */
const computedProperty = (key) => ({
  enumerable: true,
  /** @this {Pending} */
  get() {
    return this.settle(key)[key];
  },
});
const DATA = /* @__PURE__ */ computedProperty('data');
const STORAGE = /* @__PURE__ */ computedProperty('storage');

/**
 * @param {Entry} source
 * @param {Pick<View, 'type' | 'shape' | 'size' | 'isClamped'>} like
 */
export function pendingView(source, { type, shape, size, isClamped } = source.form) {
  const view = new View(isClamped ? NO_CANVAS : NO_DATA, type, shape, size, null, 0, 0);
  view.source = source;
  return view;
}

export class Pending extends BaseTensor {
  /**
   * @param {View} view
   * @param {boolean} [isView] Whether it shows its strides.
   */
  constructor(view, isView) {
    super();
    if (!view.strides) Object.defineProperty(this, 'data', DATA);
    this.shape = view.shape.slice();
    this.dtype = view.type.name;
    this.size = view.size;
    this[VIEW] = view;
    /** @type {any} */
    this[TENSOR] = null;
    if (!isView) return;
    Object.defineProperty(this, 'storage', STORAGE);
    const strides = view.allStrides().slice();
    Object.assign(this, { strides, offset: view.size > 0 ? 0 - reach(view.shape, strides).low : 0 });
  }

  /** @returns {never} */
  get data() {
    throw notRowMajor();
  }

  /**
   * The ordinary tensor.
   * @param {View} stored The elements of its source.
   */
  over(stored) {
    const view = this[VIEW];
    return 'strides' in this
      ? tensorOfView(view.within(stored))
      : new Tensor(stored.data, view.shape.slice(), view.type.name, view.size);
  }

  /** @param {string} call */
  settle(call) {
    const source = /** @type {Entry} */ (this[VIEW].source);
    return (this[TENSOR] ??= this.over(/** @type {View} */ (source.trace?.read(call, source))));
  }
}

/**
 * The view of a result of the running trace, unless the caller's code has its elements.
 * @param {unknown} value
 */
export function tracedView(value) {
  const view = tracing.trace !== null && value instanceof Pending ? value[VIEW] : null;
  return view?.source?.trace === tracing.trace && !view.source.exposed ? view : null;
}

/** @param {any} value */
export function isContainer(value) {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * Every place in nested arrays and plain objects that holds a pending tensor.
 * @param {any} root
 */
export function findPending(root) {
  /** @type {{ container: any, key: string | number, pending: Pending }[]} */
  const found = [];
  const containers = new Set([root]);
  for (const container of containers) {
    for (const key of Array.isArray(container) ? container.keys() : Object.keys(container)) {
      const item = container[key];
      if (item instanceof Pending) found.push({ container, key, pending: item });
      else if (isContainer(item)) containers.add(item);
    }
  }
  return found;
}
