import { createCodeBlock } from '../ui/code-block.js';
import { byId, checkedRadio, control, element, oncePerFrame } from '../ui/dom.js';
import { setFieldError } from '../ui/errors.js';
import { acceptFiles } from '../ui/files.js';
import { countOf } from '../ui/format.js';
import { codeFor } from './formula.js';
import { HEAT_GRADIENT } from './heat-map.js';
import { readPicture } from './read-picture.js';
import { paintScene } from './scene.js';
import { createScreen } from './screen.js';
import { LOOKS, createSliders, readLook, showLook, sweepingGamma } from './sliders.js';
import markup from './view.html';

/** @param {HTMLElement} section */
export function mountImageLab(section) {
  section.innerHTML = markup;
  byId('image-ramp').style.background = HEAT_GRADIENT;
  createSliders();
  const showCode = createCodeBlock(byId('image-code'));

  const sample = { picture: paintScene(), wasScaled: false };
  let source = sample;
  let screen = createScreen(source.picture);
  let isAnimating = false;

  const redraw = oncePerFrame(() => {
    const { picture, wasScaled } = source;
    const dtype = /** @type {import('./formula.js').PixelDtype} */ (checkedRadio('image-dtype'));
    if (screen.picture !== picture) screen = createScreen(picture);
    if (isAnimating) showLook({ ...readLook(), gamma: sweepingGamma(performance.now() / 1000) });

    const look = readLook();
    const settings = { look, dtype, isFused: checkedRadio('image-calls') === 'fused' };
    screen.draw(settings, checkedRadio('image-mode'));
    showLook(look);
    showCode(codeFor(settings));
    byId('image-work').textContent = countOf(picture.data.length, 'byte');
    byId('image-how').textContent = settings.isFused ? 'in one fused pass' : 'in six passes';
    byId('image-size').textContent = `${wasScaled ? 'Scaled down to ' : ''}${picture.width} × ${picture.height}`;
    if (isAnimating || !screen.isWarm()) redraw();
  });

  /** @param {boolean} on */
  function setAnimating(on) {
    isAnimating = on;
    byId('image-animate').textContent = on ? 'Pause' : 'Animate';
    if (on) redraw();
  }

  /** @param {import('./formula.js').Look} look */
  function applyLook(look) {
    setAnimating(false);
    showLook(look);
    redraw();
  }

  /** @param {typeof sample} next */
  function showSource(next) {
    source = next;
    control('image-sample').disabled = source === sample;
    setFieldError('image-file', '');
    redraw();
  }

  for (const [name, look] of Object.entries(LOOKS)) {
    byId('image-looks').append(element('button', { type: 'button', onclick: () => applyLook(look) }, name));
  }
  byId('image-controls').addEventListener('input', redraw);
  byId('image-gamma').addEventListener('input', () => setAnimating(false));
  byId('image-animate').addEventListener('click', () => setAnimating(!isAnimating));
  acceptFiles(control('image-file'), section, readPicture, showSource);
  byId('image-sample').addEventListener('click', () => showSource(sample));
  byId('image-reset').addEventListener('click', () => {
    for (const radio of section.querySelectorAll('input')) radio.checked = radio.defaultChecked;
    setFieldError('image-file', '');
    applyLook(LOOKS.Dusk);
  });

  applyLook(LOOKS.Dusk);
  return { hide: () => setAnimating(false) };
}
