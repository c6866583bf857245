// Draws an evaluation as grids, and lights up whatever the pointer or the keyboard is on.
import { byId, element } from '../ui/dom.js';
import { countOf } from '../ui/format.js';
import { createGrid } from './grid.js';
import { elementRow, mathPowRows } from './inspector.js';
import { traceSources } from './sources.js';

const MAX_SOURCE_ROWS = 4;

/** @param {import('./evaluate.js').Evaluation} evaluation */
export function showBoard(evaluation) {
  const { operands, result } = evaluation;
  const sourcesOf = traceSources(evaluation);
  const operandGrids = operands.map(({ name, tensor }, operand) =>
    createGrid(name, tensor, (index) => pointAtOperand(operand, index)),
  );
  const resultGrid = createGrid('result', result, pointAtResult);

  /**
   * @param {HTMLElement[]} cells
   * @param {HTMLElement[]} rows
   */
  function light(cells, rows) {
    for (const cell of byId('playground-grids').querySelectorAll('.lit')) cell.classList.remove('lit', 'winner');
    for (const cell of cells) cell.classList.add('lit');
    byId('playground-bits').replaceChildren(...rows);
  }

  /** @param {number} index */
  function pointAtResult(index) {
    const sources = sourcesOf(index);
    const cellOf = (/** @type {import('./sources.js').Source} */ source) =>
      operandGrids[source.operand].cells[source.index];
    const winner = sources.find(({ isWinner }) => isWinner);
    const others = sources.filter((source) => source !== winner).slice(0, MAX_SOURCE_ROWS - (winner ? 1 : 0));
    const listed = sources.filter((source) => source === winner || others.includes(source));
    const rows = listed.map(({ operand, index: at, isWinner }) =>
      elementRow(operands[operand].name, operands[operand].tensor, at, isWinner),
    );
    const rest = sources.length - listed.length;
    if (rest > 0) rows.push(element('p', { className: 'inspected note' }, `and ${countOf(rest, 'more source')}`));
    light(
      [...sources.map(cellOf), resultGrid.cells[index]],
      [...rows, elementRow('result', result, index), ...mathPowRows(evaluation, sources, index)],
    );
    if (winner) cellOf(winner).classList.add('winner');
  }

  /**
   * @param {number} operand
   * @param {number} index
   */
  function pointAtOperand(operand, index) {
    const { name, tensor } = operands[operand];
    const fed = resultGrid.cells.filter((_, position) =>
      sourcesOf(position).some((source) => source.operand === operand && source.index === index),
    );
    light([operandGrids[operand].cells[index], ...fed], [elementRow(name, tensor, index)]);
  }

  byId('playground-grids').replaceChildren(...[...operandGrids, resultGrid].map((grid) => grid.figure));
  if (result.size > 0) pointAtResult(0);
  else light([], []);
}
