import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { dropFile, painted, preview, startDemo, tabTo, waitForText } from './browser.js';
import { runPython } from './python.js';
import { npyFile, safetensorsFile, writeSparseSafetensors } from './tensor-files.js';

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

/** From now on, each canvas keeps the text that was drawn on it since it was last cleared. */
function recordDrawnText(page) {
  return page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { clearRect, fillText } = prototype;
    prototype.clearRect = function (...area) {
      this.canvas.drawnText = [];
      clearRect.apply(this, area);
    };
    prototype.fillText = function (text, x, y) {
      const isCutOff = this.textAlign === 'right' && this.measureText(text).width > x;
      if (text) this.canvas.drawnText.push(isCutOff ? `cut off: ${text}` : text);
      fillText.call(this, text, x, y);
    };
  });
}

async function axisLabels(page) {
  await painted(page);
  return page.$eval('#lane-series canvas', (canvas) => canvas.drawnText);
}

const chosen = (page) => page.textContent('#signals-choice option:checked');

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
    assert.deepEqual(await preview(page, 'signals'), ['Level', '5', '5', '5', '-2']);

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

test('each series has its own axis labels, with the digits that tell them apart', () =>
  demo.visit('#signals', async (page) => {
    await recordDrawnText(page);
    const columns = {
      temp: ['20.5', '23'],
      level: ['-400', '7'],
      seconds: ['1766000000', '1766000060'],
      fine: ['1766000000.25', '1766000000.75'],
      nanoseconds: ['1766000000000000001', '1766000000000000003'],
      tiny: ['1e-30', '2.5e-30'],
      constant: ['4', '4'],
    };
    const rows = [0, 1].map((row) => [row, ...Object.values(columns).map((column) => column[row])]);
    await page.fill('#signals-text', [['', ...Object.keys(columns)], ...rows].join('\n'));
    for (const [name, values] of Object.entries(columns)) {
      await page.selectOption('#signals-choice', `${name} · ${name === 'nanoseconds' ? 'int64' : 'float64'} [2]`);
      assert.deepEqual(await axisLabels(page), [...new Set(values)]);
    }
  }));

test('an edit keeps the chosen column, unreadable text keeps the data, and the box shows what is drawn', () =>
  demo.visit('#signals', async (page) => {
    const typed = 'id,time,temp\n1,1,20\n2,2,22';
    await page.fill('#signals-text', 'time,temp\n1,20');
    await page.selectOption('#signals-choice', 'temp · float64 [1]');
    await page.fill('#signals-text', typed);
    assert.equal(await chosen(page), 'temp · float64 [2]');

    await page.fill('#signals-text', 'time,temp\n1,"20');
    assert.match(await page.textContent('#signals-text-error'), /^Line 2: a quotation mark/);
    assert.deepEqual(await runs(page), ['0 1 20', '1 1 22 2']);
    await page.fill('#signals-text', typed);

    await pick(page, 'one.npy', npyFile('|i1', [1], Int8Array.of(5)));
    await waitForText(page, '#signals-choice', 'one.npy');
    assert.equal(await page.inputValue('#signals-text'), '');
    assert.match(await page.getAttribute('#signals-text', 'placeholder'), /Showing “one.npy”/);
    await page.click('#signals-restore');
    assert.deepEqual([await page.inputValue('#signals-text'), await chosen(page)], [typed, 'id · float64 [2]']);

    await dropFile(page, '#signals-chart', 'levels.csv', Buffer.from('\ufefflow;high\r\n1,5;2,5\r\n'));
    await page.selectOption('#signals-choice', 'high · float64 [1]');
    await page.focus('#signals-text');
    await page.keyboard.press('Control+End');
    await page.keyboard.type('3;4,5');
    assert.deepEqual(await runs(page), ['0 1 2.5', '1 1 4.5 2']);
  }));

test('every run can be listed', () =>
  demo.visit('#signals', async (page) => {
    await page.fill('#signals-text', '1 2 3 4 5 6 7 8');
    assert.equal((await runs(page)).length, 8);
    await page.fill('#signals-text', '1 2 3 4 5 6 7 8 9 10 11 12');
    await painted(page);
    await page.click('#signals-next-runs');
    assert.deepEqual(await runs(page), ['10 1 11 1', '11 1 12 1']);
    assert.ok(await page.isDisabled('#signals-next-runs'));
    await page.click('#signals-previous-runs');
    assert.equal(await page.textContent('#signals-runs-caption'), '1 to 10 of 12 runs in view');
  }));

