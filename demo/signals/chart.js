// Four lanes that zoom, pan and point together.
import { byId, oncePerFrame } from '../ui/dom.js';
import { formatCount, formatValue } from '../ui/format.js';
import { createLane } from './lane.js';
import { extremes, mean } from './reduce.js';
import { showRuns } from './run-table.js';
import { fitSpan, moveSpan } from './span.js';

/** @type {(import('./lane.js').LaneStyle & { series: 'values' | 'flags' | 'runLengths' | 'steps' })[]} */
const LANES = [
  { id: 'series', series: 'values', title: 'Series', call: 'x', height: 150, summarise: extremes },
  {
    id: 'flags',
    series: 'flags',
    title: 'Change flags',
    call: 'adjacentDifference(x)',
    height: 64,
    summarise: mean,
    isFilled: true,
  },
  {
    id: 'runs',
    series: 'runLengths',
    title: 'Run length',
    call: 'uniqueConsecutive(x)',
    height: 64,
    summarise: extremes,
    isFilled: true,
  },
  {
    id: 'steps',
    series: 'steps',
    title: 'Differences',
    call: 'diff(x)',
    height: 100,
    summarise: extremes,
    showsIndices: true,
  },
];

const MOVES = {
  in: { scale: 1 / 4 },
  out: { scale: 4 },
  earlier: { shift: -1 / 4 },
  later: { shift: 1 / 4 },
  all: { scale: Infinity },
};

/** @type {Record<string, keyof typeof MOVES>} */
const KEYS = { '+': 'in', '=': 'in', '-': 'out', ArrowLeft: 'earlier', ArrowRight: 'later', 0: 'all' };

/** @param {import('./analyse.js').Analysis} analysis */
export function createChart(analysis) {
  const container = byId('signals-chart');
  let span = { start: 0, end: analysis.length };

  const redraw = oncePerFrame(() => {
    if (container.clientWidth === 0) return;
    const rooms = LANES.map(({ series }, position) =>
      lanes[position].prepare(analysis[series], span, series === 'values' ? analysis.origin : 0n),
    );
    for (const lane of lanes) lane.draw(Math.max(...rooms));
    byId('signals-span').textContent = `Points ${formatCount(span.start)} to ${formatCount(span.end - 1)}`;
    showRuns(analysis, span);
  });

  /** @param {Parameters<typeof moveSpan>[2]} how */
  function move(how) {
    span = moveSpan(span, analysis.length, how);
    redraw();
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  function onSelect(from, to) {
    span = fitSpan(from, to - from, analysis.length);
    redraw();
  }

  /** @param {number | undefined} x */
  function onPoint(x) {
    const index = Math.min(Math.floor(x ?? 0), analysis.length - 1);
    LANES.forEach(({ series }, position) => {
      const text =
        series === 'values'
          ? `x[${index}] = ${formatValue(analysis.exactValues[index], analysis.dtype)}`
          : formatValue(series === 'steps' ? analysis.exactStepAt(index) : analysis[series][index], 'float64');
      lanes[position].readout.textContent = x === undefined ? '' : text;
    });
  }

  const lanes = LANES.map((style) => createLane(container, style, { onSelect, onPoint }));

  for (const { area } of lanes) {
    area.ondblclick = () => move(MOVES.all);
    // A trackpad's pinch arrives as Ctrl and the wheel. The wheel alone still scrolls the page.
    area.onwheel = (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      move({ scale: event.deltaY < 0 ? 0.85 : 1 / 0.85, anchor: event.offsetX / area.clientWidth });
    };
  }
  for (const [name, how] of Object.entries(MOVES)) byId(`signals-${name}`).onclick = () => move(how);
  container.onkeydown = (event) => {
    if (!(event.key in KEYS) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(MOVES[KEYS[event.key]]);
  };
  new ResizeObserver(redraw).observe(container);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', redraw);

  /** @param {import('./analyse.js').Analysis} next */
  return (next) => {
    analysis = next;
    span = { start: 0, end: analysis.length };
    redraw();
  };
}
