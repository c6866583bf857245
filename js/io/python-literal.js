// Parses the Python literals that .npy headers are made of. Nothing is evaluated.

/** @typedef {string | number | boolean | unknown[] | Map<unknown, unknown>} Literal */

const MAX_DEPTH = 32;

// Python 2 wrote u before a string and L after a long integer.
const STRING = /u?(?:'([^'\\]*(?:\\.[^'\\]*)*)'|"([^"\\]*(?:\\.[^"\\]*)*)")/y;
const INTEGER = /(\d+|-[1-9]\d*)L?/y;
const BOOLEAN = /True|False/y;
const SPACE = /\s*/y;

/**
 * Tuples and lists become arrays, and dicts Maps. Escapes in strings are left as they are.
 * @param {string} text
 * @returns {Literal}
 * @throws {SyntaxError}
 */
export function parsePythonLiteral(text) {
  let position = 0;

  /** @param {RegExp} pattern */
  function match(pattern) {
    pattern.lastIndex = position;
    const found = pattern.exec(text);
    if (found) position = pattern.lastIndex;
    return found;
  }

  /** @param {string} symbol */
  function accept(symbol) {
    match(SPACE);
    if (text[position] !== symbol) return false;
    position++;
    return true;
  }

  /** @param {string} wanted */
  const expected = (wanted) => new SyntaxError(`expected ${wanted} at character ${position}`);

  /**
   * @template Item
   * @param {string} closer
   * @param {() => Item} parseItem
   */
  function parseItems(closer, parseItem) {
    const items = [];
    while (!accept(closer)) {
      items.push(parseItem());
      if (accept(closer)) break;
      if (!accept(',')) throw expected(`',' or '${closer}'`);
    }
    return items;
  }

  /** @type {(depth: number) => [Literal, Literal]} */
  function parsePair(depth) {
    const key = parseValue(depth);
    if (!accept(':')) throw expected("':'");
    return [key, parseValue(depth)];
  }

  /** @type {(depth: number) => Literal} */
  function parseValue(depth) {
    if (depth > MAX_DEPTH) throw new SyntaxError(`brackets nest more than ${MAX_DEPTH} deep`);
    if (accept('{')) return new Map(parseItems('}', () => parsePair(depth + 1)));
    if (accept('(')) return parseItems(')', () => parseValue(depth + 1));
    if (accept('[')) return parseItems(']', () => parseValue(depth + 1));

    const string = match(STRING);
    if (string) return string[1] ?? string[2];
    const integer = match(INTEGER);
    if (integer) return Number(integer[1]);
    const boolean = match(BOOLEAN);
    if (boolean) return boolean[0] === 'True';
    throw expected('a value');
  }

  const value = parseValue(0);
  match(SPACE);
  if (position < text.length) throw expected('the end');
  return value;
}
