// Decides what each tensor of one model is: a value, a scale, a leftover, or a reason to refuse the model.
import { dirname } from 'node:path';
import { describe } from '../checkpoint.js';
import { readConfigs } from './configs.js';
import {
  FLOAT_BYTES,
  isActivationScale,
  isFloat8,
  isMarker,
  isQuantisationKey,
  isWeightScale,
  layerOf,
  plainName,
  scaleNames,
} from './conventions.js';
import { assertKnownFormats, assertMayBeUnscaled, assertNothingStray, undecoded } from './refusals.js';
import { assertDefaultBlockIsPlain, fitScale, isAllOnes } from './scales.js';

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
 * @param {Checkpoint} checkpoint
 * @param {import('./command.js').Options} options
 * @returns {Promise<Model>}
 */
export async function readModel(checkpoint, { block, unscaled }) {
  const { tensors, shards, path, isFolder, repeated } = checkpoint;
  assertKnownFormats(checkpoint);

  const weights = [...tensors.values()].filter((stored) => isFloat8(stored) && !isMarker(stored.name));
  const float8Layers = new Set(weights.map(({ name }) => layerOf(name)));
  const hasFloat8 = weights.length > 0;
  const configs = isFolder || hasFloat8 ? await readConfigs(dirname(path)) : undefined;
  const allKeys = [...shards.values()].flatMap(({ metadata }) => Object.keys(metadata));
  const keys = allKeys.filter(isQuantisationKey);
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
  assertNothingStray(rest, scales, allKeys, isQuantised);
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
