// One strip of the chart.
import uPlot from 'uplot';
import { element } from '../ui/dom.js';
import { formatCount } from '../ui/format.js';
import { extremes, reduceSeries } from './reduce.js';

/** @typedef {import('./reduce.js').Span} Span */
/**
 * @typedef {object} LaneStyle
 * @property {string} id Also names its colour among the style sheet's variables.
 * @property {string} title
 * @property {string} call
 * @property {number} height
 * @property {import('./reduce.js').Summary} summarise
 * @property {boolean} [isFilled] Filled lanes start from zero.
 * @property {boolean} [showsIndices]
 */

const FONT = '11px system-ui, sans-serif';
const Y_MARGIN = 0.08;

/** Read at each draw, so that the chart follows light and dark. @param {string} name */
const color = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** @param {number} value */
function axisLabel(value) {
  const text = String(Number(value.toPrecision(5)));
  return text.length > 7 ? value.toExponential(1) : text;
}

/**
 * @param {HTMLElement} container
 * @param {LaneStyle} style
 * @param {{ onSelect: (from: number, to: number) => void, onPoint: (x: number | undefined) => void }} handlers
 */
export function createLane(container, style, { onSelect, onPoint }) {
  const readout = element('span', { className: 'readout' });
  const title = element('h3', {}, style.title, ' ', element('code', {}, style.call));
  const lane = element(
    'div',
    { id: `lane-${style.id}` },
    element('div', { className: 'lane-heading' }, title, readout),
  );
  container.append(lane);

  let span = { start: 0, end: 1 };
  let low = 0;
  let high = 1;
  const axis = { font: FONT, stroke: () => color('muted'), grid: { stroke: () => color('line'), width: 1 } };

  /** @type {uPlot.Options} */
  const options = {
    width: container.clientWidth,
    height: style.height,
    padding: [4, 30, 4, 0],
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { setScale: false }, sync: { key: 'signals' } },
    // uPlot sees y from 0 to 1, because its tick search cannot cover every range that a double can.
    scales: {
      x: { time: false, range: () => [span.start, span.end] },
      y: { range: [-Y_MARGIN, 1 + Y_MARGIN] },
    },
    axes: [
      {
        ...axis,
        ticks: { show: false },
        size: style.showsIndices ? 22 : 0,
        space: 80,
        incrs: [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((decade) => [decade, 2 * decade, 5 * decade]),
        values: (_, ticks) => ticks.map((tick) => (style.showsIndices ? formatCount(tick) : '')),
      },
      { ...axis, ticks: { show: false }, size: 54, splits: [0, 1], values: () => [low, high].map(axisLabel) },
    ],
    series: [
      {},
      {
        stroke: () => color(style.id),
        fill: style.isFilled ? () => `${color(style.id)}55` : undefined,
        fillTo: 0,
        paths: uPlot.paths.stepped?.({ align: 1 }),
        points: { show: false },
      },
    ],
    hooks: {
      setCursor: [({ cursor: { left = -1 } }) => onPoint(left < 0 ? undefined : plot.posToVal(left, 'x'))],
      setSelect: [
        ({ select: { left, width } }) => {
          if (width > 2) onSelect(plot.posToVal(left, 'x'), plot.posToVal(left + width, 'x'));
          plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
        },
      ],
    },
  };
  const plot = new uPlot(options, [[], []], lane);

  /**
   * @param {import('./reduce.js').Series} series
   * @param {Span} visible
   */
  function draw(series, visible) {
    const width = container.clientWidth;
    const { xs, ys } = reduceSeries(series, visible, width, style.summarise);
    const [least, most = least] = extremes(Float64Array.from(ys), 0, ys.length).toSorted((a, b) => a - b);
    span = visible;
    low = style.isFilled ? 0 : least || 0;
    high = most || 0;
    if (low === high) [low, high] = style.isFilled ? [0, 1] : [low - 1, high + 1];

    // Halving first keeps the range of ±1e308 finite.
    const scaled = ys.map((y) => (Number.isNaN(y) ? null : (y / 2 - low / 2) / (high / 2 - low / 2) || 0));
    if (width !== plot.width) plot.setSize({ width, height: style.height });
    plot.setData([xs, scaled]);
  }

  return { draw, readout, area: plot.over };
}
