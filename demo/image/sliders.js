import { byId, control, element } from '../ui/dom.js';

/** @typedef {import('./formula.js').Look} Look */

const CHANNELS = ['red', 'green', 'blue'];
const RANGES = { gamma: { min: '0.2', max: '3' }, gain: { min: '0', max: '2' } };
const SETTINGS = /** @type {const} */ (['gamma', 'gain']);

/** @type {Record<string, Look>} */
export const LOOKS = {
  Dusk: { gamma: [1.08, 1.16, 1.04], gain: [1.06, 1.04, 0.98] },
  Ember: { gamma: [0.78, 1.3, 1.9], gain: [1.12, 0.96, 0.7] },
  Glacier: { gamma: [1.9, 0.92, 0.68], gain: [0.8, 1.04, 1.08] },
  Original: { gamma: [1, 1, 1], gain: [1, 1, 1] },
};

export function createSliders() {
  for (const setting of SETTINGS) {
    for (const channel of CHANNELS) {
      const id = `${setting}-${channel}`;
      const ariaLabel = `${channel} ${setting}`;
      byId(`image-${setting}`).append(
        element(
          'label',
          { className: `slider ${channel}` },
          channel[0].toUpperCase(),
          element('input', { id, type: 'range', step: '0.01', ariaLabel, ...RANGES[setting] }),
          element('span', { id: `${id}-value` }),
        ),
      );
    }
  }
}

/** @returns {Look} */
export function readLook() {
  const [gamma, gain] = SETTINGS.map((setting) =>
    CHANNELS.map((channel) => control(`${setting}-${channel}`).valueAsNumber),
  );
  return { gamma, gain };
}

/** @param {Look} look */
export function showLook(look) {
  for (const setting of SETTINGS) {
    CHANNELS.forEach((channel, index) => {
      const text = look[setting][index].toFixed(2);
      control(`${setting}-${channel}`).value = text;
      byId(`${setting}-${channel}-value`).textContent = text;
    });
  }
  for (const button of byId('image-looks').children) {
    button.ariaPressed = String(JSON.stringify(LOOKS[String(button.textContent)]) === JSON.stringify(look));
  }
}

/** Three gammas that chase each other round the colour wheel. @param {number} seconds */
export function sweepingGamma(seconds) {
  return CHANNELS.map((_, index) => 1.25 + 0.55 * Math.sin(seconds + (index * 2 * Math.PI) / 3));
}
