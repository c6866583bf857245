import { byId, control } from '../ui/dom.js';
import { setFieldError } from '../ui/errors.js';
import { countOf, formatCount } from '../ui/format.js';
import { median } from '../ui/statistics.js';
import { createBars } from './bars.js';
import { THREADS, contendersFor, resultCount } from './contenders.js';
import { ROUNDS } from './laps.js';
import markup from './view.html';

/**
 * @param {number} size
 * @param {{ ownMismatches: number, loopMismatches: number }} report
 */
function verdict(size, { ownMismatches, loopMismatches }) {
  const own =
    ownMismatches === 0
      ? `Every lanewise runner gave the same ${countOf(size, 'result')}, bit for bit.`
      : `The lanewise runners disagree on ${countOf(ownMismatches, 'result')}, which is a bug.`;
  const loop = loopMismatches === 0 ? 'The loop matches too.' : `The loop differs in ${formatCount(loopMismatches)}.`;
  return `Finished. ${own} ${loop}`;
}

/** @param {HTMLElement} section */
export function mountRace(section) {
  section.innerHTML = markup;
  byId(THREADS > 1 ? 'race-with-threads' : 'race-without-threads').hidden = false;
  const progress = /** @type {HTMLProgressElement} */ (byId('race-progress'));
  /** @type {Worker | undefined} */
  let worker;

  /** @param {string} status */
  function stop(status, error = '') {
    worker?.terminate();
    worker = undefined;
    byId('race-start').textContent = 'Race again';
    byId('race-status').textContent = status;
    setFieldError('race-start', error);
  }

  function start() {
    stop('Racing…');
    byId('race-start').textContent = 'Stop';
    const request = { size: Number(control('race-size').value), workload: control('race-workload').value };
    const contenders = contendersFor(request);
    const showBars = createBars(byId('race-bars'), contenders);
    for (const note of /** @type {NodeListOf<HTMLElement>} */ (section.querySelectorAll('[data-workloads]'))) {
      note.hidden = !note.dataset.workloads?.split(' ').includes(request.workload);
    }
    progress.value = 0;
    progress.max = ROUNDS * contenders.length;
    /** @type {Map<string, number[]>} */
    const laps = new Map();

    worker = new Worker(new URL('race-worker.js', import.meta.url), { type: 'module' });
    worker.onerror = () => stop('', 'The worker did not start. Reload the page and try again.');
    worker.onmessage = (/** @type {MessageEvent<import('./contenders.js').RaceReport>} */ { data: report }) => {
      if (report.type === 'failure') return stop('', `The race could not run: ${report.message}`);
      if (report.type === 'finish') return stop(verdict(resultCount(request), report));
      laps.set(report.id, [...(laps.get(report.id) ?? []), report.nanoseconds]);
      progress.value++;
      showBars(new Map([...laps].map(([id, times]) => [id, median(times)])));
    };
    worker.postMessage(request);
  }

  byId('race-start').addEventListener('click', () => (worker ? stop('Stopped.') : start()));
  section.addEventListener('change', start);
  start();
  // Work in another view would skew the times.
  return { hide: () => worker && stop('Stopped.') };
}
