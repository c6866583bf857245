// Writes the new checkpoint, shard for shard, under a temporary name.
import { createWriteStream, existsSync, rmSync } from 'node:fs';
import { mkdir, mkdtemp, rename, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { streamSafetensors } from 'lanewise/io';
import { openCheckpoint } from './checkpoint.js';
import { bytesOf, createLoader } from './loader.js';
import { FLOAT_BYTES, planTensors, sizeOf } from './plan.js';
import { Pool } from './pool.js';

/**
 * @typedef {object} Options
 * @property {'float16' | 'bfloat16' | 'float32' | 'float64'} dtype Of every real float in the result.
 * @property {number} weight Of the second checkpoint.
 * @property {number[]} block The rows and columns that share a block scale.
 * @property {boolean} unscaled Whether float8 may come without a scale.
 * @property {(name: string, done: number) => void} onProgress `done` goes from 0 to 1.
 */

/** Chunks that are made ready while an earlier one is being written. */
const CHUNKS_AHEAD = 8;

/**
 * @param {string} path
 * @param {import('./checkpoint.js').Checkpoint[]} checkpoints
 * @param {Pool} pool
 * @param {Options} options
 */
async function writeCheckpoint(path, checkpoints, pool, options) {
  const [{ index, shards, path: inputPath }] = checkpoints;
  const plan = planTensors(checkpoints, options);
  const loadTensor = createLoader(plan, pool, options);
  const allElements = [...plan.values()].reduce((sum, [{ stored }]) => sum + sizeOf(stored.shape), 0);
  let [elements, bytes] = [0, 0];

  /** @param {string} name */
  async function load(name) {
    const loaded = await loadTensor(name);
    elements += sizeOf(loaded.shape);
    bytes += bytesOf(loaded).length;
    options.onProgress(name, allElements ? elements / allElements : 1);
    return loaded;
  }

  if (index) await mkdir(path);
  for (const [shard, file] of shards) {
    const entries = new Map();
    for (const [name, { dtype, shape }] of file.entries) {
      if (plan.has(name)) entries.set(name, { dtype: FLOAT_BYTES.has(dtype) ? options.dtype : dtype, shape });
    }
    if (index && entries.size === 0) continue;
    const chunks = Readable.from(streamSafetensors(entries, load, file.metadata), { highWaterMark: CHUNKS_AHEAD });
    await pipeline(chunks, createWriteStream(index ? join(path, shard) : path));
  }
  if (!index) return;
  const weightMap = Object.fromEntries(Object.entries(index.weight_map).filter(([name]) => plan.has(name)));
  const newIndex = { ...index, metadata: { ...index.metadata, total_size: bytes }, weight_map: weightMap };
  await writeFile(join(path, basename(inputPath)), `${JSON.stringify(newIndex, null, 2)}\n`);
}

/**
 * @param {string[]} inputs One checkpoint, or two to merge: each a safetensors file or an index.
 * @param {string} output A new file, or a new folder if the first input is an index. It appears only once it is whole.
 * @param {Options} options
 */
export async function convertCheckpoint(inputs, output, options) {
  if (existsSync(output)) throw new Error(`${output} exists already; remove it, or choose another name`);
  const scratch = await mkdtemp(`${resolve(output)}.partial-`);
  const cleanUp = () => rmSync(scratch, { recursive: true, force: true });
  process.on('exit', cleanUp);
  /** @type {import('./checkpoint.js').FileHandle[]} */
  const handles = [];
  try {
    const pool = new Pool();
    const checkpoints = [];
    for (const input of inputs) checkpoints.push(await openCheckpoint(input, pool, handles));
    const partial = join(scratch, 'output');
    await writeCheckpoint(partial, checkpoints, pool, options);
    await rename(partial, output);
  } finally {
    await Promise.all(handles.map((handle) => handle.close()));
    cleanUp();
    process.off('exit', cleanUp);
  }
}
