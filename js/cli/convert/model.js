// Decides what each tensor of one model is: a value, a scale, a leftover, or a reason to refuse the model.
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { typeOfCode } from '../../io/safetensors-format.js';
import { describe, INDEX_SUFFIX, readIndex } from '../checkpoint.js';
import { parseObject } from '../json-file.js';
import { readConfigs } from './configs.js';
import {
  FLOAT_BYTES,
  isActivationScale,
  isFloat8,
  isMarker,
  isQuantisationKey,
  isWeightScale,
  lastPart,
  layerOf,
  mayBeScale,
  plainName,
  scaleNames,
  undecodedFormatOf,
} from './conventions.js';
import { assertDefaultBlockIsPlain, fitScale, isAllOnes } from './scales.js';
import { append } from './summary.js';

/**
 * @typedef {import('../checkpoint.js').Stored} Stored
 * @typedef {import('../checkpoint.js').Checkpoint} Checkpoint
 * @typedef {{ stored: Stored, scale?: import('./scales.js').Scale }} Term A tensor of one model.
 * @typedef {object} Model
 * @property {Checkpoint} checkpoint
 * @property {Map<string, Record<string, any>>} configs By the name of the file.
 * @property {boolean} hasFloat8
 * @property {Map<string, Term>} terms By their names in the result.
 * @property {[string, string][]} dropped Each name, with the reason.
 */

const LEFTOVER = 'only a quantised model needs them';

/** ComfyUI describes a layer in a line of JSON. */
const LONGEST_MARKER = 2 ** 16;

/** @param {string} finding */
const undecoded = (finding) => new Error(`${finding}, which lanewise does not decode`);

/**
 * ComfyUI names the format of each layer. Some of its formats look like plain float8, with the values in another order.
 * @param {Checkpoint} checkpoint
 */
function assertComfyFormats({ shards, tensors }) {
  const layers = [...shards.values()].flatMap(({ metadata }) =>
    Object.entries(parseObject(metadata._quantization_metadata ?? '')?.layers ?? {}),
  );
  for (const { name, file, begin, end } of tensors.values()) {
    if (lastPart(name) !== 'comfy_quant') continue;
    const text = new TextDecoder().decode(file.subarray(begin, Math.min(end, begin + LONGEST_MARKER)));
    layers.push([layerOf(name), parseObject(text)]);
  }
  for (const [layer, about] of layers) {
    const format = about?.convrot ? 'convrot' : typeof about === 'string' ? about : about?.format;
    if (format && !isFloat8({ dtype: format })) throw undecoded(`${layer} is in ComfyUI's format ${format}`);
  }
}

/**
 * The names in the whole model, if the checkpoint is only one of its shards.
 * @param {Checkpoint} checkpoint
 */
async function namesInWholeModel({ path, index }) {
  for (const name of index ? [] : readdirSync(dirname(path)).filter((name) => name.endsWith(INDEX_SUFFIX))) {
    const { weight_map: homes } = await readIndex(join(dirname(path), name));
    if (Object.values(homes).includes(basename(path))) return new Set(Object.keys(homes));
  }
  return new Set();
}

/**
 * Takes the scale of each float8 weight out of `rest`.
 * @param {Map<string, Stored>} rest
 */
function claimScales(rest) {
  /** @type {Map<Stored, Stored>} */
  const scales = new Map();
  for (const stored of [...rest.values()]) {
    const isPlainFloat = FLOAT_BYTES.has(stored.dtype) && !isFloat8(stored);
    const [scale, second] = scaleNames(stored.name).flatMap((name) => rest.get(name) ?? []);
    if (!scale || (!isFloat8(stored) && !(isPlainFloat && isWeightScale(scale.name)))) continue;
    if (second) throw new Error(`${stored.name} has two scales, ${scale.name} and ${second.name}`);
    // Some tools apply such a scale, and others have applied it already. Only with ones do they agree.
    if (isPlainFloat && !isAllOnes(scale)) {
      throw new Error(
        `${describe(stored)} is no float8, so it is unclear whether ${scale.name} is still to be applied`,
      );
    }
    scales.set(stored, scale);
    rest.delete(scale.name);
  }
  return scales;
}

/**
 * Refuses what looks like a quantisation, after all that we do decode has been accounted for.
 * @param {Map<string, Stored>} rest
 * @param {Map<Stored, Stored>} scales
 * @param {boolean} isQuantised
 */
