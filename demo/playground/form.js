// The fields on the page.
import { byId, control, element } from '../ui/dom.js';
import { setFieldError } from '../ui/errors.js';
import { formatList } from '../ui/format.js';
import { createReadingPanel } from '../ui/reading-panel.js';
import { readText } from './fields.js';
import { GROUPS } from './operations.js';
import { CHOICES, FIELD_NAMES, OPERANDS, fieldsInUse } from './state.js';

/** @typedef {import('./state.js').State} State */
/** @typedef {import('./state.js').FieldName} FieldName */

const FREE_SHAPE = 'Automatic';
const VALUES_HINT = '[[1, 2], [3, 4]] or a table. Empty counts 1, 2, 3…';

/** @type {Record<FieldName, [label: string, placeholder?: string]>} */
const LABELS = {
  op: ['Operation'],
  dtype: ['Dtype'],
  x: ['Values of x', VALUES_HINT],
  xShape: ['Shape of x', FREE_SHAPE],
  y: ['Values of y', VALUES_HINT],
  yShape: ['Shape of y', FREE_SHAPE],
  exponent: ['Exponent'],
  indices: ['Indices'],
  low: ['low'],
  high: ['high'],
  n: ['n', '1'],
  k: ['k'],
  condition: ['Condition'],
  widths: ['Widths', '1, or [[before, after], …]'],
  mode: ['mode'],
  part: ['Show'],
  axis: ['axis', 'The default'],
  keepdims: ['keepdims'],
  to: ['Cast to'],
  rounding: ['Rounding from float to integer'],
  saturate: ['Saturate a float that overflows'],
};

/** @param {string} name */
export const field = (name) => control(`playground-${name}`);

const operationGroups = () =>
  Object.entries(GROUPS).map(([label, group]) =>
    element('optgroup', { label }, ...Object.keys(group).map((name) => new Option(name))),
  );

/** @type {Record<string, ReturnType<typeof createReadingPanel>>} */
const readers = {};

export function createForm() {
  for (const name of FIELD_NAMES) {
    const id = `playground-${name}`;
    const [label, placeholder = ''] = LABELS[name];
    const choices = name === 'op' ? operationGroups() : CHOICES[name]?.map((choice) => new Option(choice));
    let input;
    if (choices) input = element('select', { id }, ...choices);
    else if (placeholder === VALUES_HINT) input = element('textarea', { id, placeholder, rows: 2 });
    else input = element('input', { id, placeholder });
    byId('playground-form').append(
      element(
        'div',
        { className: 'field' },
        element('label', { htmlFor: id }, label),
        input,
        element('p', { id: `${id}-error`, className: 'error', role: 'alert' }),
        element('p', { id: `${id}-note`, className: 'note' }),
      ),
    );
  }
  for (const name of OPERANDS) {
    readers[name] = createReadingPanel(field(name).id, field(name));
    field(name).parentElement?.after(readers[name].panel);
  }
}

export const readForm = () =>
  /** @type {State} */ ({
    ...Object.fromEntries(FIELD_NAMES.map((name) => [name, field(name).value])),
    readings: { x: readers.x.getChoices(), y: readers.y.getChoices() },
  });

/** @param {State} state */
export function fillForm(state) {
  for (const name of FIELD_NAMES) field(name).value = state[name];
  for (const name of OPERANDS) readers[name].setChoices(state.readings?.[name] ?? {});
}

/**
 * Shows how an operand's text was read, and which fields it overrules. Their values stay, as the text may be half typed.
 * @param {State} state
 * @param {'x' | 'y'} name
 */
function showReading(state, name) {
  const { shape, dtype, notes, reading } = readText(state, name);
  readers[name].show(reading);
  Object.assign(field(`${name}Shape`), {
    disabled: Boolean(shape),
    placeholder: shape ? formatList(shape) : FREE_SHAPE,
  });
  field(`${name}Shape-note`).textContent = shape
    ? `The values set it to ${formatList(shape)}. To choose it, write them as a plain list.`
    : '';
  const overruled = dtype && dtype !== state.dtype ? [`Its text makes ${name} ${dtype}, whatever Dtype says.`] : [];
  field(`${name}-note`).textContent = [...notes, ...overruled].join(' ');
}

/**
 * Shows the fields that the operation has, without errors.
 * @param {State} state
 */
export function refreshForm(state) {
  const inUse = fieldsInUse(state);
  for (const name of OPERANDS) {
    if (inUse.includes(name)) showReading(state, name);
    else readers[name].show(undefined);
  }
  for (const name of FIELD_NAMES) {
    /** @type {HTMLElement} */ (field(name).parentElement).hidden = !inUse.includes(name);
    setFieldError(field(name).id, '');
  }
}
