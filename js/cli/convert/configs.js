// Reads what a model's config files say of its quantisation, and rewrites them for the converted model.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isJsonObject } from '../../io/safetensors-header.js';
import { readJson } from '../json-file.js';
import { FLOAT_BYTES } from './conventions.js';

/** @typedef {Record<string, any>} Json */

/** Those of transformers and diffusers, and of Mistral's own format. */
const CONFIG_FILES = ['config.json', 'params.json'];

const QUANTISATION_KEYS = ['quantization_config', 'compression_config', 'quantization'];

/** The methods that may keep plain float8 weights. */
const FLOAT8_METHODS = /fp8|^(compressed[-_]tensors|modelopt|quanto|quark)$/i;

/**
 * A config, and those of its parts, such as `text_config`.
 * @param {Json} config
 * @returns {Json[]}
 */
const sectionsOf = (config) => [
  config,
  ...Object.entries(config).flatMap(([key, value]) =>
    key.endsWith('_config') && !QUANTISATION_KEYS.includes(key) && isJsonObject(value) ? sectionsOf(value) : [],
  ),
];

/**
 * @param {Json} quantisation
 * @returns {unknown[]}
 */
function blocksOf(quantisation) {
  const { weight_block_size, block_size_out, block_size_in, config_groups } = quantisation;
  const groups = Object.values(config_groups ?? {}).map((group) => group?.weights ?? {});
  return [
    weight_block_size,
    block_size_out && [block_size_out, block_size_in],
    ...groups.map(({ block_structure, group_size }) => block_structure ?? (group_size > 0 && [1, group_size])),
  ].filter(Boolean);
}

/**
 * @param {string} path
 * @param {unknown} block
 */
function readBlock(path, block) {
  const lengths = String(block).split(/[,x]/).map(Number);
  if (lengths.length === 2 && lengths.every((length) => Number.isSafeInteger(length) && length > 0)) return lengths;
  throw new Error(`${path} gives blocks of ${JSON.stringify(block)}, where two positive integers belong`);
}

/** @param {string} folder */
export async function readConfigs(folder) {
  /** @type {{ files: Map<string, Json>, isQuantised: boolean, blocks: number[][], undecoded?: string }} */
  const configs = { files: new Map(), isQuantised: false, blocks: [] };
  for (const name of CONFIG_FILES) {
    const path = join(folder, name);
    if (!existsSync(path)) continue;
    const config = await readJson(path);
    configs.files.set(name, config);
    for (const quantisation of sectionsOf(config).flatMap((section) => QUANTISATION_KEYS.map((key) => section[key]))) {
      if (!isJsonObject(quantisation)) continue;
      const { quant_method: method = 'fp8', transform_config: transforms } = quantisation;
      configs.isQuantised = true;
      configs.blocks.push(...blocksOf(quantisation).map((block) => readBlock(path, block)));
      if (!FLOAT8_METHODS.test(String(method)))
        configs.undecoded = `${path} says that the model is quantised by ${method}`;
      if (Object.keys(transforms ?? {}).length > 0)
        configs.undecoded = `${path} has a transform_config for rotated weights`;
    }
  }
  return configs;
}

/**
 * Takes out the quantisation and puts in the dtype, in place.
 * @param {string} name Of the file.
 * @param {Json} config
 * @param {string} dtype
 */
export function updateConfig(name, config, dtype) {
  for (const section of sectionsOf(config)) {
    for (const key of QUANTISATION_KEYS) delete section[key];
    for (const key of ['dtype', 'torch_dtype']) if (FLOAT_BYTES.has(section[key])) section[key] = dtype;
  }
  // diffusers, whose configs have a _class_name, keeps no dtype there and warns of one.
  if (name === 'config.json' && !config._class_name && config.dtype !== dtype) config.torch_dtype = dtype;
}
