import { tensor } from 'lanewise';
import { byId, control } from '../ui/dom.js';
import { messageOf, setFieldError } from '../ui/errors.js';
import { acceptFiles } from '../ui/files.js';
import { quote } from '../ui/format.js';
import { createChooser } from './chooser.js';
import { readFile } from './read-file.js';
import { readText } from './read-text.js';
import { sampleSeries } from './sample.js';
import markup from './view.html';

// Laying out a longer text in the box would stall the tab, so it is read without entering it.
const MAX_BOX_LENGTH = 100_000;

/** @param {HTMLElement} section */
export function mountSignals(section) {
  section.innerHTML = markup;
  const box = control('signals-text');
  const offer = createChooser();
  /** The visitor's own text, for when something else has taken the box. */
  let typed = '';

  function clearErrors() {
    for (const id of ['signals-text', 'signals-file']) setFieldError(id, '');
  }

  /**
   * The box holds the text of what is drawn, or else says where that came from.
   * @param {string} source
   * @param {{ entries: import('./chooser.js').Entry[], text?: string }} content
   */
  function show(source, { entries, text = '' }) {
    box.value = text.length > MAX_BOX_LENGTH ? '' : text;
    box.placeholder = `Showing ${source}${text && !box.value ? ', too long for this box' : ''}. Type or paste to replace it.`;
    byId('signals-restore').hidden = !typed.trim();
    clearErrors();
    offer(entries);
  }

  function showSample() {
    const series = tensor(sampleSeries());
    const { dtype, shape } = series;
    show('the sample', { entries: [{ name: 'Thermometer', dtype, shape, notes: [], load: () => series }] });
  }

  /** @param {() => void} read */
  function reportInBox(read) {
    clearErrors();
    try {
      read();
    } catch (error) {
      setFieldError(box.id, `${messageOf(error)} The chart is unchanged.`);
    }
  }

  function readBox() {
    typed = box.value;
    box.placeholder = 'Type or paste numbers to replace what is drawn.';
    byId('signals-restore').hidden = true;
    reportInBox(() => typed.trim() && offer(readText(typed), true));
  }

  box.addEventListener('input', readBox);
  box.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= MAX_BOX_LENGTH) return;
    event.preventDefault();
    reportInBox(() => show('your paste', { entries: readText(text), text }));
  });
  acceptFiles(control('signals-file'), section, readFile, (content, file) => show(quote(file.name), content));
  byId('signals-sample').addEventListener('click', showSample);
  byId('signals-restore').addEventListener('click', () => {
    box.value = typed;
    box.focus();
    readBox();
  });

  showSample();
  return {};
}
