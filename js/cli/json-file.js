// JSON as Python writes it. There 1.0 is no integer, an integer may have any length, and Infinity is a number, so a
// number that would not come back as it was spelt is carried as a marked string.
import { readFileSync } from 'node:fs';
import { isJsonObject } from '../io/safetensors-header.js';
import { naming } from './text.js';

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?Infinity|NaN|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)/g;
const MARKED = /"\\u0000number ([\w.+-]+)"/g;

/** @type {(token: string, number?: string) => string} */
const mark = (token, number) =>
  !number || JSON.stringify(Number(number)) === number ? token : `"\\u0000number ${number}"`;

/**
 * @param {string} path
 * @returns {Promise<Record<string, any>>}
 */
export const readJson = (path) =>
  naming(path, () => {
    const text = new TextDecoder().decode(readFileSync(path));
    const json = parseObject(text.replace(STRING_OR_NUMBER, mark));
    if (!json) throw new Error('it is not a valid JSON object');
    return json;
  });

/**
 * Undefined if the text is anything else.
 * @param {string} text
 * @returns {Record<string, any> | undefined}
 */
export function parseObject(text) {
  try {
    const json = JSON.parse(text);
    return isJsonObject(json) ? json : undefined;
  } catch {
    return undefined;
  }
}

/** @param {object} json */
export const jsonText = (json) => `${JSON.stringify(json, null, 2).replace(MARKED, '$1')}\n`;
