// Shows a table's first rows as they were understood, with the controls that change the reading.
import { GAP } from '../parse/scalars.js';
import { element } from './dom.js';
import { countOf } from './format.js';

/** @typedef {import('../parse/table.js').Reading} Reading */
/** @typedef {import('../parse/table.js').Choices} Choices */

const PREVIEW_ROWS = 4;
const PREVIEW_COLUMNS = 12;
const HEADER_OPTIONS = 30;

/** @type {Record<keyof Choices, string>} */
const LABELS = { separator: 'Separator', decimal: 'Decimal mark', header: 'Header row' };
export const SETTINGS = /** @type {(keyof Choices)[]} */ (Object.keys(LABELS));

/** @type {Record<string, Record<string, string>>} */
const OPTIONS = {
  separator: { comma: 'Comma', semicolon: 'Semicolon', tab: 'Tab', bar: 'Bar', spaces: 'Spaces', none: 'None' },
  decimal: { point: 'Point', comma: 'Comma' },
  header: { 0: 'None' },
};

/** @type {(setting: keyof Choices, value: string) => boolean} */
export const isChoice = (setting, value) =>
  setting === 'header' ? /^(?:0|[1-9]\d{0,5})$/.test(value) : Object.hasOwn(OPTIONS[setting], value);

/**
 * A labelled menu, with room beside it for a note.
 * @param {string} id
 * @param {string} label
 */
export function createSetting(id, label) {
  const select = element('select', { id });
  const note = element('p', { id: `${id}-note`, className: 'doubt', role: 'status' });
  select.setAttribute('aria-describedby', note.id);
  const row = element('div', { className: 'setting' }, element('label', { htmlFor: id }, label), select, note);
  return { row, select, note };
}

/** @param {Reading} reading */
function drawPreview({ columns, body }) {
  const shown = columns.slice(0, PREVIEW_COLUMNS);
  const head = shown.map(({ name, isKept }) => element('th', { className: isKept ? '' : 'skipped' }, name));
  const rows = body.slice(0, PREVIEW_ROWS).map((_, row) => {
    const drawn = shown.map(({ cells, words, isKept }) => {
      if (!isKept) return element('td', { className: 'skipped' }, cells[row]);
      return words[row] === GAP
        ? element('td', { className: 'gap', title: cells[row] }, 'gap')
        : element('td', {}, words[row]);
    });
    return element('tr', {}, ...drawn);
  });
  const hasNames = shown.some(({ name }) => name);
  return [element('thead', {}, ...(hasNames ? [element('tr', {}, ...head)] : [])), element('tbody', {}, ...rows)];
}

/**
 * Its menus fire `input` events, which bubble.
 * @param {string} id The start of its parts' ids.
 * @param {HTMLTextAreaElement | HTMLInputElement} box Choices last until all of its text is replaced.
 */
export function createReadingPanel(id, box) {
  const legend = element('legend');
  const table = element('table', { id: `${id}-preview` });
  const preview = element(
    'div',
    { className: 'preview', tabIndex: 0, role: 'group', ariaLabel: 'The first rows' },
    table,
  );
  const settings = SETTINGS.map((name) => ({ name, ...createSetting(`${id}-${name}`, LABELS[name]) }));
  const rows = settings.map(({ row }) => row);
  const panel = element(
    'fieldset',
    { id: `${id}-reading`, className: 'reading', hidden: true },
    legend,
    preview,
    ...rows,
  );

  /** @type {Choices} */
  let choices = {};
  for (const { name, select } of settings) {
    select.addEventListener('input', () => (choices = { ...choices, [name]: select.value }));
  }
  box.addEventListener('beforeinput', () => {
    if (box.selectionStart === 0 && box.selectionEnd === box.value.length) choices = {};
  });

  /** @param {Reading | undefined} reading */
  function show(reading) {
    panel.hidden = !reading;
    if (!reading) return;
    const { guesses, columns, body, top } = reading;
    const size = ` ${countOf(body.length, 'row')} × ${countOf(columns.length, 'column')}`;
    legend.textContent = `Read as${columns.length > 0 ? size : ''}`;
    preview.hidden = columns.length === 0;
    table.replaceChildren(...drawPreview(reading));

    const lines = [...top.slice(0, HEADER_OPTIONS).map(({ line }) => line), guesses.header.value, choices.header || 0];
    const header = { ...Object.fromEntries(lines.map((line) => [line, `Line ${line}`])), ...OPTIONS.header };
    for (const { name, select, note } of settings) {
      /** @type {Record<string, string>} */
      const labels = name === 'header' ? header : OPTIONS[name];
      const options = [['', `${labels[guesses[name].value]} (guess)`], ...Object.entries(labels)];
      // Replacing the options of an open menu would close it.
      if (options.map(([, label]) => label).join('') !== select.textContent) {
        select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
      }
      select.value = choices[name] ?? '';
      note.textContent = guesses[name].doubt ?? '';
    }
  }

  return { panel, show, getChoices: () => choices, setChoices: (/** @type {Choices} */ next) => void (choices = next) };
}
