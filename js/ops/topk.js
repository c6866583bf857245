// topk is three calls: one ranks the rows, and the others take the values and the indices out of its entries.
import { GREATEST, OF_FLOATS, OF_UNSIGNED, RANKED_BYTES, RANKED_INDEX_BYTE } from '../../wasm/constants.js';
import { readAxis, readFlag, readInteger, readOptions, readSettings } from '../arguments/options.js';
import { Plain } from '../arguments/plain.js';
import { topRoutine } from '../routines/top.js';
import { converted } from '../schedule/casts.js';
import { copied, loaded, nodeOf } from '../schedule/nodes.js';
import { TYPES, typeOfSize } from '../tensor/dtypes.js';
import { checkedSize, rowMajorStrides } from '../tensor/shapes.js';
import { deliver, perform, readInput, rowOf } from './call.js';
import { atLeast32Bits, ownNode } from './promotion.js';

const call = 'topk';
const OPTIONS = ['axis', 'largest'];
/** A row's entries must fit in a WebAssembly memory. */
const MOST_K = 2 ** 26;

/** @type {(list: number[], from: number, to: number) => number[]} */
function moved(list, from, to) {
  const copy = list.slice();
  copy.splice(to, 0, ...copy.splice(from, 1));
  return copy;
}

/** The result has the other axes, then k entries, then the items of an entry. */
const RANK = /* @__PURE__ */ rowOf(
  call,
  (_, [input], { k: count, axis: option = -1, largest = true }) => {
    const x = ownNode(call, 'x', input);
    if (x.type.kind === 'complex')
      throw new TypeError(`${call}: ${x.type.name} is not supported; pass real values, such as those of abs`);
    const axis = readAxis(call, 'axis', option, x.shape);
    const length = x.shape[axis];
    const k = readInteger(call, 'k', count, 0);
    if (k > length)
      throw new RangeError(`${call}: k is ${k}, and the axis has ${length} elements; ask for at most that`);
    if (k > MOST_K) throw new RangeError(`${call}: k is ${k}; the limit is 2^26`);
    const wide = atLeast32Bits(x.type);
    const mode =
      (wide.isExact ? 0 : OF_FLOATS) |
      (wide.kind === 'uint' ? OF_UNSIGNED : 0) |
      (readFlag(call, 'largest', largest) ? GREATEST : 0);
    const [shape, strides] = [x.shape, rowMajorStrides(x.shape)].map((list) => moved(list, axis, list.length));
    const entries = [...shape.slice(0, -1), k, RANKED_BYTES / wide.bytes];
    checkedSize(call, 'its working memory', entries);
    const rows = converted(loaded(x, { shape, strides, offset: 0 }), wide);
    return nodeOf(wide, entries, [rows], { routine: topRoutine(length, k, mode) });
  },
  true,
);

/** The values as `dtype`, or without one the indices. */
const UNPACK = /* @__PURE__ */ rowOf(
  call,
  (_, [input], { axis = -1, dtype }) => {
    const entries = ownNode(call, 'x', input);
    const { bytes } = entries.type;
    const [shape, strides] = [entries.shape, rowMajorStrides(entries.shape)].map((list) =>
      moved(list.slice(0, -1), -1, (Number(axis) + list.length - 1) % (list.length - 1)),
    );
    const items = loaded(entries, { shape, strides, offset: dtype ? 0 : RANKED_INDEX_BYTE / bytes });
    return dtype
      ? converted(items, TYPES[/** @type {keyof TYPES} */ (dtype)])
      : converted(copied(items, typeOfSize('int', bytes)), TYPES.int32);
  },
  true,
);

/** @type {(x: unknown, k: unknown, options?: unknown) => unknown} */
export function topk(x, k, options) {
  const settings = readSettings(readOptions(call, options, OPTIONS), OPTIONS, 'k', k);
  const operand = readInput(call, 'x', x);
  const { name } = operand instanceof Plain ? operand.defaultType : operand.type;
  const entries = perform(RANK, [operand], settings);
  const { axis } = settings;
  return {
    values: deliver(UNPACK, [entries], { axis, dtype: name }, undefined),
    indices: deliver(UNPACK, [entries], { axis }, undefined),
  };
}
