import { mountImageLab } from './image/view.js';
import { mountPendulums } from './pendulums/view.js';
import { mountPlayground } from './playground/view.js';
import { mountRace } from './race/view.js';
import { mountSignals } from './signals/view.js';
import { byId } from './ui/dom.js';
import { messageOf } from './ui/errors.js';
import { readRoute } from './ui/route.js';

/** @typedef {{ show?: (params: URLSearchParams) => void, hide?: () => void }} View */

/** @type {Record<string, (section: HTMLElement) => View>} */
const MOUNTS = {
  image: mountImageLab,
  playground: mountPlayground,
  signals: mountSignals,
  race: mountRace,
  pendulums: mountPendulums,
};

/** Views are built on their first visit and then kept, so that nothing typed is lost. @type {Map<string, View>} */
const mounted = new Map();

/** @param {string} name */
function mount(name) {
  const section = byId(`${name}-view`);
  mounted.set(name, MOUNTS[name](section));
  // After Back, a browser would put old values into the controls, with no event to tell the view.
  for (const control of section.querySelectorAll('input, select, textarea')) {
    control.setAttribute('autocomplete', 'off');
  }
}

function showRoute() {
  const route = readRoute();
  const current = Object.hasOwn(MOUNTS, route.view) ? route.view : 'image';

  for (const link of document.querySelectorAll('nav a')) {
    const name = /** @type {HTMLAnchorElement} */ (link).hash.slice(1);
    link.ariaCurrent = name === current ? 'page' : null;
    byId(`${name}-view`).hidden = name !== current;
    if (name === current) document.title = `${link.textContent} · lanewise`;
    else mounted.get(name)?.hide?.();
  }

  try {
    byId('page-error').textContent = '';
    if (!mounted.has(current)) mount(current);
    mounted.get(current)?.show?.(route.params);
  } catch (error) {
    byId('page-error').textContent = `This view could not start: ${messageOf(error)}`;
    throw error;
  }
}

// A file dropped beside a drop zone would otherwise replace the page.
for (const type of /** @type {const} */ (['dragover', 'drop'])) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}
addEventListener('hashchange', showRoute);
showRoute();
