// On a handful of elements, building a call's graph takes longer than computing it. So an elementwise operation keeps the
// frame of each pair of dtypes that it has met, and a like call goes straight there.
import { readOut, resultOf } from '../arguments/out.js';
import { Plain } from '../arguments/plain.js';
import { mainEngine } from '../runtime/loader.js';
import { takesTables } from '../runtime/power-tables.js';
import { get, isWhole, LEAST_FOR_TABLES, put, SMALL, smallFrame } from '../runtime/small.js';
import { noteWrite } from '../runtime/writes.js';
import { ALL_TYPES } from '../tensor/dtypes.js';
import { sameShape } from '../tensor/shapes.js';

/**
 * @typedef {import('../tensor/view.js').View} View
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {object} Shortcut
 * @property {import('../runtime/frame.js').Frame} frame
 * @property {Type} type Of the result.
 * @property {number} x Its address.
 * @property {number} y
 * @property {Type} held What y is there.
 * @property {number} most Elements. A longer power may be better served by a table.
 */

/**
 * Tells apart the calls that can have a shortcut: a short tensor, and another of its shape or a number. Else -1.
 * @param {View | Plain} x
 * @param {View | Plain} y
 */
export function formOf(x, y) {
  if (x instanceof Plain || x.size < 2 || x.size > SMALL || !isWhole(x)) return -1;
  const first = x.type.id * (ALL_TYPES.length + 1);
  if (y instanceof Plain) return y.shape.length === 0 && typeof y.values[0] === 'number' ? first : -1;
  return isWhole(y) && sameShape(x.shape, y.shape) ? first + 1 + y.type.id : -1;
}

/**
 * @param {import('../compile/graph.js').Node} root Of such a call.
 * @param {View} x
 * @param {View | Plain} y
 * @returns {Shortcut | undefined}
 */
export function shortcutOf(root, x, y) {
  // Whether an integer dtype holds a number is checked each time.
  const most = takesTables(root) ? LEAST_FOR_TABLES - 1 : SMALL;
  const small = x.size <= most && !(y instanceof Plain && x.type.isExact) && smallFrame(root);
  if (!small) return undefined;
  const { frame, leaves, addresses } = small;
  const first = leaves.findIndex(({ view }) => view === x);
  const held = leaves[1 - first].type;
  return { frame, type: root.type, x: addresses[first], y: addresses[1 - first], held, most };
}

/**
 * @param {string} call
 * @param {Shortcut} shortcut
 * @param {View} x
 * @param {View | Plain} y
 * @param {unknown} out
 * @returns {unknown} Undefined, with nothing done, if the shortcut does not serve after all.
 */
export function takeShortcut(call, shortcut, x, y, out) {
  const { frame, type, held } = shortcut;
  if (x.size > shortcut.most) return undefined;
  const target = out === undefined ? undefined : readOut(call, out, type, x.shape, x.size);
  const engine = mainEngine();
  // Reading `out` may have run a getter.
  if (frame.machine !== engine || (target && !(isWhole(target) && isWhole(x) && (y instanceof Plain || isWhole(y)))))
    return undefined;
  put(frame, x, shortcut.x);
  if (y instanceof Plain) engine.heaps[held.id][shortcut.y >> held.itemShift] = /** @type {number} */ (y.values[0]);
  else put(frame, y, shortcut.y);
  frame.computeAlone(x.size);
  if (target) noteWrite(target);
  return resultOf(get(frame, 0, type, x, target), out);
}
