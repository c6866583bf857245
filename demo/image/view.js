import { createCodeBlock } from '../ui/code-block.js';
import { byId, checkedRadio, control, element, oncePerFrame } from '../ui/dom.js';
import { setFieldError } from '../ui/errors.js';
import { acceptFiles } from '../ui/files.js';
import { countOf, formatList } from '../ui/format.js';
import { HEAT_GRADIENT } from './heat-map.js';
import { readPicture } from './read-picture.js';
import { paintScene } from './scene.js';
import { createScreen } from './screen.js';
import { LOOKS, createSliders, readLook, showLook, sweepingGamma } from './sliders.js';
import markup from './view.html';

/**
 * @param {ReturnType<typeof createScreen>} screen
 * @param {import('./grader.js').Look} look
 */
function codeFor({ picture, dtype }, { gamma, gain }) {
  return [
    "import { mul, pow, tensor } from 'lanewise'; // no init, no await, no dispose",
    `const pixels = tensor(planes, { dtype: '${dtype}', shape: ${formatList([3, picture.height, picture.width])} });`,
    `const curved = pow(pixels, ${formatList(gamma)}, { axis: 0 }); // an exponent for each channel`,
    `const graded = mul(curved, ${formatList(gain)}, { axis: 0 });`,
  ].join('\n');
}

/** @param {HTMLElement} section */
export function mountImageLab(section) {
  section.innerHTML = markup;
  byId('image-ramp').style.background = HEAT_GRADIENT;
  createSliders();
  const showCode = createCodeBlock(byId('image-code'));

  const sample = { picture: paintScene(), wasScaled: false };
  let source = sample;
  let screen = createScreen(source.picture, 'float32');
  let isAnimating = false;

  const redraw = oncePerFrame(() => {
    const { picture, wasScaled } = source;
    const dtype = /** @type {import('./grader.js').PixelDtype} */ (checkedRadio('image-dtype'));
    if (screen.picture !== picture || screen.dtype !== dtype) screen = createScreen(picture, dtype);
    if (isAnimating) showLook({ ...readLook(), gamma: sweepingGamma(performance.now() / 1000) });

    const look = readLook();
    screen.draw(look, checkedRadio('image-mode'));
    showLook(look);
    showCode(codeFor(screen, look));
    byId('image-work').textContent = countOf(3 * picture.width * picture.height, 'correctly rounded power');
    byId('image-size').textContent = `${wasScaled ? 'Scaled down to ' : ''}${picture.width} × ${picture.height}`;
    if (isAnimating || !screen.isWarm()) redraw();
  });

  /** @param {boolean} on */
  function setAnimating(on) {
    isAnimating = on;
    byId('image-animate').textContent = on ? 'Pause' : 'Animate';
    if (on) redraw();
  }

  /** @param {import('./grader.js').Look} look */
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
    applyLook(LOOKS.Dusk);
  });

  applyLook(LOOKS.Dusk);
  return { hide: () => setAnimating(false) };
}
