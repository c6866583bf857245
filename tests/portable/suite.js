// The contract, as one uvu suite that needs nothing of its host.
import * as lanewise from 'lanewise';
import { angles } from './angles.js';
import { defaults } from './defaults.js';
import { computeDigest } from './digest.js';
import { same } from './expect.js';
import { FUNCTION_DIGEST } from './function-digest.js';
import { operations } from './operations.js';
import { plainValues } from './plain-values.js';
import { RELEASED_DIGEST } from './released-digest.js';
import { reported } from './reported.js';
import { tensors } from './tensors.js';

const WITHOUT_KERNELS = [
  'broadcastShapes',
  'computeDtype',
  'createArena',
  'dtypeOf',
  'fromBytes',
  'init',
  'resultDtype',
  'tensor',
];

/** Outside Node uvu only logs, so the outcome is also returned. The digest takes most of the time. */
export async function runSuite({ withDigest = true } = {}) {
  // Left alone, uvu starts itself on a timer and cannot be awaited.
  Object.assign(globalThis, { UVU_DEFER: true, UVU_QUEUE: [[null]] });
  const { exec, suite } = await import('uvu');
  const report = { passed: 0, failures: [], digest: {} };

  const recorded = (name, body) => () => {
    try {
      body();
      report.passed++;
    } catch (error) {
      report.failures.push(`${name}: ${error.message}`);
      throw error;
    }
  };

  function digest(test) {
    test('the digest covers every operation', () => {
      report.digest = computeDigest();
      const covered = new Set(Object.keys(report.digest).map((label) => label.split(',')[0]));
      same([...covered, ...WITHOUT_KERNELS].sort(), Object.keys(lanewise).sort());
    });

    test('released calls keep their bits', () => {
      for (const [label, hash] of Object.entries(RELEASED_DIGEST)) same([label, report.digest[label]], [label, hash]);
    });

    test('the functions keep their bits', () => {
      for (const [label, hash] of Object.entries(FUNCTION_DIGEST)) same([label, report.digest[label]], [label, hash]);
    });
  }

  for (const [title, define] of Object.entries({
    tensors,
    operations,
    angles,
    reported,
    defaults,
    plainValues,
    ...(withDigest && { digest }),
  })) {
    const test = suite(title);
    define((name, body) => test(name, recorded(name, body)));
    test.run();
  }
  await exec();
  return report;
}
