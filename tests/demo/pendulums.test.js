import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { verdict } from '../../demo/pendulums/digests.js';
import recorded from '../../demo/pendulums/recorded.json' with { type: 'json' };
import { PENDULUM_DIGEST } from '../portable/pendulums.js';
import { painted, startDemo, tabTo, waitForText } from './browser.js';

const demo = await startDemo();
after(demo.stop);

const stepOf = (page) => page.$eval('#pendulums-progress', ({ value }) => value);
const pictureOf = (page, side = 'lanewise') => page.$eval(`#pendulums-${side}`, (canvas) => canvas.toDataURL());
const passStep = (page, step) =>
  page.waitForFunction((step) => document.querySelector('#pendulums-progress').value > step, step);
const inkOf = (page, side) =>
  page.$eval(`#pendulums-${side}`, (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((level, i) => i % 4 === 3 && level > 0).length;
  });

test('the recorded digests are those of today’s recipe, and the verdict counts them', () => {
  for (const { name, lanewise } of recorded.engines) assert.equal(lanewise, PENDULUM_DIGEST, name);
  assert.match(verdict({ lanewise: '0', math: '0' }), /with none of the 8 recorded engines.*with none of the 8\.$/);
});

test('from the keyboard, the pendulums pause, skip to their digests and restart', () =>
  demo.visit('#pendulums', async (page) => {
    const first = await pictureOf(page);
    await passStep(page, 100);
    await tabTo(page, '#pendulums-pause');
    await page.keyboard.press('Enter');
    const [step, picture, ink] = [await stepOf(page), await pictureOf(page), await inkOf(page, 'lanewise')];
    await painted(page);
    assert.notEqual(picture, first);
    assert.deepEqual([await stepOf(page), await pictureOf(page)], [step, picture]);
    assert.equal(await page.textContent('#pendulums-status'), 'Paused.');

    await tabTo(page, '#pendulums-skip');
    await page.keyboard.press('Enter');
    await waitForText(page, '#pendulums-status', 'agrees');
    const [ours, math] = await page.locator('tr:has-text("This device") code').allTextContents();
    assert.equal(ours, PENDULUM_DIGEST);
    const rows = await page.$$eval('#pendulums-digests tr', (rows) =>
      rows.slice(2).map((row) => [...row.querySelectorAll('th, code, span')].map((cell) => cell.textContent)),
    );
    const wordFor = (engine) => (engine.math === math ? 'same' : 'differs');
    assert.deepEqual(
      rows,
      recorded.engines.map((engine) => [engine.name, ours, 'same', engine.math, wordFor(engine)]),
    );
    const agreeing = recorded.engines.filter((engine) => engine.math === math).length;
    assert.equal(
      await page.textContent('#pendulums-status'),
      `With lanewise, this device agrees with all 8 recorded engines. With Math, it agrees with ${agreeing || 'none'} of the 8.`,
    );
    for (const side of ['lanewise', 'math']) {
      assert.ok((await inkOf(page, side)) > 10 * ink, `${side} has not fanned out`);
      assert.match(await page.textContent(`#pendulums-${side}-time`), /^[1-9][\d,]* ms/);
    }
    assert.notEqual(await pictureOf(page, 'math'), await pictureOf(page));

    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Enter');
    assert.ok((await stepOf(page)) < 10_000);
    assert.deepEqual(await page.locator('tr:has-text("This device") code').allTextContents(), ['…', '…']);
  }));

test('the run waits while another view is open', () =>
  demo.visit('#pendulums', async (page) => {
    await page.click('nav >> text=Playground');
    await page.waitForSelector('#grid-result');
    const step = await stepOf(page);
    await painted(page);
    assert.equal(await stepOf(page), step);
    await page.click('nav >> text=Pendulums');
    await passStep(page, step);
  }));

test('with reduced motion, on a phone, only the first and the last step are drawn', () =>
  demo.visit(
    '',
    async (page) => {
      const [pictures, firstStatus] = await page.evaluate(async () => {
        location.hash = 'pendulums';
        await new Promise((resolve) => addEventListener('hashchange', resolve));
        const [canvas, status] = document.querySelectorAll('#pendulums-lanewise, #pendulums-status');
        const [seen, said] = [new Set([canvas.toDataURL()]), status.textContent];
        while (!status.textContent.includes('agrees')) {
          await new Promise(requestAnimationFrame);
          seen.add(canvas.toDataURL());
        }
        return [seen.size, said];
      });
      assert.equal(pictures, 2);
      assert.match(firstStatus, /reduced motion/);
      assert.equal(await page.textContent('#pendulums-digests code'), PENDULUM_DIGEST);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
    },
    { reducedMotion: 'reduce', viewport: { width: 340, height: 700 }, hasTouch: true, isMobile: true },
  ));
