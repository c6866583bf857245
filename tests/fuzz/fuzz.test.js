import assert from 'node:assert/strict';
import { test } from 'node:test';
import { watchJobs } from '../engines/watch-jobs.js';
import { runModule } from '../node/child.js';
import { NOT_OPERATIONS, OPERATIONS } from './operations.js';
import { apart, lanewise } from './package.js';
import { print } from './print.js';
import { search, sequenceOf } from './search.js';

const PROGRAMS = 2500;

test('every exported operation has a row', () => {
  const operations = Object.keys(lanewise).filter((name) => !NOT_OPERATIONS.includes(name));
  assert.deepEqual(Object.keys(OPERATIONS).sort(), operations);
});

test('the oracle has a copy of the package to itself', () => assert.notEqual(apart.add, lanewise.add));

test('random programs do what their calls do on dense copies', async () => {
  const counts = {};
  const takeCounts = watchJobs();
  let workerBlocks = 0;
  function tally(name) {
    counts[name] = (counts[name] ?? 0) + 1;
    takeCounts().forEach((blocks) => (workerBlocks += blocks));
  }
  for await (const report of search(1, PROGRAMS, tally)) assert.fail(report);
  assert.ok(workerBlocks > 0, 'no worker computed anything');
  for (const change of lanewise.compile ? ['values', 'overlap'] : [])
    assert.ok(counts[`repeat with new ${change}`] > 0, `no compiled form was reused with new ${change}`);
  for (const [op, { reference }] of Object.entries(OPERATIONS)) {
    assert.ok(counts[`call ${op}`] > 20, `${op} was hardly called`);
    assert.ok(!reference || counts[`reference ${op}`] > 0, `${op} never met its reference`);
  }
  assert.ok((counts.overwritten ?? 0) < PROGRAMS / 10, 'too many programs end in the error for an overwritten source');
});

test('a printed program runs', () => {
  const { stdout } = runModule(print(sequenceOf(1), 'fused', 1), { cwd: new URL('../..', import.meta.url) });
  assert.match(stdout, /x0: /);
});
