import { tensor } from 'lanewise';
import { parseColumns } from '../parse/columns.js';
import { byId, control } from '../ui/dom.js';
import { messageOf, setFieldError } from '../ui/errors.js';
import { acceptFiles } from '../ui/files.js';
import { formatCount, formatList } from '../ui/format.js';
import { analyse } from './analyse.js';
import { createChart } from './chart.js';
import { readTensors } from './read-tensors.js';
import { sampleSeries } from './sample.js';
import markup from './view.html';

/** @typedef {{ name: string, tensor: import('./analyse.js').Tensor, notes?: string[] }} Entry */

// Laying out a longer text in the box would stall the tab, so such a paste is read without entering it.
const MAX_BOX_LENGTH = 100_000;
const MAX_PASTE_LENGTH = 30_000_000;
const MAX_ENTRIES = 2000;

const sampleEntries = () => [{ name: 'Thermometer', tensor: tensor(sampleSeries()) }];

/**
 * @param {string} text
 * @returns {Entry[]}
 */
function pastedEntries(text) {
  if (text.length > MAX_PASTE_LENGTH) throw new RangeError('That is too much text. Save it as .npy and drop the file.');
  const { notes, columns } = parseColumns(text);
  if (columns.length > 1) notes.push(`Found ${formatCount(columns.length)} columns; choose one above.`);
  if (text.length > MAX_BOX_LENGTH) notes.push('The paste is too long to show in the box.');
  return columns.map(({ name, values }) => ({ name, tensor: tensor(values), notes }));
}

/** @param {HTMLElement} section */
export function mountSignals(section) {
  section.innerHTML = markup;
  const choice = control('signals-choice');
  const box = control('signals-text');
  /** @type {Entry[]} */
  let entries = [];
  /** @type {ReturnType<typeof createChart> | undefined} */
  let showInChart;

  function showChoice() {
    for (const id of ['signals-choice', 'signals-text', 'signals-file']) setFieldError(id, '');
    const entry = entries[Number(choice.value)];
    try {
      const analysis = analyse(entry.tensor);
      showInChart ??= createChart(analysis);
      showInChart(analysis);
      const notes = [...(entry.notes ?? []), ...analysis.notes];
      if (entries.length > MAX_ENTRIES) notes.push(`Only the first ${formatCount(MAX_ENTRIES)} series are listed.`);
      byId('signals-note').textContent = notes.join(' ');
      byId('signals-points').textContent = formatCount(analysis.length);
      byId('signals-run-count').textContent = formatCount(analysis.counts.length);
      byId('signals-time').textContent = `${analysis.milliseconds.toFixed(1)} ms`;
    } catch (error) {
      setFieldError('signals-choice', `${messageOf(error)} The chart still shows the previous series.`);
    }
  }

  /** @param {Entry[]} offered */
  function offer(offered) {
    entries = offered;
    const options = entries.slice(0, MAX_ENTRIES).map(({ name, tensor: { dtype, shape } }, index) => {
      return new Option(`${name} · ${dtype} ${formatList(shape)}`, String(index));
    });
    choice.replaceChildren(...options);
    showChoice();
  }

  /** @param {string} text */
  function readText(text) {
    try {
      if (text.trim()) offer(pastedEntries(text));
      else setFieldError('signals-text', '');
    } catch (error) {
      setFieldError('signals-text', messageOf(error));
    }
  }

  box.addEventListener('input', () => readText(box.value));
  box.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= MAX_BOX_LENGTH) return;
    event.preventDefault();
    readText(text);
  });
  acceptFiles(control('signals-file'), section, (file) => {
    readTensors(file).then(offer, (error) => setFieldError('signals-file', messageOf(error)));
  });
  choice.addEventListener('change', showChoice);
  byId('signals-sample').addEventListener('click', () => offer(sampleEntries()));

  offer(sampleEntries());
  return {};
}
