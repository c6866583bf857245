// Draws an evaluation as grids, and lights up whatever the pointer or the keyboard is on.
import { byId } from '../ui/dom.js';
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
    for (const cell of byId('playground-grids').querySelectorAll('.lit')) cell.classList.remove('lit');
    for (const cell of cells) cell.classList.add('lit');
    byId('playground-bits').replaceChildren(...rows);
  }

  /** @param {number} index */
  function pointAtResult(index) {
    const sources = sourcesOf(index);
    const sourceCells = sources.map((source) => operandGrids[source.operand].cells[source.index]);
    const sourceRows = sources
      .slice(0, MAX_SOURCE_ROWS)
      .map((source) => elementRow(operands[source.operand].name, operands[source.operand].tensor, source.index));
    light(
      [...sourceCells, resultGrid.cells[index]],
      [...sourceRows, elementRow('result', result, index), ...mathPowRows(evaluation, sources, index)],
    );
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
