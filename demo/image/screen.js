// Draws one frame of the image lab, and says what it cost.
import { fuse, reshape } from 'lanewise';
import { byId } from '../ui/dom.js';
import { median } from '../ui/statistics.js';
import { grade } from './formula.js';
import { paintHeatMap, worstError } from './heat-map.js';

const TIMED_FRAMES = 15;
// The first frames also pay for compiling and for touching fresh memory.
const WARM_UP_FRAMES = 5;

const fusedGrade = fuse(grade);

/** @param {ImageData} picture */
export function createScreen(picture) {
  const { width, height } = picture;
  const canvas = Object.assign(/** @type {HTMLCanvasElement} */ (byId('image-canvas')), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const frame = new ImageData(width, height);
  const [rgba, out] = [picture, frame].map(({ data }) => reshape(data, [-1, 4]));
  /** @type {{ math: number, frame: number }[]} */
  let timings = [];
  let timedWork = '';

  const isWarm = () => timings.length >= WARM_UP_FRAMES;

  /** @param {'math' | 'frame'} part */
  const formatTime = (part) => (isWarm() ? `${median(timings.map((timing) => timing[part])).toFixed(1)} ms` : '…');

  /**
   * @param {import('./formula.js').Settings} settings
   * @param {string} mode 'picture', 'both' or 'error'.
   */
  function draw(settings, mode) {
    const start = performance.now();
    (settings.isFused ? fusedGrade : grade)(rgba, settings, out);
    const math = performance.now() - start;

    if (mode !== 'error') context.putImageData(frame, 0, 0);
    if (mode !== 'picture') {
      paintHeatMap(rgba, settings, frame);
      context.putImageData(frame, 0, 0, mode === 'both' ? width >> 1 : 0, 0, width, height);
    }

    // Times of different work must not share a median.
    const work = [settings.dtype, settings.isFused, mode].join();
    if (work !== timedWork) [timings, timedWork] = [[], work];
    timings = [...timings, { math, frame: performance.now() - start }].slice(-TIMED_FRAMES);

    byId('image-legend').hidden = mode === 'picture';
    byId('image-frame-time').textContent = formatTime('frame');
    byId('image-math-time').textContent = formatTime('math');
    byId('image-worst-error').textContent = worstError(settings).toExponential(1);
  }

  return { picture, draw, isWarm };
}
