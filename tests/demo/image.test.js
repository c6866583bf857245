import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { slice, tensor } from 'lanewise';
import { grade } from '../../demo/image/formula.js';
import { dropFile, painted, runShownCode, startDemo, tabTo, waitForText } from './browser.js';

const demo = await startDemo();
after(demo.stop);

const channelsAt = (x) => [x, 255 - x, (x * 7) % 256];

/** A 256 × 1 PNG in which every channel takes every level. */
async function rampPng(page) {
  const rgba = Array.from({ length: 256 }, (_, x) => [...channelsAt(x), 255]).flat();
  const base64 = await page.evaluate((rgba) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 256, height: 1 });
    canvas.getContext('2d').putImageData(new ImageData(Uint8ClampedArray.from(rgba), 256), 0, 0);
    return canvas.toDataURL().split(',')[1];
  }, rgba);
  return Buffer.from(base64, 'base64');
}

async function openRamp(page) {
  await page.setInputFiles('#image-file', { name: 'ramp.png', mimeType: 'image/png', buffer: await rampPng(page) });
  await waitForText(page, '#image-summary', '256 × 1');
}

/** One row of the canvas, as [red, green, blue] for each pixel. */
async function readRow(page, y = 0) {
  await painted(page);
  return page.locator('#image-canvas').evaluate((canvas, y) => {
    const { data } = canvas.getContext('2d').getImageData(0, y, canvas.width, 1);
    return Array.from({ length: canvas.width }, (_, x) => [...data.subarray(4 * x, 4 * x + 3)]);
  }, y);
}

const brightness = (row) => row.flat().reduce((sum, level) => sum + level, 0) / (3 * row.length);

test('the page opens on a generated 1280 × 720 picture, with its time per frame', () =>
  demo.visit('', async (page) => {
    const size = await page.locator('#image-canvas').evaluate(({ width, height }) => [width, height]);
    assert.deepEqual(size, [1280, 720]);
    const [sky, sun] = [await readRow(page, 200), (await readRow(page, 292))[520]];
    assert.ok(new Set(sky.map(String)).size > 100);
    assert.ok(brightness([sun]) > brightness(sky) + 50);
    await waitForText(page, '#image-frame-time', /^\d+\.\d ms$/);
    assert.equal(await page.textContent('#image-work'), '3,686,400 bytes');
  }));

test('each slider grades its own channel, in every dtype', () =>
  demo.visit('', async (page) => {
    await openRamp(page);
    const gamma = [2.2, 0.5, 1.3];
    const gain = [1, 0.75, 1.6];
    for (const [index, channel] of ['red', 'green', 'blue'].entries()) {
      await page.fill(`#gamma-${channel}`, String(gamma[index]));
      await page.fill(`#gain-${channel}`, String(gain[index]));
    }

    // Half a level for the final rounding to bytes, and the rest for the dtype's own.
    const tolerances = { float32: 0.501, float16: 0.8, bfloat16: 2.8 };
    let previousWorst = 0;
    for (const [dtype, tolerance] of Object.entries(tolerances)) {
      await page.check(`[value=${dtype}]`);
      const errors = (await readRow(page)).flatMap((pixel, x) =>
        channelsAt(x).map((level, c) => Math.abs(pixel[c] - Math.min(255, 255 * (level / 255) ** gamma[c] * gain[c]))),
      );
      const worst = Math.max(...errors);
      assert.ok(worst > previousWorst && worst <= tolerance, `${dtype} is off by ${worst}`);
      assert.match(await page.textContent('#image-code'), new RegExp(`'${dtype}'[^]*\\[2.2, 0.5, 1.3, 1\\]`));
      previousWorst = worst;
    }
  }));

test('fused and unfused give the same picture, and the code on show gives its pixels', () =>
  demo.visit('', async (page) => {
    await openRamp(page);
    await page.click('text=Ember');
    for (const dtype of ['float32', 'float16', 'bfloat16']) {
      await page.check(`[value=${dtype}]`);
      const rows = [];
      for (const calls of ['fused', 'unfused']) {
        await page.check(`[value=${calls}]`);
        rows.push(await readRow(page));
        assert.equal((await page.textContent('#image-code')).includes('fuse('), calls === 'fused');
        // The pixel in the code is the ramp's at 40.
        assert.deepEqual([...(await runShownCode(page))], [...rows[0][40], 255]);
      }
      assert.deepEqual(rows[1], rows[0]);
    }
  }));

test('grading keeps every level of alpha', () => {
  const rgba = tensor(
    Uint8Array.from({ length: 1024 }, (_, i) => i >> 2),
    { shape: [256, 4] },
  );
  for (const dtype of ['float32', 'float16', 'bfloat16']) {
    const out = tensor(new Uint8Array(1024), { shape: [256, 4] });
    grade(rgba, { look: { gamma: [2, 2, 2], gain: [0.5, 0.5, 0.5] }, dtype }, out);
    assert.deepEqual(slice(out, null, 3).toArray(), slice(rgba, null, 3).toArray());
  }
});

