// A table is built once the work done without it has cost about as much as building it would. So no pattern of calls
// takes more than twice the time that the better choice would have.

/**
 * @typedef {import('../schedule/tables.js').Recipe} Recipe
 * @typedef {{ key: string, values: Float64Array, spent: number, table: Uint8Array | null }} Entry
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

/**
 * @param {Recipe} recipe
 * @param {Float64Array} values It starts with those of the recipe's items.
 * @param {(recipe: Recipe, values: Float64Array) => Uint8Array} build
 */
export function requestTable(recipe, values, build) {
  const { key, items, saving } = recipe;
  let at = 0;
  while (at < entries.length && !matches(entries[at], key, values, items.length)) at++;
  const entry = entries[at] ?? { key, values: values.slice(0, items.length), spent: 0, table: null };
  for (at = Math.min(at, MOST_ENTRIES - 1); at > 0; at--) entries[at] = entries[at - 1];
  entries[0] = entry;
  if (entry.table) return entry.table;
  entry.spent += saving;
  return entry.spent < 1 ? null : (entry.table = build(recipe, entry.values));
}
