// Lists the runs in view a page at a time, which also gives the chart a form that needs no pointer.
import { byId, control, element } from '../ui/dom.js';
import { countOf, formatCount, formatValue } from '../ui/format.js';

const PAGE = 10;

/**
 * @param {import('./analyse.js').Analysis} analysis
 * @param {import('./reduce.js').Span} span
 * @param {number} skipped Runs on earlier pages.
 */
export function showRuns(analysis, span, skipped = 0) {
  const { runAt, starts, counts, exactValues, exactStepAt, dtype } = analysis;
  const first = runAt[span.start] + skipped;
  const inView = runAt[span.end - 1] - runAt[span.start] + 1;

  const rows = Array.from({ length: Math.min(inView - skipped, PAGE) }, (_, offset) => {
    const start = starts[first + offset];
    const cells = [
      formatCount(start),
      formatCount(counts[first + offset]),
      formatValue(exactValues[start], dtype),
      start === 0 ? '' : formatValue(exactStepAt(start), 'float64'),
    ];
    return element('tr', {}, ...cells.map((text) => element('td', {}, text)));
  });
  byId('signals-runs').replaceChildren(...rows);
  const range = inView > PAGE ? `${formatCount(skipped + 1)} to ${formatCount(skipped + rows.length)} of ` : '';
  byId('signals-runs-caption').textContent = `${range}${countOf(inView, 'run')} in view`;

  for (const [name, target] of Object.entries({ previous: skipped - PAGE, next: skipped + PAGE })) {
    const button = control(`signals-${name}-runs`);
    button.hidden = inView <= PAGE;
    button.disabled = target < 0 || target >= inView;
    button.onclick = () => showRuns(analysis, span, target);
  }
}
