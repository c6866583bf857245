// Draws one frame of the image lab, and says what it cost.
import { byId } from '../ui/dom.js';
import { median } from '../ui/statistics.js';
import { createGrader } from './grader.js';
import { paintHeatMap } from './heat-map.js';
import { createErrorMeter } from './rounding-error.js';

const TIMED_FRAMES = 15;
// The first frames also pay for compiling and for touching fresh memory.
const WARM_UP_FRAMES = 5;

/**
 * @param {ImageData} picture
 * @param {import('./grader.js').PixelDtype} dtype
 */
export function createScreen(picture, dtype) {
  const canvas = /** @type {HTMLCanvasElement} */ (byId('image-canvas'));
  canvas.width = picture.width;
  canvas.height = picture.height;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const frame = new ImageData(picture.width, picture.height);
  const grader = createGrader(picture, dtype);
  const measureErrors = createErrorMeter(grader);
  /** @type {{ math: number, frame: number }[]} */
  let timings = [];

  const isWarm = () => timings.length >= WARM_UP_FRAMES;

  /** @param {'math' | 'frame'} part */
  const formatTime = (part) => (isWarm() ? `${median(timings.map((timing) => timing[part])).toFixed(1)} ms` : '…');

  /**
   * @param {import('./grader.js').Look} look
   * @param {string} mode 'picture', 'both' or 'error'.
   */
  function draw(look, mode) {
    const start = performance.now();
    grader.grade(look);
    const math = performance.now() - start;

    const errors = measureErrors(look);
    if (mode !== 'error') grader.paint(frame);
    if (mode !== 'picture') paintHeatMap(frame, grader.levels, errors, mode === 'both' ? frame.width >> 1 : 0);
    context.putImageData(frame, 0, 0);
    timings = [...timings, { math, frame: performance.now() - start }].slice(-TIMED_FRAMES);

    byId('image-legend').hidden = mode === 'picture';
    byId('image-frame-time').textContent = formatTime('frame');
    byId('image-math-time').textContent = formatTime('math');
    byId('image-worst-error').textContent = Math.max(...errors).toExponential(1);
  }

  return { picture, dtype, draw, isWarm };
}
