import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { dropFile, painted, startDemo, tabTo, waitForText } from './browser.js';
import { npyFile, safetensorsFile } from './tensor-files.js';

const demo = await startDemo();
after(demo.stop);

/** Each row as "start length value step". */
async function runs(page) {
  await painted(page);
  return page.$$eval('#signals-runs tr', (rows) =>
    rows.map((row) =>
      [...row.cells]
        .map((cell) => cell.textContent)
        .join(' ')
        .trim(),
    ),
  );
}

async function span(page) {
  await painted(page);
  return (await page.textContent('#signals-span')).replaceAll(',', '').match(/\d+/g).map(Number);
}

/** How high a lane's coloured ink reaches, from 0 to 1, around each of the given fractions of its width. */
async function inkHeights(page, lane, fractions) {
  await painted(page);
  return page.locator(`#lane-${lane}`).evaluate((lane, fractions) => {
    const { offsetLeft, offsetTop, clientWidth, clientHeight } = lane.querySelector('.u-over');
    const context = lane.querySelector('canvas').getContext('2d');
    return fractions.map((fraction) => {
      const { data } = context.getImageData(offsetLeft + fraction * clientWidth - 2, offsetTop, 5, clientHeight);
      const isColoured = (i) => data[i + 3] > 60 && Math.abs(data[i] - data[i + 1]) > 20;
      const first = data.findIndex((_, i) => i % 4 === 0 && isColoured(i));
      return first < 0 ? NaN : Math.round(1 - first / data.length);
    });
  }, fractions);
}

const pick = (page, name, buffer) => page.setInputFiles('#signals-file', { name, mimeType: '', buffer });

test('a million points zoom by drag, button and keyboard', () =>
  demo.visit('#signals', async (page) => {
    assert.equal(await page.textContent('#signals-points'), '1,000,000');
    assert.deepEqual(await span(page), [0, 999_999]);

    const { x, y, width } = await page.locator('#lane-series .u-over').boundingBox();
    await page.mouse.move(x + width / 4, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + 20, { steps: 3 });
    await page.mouse.up();
    const [start, end] = await span(page);
    assert.ok(Math.abs(start - 250_000) < 3000 && Math.abs(end - 500_000) < 3000, `${start} to ${end}`);

    await page.click('#signals-all');
    await tabTo(page, '#signals-chart');
    await page.keyboard.press('+');
    assert.deepEqual(await span(page), [375_000, 624_999]);
    await page.keyboard.press('ArrowRight');
    assert.deepEqual(await span(page), [437_500, 687_499]);
  }));

test('a pasted column is drawn with its flags, runs and differences', () =>
  demo.visit('#signals', async (page) => {
    await page.fill('#signals-text', 'Level\n5\n5\n5\n−2\n7\n7');
    assert.deepEqual(await runs(page), ['0 3 5', '3 1 -2 -7', '4 2 7 9']);
    assert.match(await page.textContent('#signals-note'), /“Level” as a header/);

    const centres = [0, 1, 2, 3, 4, 5].map((index) => (index + 0.5) / 6);
    assert.deepEqual(await inkHeights(page, 'series', centres), [1, 1, 1, 0, 1, 1]);
    assert.deepEqual(await inkHeights(page, 'flags', centres), [0, 0, 0, 1, 1, 0]);
    assert.deepEqual(await inkHeights(page, 'runs', centres), [1, 1, 1, 0, 1, 1]);
    assert.deepEqual(await inkHeights(page, 'steps', centres), [NaN, 0, 0, 0, 1, 0]);

    const { x, y, width } = await page.locator('#lane-flags .u-over').boundingBox();
    await page.mouse.move(x + width * centres[4], y + 10);
    await painted(page);
    assert.deepEqual(await page.locator('.readout').allTextContents(), ['x[4] = 7', '1', '2', '9']);
  }));

test('decimal commas get a message, and the text and the chart stay', () =>
  demo.visit('#signals', async (page) => {
    await page.fill('#signals-text', '1,5\n2,5');
    assert.match(await page.textContent('#signals-text-error'), /Line 1: “1,5” .* decimal comma/);
    assert.equal(await page.inputValue('#signals-text'), '1,5\n2,5');
    assert.deepEqual(await span(page), [0, 999_999]);
  }));

