import { createCodeBlock } from '../ui/code-block.js';
import { byId, element } from '../ui/dom.js';
import { setFieldError } from '../ui/errors.js';
import { writeRoute } from '../ui/route.js';
import { showBoard } from './board.js';
import { codeFor } from './code.js';
import { evaluate } from './evaluate.js';
import { FieldError } from './fields.js';
import { createForm, field, fillForm, readForm, refreshForm } from './form.js';
import { OPERATIONS, meaningOfAxis } from './operations.js';
import { PRESETS } from './presets.js';
import { DEFAULT_STATE, fromParams, toParams } from './state.js';
import markup from './view.html';

/** @param {HTMLElement} section */
export function mountPlayground(section) {
  section.innerHTML = markup;
  const showCode = createCodeBlock(byId('playground-code'));
  createForm();

  // Presets are links like any other state, so Back undoes one.
  const presets = PRESETS.map(({ name, note, state }) => {
    const query = String(toParams({ ...DEFAULT_STATE, ...state }));
    return { note, query, link: element('a', { className: 'button', href: `#playground?${query}` }, name) };
  });
  byId('playground-presets').append(...presets.map(({ link }) => link));

  let previousOp = DEFAULT_STATE.op;

  /** @param {Event} [event] */
  function update(event) {
    const op = field('op').value;
    if (event && meaningOfAxis(op) !== meaningOfAxis(previousOp)) field('axis').value = '';
    previousOp = op;
    const state = readForm();
    refreshForm(state);
    const params = toParams(state);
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
      const suspects = error.fields.map(field);
      setFieldError((suspects.find((suspect) => suspect === event?.target) ?? suspects[0]).id, error.message);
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