test('a finger drag zooms', () =>
  demo.visit(
    '#signals',
    async (page) => {
      const { x, y, width } = await page.locator('#lane-series .u-over').boundingBox();
      const screen = await page.context().newCDPSession(page);
      const touch = (type, ...fractions) =>
        screen.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: fractions.map((at) => ({ x: x + at * width, y: y + 20 })),
        });
      await touch('touchStart', 0.25);
      for (const at of [0.4, 0.6, 0.75]) await touch('touchMove', at);
      await touch('touchEnd');
      const [start, end] = await span(page);
      assert.ok(Math.abs(start - 250_000) < 6000 && Math.abs(end - 750_000) < 6000, `${start} to ${end}`);
    },
    { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true },
  ));

test('on a phone, the keyboard settles each doubt beside its menu, and new text is guessed anew', () =>
  demo.visit(
    '#signals',
    async (page) => {
      async function choose(setting, keys) {
        assert.ok(await page.isVisible(`#signals-${setting}-note`));
        await tabTo(page, `#signals-${setting}`);
        await page.keyboard.type(keys);
        assert.equal(await page.textContent(`#signals-${setting}-note`), '');
      }
      await page.fill('#signals-text', '1,5\n2,5');
      assert.deepEqual(await preview(page, 'signals'), ['1 5', '2 5']);
      await choose('separator', 'N');
      await page.focus('#signals-text');
      await page.keyboard.press('Control+End');
      await page.keyboard.type('\n3,5');
      assert.deepEqual(await runs(page), ['0 1 1.5', '1 1 2.5 1', '2 1 3.5 1']);

      await page.fill('#signals-text', `<b>${'long name '.repeat(9)}\t2024\nJan\t1,250\nFeb\tn/a`);
      assert.deepEqual((await preview(page, 'signals')).slice(1), ['Jan 1250', 'Feb gap']);
      assert.match(await page.textContent('#signals-note'), /1 gap, read as NaN: “n\/a” on line 3/);
      assert.equal(await page.locator('main b').count(), 0);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
      await choose('decimal', 'C');
      await choose('header', 'N');
      assert.deepEqual(await runs(page), ['0 1 2024', '1 1 1.25 -2022.75', '2 1 NaN NaN']);
      assert.deepEqual(await inkHeights(page, 'series', [0.15, 0.5, 0.85]), [1, 0, NaN]);
    },
    { viewport: { width: 340, height: 700 } },
  ));

test('a file is read in the encoding that is chosen for it', () =>
  demo.visit('#signals', async (page) => {
    await pick(page, 'prices.csv', runPython(`sys.stdout.buffer.write("День;Цена\\nПн;12,5".encode("cp1251"))`));
    await waitForText(page, '#signals-preview', '\ufffd');
    assert.deepEqual(await runs(page), ['0 1 12.5']);
    await page.selectOption('#signals-encoding', 'windows-1251');
    assert.deepEqual(await preview(page, 'signals'), ['День Цена', 'Пн 12.5']);
    await page.selectOption('#signals-decimal', 'comma');
    await page.selectOption('#signals-encoding', 'windows-1250');
    assert.equal(await page.inputValue('#signals-decimal'), 'comma');

    await pick(page, 'sheet.txt', Buffer.from('\ufeffday\tlevel\r\nMon\t42', 'utf16le'));
    await waitForText(page, '#signals-file-error', /^Cannot read “sheet.txt”.*read as UTF-8 text; the Encoding menu/);
    assert.deepEqual(await runs(page), ['0 1 12.5']);
    await page.selectOption('#signals-encoding', 'utf-16le');
    assert.deepEqual([await runs(page), await page.textContent('#signals-file-error')], [['0 1 42'], '']);
    await page.click('#signals-sample');
    assert.equal(await page.isVisible('#signals-reader'), false);
  }));