test('single, non-finite and extreme values are drawn', () =>
  demo.visit('#signals', async (page) => {
    const cases = [
      ['3', ['0 1 3']],
      ['NaN NaN inf', ['0 1 NaN', '1 1 NaN NaN', '2 1 Infinity NaN']],
      ['1e308 -1e308', ['0 1 1e+308', '1 1 -1e+308 -Infinity']],
      ['9007199254740992 9007199254740993', ['0 1 9007199254740992', '1 1 9007199254740993 1']],
    ];
    for (const [text, expected] of cases) {
      await page.fill('#signals-text', text);
      assert.deepEqual(await runs(page), expected);
    }
  }));

test('a long paste is read without entering the box', () =>
  demo.visit('#signals', async (page) => {
    await page.locator('#signals-text').evaluate((box) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', Array.from({ length: 200_000 }, (_, i) => Math.floor(i / 100)).join('\n'));
      box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
    });
    assert.equal(await page.textContent('#signals-run-count'), '2,000');
    assert.match(await page.textContent('#signals-note'), /too long to show/);
  }));

test('a tensor is chosen from a dropped safetensors file, and its name stays text', () =>
  demo.visit('#signals', async (page) => {
    const file = safetensorsFile([
      { name: '<img src=x>', dtype: 'BF16', shape: [3], data: Uint16Array.of(0x3f80, 0x3f80, 0xc000) },
      { name: 'labels', dtype: 'U8', shape: [2, 2], data: Uint8Array.of(9, 9, 9, 4) },
      { name: 'packed', dtype: 'F8_E4M3', shape: [1], data: Uint8Array.of(1) },
      { name: 'nothing', dtype: 'U8', shape: [0], data: new Uint8Array() },
    ]);
    await dropFile(page, '#signals-chart', 'model.safetensors', file);
    await waitForText(page, '#signals-choice', '<img src=x> · bfloat16 [3]');
    assert.equal(await page.locator('main img').count(), 0);
    assert.match(await page.textContent('#signals-note'), /no dtype for “packed” \(F8_E4M3\)/);
    assert.deepEqual(await runs(page), ['0 2 1', '2 1 -2 -3']);

    await page.selectOption('#signals-choice', 'labels · uint8 [2, 2]');
    assert.deepEqual(await runs(page), ['0 3 9', '3 1 4 -5']);
    await page.selectOption('#signals-choice', 'nothing · uint8 [0]');
    assert.match(await page.textContent('#signals-choice-error'), /empty/);
  }));

test('a long .npy file is shortened, and one spike among millions stays visible', () =>
  demo.visit('#signals', async (page) => {
    const data = new Int8Array(4_000_001).fill(100, 2_000_000, 2_000_001);
    await pick(page, 'spike.npy', npyFile('|i1', [data.length], data));
    await waitForText(page, '#signals-note', 'first 4,000,000 of 4,000,001');
    assert.deepEqual(await inkHeights(page, 'series', [0.25, 0.5, 0.75]), [0, 1, 0]);
  }));

test('bfloat16 and complex .npy files are read, and a broken file gets a message', () =>
  demo.visit('#signals', async (page) => {
    await pick(page, 'half.npy', npyFile('<V2', [2], Uint16Array.of(0x3f80, 0x4040)));
    await waitForText(page, '#signals-choice', 'half.npy');
    assert.deepEqual(await runs(page), ['0 1 1', '1 1 3 2']);

    const complex = npyFile('<c8', [2], Float32Array.of(3, 4, 0, 5));
    await pick(page, 'complex.npy', complex);
    await waitForText(page, '#signals-note', 'magnitudes');
    await pick(page, 'cut.npy', complex.subarray(0, -3));
    await waitForText(page, '#signals-file-error', 'Cannot read “cut.npy”');
    await pick(page, 'notes.txt', Buffer.from('1 2 3'));
    await waitForText(page, '#signals-file-error', 'neither .npy nor safetensors');
    assert.deepEqual(await runs(page), ['0 2 5']);
  }));
