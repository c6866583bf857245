// Runs the pendulums in every engine, on lanewise and on Math, and writes the digests that the demo shows.
// It is a test only so that each engine is stopped when its turn ends.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { machine, type } from 'node:os';
import { test } from 'node:test';
import workerd from './workerd/node_modules/workerd/package.json' with { type: 'json' };
import { findOnPath } from '../chromium.js';
import { EVERY_ENGINE, LIMIT, NODE_20, OTHER_RUNTIMES, execute, fromHere } from './hosts.js';

const versionOf = ([program]) => execute([program], '--version').match(/\d+(\.\d+)+/)[0];

const LABELS = {
  'Node 20': `Node ${versionOf(NODE_20)}`,
  'the newest Node': `Node ${versionOf(OTHER_RUNTIMES['the newest Node'])}`,
  Deno: `Deno ${versionOf(OTHER_RUNTIMES.Deno)}`,
  Bun: `Bun ${versionOf(OTHER_RUNTIMES.Bun)}`,
  workerd: `workerd ${workerd.version}`,
  Chromium: `Chromium ${parseInt(versionOf([findOnPath('chromium', 'chromium-browser')]))}`,
  Firefox: `Firefox ${parseInt(versionOf([findOnPath('firefox-esr', 'firefox')]))}`,
  // Its driver does not print a version.
  WebKit: 'WebKitGTK',
};

const engines = [];
for (const [name, run] of Object.entries(EVERY_ENGINE)) {
  test(LABELS[name], LIMIT, async (t) => {
    const digests = await run(t, { pendulums: ['lanewise', 'math'] });
    assert.deepEqual(Object.keys(digests), ['lanewise', 'math'], JSON.stringify(digests));
    engines.push({ name: LABELS[name], ...digests });
  });
}

test('every engine has answered, and the file is written', () => {
  assert.equal(engines.length, Object.keys(EVERY_ENGINE).length);
  const recorded = { platform: `${type()} ${machine()}`, engines };
  writeFileSync(fromHere('../../demo/pendulums/recorded.json'), `${JSON.stringify(recorded, null, 2)}\n`);
});
