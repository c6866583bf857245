// Measures the image lab's arithmetic, fused and unfused, and how smoothly it and the chart redraw: node tests/demo/frame-time.js
import { startDemo } from './browser.js';

/** Frames a second by the browser's own clock, so painting counts too. Each frame presses the next of `buttons`. */
function frameRate(page, buttons = []) {
  return page.evaluate(async (buttons) => {
    const frames = 90;
    const start = await new Promise(requestAnimationFrame);
    let now = start;
    for (let frame = 0; frame < frames; frame++) {
      if (buttons.length > 0) document.querySelector(buttons[frame % buttons.length]).click();
      now = await new Promise(requestAnimationFrame);
    }
    return Math.round((1000 * frames) / (now - start));
  }, buttons);
}

const demo = await startDemo();
const results = {};
try {
  await demo.visit('#image', async (page) => {
    await page.click('#image-animate');
    for (const dtype of ['float32', 'float16', 'bfloat16']) {
      for (const [calls, mode] of [
        ['fused', 'picture'],
        ['unfused', 'picture'],
        ['fused', 'both'],
      ]) {
        for (const value of [dtype, calls, mode]) await page.check(`[value=${value}]`);
        results[`1280 × 720, ${dtype}, ${calls}, ${mode}`] = {
          'frames a second': await frameRate(page),
          'per frame': await page.textContent('#image-frame-time'),
          arithmetic: await page.textContent('#image-math-time'),
        };
      }
    }
  });
  await demo.visit('#signals', async (page) => {
    results['zooming a million points'] = { 'frames a second': await frameRate(page, ['#signals-in', '#signals-out']) };
  });
} finally {
  await demo.stop();
}
console.table(results);
