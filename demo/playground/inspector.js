// The rows under the grids: each value being pointed at, with its bits.
import { tensor } from 'lanewise';
import { element } from '../ui/dom.js';
import { formatList, formatValue } from '../ui/format.js';
import { bitsOf, drawBits } from './bits.js';
import { coordinatesOf, flatValues } from './elements.js';

/** @typedef {import('./operations.js').Tensor} Tensor */

/**
 * @param {string} role
 * @param {string} label
 * @param {string} value
 * @param {HTMLElement[]} content
 */
function row(role, label, value, content) {
  const heading = element(
    'div',
    {},
    element('strong', {}, label),
    element('span', { className: 'shown-value' }, value),
  );
  return element('div', { className: `inspected role-${role}` }, heading, element('div', {}, ...content));
}

/**
 * @param {string} name
 * @param {Tensor} source
 * @param {number} index
 * @param {boolean} isWinner
 */
export function elementRow(name, source, index, isWinner = false) {
  const label = name + formatList(coordinatesOf(index, source.shape)) + (isWinner ? ' ★ wins' : '');
  const bits = bitsOf(source, index).map((part) => drawBits(part, source.dtype));
  return row(name, label, formatValue(flatValues(source)[index], source.dtype), bits);
}

/**
 * What this browser's Math.pow makes of the same float32 inputs. No row for any other call.
 * @param {import('./evaluate.js').Evaluation} evaluation
 * @param {import('./sources.js').Source[]} sources
 * @param {number} index
 */
export function mathPowRows({ op, operands, plainArguments, result }, sources, index) {
  if (!['pow', 'pows'].includes(op) || result.dtype !== 'float32') return [];
  const inputs = sources.map((source) => flatValues(operands[source.operand].tensor)[source.index]);
  const [base, exponent] = [...inputs, ...plainArguments].map((input) => Math.fround(Number(input)));
  const value = Math.fround(Math.pow(base, exponent));

  const agrees = Object.is(value, result.data[index]);
  const [bits] = bitsOf(tensor(Float32Array.of(value)), 0);
  const content = agrees
    ? element('span', { className: 'note' }, 'Rounded to float32, it agrees here.')
    : drawBits(bits, 'float32', bitsOf(result, index)[0]);
  return [row('rival', agrees ? 'Math.pow' : 'Math.pow differs', formatValue(value, 'float32'), [content])];
}
