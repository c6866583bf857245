// Opens a checkpoint, which is one safetensors file, or several and an index that says which tensor is in which.
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readHeader } from '../io/open-safetensors.js';
import { typeOfCode } from '../io/safetensors-format.js';
import { isJsonObject } from '../io/safetensors-header.js';
import { InputFile } from './input-file.js';
import { readJson } from './json-file.js';
import { naming, shapeText } from './text.js';

/**
 * @typedef {import('../io/safetensors-header.js').Entry & { dtype: string, file: InputFile }} Stored
 *   A tensor that has not been read. A dtype that lanewise lacks keeps the file's spelling.
 * @typedef {{ file: InputFile, metadata: Record<string, string>, tensors: Stored[] }} Shard
 * @typedef {{ weight_map: Record<string, string>, metadata?: object }} Index
 * @typedef {object} Checkpoint
 * @property {string} path Of the index, or of the only file.
 * @property {boolean} isFolder Whether the files beside it belong to it.
 * @property {Index} [index]
 * @property {Map<string, Shard>} shards By the name of the file.
 * @property {Map<string, Stored>} tensors
 * @property {string[]} repeated The tensors that also lie in a shard which the index does not name for them.
 */

export const INDEX_SUFFIX = '.safetensors.index.json';

/** @param {number[]} shape */
export const sizeOf = (shape) => shape.reduce((size, length) => size * length, 1);

/** @param {Stored} stored */
export const describe = ({ name, dtype, shape }) => `${name} (${dtype} ${shapeText(shape)})`;

/**
 * @param {string} path
 * @returns {Promise<Shard>}
 */
export const openShard = (path) =>
  naming(path, async () => {
    const file = new InputFile(path);
    const { entries, metadata } = await readHeader({
      call: 'openSafetensors',
      size: file.length,
      advice: 'download or copy it again',
      read: async (_, offset, length) => file.subarray(offset, offset + length),
    });
    const tensors = entries.map((entry) => ({ ...entry, dtype: typeOfCode(entry.code)?.name ?? entry.code, file }));
    return { file, metadata, tensors };
  });

/** @param {string} path */
export async function readIndex(path) {
  const index = await readJson(path);
  if (!isJsonObject(index.weight_map)) throw new Error(`${path}: it has no weight_map, so it is no index of shards`);
  for (const shard of Object.values(index.weight_map)) {
    // The new shards get the same names, and must stay in the new folder.
    if (typeof shard !== 'string' || basename(shard) !== shard) {
      throw new Error(`${path}: ${shard} is not a file beside it`);
    }
  }
  return /** @type {Index} */ (index);
}

/**
 * The index or the file that a loader would take from a model's folder.
 * @param {string} folder
 */
function findWeights(folder) {
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  const [indexes, files] = [INDEX_SUFFIX, '.safetensors'].map((end) => names.filter((name) => name.endsWith(end)));
  const usual = [...indexes, ...files].filter((name) => /^(diffusion_pytorch_)?model\.safetensors/.test(name));
  const found = [usual, indexes, files].find(({ length }) => length > 0);
  if (!found) throw new Error(`${folder} has no safetensors file; if its subfolders do, pass one of them`);
  if (found.length > 1) throw new Error(`${folder} has both ${found[0]} and ${found[1]}; pass the one that you mean`);
  return join(folder, found[0]);
}

/**
 * @param {string} input A safetensors file, an index, or a folder that has either.
 * @returns {Promise<Checkpoint>}
 */
export async function openCheckpoint(input) {
  const path = statSync(input).isDirectory() ? findWeights(input) : input;
  const index = /\.json$/i.test(path) ? await readIndex(path) : undefined;
  const homes = new Map(Object.entries(index?.weight_map ?? {}));
  /** @type {Checkpoint} */
  const checkpoint = {
    path,
    isFolder: path !== input || !!index,
    index,
    shards: new Map(),
    tensors: new Map(),
    repeated: [],
  };
  for (const shardName of index ? new Set(homes.values()) : [basename(path)]) {
    const shard = await openShard(join(dirname(path), shardName));
    shard.tensors = shard.tensors.filter(({ name }) => {
      if (!index || homes.get(name) === shardName) return true;
      if (!homes.has(name)) throw new Error(`${path} does not say that ${name} is in ${shardName}`);
      checkpoint.repeated.push(name);
      return false;
    });
    checkpoint.shards.set(shardName, shard);
    for (const stored of shard.tensors) checkpoint.tensors.set(stored.name, stored);
  }
  for (const [name, shardName] of homes) {
    if (!checkpoint.tensors.has(name)) throw new Error(`${path} says that ${name} is in ${shardName}, but it is not`);
  }
  return checkpoint;
}
