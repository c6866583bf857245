import { element } from '../ui/dom.js';
import { formatList, formatValue } from '../ui/format.js';
import { coordinatesOf, flatValues } from './elements.js';

/**
 * @template T
 * @param {T[]} items
 * @param {number} length
 */
function chunks(items, length) {
  return Array.from({ length: items.length / length }, (_, i) => items.slice(i * length, (i + 1) * length));
}

/** While a cell is pinned, the pointer can travel to its bits without lighting others on the way. */
const pinnedCell = () => document.querySelector('.grid [aria-selected]');

/** @param {HTMLElement | undefined} cell */
function pin(cell) {
  pinnedCell()?.removeAttribute('aria-selected');
  cell?.setAttribute('aria-selected', 'true');
}

/**
 * Makes the cells one tab stop, with the arrow keys moving inside it.
 * @param {HTMLElement[]} cells
 * @param {number} columns
 * @param {(index: number) => void} onPoint
 */
function makePointable(cells, columns, onPoint) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  let tabStop = cells[0];

  cells.forEach((cell, index) => {
    cell.tabIndex = index === 0 ? 0 : -1;
    cell.onpointerenter = () => {
      if (!pinnedCell()) onPoint(index);
    };
    cell.onclick = () => {
      pin(cell === pinnedCell() ? undefined : cell);
      onPoint(index);
    };
    cell.onfocus = () => {
      tabStop.tabIndex = -1;
      tabStop = cell;
      tabStop.tabIndex = 0;
      if (cell !== pinnedCell()) pin(undefined);
      onPoint(index);
    };
    cell.onkeydown = (event) => {
      if (event.key === 'Escape') pin(undefined);
      if (!(event.key in steps) || event.altKey) return;
      event.preventDefault();
      cells[index + steps[event.key]]?.focus();
    };
  });
}

/**
 * Draws a tensor as one table for each matrix of its last two axes.
 * @param {string} name
 * @param {import('./operations.js').Tensor} tensor
 * @param {(index: number) => void} onPoint
 */
export function createGrid(name, tensor, onPoint) {
  const { shape, dtype } = tensor;
  const columns = shape.at(-1) || 1;
  const rows = shape.at(-2) || 1;
  const cells = flatValues(tensor).map((value) => element('td', {}, formatValue(value, dtype)));
  makePointable(cells, columns, onPoint);

  const tables = chunks(chunks(cells, columns), rows).map((matrix, position) => {
    const body = element('tbody', {}, ...matrix.map((row) => element('tr', {}, ...row)));
    const table = element('table', { role: 'grid', ariaLabel: name }, body);
    const slice = formatList([...coordinatesOf(position, shape.slice(0, -2)), ':', ':']);
    if (shape.length > 2) table.createCaption().textContent = slice;
    return table;
  });

  const details = element('span', { className: 'note' }, `${dtype} ${formatList(shape)}`);
  const figure = element(
    'figure',
    { id: `grid-${name}`, className: `grid role-${name}` },
    element('figcaption', {}, element('strong', {}, name), ' ', details),
    element('div', { className: 'matrices' }, ...(cells.length > 0 ? tables : ['No elements'])),
  );
  return { figure, cells };
}
