import { createCodeBlock } from '../ui/code-block.js';
import { byId, control, element } from '../ui/dom.js';
import { setFieldError } from '../ui/errors.js';
import { writeRoute } from '../ui/route.js';
import { showBoard } from './board.js';
import { codeFor } from './code.js';
import { evaluate } from './evaluate.js';
import { FieldError } from './fields.js';
import { OPERATIONS } from './operations.js';
import { PRESETS } from './presets.js';
import { CHOICES, DEFAULT_STATE, FIELD_NAMES, fieldsInUse, fromParams, toParams } from './state.js';
import markup from './view.html';

/** @typedef {import('./state.js').State} State */

/** @param {string} name */
const field = (name) => control(`playground-${name}`);

const readForm = () => /** @type {State} */ (Object.fromEntries(FIELD_NAMES.map((name) => [name, field(name).value])));

/** @param {State} state */
function fillForm(state) {
  for (const name of FIELD_NAMES) field(name).value = state[name];
}

/** @param {HTMLElement} section */
export function mountPlayground(section) {
  section.innerHTML = markup;
  const showCode = createCodeBlock(byId('playground-code'));
  for (const [name, choices] of Object.entries(CHOICES)) {
    field(name).append(...choices.map((choice) => new Option(choice)));
  }

  // Presets are links like any other state, so Back undoes one.
  const presets = PRESETS.map(({ name, note, state }) => {
    const query = String(toParams({ ...DEFAULT_STATE, ...state }));
    return { note, query, link: element('a', { className: 'button', href: `#playground?${query}` }, name) };
  });
  byId('playground-presets').append(...presets.map(({ link }) => link));

  function update() {
    const state = readForm();
    const params = toParams(state);
    for (const name of FIELD_NAMES) {
      /** @type {HTMLElement} */ (field(name).parentElement).hidden = !fieldsInUse(state).includes(name);
      setFieldError(field(name).id, '');
    }
    byId('playground-link-error').textContent = '';
    const preset = presets.find(({ query }) => query === String(params));
    for (const { link } of presets) link.ariaCurrent = link === preset?.link ? 'true' : null;
    byId('playground-note').textContent = preset?.note ?? OPERATIONS[state.op].summary;

    try {
      const evaluation = evaluate(state);
      showBoard(evaluation);
      showCode(codeFor(evaluation));
      byId('playground-output').inert = false;
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      setFieldError(field(error.field).id, error.message);
      // The last result stays, dimmed, so that the page does not jump with every keystroke.
      byId('playground-output').inert = true;
    }
    writeRoute('playground', params);
  }

  fillForm(DEFAULT_STATE);
  byId('playground-form').addEventListener('input', update);

  return {
    /** @param {URLSearchParams} params */
    show(params) {
      const { state, problems } = fromParams(params);
      if (params.size > 0) fillForm(state);
      update();
      byId('playground-link-error').textContent = problems.join(' ');
    },
  };
}
