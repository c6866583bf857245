// lanewise inspect
import { sizeOf } from '../checkpoint.js';
import { Progress } from '../progress.js';
import { bytesText, counted, printable, readArguments, shapeText } from '../text.js';
import { listTensors } from './list.js';
import { statsOf } from './stats.js';

/** @typedef {Pick<import('./list.js').Listed, 'name' | 'dtype' | 'shape' | 'bytes'> & Partial<import('./stats.js').Stats>} Row */

export const INSPECT_USAGE = `Usage: lanewise inspect FILE [options]

  Lists the tensors of a .safetensors, index.json, .npy or .npz file, or of a model's folder.

  --stats          add the least, greatest and mean value, and count NaNs and infinities
  --json           print JSON, for scripts`;

const OPTIONS = /** @type {const} */ ({ stats: { type: 'boolean' }, json: { type: 'boolean' } });

const STATS = /** @type {const} */ (['min', 'max', 'mean', 'nan', 'infinite']);
const NO_STATS = Object.fromEntries(STATS.map((key) => [key, null]));

/** One long name must not widen every line. */
const WIDEST_COLUMN = 100;

/** @param {number | bigint | null | undefined} value */
function numberText(value) {
  if (typeof value !== 'number' || Number.isSafeInteger(value)) return String(value ?? '-');
  return String(Number(value.toPrecision(6)));
}

/**
 * @param {Row[]} rows
 * @param {readonly (typeof STATS)[number][]} stats
 */
function tableOf(rows, stats) {
  const head = ['name', 'dtype', 'shape', ...stats];
  const body = rows.map((row) =>
    [
      row.name,
      row.dtype ?? '-',
      row.shape ? shapeText(row.shape) : '-',
      ...stats.map((key) => numberText(row[key])),
    ].map(printable),
  );
  const lines = [head, ...body];
  const widths = head.map((_, i) => lines.reduce((width, cells) => Math.max(width, cells[i].length), 0));
  const elements = rows.reduce((total, { shape }) => total + (shape ? sizeOf(shape) : 0), 0);
  const bytes = rows.reduce((total, row) => total + row.bytes, 0);
  return [
    ...lines.map((cells) =>
      cells
        .map((cell, i) => cell.padEnd(Math.min(widths[i], WIDEST_COLUMN)))
        .join('  ')
        .trimEnd(),
    ),
    `${counted(rows.length, 'tensor')}, ${counted(elements, 'element')}, ${bytesText(bytes)}`,
  ];
}

/**
 * An integer that a JSON reader may round is given as a string.
 * @type {(key: string, value: unknown) => unknown}
 */
const exactly = (_, value) =>
  typeof value !== 'bigint' ? value : Number.isSafeInteger(Number(value)) ? Number(value) : String(value);

/** @param {string[]} args */
export async function inspect(args) {
  const { values, positionals } = readArguments('inspect', args, OPTIONS);
  if (positionals.length !== 1) throw new Error('inspect takes one FILE; see lanewise --help');
  const { tensors, metadata } = await listTensors(positionals[0]);
  const progress = new Progress(tensors.reduce((total, { type, bytes }) => total + (type ? bytes : 0), 0));
  /** @type {Row[]} */
  const rows = [];
  try {
    for (const listed of tensors) {
      const { name, dtype, shape, bytes } = listed;
      const stats =
        values.stats && ((await statsOf(listed, (read) => progress.advance(name, read, false))) ?? NO_STATS);
      rows.push({ name, dtype, shape, bytes, ...stats });
    }
  } finally {
    progress.clear();
  }
  const lines = values.json
    ? [printable(JSON.stringify({ tensors: rows, metadata }, exactly))]
    : tableOf(rows, values.stats ? STATS : []);
  process.stdout.write(`${lines.join('\n')}\n`);
}
