// JSON, and arrays as NumPy and PyTorch print them:
//   value = number | "[" value… "]" | "(" value… ")" | name "(" value ("," name "=" setting)… ")"
import { countOf, formatList, quote } from '../ui/format.js';
import { GAP, MISSING, notANumber, readComplex } from './scalars.js';

const TOKEN = /\w+ ?= ?(?:\([^)]*\)|[^\s,)]+)|[a-z][\w.]*\(|[^\s,()[\]]+|\S/gi;
const COMPLEX_PADDING = /(?<=[\d.nf]) *([+-]) *(?=(?:[\d.]+(?:e[+-]?\d+)?|nan|inf)?[ij]\b)/g;
const CALL = /^(?:\w+\.)?(?:(?:as)?array|tensor|((?:b?float|u?int|complex)\d+))\($/;

/**
 * NumPy and PyTorch print no dtype where it is their default for such values.
 * @param {string[]} words
 * @param {boolean} isTorch
 */
function impliedDtype(words, isTorch) {
  if (words.some((word) => /[ij]$/.test(word))) return isTorch ? 'complex64' : 'complex128';
  if (words.length === 0 || !words.every((word) => /^(?:[+-]?\d+|true|false)$/i.test(word))) {
    return isTorch ? 'float32' : 'float64';
  }
  return words.some((word) => /\d/.test(word)) ? 'int64' : 'bool';
}

/** @param {string} padded */
export function readLiteral(padded) {
  const text = padded.replace(COMPLEX_PADDING, '$1').replace(/np\.(True|False)_/g, '$1');
  const tokens = [...text.matchAll(TOKEN)];
  /** @type {string[]} */
  const words = [];
  const dtypes = new Set();
  let [next, depth] = [0, 0];
  /** The outermost `array(` or `tensor(`. */
  let maker = '';

  const peek = () => tokens[next]?.[0] ?? '';
  const accept = (/** @type {string} */ token) => peek() === token && ++next;
  const line = (at = next) => text.slice(0, (tokens[at] ?? tokens.at(-1)).index).split('\n').length;
  const problem = (/** @type {string} */ cause, at = next) => new SyntaxError(`Line ${line(at)}: ${cause}`);
  const expected = (/** @type {string} */ what) =>
    problem(`expected ${what}, but ${peek() ? `found ${quote(peek())}` : 'the text ends'}.`);

  /** Each rule returns the shape that it read. @returns {number[]} */
  function value() {
    if (accept('[')) return list(']');
    if (accept('(')) return list(')');
    if (CALL.test(peek())) return call();
    if (/^[\]),]?$/.test(peek())) throw expected('a number');
    const isGap = MISSING.test(peek());
    if ((!isGap && !readComplex(peek())) || /^0\d\d/.test(peek())) throw notANumber(line(), peek());
    words.push(isGap ? GAP : peek());
    next++;
    return [];
  }

  /** @param {string} close */
  function list(close) {
    if (++depth > 32) throw problem('the brackets nest too deep.');
    let [length, commas] = [0, 0];
    let first;
    for (; !accept(close); length++) {
      if (/^[\])]?$/.test(peek())) throw expected(quote(close));
      const start = next;
      if (commas > 0 && commas < length) throw problem('some values have a comma between them and some do not.');
      const shape = value();
      first ??= shape;
      if (`${shape}` !== `${first}`) {
        throw problem(`row ${length + 1} has shape ${formatList(shape)}, but row 1 has ${formatList(first)}.`, start);
      }
      if (accept(',')) commas++;
    }
    depth--;
    return close === ')' && length === 1 && commas === 0 ? (first ?? []) : [length, ...(first ?? [])];
  }

  function call() {
    maker ||= peek();
    const scalarType = CALL.exec(tokens[next++][0])?.[1];
    if (scalarType) dtypes.add(scalarType);
    let shape = value();
    while (accept(',') && peek().includes('=')) {
      const [name, setting] = tokens[next++][0].split(/ ?= ?/);
      if (name === 'dtype') dtypes.add(setting.replace(/^\w+\.|['"]/g, ''));
      // Brackets cannot show the shape of an empty array.
      if (/^(?:shape|size)$/.test(name) && shape[0] === 0) shape = setting.match(/\d+/g)?.map(Number) ?? shape;
    }
    if (!accept(')')) throw expected('“)”');
    return shape;
  }

  const shape = value();
  if (peek()) throw expected('the end of the array');
  if (dtypes.size > 1) throw problem(`the array mixes ${[...dtypes].join(' and ')}.`, 0);
  const dtype = [...dtypes][0] ?? (maker ? impliedDtype(words, /tensor|torch/.test(maker)) : undefined);
  const gaps = words.filter((word) => word === GAP).length;
  return { words, shape, dtype, notes: gaps > 0 ? [`${countOf(gaps, 'gap')}, read as NaN.`] : [] };
}
