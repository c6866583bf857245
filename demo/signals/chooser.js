// The list of series on offer, and the one of them that is drawn.
import { byId, control } from '../ui/dom.js';
import { messageOf, setFieldError } from '../ui/errors.js';
import { formatCount, formatList } from '../ui/format.js';
import { analyse } from './analyse.js';
import { createChart } from './chart.js';

/** @typedef {import('./analyse.js').Tensor} Tensor */
/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} dtype
 * @property {readonly number[]} shape
 * @property {string[]} notes
 * @property {boolean} [isSparse] Mostly gaps, and so a poor first choice.
 * @property {() => Tensor | Promise<Tensor>} load Called only once it is chosen.
 */

const MAX_ENTRIES = 10_000;
const NO_CHOICE = { name: '', index: 0 };

export function createChooser() {
  const select = control('signals-choice');
  /** @type {Entry[]} */
  let entries = [];
  /** @type {ReturnType<typeof createChart> | undefined} */
  let showInChart;
  /** What the visitor last chose. It outlasts an edit that takes the column away for a moment. */
  let wanted = NO_CHOICE;

  async function showChoice() {
    const entry = entries[Number(select.value)];
    // A slow read must not replace a later choice.
    const isCurrent = () => entry === entries[Number(select.value)];
    setFieldError(select.id, '');
    byId('signals-note').textContent = 'Reading…';
    try {
      const source = await entry.load();
      if (!isCurrent()) return;
      const analysis = analyse(source);
      showInChart ??= createChart(analysis);
      showInChart(analysis);
      const notes = [...entry.notes, ...analysis.notes];
      if (entries.length > MAX_ENTRIES) notes.push(`Only the first ${formatCount(MAX_ENTRIES)} series are listed.`);
      byId('signals-note').textContent = notes.join(' ');
      byId('signals-points').textContent = formatCount(analysis.length);
      byId('signals-run-count').textContent = formatCount(analysis.counts.length);
      byId('signals-time').textContent = `${analysis.milliseconds.toFixed(1)} ms`;
    } catch (error) {
      if (!isCurrent()) return;
      byId('signals-note').textContent = '';
      setFieldError(select.id, `${messageOf(error)} The chart still shows the previous series.`);
    }
  }

  select.addEventListener('change', () => {
    wanted = { name: entries[Number(select.value)].name, index: Number(select.value) };
    showChoice();
  });

  /**
   * @param {Entry[]} offered
   * @param {boolean} keepsChoice
   */
  return (offered, keepsChoice = false) => {
    entries = offered;
    if (!keepsChoice) wanted = NO_CHOICE;
    const listed = entries.slice(0, MAX_ENTRIES);
    select.replaceChildren(
      ...listed.map(
        ({ name, dtype, shape }, index) => new Option(`${name} · ${dtype} ${formatList(shape)}`, `${index}`),
      ),
    );
    const matches = (/** @type {Entry | undefined} */ entry) =>
      wanted === NO_CHOICE ? !entry?.isSparse : entry?.name === wanted.name;
    // By name where the column moved, and by place where it was renamed.
    const moved = matches(listed[wanted.index]) ? -1 : listed.findIndex(matches);
    select.value = String(moved >= 0 ? moved : Math.min(wanted.index, listed.length - 1));
    showChoice();
  };
}
