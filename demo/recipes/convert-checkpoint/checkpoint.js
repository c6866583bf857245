// Opens a checkpoint, which is one safetensors file, or several and an index that says which tensor is in which.
import { open, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { openSafetensors } from 'lanewise/io';

/**
 * @typedef {import('lanewise/io').SafetensorsFile} File
 * @typedef {import('lanewise/io').Entry & { name: string, file: File }} Stored A tensor that has not been read.
 * @typedef {{ weight_map: Record<string, string>, metadata?: object }} Index
 * @typedef {{ path: string, index?: Index, shards: Map<string, File>, tensors: Map<string, Stored> }} Checkpoint
 * @typedef {import('node:fs/promises').FileHandle} FileHandle
 */

/** Node takes the length of one read as a 32-bit integer. */
const MOST_BYTES_PER_READ = 2 ** 30;

/**
 * `openSafetensors` takes the handle itself too, but then gives every tensor fresh memory.
 * @param {FileHandle} handle
 * @param {string} path
 * @param {import('./pool.js').Pool} pool
 */
async function pooledSource(handle, path, pool) {
  const { size } = await handle.stat();
  /** @type {(offset: number, length: number) => Promise<Uint8Array>} */
  async function read(offset, length) {
    const bytes = pool.take(length);
    let filled = 0;
    while (filled < length) {
      const piece = bytes.subarray(filled, filled + MOST_BYTES_PER_READ);
      const { bytesRead } = await handle.read(piece, 0, piece.length, offset + filled);
      if (bytesRead === 0) break;
      filled += bytesRead;
    }
    if ((await handle.stat()).size !== size) throw new Error(`${path} changed size while it was being read`);
    return bytes.subarray(0, filled);
  }
  return { size, read };
}

/**
 * @template T
 * @param {string} path
 * @param {Promise<T>} reading
 */
const naming = (path, reading) =>
  reading.catch((cause) => {
    throw new Error(`${path}: ${cause.message}`, { cause });
  });

/**
 * @param {string} path
 * @returns {Promise<Index>}
 */
async function readIndex(path) {
  const index = JSON.parse(new TextDecoder().decode(await readFile(path)));
  if (typeof index?.weight_map !== 'object' || !index.weight_map) throw new Error('it has no weight_map');
  for (const shard of Object.values(index.weight_map)) {
    // The new shards get the same names, and must stay in the new folder.
    if (typeof shard !== 'string' || basename(shard) !== shard) throw new Error(`${shard} is not a file beside it`);
  }
  return index;
}

/**
 * @param {string} path Of a safetensors file, or of an index.
 * @param {import('./pool.js').Pool} pool
 * @param {FileHandle[]} handles Gets the files that the caller must close.
 * @returns {Promise<Checkpoint>}
 */
export async function openCheckpoint(path, pool, handles) {
  const index = path.endsWith('.json') ? await naming(path, readIndex(path)) : undefined;
  /** @type {Checkpoint} */
  const checkpoint = { path, index, shards: new Map(), tensors: new Map() };
  for (const shard of index ? new Set(Object.values(index.weight_map)) : [basename(path)]) {
    const shardPath = join(dirname(path), shard);
    const handle = await open(shardPath);
    handles.push(handle);
    const file = await naming(shardPath, openSafetensors(await pooledSource(handle, shardPath, pool)));
    checkpoint.shards.set(shard, file);
    for (const [name, entry] of file.entries) {
      if (index && index.weight_map[name] !== shard)
        throw new Error(`${path} does not say that ${name} is in ${shard}`);
      checkpoint.tensors.set(name, { ...entry, name, file });
    }
  }
  for (const [name, shard] of Object.entries(index?.weight_map ?? {})) {
    if (!checkpoint.tensors.has(name)) throw new Error(`${path} says that ${name} is in ${shard}, but it is not`);
  }
  return checkpoint;
}
