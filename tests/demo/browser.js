// Builds the demo, serves it as a plain static host would (under a sub-path, with no special headers) and opens it.
import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildDemo } from '../../demo/build.js';
import { serveFolder } from '../../demo/static-server.js';
import { launchChromium } from '../chromium.js';

export async function startDemo() {
  const browser = await launchChromium();
  const folder = await mkdtemp(join(tmpdir(), 'lanewise-demo-'));
  await buildDemo(folder);
  const { server, url } = await serveFolder(folder, { base: '/some/sub-path/' });
  await rm(folder, { recursive: true });

  async function openTab(options) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 860 }, ...options });
    const seen = { errors: [], requests: [] };
    context.on('console', (message) => message.type() === 'error' && seen.errors.push(message.text()));
    context.on('weberror', (error) => seen.errors.push(error.error().stack));
    context.on('request', (request) => seen.requests.push(request.url()));
    return { page: await context.newPage(), ...seen };
  }

  // Opening a tab costs more than most tests do, so those without options of their own load into this one.
  let sharedTab;

  /** Runs `use` on a freshly loaded page, and fails on any console error or any request outside the site. */
  async function visit(route, use, { site = url, ...options } = {}) {
    const isShared = Object.keys(options).length === 0;
    const { page, errors, requests } = isShared ? (sharedTab ??= await openTab({})) : await openTab(options);
    try {
      await page.goto(site + route);
      await painted(page);
      await use(page);
    } finally {
      await (isShared ? page.goto('about:blank') : page.context().close());
      const outside = requests.splice(0).filter((request) => !request.startsWith(site) && !request.startsWith('blob:'));
      assert.deepEqual([...errors.splice(0), ...outside], []);
    }
  }

  async function stop() {
    await browser.close();
    server.close();
  }

  return { visit, stop };
}

/** Resolves once whatever was scheduled for the next frame has been drawn. */
export const painted = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

export const waitForText = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor();

/** The rows that a reading's preview shows, each with spaces between its cells. */
export const preview = (page, id) =>
  page.$$eval(`#${id}-preview tr`, (rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(' ')),
  );

export async function dropFile(page, selector, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent(selector, 'drop', { dataTransfer });
}

/** Presses Tab until `selector` has the focus, which proves that the keyboard can reach it. */
export async function tabTo(page, selector) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press('Tab');
    if (await page.evaluate((target) => document.activeElement.matches(target), selector)) return;
  }
  assert.fail(`Tab never reached ${selector}`);
}

/** Runs the code on show, as someone who pasted it into a module would. */
export async function runShownCode(page) {
  const code = await page.textContent('section:not([hidden]) .code-block code');
  const source = `${code.replace("'lanewise'", `'${import.meta.resolve('lanewise')}'`)}\nexport default result;`;
  return (await import(`data:text/javascript,${encodeURIComponent(source)}`)).default;
}
