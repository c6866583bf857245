import { tensor } from 'lanewise';
import { byId, control } from '../ui/dom.js';
import { setFieldError } from '../ui/errors.js';
import { acceptFiles } from '../ui/files.js';
import { quote } from '../ui/format.js';
import { createReadingPanel } from '../ui/reading-panel.js';
import { createChooser } from './chooser.js';
import { createEncodingMenu } from './encoding.js';
import { readFile } from './read-file.js';
import { readText } from './read-text.js';
import { sampleSeries } from './sample.js';
import markup from './view.html';

/** @typedef {{ name: string, text: string, bytes?: ArrayBuffer }} Source Only a text file has bytes. */

// Laying out a longer text in the box would stall the tab, so it is read without entering it.
const MAX_BOX_LENGTH = 100_000;

/** @param {HTMLElement} section */
export function mountSignals(section) {
  section.innerHTML = markup;
  const box = control('signals-text');
  const offer = createChooser();
  const reader = createReadingPanel('signals', box);
  const encoding = createEncodingMenu();
  byId('signals-reader').append(reader.panel, encoding.row);

  /** @type {Source} */
  let source = { name: '', text: '' };
  /** The visitor's own text, for when something else has taken the box. */
  let typed = { text: '', choices: {} };

  /** @param {boolean} keepsSeries */
  function read(keepsSeries) {
    const { entries, reading, problem } = readText(source.text, reader.getChoices());
    reader.show(reading);
    encoding.row.hidden = !source.bytes;
    if (entries.length > 0) offer(entries, keepsSeries);

    const isBlank = !source.bytes && !source.text.trim();
    const message = problem && !isBlank ? `${problem} The chart is unchanged.` : '';
    const advice = `It was read as ${encoding.chosenName()} text; the Encoding menu below changes that.`;
    setFieldError(box.id, source.bytes ? '' : message);
    setFieldError('signals-file', source.bytes && message ? `Cannot read ${source.name}. ${message} ${advice}` : '');
  }

  /**
   * The box holds the text that is read, or else says what is.
   * @param {Source} next
   * @param {import('../parse/table.js').Choices} choices
   */
  function setSource(next, choices = {}) {
    source = next;
    const isLong = source.text.length > MAX_BOX_LENGTH;
    box.value = isLong ? '' : source.text;
    box.placeholder = `Showing ${source.name}${isLong ? ', too long for this box' : ''}. Type or paste to replace it.`;
    byId('signals-restore').hidden = !typed.text.trim();
    reader.setChoices(choices);
    read(false);
  }

  function showSample() {
    const series = tensor(sampleSeries());
    const { dtype, shape } = series;
    setSource({ name: 'the sample', text: '' });
    offer([{ name: 'Thermometer', dtype, shape, notes: [], load: () => series }]);
  }

  /** @type {(content: Awaited<ReturnType<typeof readFile>>, file: File) => void} */
  function showFile({ entries, bytes }, file) {
    encoding.select.selectedIndex = 0;
    setSource({ name: quote(file.name), bytes, text: bytes ? encoding.decode(bytes) : '' });
    if (entries) offer(entries);
  }

  function readBox() {
    source = { name: '', text: box.value };
    typed = { text: box.value, choices: reader.getChoices() };
    box.placeholder = 'Type or paste numbers to replace what is drawn.';
    byId('signals-restore').hidden = true;
    read(true);
  }

  box.addEventListener('input', readBox);
  box.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= MAX_BOX_LENGTH) return;
    event.preventDefault();
    setSource({ name: 'your paste', text });
  });
  reader.panel.addEventListener('input', () => (source.name ? read(true) : readBox()));
  encoding.select.addEventListener('input', () => {
    const { name, bytes } = source;
    if (bytes) setSource({ name, bytes, text: encoding.decode(bytes) }, reader.getChoices());
  });
  acceptFiles(control('signals-file'), section, readFile, showFile);
  byId('signals-sample').addEventListener('click', showSample);
  byId('signals-restore').addEventListener('click', () => {
    box.value = typed.text;
    reader.setChoices(typed.choices);
    box.focus();
    readBox();
  });

  showSample();
  return {};
}
