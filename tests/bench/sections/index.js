// Runs the cases, in a command-line engine or in a page.
import { progressLine } from '../report.js';
import { formulas } from './formulas.js';
import { kernels } from './kernels.js';
import { layouts } from './layouts.js';
import { recipes } from './recipes.js';
import { select } from './select.js';
import { serialShare } from './serial-share.js';
import { shortVectors } from './short-vectors.js';
import { threads } from './threads.js';
import { variations } from './variations.js';

const SECTIONS = [
  ...kernels,
  ...formulas,
  ...shortVectors,
  select,
  ...recipes,
  variations,
  layouts,
  threads,
  serialShare,
];

/** A row for each case whose "group: name" matches `only`. Progress goes to `log`. */
export async function runSections(host, { only, turns }, log) {
  const rows = [];
  for (const { kind, group, cases, measure } of SECTIONS) {
    for (const description of cases.filter(({ name }) => new RegExp(only).test(`${group}: ${name}`))) {
      rows.push({ kind, group, name: description.name, turns, ...(await measure(description, { host, turns })) });
      log(progressLine(rows.at(-1)));
      // Engines free dead arenas, and finish compiling, between tasks.
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return rows;
}
