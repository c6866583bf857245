// Each engine's latest results, kept between runs.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { labelOf } from './report.js';

const pathOf = (engine) => `.build/bench-${engine}.json`;

export const loadResults = (engine) =>
  existsSync(pathOf(engine)) ? JSON.parse(readFileSync(pathOf(engine), 'utf8')) : undefined;

/** Rows that were not run stay as they were. */
export function mergeResults(engine, { rows, ...about }) {
  const merged = new Map([...(loadResults(engine)?.rows ?? []), ...rows].map((row) => [labelOf(row), row]));
  writeFileSync(pathOf(engine), `${JSON.stringify({ ...about, rows: [...merged.values()] }, null, 2)}\n`);
}
