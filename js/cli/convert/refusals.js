// Refuses a model with a quantisation that we do not decode, or with anything that looks like part of one.
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { typeOfCode } from '../../io/safetensors-format.js';
import { describe, INDEX_SUFFIX, readIndex } from '../checkpoint.js';
import { parseObject } from '../json-file.js';
import {
  isFloat8,
  isWeightScale,
  lastPart,
  layerOf,
  mayBeScale,
  plainName,
  scaleNames,
  undecodedFormatOf,
  withoutScaleWord,
} from './conventions.js';
import { append } from './summary.js';

/**
 * @typedef {import('../checkpoint.js').Stored} Stored
 * @typedef {import('../checkpoint.js').Checkpoint} Checkpoint
 */

/** ComfyUI describes a layer in a line of JSON. */
const LONGEST_MARKER = 2 ** 16;

/** @param {string} finding */
export const undecoded = (finding) => new Error(`${finding}, which lanewise does not decode`);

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

/** @param {Checkpoint} checkpoint */
export function assertKnownFormats(checkpoint) {
  for (const name of checkpoint.tensors.keys()) {
    const format = undecodedFormatOf(name);
    if (format) throw undecoded(`${name} is part of ${format}`);
  }
  assertComfyFormats(checkpoint);
}

/**
 * The names that sound like scales, by the layer or the tensor that each may belong to.
 * @param {string[]} names Of tensors.
 * @param {string[]} keys Of the metadata.
 */
function likelyScalesOf(names, keys) {
  /** @type {Map<string, string[]>} */
  const byOwner = new Map();
  for (const name of names) if (mayBeScale(name)) append(byOwner, layerOf(name), name);
  for (const name of [...names, ...keys]) {
    const owner = withoutScaleWord(name);
    if (owner && owner !== name) append(byOwner, owner, name);
  }
  return byOwner;
}

/**
 * @param {Stored} stored
 * @param {string[]} nearby Likely scales.
 * @param {boolean} isQuantised Whether the model says so, or has float8 weights.
 */
function assertPlainIntegers(stored, nearby, isQuantised) {
  const { name, shape } = stored;
  const mayBeWeight = /weight|kernel|^(_data|codes)$/.test(lastPart(name));
  const stem = name.replace(/[._](blocks|data|packed|q)$/, '');
  const scale = nearby.find((other) => mayBeWeight || other.startsWith(stem));
  if (scale) {
    const format = /[._]blocks$/.test(name) ? 'MXFP4' : 'an integer quantisation';
    throw new Error(`${describe(stored)} has the scale ${scale}, as in ${format}, but only float8 can be dequantised`);
  }
  // B is Marlin's name for a weight.
  const isWeight = /(^|\.)(weight|kernel|B)$/.test(name) || (mayBeWeight && isQuantised);
  if (isWeight && shape.length > 1) throw undecoded(`${describe(stored)} is quantised to integers`);
}

/**
 * A quantised layer has a weight and perhaps a bias. Whatever else it holds is likely to change what the weight means.
 * @param {Map<string, Stored>} rest
 * @param {Stored[]} scaled
 */
function assertPlainLayers(rest, scaled) {
  const weights = new Map(
    scaled.filter(({ name }) => plainName(name).endsWith('.weight')).map((stored) => [layerOf(stored.name), stored]),
  );
  for (const other of rest.values()) {
    const weight = weights.get(layerOf(other.name));
    if (!weight || weight === other || /(?<!weight.)bias$/.test(other.name)) continue;
    throw undecoded(`${describe(weight)} lies beside ${other.name}, a likely part of a quantisation`);
  }
}

/**
 * @param {Map<string, Stored>} rest The tensors that are left once all that we decode has been accounted for.
 * @param {Map<Stored, Stored>} scales Of the weights.
 * @param {string[]} keys Of the metadata.
 * @param {boolean} isQuantised
 */
export function assertNothingStray(rest, scales, keys, isQuantised) {
  const likelyScales = likelyScalesOf([...rest.keys()], keys);
  for (const stored of rest.values()) {
    const { name, dtype, code } = stored;
    if (!typeOfCode(code)) throw undecoded(`${name} has the dtype ${code}`);
    const isInteger = /^u?int(8|16|32)$/.test(dtype);
    if (!isInteger && !isFloat8(stored)) continue;
    const nearby = [layerOf(name), name]
      .flatMap((owner) => likelyScales.get(owner) ?? [])
      // A weight that has its scale can share its layer with others, as stacked experts do.
      .filter((other) => other !== name && (!scales.has(stored) || other.startsWith(name)));
    if (isInteger) assertPlainIntegers(stored, nearby, isQuantised);
    else if (nearby[0]) throw undecoded(`${describe(stored)} lies beside ${nearby[0]}, a likely scale of a convention`);
  }
  assertPlainLayers(rest, [...scales.keys()].filter(isFloat8));
  const orphan = [...rest.keys()].find(isWeightScale);
  if (orphan) throw new Error(`${orphan} is the scale of a weight that is not there; pass the whole model`);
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
 * @param {Checkpoint} checkpoint
 * @param {Stored[]} weights Of float8, without a scale.
 * @param {boolean} isAllowed
 */
export async function assertMayBeUnscaled(checkpoint, weights, isAllowed) {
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
