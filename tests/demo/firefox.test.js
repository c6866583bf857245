// Playwright cannot drive the installed Firefox, so a script in the page does.
import assert from 'node:assert/strict';
import { appendFile, copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildDemo } from '../../demo/build.js';
import { serveFolder } from '../../demo/static-server.js';
import { showInFirefox } from '../engines/firefox.js';
import { PENDULUM_DIGEST } from '../portable/pendulums.js';

/** Only turns a hang into a failure. */
const LIMIT = { timeout: 120_000 };

test('every view works in Firefox', LIMIT, async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'lanewise-demo-'));
  await buildDemo(folder);
  await copyFile(new URL('firefox-tour.js', import.meta.url), join(folder, 'tour.js'));
  await appendFile(join(folder, 'index.html'), '<script type="module" src="tour.js"></script>');
  const { server, url } = await serveFolder(folder, {});
  await rm(folder, { recursive: true });
  t.after(() => server.close());

  const report = new Promise((resolve) => {
    server.on('request', (request) => {
      const [path, query] = request.url.split('?');
      if (path === '/report') resolve(JSON.parse(decodeURIComponent(query)));
    });
  });
  assert.deepEqual(await Promise.race([report, showInFirefox(t, url)]), {
    image: { red: 0, isBright: true, alpha: 255 },
    playground: {
      array: ['x bfloat16 [2, 2]', '1', '8', '9', '64'],
      doubt: '“1,5” could be one number or several.',
      table: ['2.25', '15.625'],
      isInUrl: true,
      lit: {
        hypot: '4 6 7.2111025',
        topk: '3 4 4',
        compress: '3 true 3',
        concat: '6 6',
        pad: '0',
        vecdot: '3 4 5 6 39',
      },
    },
    signals: {
      preview: ['day µg', 'Mon 1.5', 'Tue 1.5', 'Wed 4', 'Thu gap'],
      drawn: ['µg · float64 [4]', '0 2 1.5 ', '2 1 4 2.5', '3 1 NaN NaN'],
    },
    race: ['10,000', '10', '10,000'].map(
      (count) => `Every lanewise runner gave the same ${count} results, bit for bit`,
    ),
    pendulums: {
      paused: ['Resume', 'Paused.'],
      digest: PENDULUM_DIGEST,
      verdict: 'With lanewise, this device agrees with all 8 recorded engines',
      isFannedOut: true,
    },
  });
});
