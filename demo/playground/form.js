// The fields on the page.
import { byId, control, element } from '../ui/dom.js';
import { setFieldError } from '../ui/errors.js';
import { formatList } from '../ui/format.js';
import { FieldError, readText } from './fields.js';
import { GROUPS } from './operations.js';
import { CHOICES, FIELD_NAMES, fieldsInUse } from './state.js';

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
}

export const readForm = () =>
  /** @type {State} */ (Object.fromEntries(FIELD_NAMES.map((name) => [name, field(name).value])));

/** @param {State} state */
export function fillForm(state) {
  for (const name of FIELD_NAMES) field(name).value = state[name];
}

/**
 * Makes the shape and dtype fields agree with what an operand's text says, so that none of them shows a stale value.
 * @param {'x' | 'y'} name
 * @param {boolean} setsDtype
 */
function followText(name, setsDtype) {
  const note = byId(`playground-${name}-note`);
  note.textContent = '';
  try {
    const { shape, dtype, notes } = readText(readForm(), name);
    const placeholder = shape ? formatList(shape) : FREE_SHAPE;
    Object.assign(
      field(`${name}Shape`),
      { placeholder, disabled: Boolean(shape), title: shape ? 'The values give the shape.' : '' },
      shape && { value: '' },
    );
    if (dtype && setsDtype) field('dtype').value = dtype;
    if (dtype && dtype !== field('dtype').value) notes.push(`Its text makes ${name} ${dtype}.`);
    note.textContent = notes.join(' ');
  } catch (error) {
    // Evaluating reports it.
    if (!(error instanceof FieldError)) throw error;
  }
}

/**
 * Shows the fields that the operation has, without errors.
 * @param {EventTarget | null} [edited]
 */
export function refreshForm(edited) {
  followText('x', edited === field('x'));
  followText('y', false);
  const inUse = fieldsInUse(readForm());
  for (const name of FIELD_NAMES) {
    /** @type {HTMLElement} */ (field(name).parentElement).hidden = !inUse.includes(name);
    setFieldError(field(name).id, '');
  }
}
