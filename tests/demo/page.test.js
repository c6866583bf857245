import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { dropFile, painted, startDemo, tabTo, waitForText } from './browser.js';

const demo = await startDemo();
after(demo.stop);

const VIEWS = ['image', 'playground', 'signals', 'race', 'pendulums'];

function serve(port) {
  const script = fileURLToPath(new URL('../../demo/serve.js', import.meta.url));
  return spawn(process.execPath, [script], { env: { ...process.env, PORT: port } });
}

/** WCAG's relative luminance of a computed "rgb(r, g, b)". */
function luminance(color) {
  const linear = (level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = color.match(/\d+/g).map((level) => linear(level / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test('the static build needs no isolation, and every view opens from the keyboard', () =>
  demo.visit('#no-such-view', async (page) => {
    assert.equal(await page.evaluate(() => crossOriginIsolated), false);
    assert.ok(await page.isVisible('#image-canvas'));
    for (const view of VIEWS) {
      await tabTo(page, `nav a[href="#${view}"]`);
      await page.keyboard.press('Enter');
      await page.waitForSelector(`#${view}-view .layout`);
      assert.equal(await page.locator('section:visible').count(), 1);
    }
  }));

test('the local server isolates the page so that threads race too, and says so when its port is taken', async (t) => {
  const server = serve('0');
  t.after(() => server.kill());
  const [site] = String(await once(server.stdout, 'data')).match(/http:\S+/);
  async function racesWithThreads(page) {
    const [isIsolated, cores] = await page.evaluate(() => [crossOriginIsolated, navigator.hardwareConcurrency]);
    assert.equal(isIsolated, true);
    await waitForText(page, '#race-status', 'the same 1,000,000 results');
    assert.equal(await page.locator('#race-threads .speed-up', { hasText: /\d×/ }).count(), cores > 1 ? 1 : 0);
    for (const size of ['10000', '100000']) {
      await page.selectOption('#race-size', size);
      assert.deepEqual(await page.locator('.race-lane h3').allTextContents(), [
        'lanewise SIMD',
        'lanewise scalar',
        'Math.pow loop',
      ]);
    }
  }
  await demo.visit('#race', racesWithThreads, { site });
  assert.equal((await fetch(`${site}package.json`)).status, 404);
  assert.match(String(await once(serve(new URL(site).port).stderr, 'data')), /in use. Set PORT/);
});

test('the page says how to install, as the README does, and links to the docs', () =>
  demo.visit('', async (page) => {
    const [{ filename }] = JSON.parse(execFileSync('npm', ['pack', '--dry-run', '--json']));
    assert.deepEqual(await page.locator('.install code').allTextContents(), [`npm install ./${filename}`, 'npm pack']);
    assert.match(readFileSync('README.md', 'utf8'), /^(?=[^]*npm install)(?=[^]*npm pack)/);

    await page.click('.install >> text=Docs');
    await page.click('main a[href="docs-demo.html"]');
    await waitForText(page, 'h1', 'The demo');
    await page.click('nav >> text=API');
    await page.locator('h2#tensors').waitFor();

    await page.goto(new URL('docs-recipes.html', page.url()).href);
    await page.getByRole('link', { name: 'find-runs.js' }).click();
    assert.equal((await page.textContent('pre')).trim(), readFileSync('demo/recipes/find-runs.js', 'utf8').trim());
  }));

test('a file that a view cannot read gets a message in sight', () =>
  demo.visit(
    '',
    async (page) => {
      for (const view of ['image', 'signals']) {
        await page.click(`nav a[href="#${view}"]`);
        await page.locator('footer').scrollIntoViewIfNeeded();
        await dropFile(page, `#${view}-view`, 'table.csv', Buffer.from('a,b\nno,numbers'));
        await waitForText(page, `#${view}-file-error`, '“table.csv”');
        const { y, height } = await page.locator(`#${view}-file-error`).boundingBox();
        assert.ok(y >= 0 && y + height <= 650, `${view}: ${y}`);
      }
    },
    { viewport: { width: 1366, height: 650 } },
  ));

test('bars, lit cells and set bits survive forced colours', () =>
  demo.visit(
    '',
    async (page) => {
      const backgroundOf = (selector) =>
        page
          .locator(selector)
          .first()
          .evaluate((found) => getComputedStyle(found).backgroundColor.match(/\d+/g).slice(0, 3));
      for (const [view, selector] of [
        ['playground', 'td.lit'],
        ['playground', '.set'],
        ['race', '#race-simd .bar'],
        ['race', '#race-loop .bar'],
      ]) {
        await page.click(`nav a[href="#${view}"]`);
        assert.notDeepEqual(await backgroundOf(selector), await backgroundOf('body'), selector);
      }
    },
    { forcedColors: 'active' },
  ));

test('no view overflows a phone, and a tap lights the sources', () =>
  demo.visit(
    '',
    async (page) => {
      for (const route of [...VIEWS, 'playground?op=mul&dtype=float64&xShape=2,40&x=&yShape=&y=3']) {
        await page.evaluate((route) => (location.hash = route), route);
        await painted(page);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340, route);
      }
      await page.tap('#grid-result td:text-is("6")');
      assert.deepEqual(await page.locator('td.lit').allTextContents(), ['2', '3', '6']);
    },
    { viewport: { width: 340, height: 700 }, hasTouch: true, isMobile: true },
  ));

test('the page and its chart follow light and dark, with readable text', () =>
  demo.visit(
    '#signals',
    async (page) => {
      const charts = new Set();
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        await painted(page);
        const background = luminance(await page.$eval('body', (body) => getComputedStyle(body).backgroundColor));
        assert.equal(background < 0.5, colorScheme === 'dark');

        for (const selector of ['h1', '.note', '.figures dd']) {
          const text = luminance(await page.$eval(selector, (found) => getComputedStyle(found).color));
          const contrast = (Math.max(text, background) + 0.05) / (Math.min(text, background) + 0.05);
          assert.ok(contrast >= 4.5, `${selector} in ${colorScheme}: ${contrast}`);
        }
        await painted(page);
        charts.add(await page.$eval('#lane-series canvas', (canvas) => canvas.toDataURL()));
      }
      assert.equal(charts.size, 2);
    },
    { colorScheme: 'light' },
  ));
