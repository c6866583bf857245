// One strip of the chart.
import uPlot from 'uplot';
import { element } from '../ui/dom.js';
import { formatCount } from '../ui/format.js';
import { axisLabels } from './axis-labels.js';
import { selectByFinger } from './finger-drag.js';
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
const DIGIT_WIDTH = 7;
const LABEL_GAP = 8;
const SHORTEST_LABEL = 6;
const SHORTEST_DRAG = 4;

/** Read at each draw, so that the chart follows light and dark. @param {string} name */
const color = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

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
  /** @type {uPlot.AlignedData} */
  let data = [[], []];
  /** From the bottom up. A constant series has one. @type {string[]} */
  let labels = [];
  let labelRoom = 0;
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
      {
        ...axis,
        ticks: { show: false },
        size: () => labelRoom,
        splits: () => (labels.length === 1 ? [0.5] : [0, 1]),
        values: () => labels,
      },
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
          if (width > SHORTEST_DRAG) onSelect(plot.posToVal(left, 'x'), plot.posToVal(left + width, 'x'));
          plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
        },
      ],
    },
  };
  const plot = new uPlot(options, data, lane);
  selectByFinger(plot);

  /**
   * Takes the next data, and returns the room that its labels need.
   * @param {import('./reduce.js').Series} series
   * @param {Span} visible
   * @param {bigint} origin The series holds offsets from this.
   */
  function prepare(series, visible, origin) {
    const { xs, ys } = reduceSeries(series, visible, container.clientWidth, style.summarise);
    const [least, most = least] = extremes(Float64Array.from(ys), 0, ys.length).toSorted((a, b) => a - b);
    const [low, high] = style.isFilled ? [0, most || 1] : [least, most];
    span = visible;
    labels = Number.isNaN(low) ? [] : axisLabels(low, high, origin).slice(low === high ? 1 : 0);

    // Halving first keeps the range of ±1e308 finite.
    const scale = (/** @type {number} */ y) => (low === high ? 0.5 : (y / 2 - low / 2) / (high / 2 - low / 2) || 0);
    data = [xs, ys.map((y) => (Number.isNaN(y) ? null : scale(y)))];
    return Math.max(...labels.map((label) => label.length), SHORTEST_LABEL) * DIGIT_WIDTH + LABEL_GAP;
  }

  /** @param {number} room For labels; the same in every lane, so that they line up. */
  function draw(room) {
    labelRoom = room;
    plot.batch(() => {
      plot.setData(data);
      // Setting the size also makes uPlot ask for the labels again. New data within the same scales does not.
      plot.setSize({ width: container.clientWidth, height: style.height });
    });
  }

  return { prepare, draw, readout, area: plot.over };
}
