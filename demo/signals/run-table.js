import { byId, element } from '../ui/dom.js';
import { countOf, formatCount, formatValue } from '../ui/format.js';

const MAX_ROWS = 6;

/**
 * Lists the first runs in view, which also gives the chart a form that needs no pointer.
 * @param {import('./analyse.js').Analysis} analysis
 * @param {import('./reduce.js').Span} span
 */
export function showRuns({ runAt, starts, counts, exactValues, steps, dtype }, span) {
  const first = runAt[span.start];
  const inView = runAt[span.end - 1] - first + 1;

  const rows = Array.from({ length: Math.min(inView, MAX_ROWS) }, (_, offset) => {
    const start = starts[first + offset];
    const cells = [
      formatCount(start),
      formatCount(counts[first + offset]),
      formatValue(exactValues[start], dtype),
      start === 0 ? '' : formatValue(steps[start], 'float64'),
    ];
    return element('tr', {}, ...cells.map((text) => element('td', {}, text)));
  });
  byId('signals-runs').replaceChildren(...rows);
  byId('signals-runs-caption').textContent =
    `${inView > MAX_ROWS ? `First ${MAX_ROWS} of ` : ''}${countOf(inView, 'run')} in view`;
}
