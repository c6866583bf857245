import { SECONDS_PER_STEP, STEPS, digestOf } from '../recipes/double-pendulums.js';
import { byId } from '../ui/dom.js';
import { countOf, formatCount } from '../ui/format.js';
import { PLATFORM, SIDES, digestRows, verdict } from './digests.js';
import { drawPendulums } from './draw.js';
import { Run } from './run.js';
import markup from './view.html';

/** After a stall, as in a background tab, the swing goes on from where it was. */
const LONGEST_FRAME_MS = 100;

/** @param {HTMLElement} section */
export function mountPendulums(section) {
  section.innerHTML = markup;
  byId('pendulums-platform').textContent = PLATFORM;
  const progress = Object.assign(/** @type {HTMLProgressElement} */ (byId('pendulums-progress')), { max: STEPS });
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let run = new Run();
  let [isPaused, isSkipping] = [false, false];
  let [frame, lastFrameTime] = [0, 0];

  /** With nothing to watch, the steps are taken at full speed. */
  const isUnseen = () => isSkipping || reducedMotion.matches;

  function draw() {
    for (const side of SIDES) {
      drawPendulums(/** @type {HTMLCanvasElement} */ (byId(`pendulums-${side}`)), run[side].pendulums);
    }
  }

  function showProgress() {
    progress.value = run.step;
    byId('pendulums-step').textContent =
      `Step ${formatCount(run.step)} of ${formatCount(STEPS)}. ` +
      `The two sides’ bits differ in ${countOf(run.countDiffering(), 'pendulum')}.`;
    for (const side of SIDES) {
      byId(`pendulums-${side}-time`).textContent =
        `${formatCount(Math.round(run[side].milliseconds))} ms of arithmetic`;
    }
  }

  function describeWait() {
    if (isPaused) return 'Paused.';
    const wait = `This device’s digests come after step ${formatCount(STEPS)}.`;
    return reducedMotion.matches ? `${wait} You asked for reduced motion, so the swinging is not shown.` : wait;
  }

  /** Shows the run as it stands, and goes on with it unless it is paused or over. */
  function refresh() {
    const own = run.isOver
      ? { lanewise: digestOf(run.lanewise.pendulums), math: digestOf(run.math.pendulums) }
      : undefined;
    byId('pendulums-digests').replaceChildren(...digestRows(own));
    byId('pendulums-status').textContent = own ? verdict(own) : describeWait();
    byId('pendulums-pause').textContent = isPaused ? 'Resume' : 'Pause';
    // `disabled` would take the keyboard's focus away.
    for (const name of ['pause', 'skip']) byId(`pendulums-${name}`).ariaDisabled = String(run.isOver);
    showProgress();
    draw();
    cancelAnimationFrame(frame);
    lastFrameTime = performance.now();
    if (!isPaused && !run.isOver) frame = requestAnimationFrame(onFrame);
  }

  /** @param {number} time */
  function onFrame(time) {
    const seconds = Math.min(time - lastFrameTime, LONGEST_FRAME_MS) / 1000;
    lastFrameTime = time;
    run.advanceBy(isUnseen() ? STEPS : Math.round(seconds / SECONDS_PER_STEP));
    if (run.isOver) return refresh();
    showProgress();
    if (!isUnseen()) draw();
    frame = requestAnimationFrame(onFrame);
  }

  byId('pendulums-pause').addEventListener('click', () => {
    [isPaused, isSkipping] = [!isPaused && !run.isOver, false];
    refresh();
  });
  byId('pendulums-restart').addEventListener('click', () => {
    [run, isPaused, isSkipping] = [new Run(), false, false];
    refresh();
  });
  byId('pendulums-skip').addEventListener('click', () => {
    [isPaused, isSkipping] = [false, true];
    refresh();
  });
  return { show: refresh, hide: () => cancelAnimationFrame(frame) };
}
