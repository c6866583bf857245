// What the command says, and how it reads its options.
import { getSystemErrorMap, parseArgs } from 'node:util';

/**
 * Escapes what would move the cursor, break the line or turn the text around. JSON stays JSON.
 * @param {string} text
 */
export const printable = (text) =>
  text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** @param {number[]} shape */
export const shapeText = (shape) => `[${shape.join(', ')}]`;

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** @param {number} bytes */
export function bytesText(bytes) {
  const power = Math.min(4, Math.floor(Math.log10(bytes || 1) / 3));
  return power === 0 ? counted(bytes, 'byte') : `${(bytes / 1000 ** power).toFixed(1)} ${'kMGT'[power - 1]}B`;
}

/**
 * An error's message without the names of system calls and of the library's functions.
 * @param {NodeJS.ErrnoException} error
 * @param {string} [path] Of the file that it is about.
 */
export function explain(error, path = error.path) {
  const cause =
    getSystemErrorMap().get(error.errno ?? 0)?.[1] ??
    error.message.replace(/^(openSafetensors|readNp[yz]): /, '').replace(/; use read(Npy|Npz|Safetensors)[^;]*/, '');
  return path === undefined ? cause : `${path}: ${cause}`;
}

/**
 * Runs `work`, and names the file in what it throws.
 * @template T
 * @param {string} path
 * @param {() => T | Promise<T>} work
 */
export async function naming(path, work) {
  try {
    return await work();
  } catch (cause) {
    throw new Error(explain(/** @type {Error} */ (cause), path), { cause });
  }
}

/**
 * @template {Record<string, { type: 'string' | 'boolean' }>} Options
 * @param {string} command
 * @param {string[]} args
 * @param {Options} options
 */
export function readArguments(command, args, options) {
  // The strict mode's messages run to several lines, and it refuses `--weight -0.5`.
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(options, name)) throw new Error(`${command} has no option ${rawName}; see lanewise --help`);
    const needsValue = options[name].type === 'string';
    if (needsValue && (!value || value.startsWith('--'))) throw new Error(`${rawName} needs a value`);
    if (!needsValue && value !== undefined) throw new Error(`${rawName} takes no value`);
  }
  /** @typedef {{ [Name in keyof Options]?: Options[Name]['type'] extends 'string' ? string : boolean }} Values */
  return { values: /** @type {Values} */ (values), positionals };
}