test('single, non-finite and extreme values are drawn', () =>
  demo.visit('#signals', async (page) => {
    const cases = [
      ['3', ['0 1 3']],
      ['NaN NaN inf', ['0 1 NaN', '1 1 NaN NaN', '2 1 Infinity NaN']],
      ['1e308 -1e308', ['0 1 1e+308', '1 1 -1e+308 -Infinity']],
      [
        '0 18446744073709551615 5',
        ['0 1 0', '1 1 18446744073709551615 18446744073709551615', '2 1 5 -18446744073709551610'],
      ],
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
    assert.match(await page.getAttribute('#signals-text', 'placeholder'), /too long for this box/);
  }));

test('a tensor is chosen from a dropped safetensors file, and its name stays text', () =>
  demo.visit('#signals', async (page) => {
    const file = safetensorsFile([
      { name: '<img src=x>', dtype: 'BF16', shape: [3], data: Uint16Array.of(0x3f80, 0x3f80, 0xc000) },
      { name: 'labels', dtype: 'U8', shape: [2, 2], data: Uint8Array.of(9, 9, 9, 4) },
      { name: 'packed', dtype: 'F8_E8M0', shape: [1], data: Uint8Array.of(1) },
      { name: 'small', dtype: 'F8_E4M3', shape: [2], data: Uint8Array.of(0x38, 0x7e) },
      { name: 'nothing', dtype: 'U8', shape: [0], data: new Uint8Array() },
    ]);
    await dropFile(page, '#signals-chart', 'model.safetensors', file);
    await waitForText(page, '#signals-choice', '<img src=x> · bfloat16 [3]');
    assert.equal(await page.locator('main img').count(), 0);
    await waitForText(page, '#signals-note', 'no dtype for “packed”');
    assert.deepEqual(await runs(page), ['0 2 1', '2 1 -2 -3']);

    await recordDrawnText(page);
    await page.selectOption('#signals-choice', 'labels · uint8 [2, 2]');
    await waitForText(page, '#signals-points', '4');
    assert.deepEqual(
      [await runs(page), await axisLabels(page)],
      [
        ['0 3 9', '3 1 4 -5'],
        ['4', '9'],
      ],
    );
    await page.selectOption('#signals-choice', 'small · float8_e4m3fn [2]');
    await waitForText(page, '#signals-points', '2');
    assert.deepEqual(await runs(page), ['0 1 1', '1 1 448 447']);
    await page.selectOption('#signals-choice', 'nothing · uint8 [0]');
    await waitForText(page, '#signals-choice-error', 'empty');
  }));

test('of an 8 GiB safetensors file, only the chosen tensor is read', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'lanewise-demo-'));
  t.after(() => rm(folder, { recursive: true }));
  const path = join(folder, 'large.safetensors');
  const hole = (index) => ({ name: `hole ${index}`, dtype: 'F64', shape: [2 ** 29], byteLength: 2 ** 32 });
  await writeSparseSafetensors(path, [
    { name: 'first', dtype: 'I8', shape: [1], data: Int8Array.of(3) },
    hole(1),
    hole(2),
    { name: 'last', dtype: 'F32', shape: [2], data: Float32Array.of(1.5, 4) },
  ]);
  await demo.visit('#signals', async (page) => {
    await page.setInputFiles('#signals-file', path);
    await page.selectOption('#signals-choice', 'last · float32 [2]');
    await waitForText(page, '#signals-points', /^2$/);
    assert.deepEqual(await runs(page), ['0 1 1.5', '1 1 4 2.5']);
  });
});

test('the arrays of a .npz file that NumPy wrote are offered by name', () =>
  demo.visit('#signals', async (page) => {
    const file = runPython(`
file = io.BytesIO()
np.savez_compressed(file, ids=np.array([7, 7], "int16"), grid=np.eye(2, dtype="float16"), words=np.array(["a"]))
sys.stdout.buffer.write(file.getvalue())`);
    await pick(page, 'arrays.npz', file);
    await waitForText(page, '#signals-note', 'no dtype for “words”');
    assert.equal(await chosen(page), 'ids · int16 [2]');
    await page.selectOption('#signals-choice', 'grid · float16 [2, 2]');
    assert.deepEqual(await runs(page), ['0 1 1', '1 2 0 -1', '3 1 1 1']);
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
    await waitForText(page, '#signals-file-error', /^Cannot read “cut.npy”: the file is [^;]*$/);
    await pick(page, 'sheet.xlsx', Buffer.from('PK\x03\x04\0\0'));
    await waitForText(page, '#signals-file-error', 'Save a spreadsheet as CSV');
    assert.deepEqual(await runs(page), ['0 2 5']);
  }));
