// Starts the Chromium that is on PATH, headless and with its background networking off.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
];

/** The path of the first of these programs that is installed. A missing one is an error, never a skip. */
export function findOnPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`This needs ${names.join(' or ')} on PATH.`);
  return found;
}

export const launchChromium = () =>
  chromium.launch({ executablePath: findOnPath('chromium', 'chromium-browser'), args: FLAGS });

/** Shows the page until the test ends. The promise rejects if the page throws. */
export async function showInChromium(t, url) {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await new Promise((_, reject) => page.on('pageerror', reject).goto(url).catch(reject));
}