test('the error map brightens as precision falls, and the worst error is that of the dtype', () =>
  demo.visit('', async (page) => {
    await openRamp(page);
    await page.click('text=Original');
    await page.check('[value=error]');

    const brightnesses = [];
    for (const [dtype, precision] of Object.entries({ float32: 24, float16: 11, bfloat16: 8 })) {
      await page.check(`[value=${dtype}]`);
      brightnesses.push(brightness(await readRow(page)));

      // With gamma and gain at 1, the only error is in storing a level: half a unit in the last place, below 1.
      const ratio = Number(await page.textContent('#image-worst-error')) / 2 ** -(precision + 1);
      assert.ok(ratio > 0.9 && ratio < 1.05, `${dtype}: ${ratio}`);
    }
    const [single, half, brain] = brightnesses;
    assert.ok(single > 0 && half > single + 20 && brain > half + 20, String(brightnesses));

    const map = await readRow(page);
    await page.check('[value=float32]');
    await page.check('[value=both]');
    const both = await readRow(page);
    assert.deepEqual([both[127], await page.isVisible('#image-legend')], [channelsAt(127), true]);
    await page.check('[value=bfloat16]');
    assert.deepEqual((await readRow(page)).slice(128), map.slice(128));
  }));

test('a dropped picture is shown, and a file that is no picture leaves it in place', () =>
  demo.visit('', async (page) => {
    await page.click('text=Original');
    await dropFile(page, '#image-canvas', 'ramp.png', await rampPng(page));
    await waitForText(page, '#image-summary', '256 × 1');
    await dropFile(page, '#image-canvas', '<b>notes</b>.txt', Buffer.from('hello'));
    await waitForText(page, '#image-file-error', '“<b>notes</b>.txt” is not a picture');
    assert.deepEqual((await readRow(page))[40], channelsAt(40));
  }));

test('a large picture is scaled down', () =>
  demo.visit('', async (page) => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="7200" height="12800"/>';
    await page.setInputFiles('#image-file', { name: 'big.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg) });
    await waitForText(page, '#image-summary', 'Scaled down to 720 × 1280');
  }));

test('the keyboard moves a slider, switches the dtype and starts the animation', () =>
  demo.visit('', async (page) => {
    await tabTo(page, '#gain-red');
    await page.keyboard.press('Home');
    assert.ok((await readRow(page, 300)).every(([red, green]) => red === 0 && green > 0));

    await tabTo(page, '[name=image-dtype]');
    await page.keyboard.press('ArrowRight');
    await waitForText(page, '#image-code', "'float16'");

    const still = await readRow(page, 300);
    await tabTo(page, '#image-animate');
    await page.keyboard.press('Enter');
    assert.notDeepEqual(await readRow(page, 300), still);
  }));

test('the chosen look is marked, and there is a way back to the start and to the sample picture', () =>
  demo.visit('', async (page) => {
    const marked = () => page.locator('#image-looks [aria-pressed=true]').allTextContents();
    const start = await readRow(page, 300);
    assert.deepEqual(await marked(), ['Dusk']);
    await page.click('text=Ember');
    assert.deepEqual(await marked(), ['Ember']);
    await page.fill('#gain-red', '0.1');
    await page.check('[value=bfloat16]');
    await page.check('[value=error]');
    await openRamp(page);
    assert.deepEqual(await marked(), []);

    await page.click('#image-reset');
    await page.click('#image-sample');
    assert.deepEqual([await readRow(page, 300), await marked()], [start, ['Dusk']]);
  }));

test('a picture whose pixels the browser withholds gets a message, which Reset clears', () =>
  demo.visit('', async (page) => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><foreignObject width="9" height="9"/></svg>';
    await dropFile(page, '#image-view', 'page.csv', Buffer.from('1,2'));
    await waitForText(page, '#image-file-error', 'is not a picture');
    await page.click('#image-reset');
    assert.equal(await page.textContent('#image-file-error'), '');
    await page.setInputFiles('#image-file', { name: 'chart.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg) });
    await waitForText(page, '#image-file-error', /pixels of “chart.svg”.*Save it as a PNG/);
  }));

test('on a phone held either way, the picture is in sight beside each slider', () =>
  demo.visit(
    '',
    async (page) => {
      for (const [width, height] of [
        [667, 320],
        [932, 400],
        [390, 700],
      ]) {
        await page.setViewportSize({ width, height });
        for (const id of ['#gain-blue', '#gamma-red']) {
          await page.focus(id);
          const [picture, slider] = await Promise.all(
            ['#image-canvas', id].map((part) => page.locator(part).boundingBox()),
          );
          const inSight = Math.min(picture.y + picture.height, height) - Math.max(picture.y, 0);
          assert.ok(inSight > 0.8 * picture.height, `${id} at ${width}: ${inSight} of ${picture.height}`);
          assert.ok(
            slider.x >= picture.x + picture.width || slider.y >= picture.y + picture.height,
            `${id} at ${width}`,
          );
        }
      }
    },
    { hasTouch: true },
  ));
