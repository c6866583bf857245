// Decides what becomes of the files of a model's folder that are not its weights.
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { INDEX_SUFFIX, openShard, readIndex } from '../checkpoint.js';
import { jsonText } from '../json-file.js';
import { updateConfig } from './configs.js';
import { isFloat8 } from './conventions.js';

/**
 * @typedef {object} OtherFiles By their paths within the folder.
 * @property {{ name: string, from: string, bytes: number }[]} copies
 * @property {Map<string, string>} texts
 */

/** They hold nothing but the settings of a quantisation, and some loaders go by their presence. */
const QUANTISATION_FILES =
  /^(hf_quant_config|quantize_config|quant_config|quantization_config|quantization_map|quanto_qmap)\.json$/;

/**
 * Follows links, of which a folder in the Hugging Face cache consists.
 * @param {string} folder
 * @param {string} name
 * @returns {OtherFiles['copies']}
 */
function filesUnder(folder, name) {
  const from = join(folder, name);
  const stats = statSync(from);
  if (stats.isDirectory()) return readdirSync(from).flatMap((inner) => filesUnder(folder, join(name, inner)));
  return stats.isFile() ? [{ name, from, bytes: stats.size }] : [];
}

/**
 * Whether a file holds weights that would contradict the new ones or the new config.
 * @param {string} path
 * @param {import('../checkpoint.js').Checkpoint} checkpoint
 * @returns {Promise<boolean>}
 */
async function isStale(path, checkpoint) {
  if (path.endsWith(INDEX_SUFFIX)) {
    for (const shard of new Set(Object.values((await readIndex(path)).weight_map))) {
      if (shard.endsWith('.safetensors') && (await isStale(join(dirname(path), shard), checkpoint))) return true;
    }
    return false;
  }
  if (!path.endsWith('.safetensors')) return false;
  const { tensors } = await openShard(path);
  return tensors.some((stored) => isFloat8(stored) || checkpoint.tensors.has(stored.name));
}

/**
 * @param {import('./model.js').Model} model
 * @param {string} dtype
 * @param {import('./summary.js').Summary} summary
 */
export async function planFolder({ checkpoint, configs }, dtype, summary) {
  /** @type {OtherFiles} */
  const others = { copies: [], texts: new Map() };
  if (!checkpoint.isFolder) return others;
  const folder = dirname(checkpoint.path);
  for (const name of readdirSync(folder).sort()) {
    if (name === basename(checkpoint.path) || checkpoint.shards.has(name)) continue;
    const [path, config] = [join(folder, name), configs.get(name)];
    if (config) {
      updateConfig(name, config, dtype);
      others.texts.set(name, jsonText(config));
      summary.list('Rewritten for the new dtype', name);
    } else if (QUANTISATION_FILES.test(name)) {
      summary.list('Left out, as they describe the quantisation', name);
    } else if (name === '.git' || name === '.cache') {
      summary.list('Left out, as they record the old files', name);
      // A download may have fetched only one of a model's forms, so another's files need not be whole.
    } else if (await isStale(path, checkpoint).catch(() => true)) {
      summary.list('Left out, as other forms of the old weights', name);
    } else {
      for (const copy of filesUnder(folder, name)) others.copies.push(copy);
      summary.list('Copied', name);
    }
  }
  return others;
}
