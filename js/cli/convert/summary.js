// What a conversion did, in a few lines however many tensors there were.
import { counted } from '../text.js';

/** More names than this are shortened, with * for the number of a layer. */
const MOST_NAMES = 8;

/** @param {string[]} names */
function shorten(names) {
  if (names.length <= MOST_NAMES) return names;
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  for (const name of names) append(groups, name.replace(/(?<=^|\.)\d+(?=\.)/g, '*'), name);
  return [...groups].map(([pattern, group]) => (group.length > 1 ? `${pattern} (${group.length})` : group[0]));
}

/**
 * @template T
 * @param {Map<string, T[]>} lists
 * @param {string} key
 * @param {T} item
 */
export function append(lists, key, item) {
  const list = lists.get(key) ?? [];
  list.push(item);
  lists.set(key, list);
}

export class Summary {
  /** @type {Map<string, number>} */
  #counts = new Map();

  /** @type {Map<string, string[]>} */
  #lists = new Map();

  /** @param {string} outcome Of one more tensor. */
  count(outcome) {
    this.#counts.set(outcome, (this.#counts.get(outcome) ?? 0) + 1);
  }

  /**
   * @param {string} outcome
   * @param {string} name Of a tensor or a file.
   */
  list(outcome, name) {
    append(this.#lists, outcome, name);
  }

  lines() {
    return [
      ...[...this.#counts].map(([outcome, count]) => `${outcome}: ${counted(count, 'tensor')}`).sort(),
      ...[...this.#lists].flatMap(([outcome, names]) => [
        `${outcome}:`,
        ...shorten([...new Set(names)]).map((name) => `  ${name}`),
      ]),
    ];
  }
}