function assertNoStrayScales(rest, scales, isQuantised) {
  /** @type {Map<string, string[]>} */
  const byLayer = new Map();
  for (const name of rest.keys()) if (mayBeScale(name)) append(byLayer, layerOf(name), name);

  for (const stored of rest.values()) {
    const { name, dtype, code, shape } = stored;
    if (!typeOfCode(code)) throw undecoded(`${name} has the dtype ${code}`);
    const isCoded = /^u?int(8|16|32)$/.test(dtype);
    if (!isFloat8(stored) && !isCoded) continue;
    const isWeight = /weight|kernel|^(_data|codes)$/.test(lastPart(name));
    const stem = name.replace(/[._](blocks|data|packed|q)$/, '');
    const needsScale = isFloat8(stored) ? !scales.has(stored) : isWeight;
    const stray = [layerOf(name), name]
      .flatMap((layer) => byLayer.get(layer) ?? [])
      .find(
        (other) =>
          other !== name &&
          (needsScale || other.startsWith(stem) || (isWeight && /weight|^scales$/.test(lastPart(other)))),
      );
    if (stray && isCoded) {
      const format = /[._]blocks$/.test(name) ? 'MXFP4' : 'an integer quantisation';
      throw new Error(
        `${describe(stored)} has the scale ${stray}, as in ${format}, but only float8 can be dequantised`,
      );
    }
    if (stray) throw undecoded(`${describe(stored)} lies beside ${stray}, a likely scale of a convention`);
    if (isCoded && isWeight && isQuantised && shape.length > 1)
      throw undecoded(`${describe(stored)} is quantised to integers`);
  }
  const orphan = [...rest.keys()].find(isWeightScale);
  if (orphan) throw new Error(`${orphan} is the scale of a weight that is not there; pass the whole model`);
}

/**
 * @param {Checkpoint} checkpoint
 * @param {Stored[]} weights Of float8, without a scale.
 * @param {boolean} isAllowed
 */
async function assertMayBeUnscaled(checkpoint, weights, isAllowed) {
  if (weights.length === 0) return;
  const elsewhere = await namesInWholeModel(checkpoint);
  for (const { name } of weights) {
    const scale = scaleNames(name).find((other) => elsewhere.has(other));
    if (scale) throw new Error(`the scale ${scale} is in another shard; pass the model's folder`);
  }
  if (isAllowed) return;
  const [first] = weights;
  throw new Error(
    `${describe(first)} has none of ${scaleNames(first.name).join(', ')}; if it needs none, pass --unscaled`,
  );
}

/**
 * @param {Checkpoint} checkpoint
 * @param {import('./command.js').Options} options
 * @returns {Promise<Model>}
 */
export async function readModel(checkpoint, { block, unscaled }) {
  const { tensors, shards, path, isFolder, repeated } = checkpoint;
  for (const name of tensors.keys()) {
    const format = undecodedFormatOf(name);
    if (format) throw undecoded(`${name} is part of ${format}`);
  }
  assertComfyFormats(checkpoint);

  const weights = [...tensors.values()].filter((stored) => isFloat8(stored) && !isMarker(stored.name));
  const float8Layers = new Set(weights.map(({ name }) => layerOf(name)));
  const hasFloat8 = weights.length > 0;
  const configs = isFolder || hasFloat8 ? await readConfigs(dirname(path)) : undefined;
  const keys = [...shards.values()].flatMap(({ metadata }) => Object.keys(metadata).filter(isQuantisationKey));
  const isQuantised = hasFloat8 || !!configs?.isQuantised || keys.length > 0 || [...tensors.keys()].some(isMarker);

  /** @type {[string, string][]} */
  const dropped = keys.map((key) => [`${key}, in the metadata`, LEFTOVER]);
  for (const name of repeated) dropped.push([name, 'the index names their copies in other shards']);
  const rest = new Map(tensors);
  const scales = claimScales(rest);
  for (const { name } of scales.values()) dropped.push([name, 'these scales are now part of their weights']);
  for (const [name, stored] of rest) {
    if (!isQuantised || !(isMarker(name) || isActivationScale(stored, tensors, float8Layers))) continue;
    dropped.push([name, LEFTOVER]);
    rest.delete(name);
  }
  assertNoStrayScales(rest, scales, isQuantised);
  if (configs?.undecoded) throw undecoded(configs.undecoded);
  const bare = weights.filter((stored) => rest.has(stored.name) && !scales.has(stored));
  await assertMayBeUnscaled(checkpoint, bare, unscaled);

  const blocks = block ? [block] : (configs?.blocks ?? []);
  /** @type {Map<string, Term>} */
  const terms = new Map();
  for (const stored of rest.values()) {
    const scale = isFloat8(stored) ? scales.get(stored) : undefined;
    const name = scales.has(stored) ? plainName(stored.name) : stored.name;
    if (terms.has(name)) throw new Error(`${path} has both ${name} and ${name}._data`);
    terms.set(name, { stored, scale: scale && fitScale(stored, scale, blocks) });
  }
  if (blocks.length === 0) assertDefaultBlockIsPlain([...terms.values()]);
  return { checkpoint, configs: configs?.files ?? new Map(), hasFloat8, terms, dropped };
}
