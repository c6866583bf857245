// This device's digests beside the recorded ones.
import { element } from '../ui/dom.js';
import recorded from './recorded.json' with { type: 'json' };

/** @typedef {'lanewise' | 'math'} Side */
/** @typedef {Record<Side, string>} Digests */

/** @type {Side[]} */
export const SIDES = ['lanewise', 'math'];
export const PLATFORM = recorded.platform;

/**
 * @param {string} digest
 * @param {string} [own] To compare it with.
 */
function digestCell(digest, own) {
  const cell = element('td', {}, element('code', {}, digest));
  const word = digest === own ? 'same' : 'differs';
  if (own) cell.append(element('span', { className: word }, word));
  return cell;
}

/** @param {Digests} [own] Missing until the run has ended. */
export function digestRows(own) {
  /** @type {(name: string, cells: HTMLElement[]) => HTMLElement} */
  const row = (name, cells) => element('tr', {}, element('th', { scope: 'row' }, name), ...cells);
  return [
    element('tr', {}, ...['Engine', 'lanewise', 'Math'].map((name) => element('th', { scope: 'col' }, name))),
    row(
      'This device',
      SIDES.map((side) => digestCell(own?.[side] ?? '…')),
    ),
    ...recorded.engines.map((engine) =>
      row(
        engine.name,
        SIDES.map((side) => digestCell(engine[side], own?.[side])),
      ),
    ),
  ];
}

/** @param {Digests} own */
export function verdict(own) {
  const { engines } = recorded;
  const [ours, math] = SIDES.map((side) => {
    const count = engines.filter((engine) => engine[side] === own[side]).length;
    return count === engines.length ? `all ${count}` : `${count || 'none'} of the ${engines.length}`;
  });
  return `With lanewise, this device agrees with ${ours} recorded engines. With Math, it agrees with ${math}.`;
}
