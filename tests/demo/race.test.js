import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { gelu, geluLoop } from '../../demo/race/formula.js';
import { runLaps } from '../../demo/race/laps.js';
import { createWork } from '../../demo/race/runners.js';
import { painted, startDemo, tabTo, waitForText } from './browser.js';

const demo = await startDemo();
after(demo.stop);

const progressOf = (page) => page.$eval('#race-progress', ({ value, max }) => value / max);

test('a worker races both modules and the loop, and the bars match the times', () =>
  demo.visit(
    '',
    async (page) => {
      const modules = new Set();
      page.context().on('request', (request) => modules.add(request.url().match(/(\w+)-\w+\.wasm$/)?.[1]));
      const [worker] = await Promise.all([page.waitForEvent('worker'), page.click('nav >> text=Race')]);
      assert.match(worker.url(), /sub-path\/race-worker\.js$/);

      await waitForText(page, '#race-status', 'Finished');
      assert.match(
        await page.textContent('#race-status'),
        /same 1,000,000 results, bit for bit. The loop (matches|differs in \d\.)/,
      );
      assert.ok(modules.has('simd') && modules.has('scalar'));
      assert.equal(await progressOf(page), 1);

      const lanes = await page.$$eval('.race-lane', (lanes) =>
        lanes.map((lane) => ({
          name: lane.querySelector('h3').textContent,
          time: parseFloat(lane.querySelector('.note').textContent),
          share: lane.querySelector('.bar').clientWidth / lane.querySelector('.track').clientWidth,
        })),
      );
      assert.deepEqual(
        lanes.map(({ name }) => name),
        ['lanewise SIMD', 'lanewise scalar', 'Math.pow loop'],
      );
      const fastest = Math.min(...lanes.map(({ time }) => time));
      for (const { name, time, share } of lanes) assert.ok(Math.abs(share - fastest / time) < 0.02, name);
    },
    { reducedMotion: 'reduce' },
  ));

test('a whole formula races fused, call by call and as a loop', () =>
  demo.visit('#race', async (page) => {
    await page.selectOption('#race-size', '10000');
    await page.selectOption('#race-workload', 'formula');
    await waitForText(page, '#race-status', 'the same 10,000 results, bit for bit');
    const names = await page.locator('.race-lane:has-text("ns each") h3').allTextContents();
    assert.deepEqual(names, ['lanewise, fused', 'lanewise, call by call', 'Plain JS loop']);

    // Playwright turns the back/forward cache off, so Back loads the page anew.
    await page.click('.install >> text=Docs');
    await page.goBack();
    await waitForText(page, '.race-lane:last-child', 'Math.pow loop');
    await painted(page);
    assert.deepEqual(
      [await page.inputValue('#race-workload'), await page.inputValue('#race-size')],
      ['varied', '1000000'],
    );
  }));

test('sin, a search and a compiled formula each race beside a loop, with their own notes', () =>
  demo.visit('#race', async (page) => {
    await page.selectOption('#race-size', '10000');
    const modules = ['lanewise SIMD', 'lanewise scalar'];
    for (const [workload, names, said, note] of [
      ['sin', [...modules, 'Math.sin loop'], /same 10,000 results.*loop (matches|differs in \d\.)/, /^The angles/],
      ['search', [...modules, 'Plain JS loop'], /same 10 results.*loop matches/, /table of embeddings/],
      ['compiled', ['lanewise, compiled', 'lanewise, call by call', 'Plain JS loop'], /same 10,000 results/, /128/],
    ]) {
      await page.selectOption('#race-workload', workload);
      await waitForText(page, '#race-status', 'Finished');
      assert.match(await page.textContent('#race-status'), said);
      assert.deepEqual(await page.locator('.race-lane:has-text("ns each") h3').allTextContents(), names);
      assert.match(await page.locator('[data-workloads]:visible').first().textContent(), note);
    }
  }));

test('the new races’ runners all do the work', () => {
  for (const [workload, id, length] of [
    ['sin', 'simd', 10_000],
    ['search', 'simd', 10],
    ['compiled', 'compiled', 10_000],
  ]) {
    const work = createWork({ size: 10_000, workload });
    const [ours, loop] = [new Float32Array(length).fill(NaN), new Float32Array(length).fill(NaN)];
    work[id](ours);
    work.loop(loop);
    assert.ok(
      ours.every((value, i) => Math.abs(value - loop[i]) < 1e-6),
      workload,
    );
    assert.ok(new Set(ours).size > 0.9 * length, workload);
  }
});

test('no lap times a cold runner, or the first call after a change of module', () => {
  let [clock, calls, isFresh] = [0, 0, false];
  function work() {
    clock += (++calls <= 3000 ? 1 / 4 : 1 / 32) + (isFresh ? 30 : 0);
    isFresh = false;
  }
  const laps = [];
  runLaps(
    [{ id: 'fused', prepare: () => (isFresh = true), work }],
    (_, time) => laps.push(time),
    () => clock,
  );
  assert.deepEqual(laps, Array(7).fill(1 / 32));
});

test('the loop computes the same formula as the calls', () => {
  const x = Float32Array.from({ length: 81 }, (_, i) => i / 10 - 4);
  const [ours, loop] = [new Float32Array(81), new Float32Array(81)];
  gelu(x, ours);
  geluLoop(x, loop);
  assert.ok(ours.every((value, i) => Math.abs(value - loop[i]) < 1e-6));
  assert.equal(ours[50].toFixed(4), '0.8412');
});

test('the race restarts with other settings, and stops from the keyboard', () =>
  demo.visit(
    '#race',
    async (page) => {
      await page.selectOption('#race-workload', 'shared');
      await page.selectOption('#race-size', '10000');
      await waitForText(page, '#race-status', 'the same 10,000 results');

      // A worker that never reports cannot finish between the two key presses.
      await page
        .context()
        .route('**/race-worker.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
      await tabTo(page, '#race-start');
      await page.keyboard.press('Enter');
      assert.equal(await page.textContent('#race-status'), 'Racing…');
      await page.keyboard.press('Enter');
      assert.deepEqual([await page.textContent('#race-status'), await progressOf(page)], ['Stopped.', 0]);
    },
    { reducedMotion: 'reduce' },
  ));

test('on a phone, the progress is in sight and the button stays put while the race starts, ends and changes', () =>
  demo.visit(
    '#race',
    async (page) => {
      const place = () => page.locator('#race-start').boundingBox();
      const before = await place();
      const { y, height } = await page.locator('#race-progress').boundingBox();
      assert.ok(y + height < 560, `${y}`);
      await page.selectOption('#race-size', '10000');
      await waitForText(page, '#race-status', 'Finished');
      assert.deepEqual(await place(), before);
    },
    { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true },
  ));
