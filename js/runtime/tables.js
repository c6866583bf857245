// A table is built once the work done without it has cost about as much as building it would. So no pattern of calls
// takes more than twice the time that the better choice would have.
import { mainEngine } from './loader.js';

/**
 * @typedef {import('../schedule/tables.js').Recipe} Recipe
 * @typedef {object} Entry
 * @property {string} key
 * @property {Float64Array} values
 * @property {number} spent The share of the table's cost that has gone without it.
 * @property {boolean} isDirect Whether plain arithmetic is quicker than a table.
 * @property {Uint8Array | null} table
 */

const MOST_ENTRIES = 24;

/** @type {Entry[]} The latest first. */
const entries = [];

/** @type {(entry: Entry, key: string, values: Float64Array, count: number) => boolean} */
function matches(entry, key, values, count) {
  if (entry.key !== key || entry.values.length !== count) return false;
  for (let i = 0; i < count; i++) if (!Object.is(entry.values[i], values[i])) return false;
  return true;
}

/** @type {(recipe: Recipe, values: Float64Array) => Entry} */
function entryFor({ key, kind }, values) {
  const isDirect = !!kind?.isDirect && !!mainEngine().kernels[kind.isDirect](values[0]);
  // A kernel may find a table by its value's bits, which a NaN does not keep.
  const isFutile = isDirect || (kind && values.some((value) => !value));
  return { key, values, spent: isFutile ? -Infinity : 0, isDirect, table: null };
}

/**
 * @param {Recipe} recipe
 * @param {Float64Array} values It starts with those of the recipe's items.
 * @param {(recipe: Recipe, values: Float64Array) => Uint8Array} build
 */
export function requestTable(recipe, values, build) {
  const { key, items, saving } = recipe;
  let at = 0;
  while (at < entries.length && !matches(entries[at], key, values, items.length)) at++;
  const entry = entries[at] ?? entryFor(recipe, values.slice(0, items.length));
  for (at = Math.min(at, MOST_ENTRIES - 1); at > 0; at--) entries[at] = entries[at - 1];
  entries[0] = entry;
  if (!entry.table && (entry.spent += saving) >= 1) entry.table = build(recipe, entry.values);
  return entry;
}
