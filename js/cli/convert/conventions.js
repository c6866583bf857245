// What the names of tensors mean in the ways that quantised models are saved.
import { sizeOf } from '../checkpoint.js';

/** @typedef {import('../checkpoint.js').Stored} Stored */

/** @type {Map<string, number>} The dtypes that are converted. */
export const FLOAT_BYTES = new Map([
  ['float8_e4m3fn', 1],
  ['float8_e5m2', 1],
  ['float16', 2],
  ['bfloat16', 2],
  ['float32', 4],
  ['float64', 8],
]);

/** @param {{ dtype: string }} stored */
export const isFloat8 = ({ dtype }) => FLOAT_BYTES.get(dtype) === 1;

/** @type {[RegExp, string][]} The last parts of a name, and the format that they give away. */
const UNDECODED = [
  [/(^|\.)((weight|input)_global_scale|weight_scale_2)$/, 'NVFP4 or another format with two levels of scales'],
  [/(^|\.)weight_(packed|codebook)$/, 'the packed format of compressed-tensors'],
  [/(^|\.)(weight_(g_idx|shape_original))$/, 'a reordered or padded format of compressed-tensors'],
  [/(^|\.)(bitmask|row_offsets)$/, 'a sparse format of compressed-tensors'],
  [/(^|\.)(qweight|qzeros|g_idx)$/, 'GPTQ or AWQ'],
  [/(^|\.)pre_quant_scale$/, 'AWQ or SmoothQuant'],
  [/(^|\.)(weight\.(nested_)?(absmax|quant_map)|quant_state\.\w+|SCB)$/, 'bitsandbytes'],
  [/(^|\.)(\w*zero_point|weight\._(shift|zeropoint)|weight_offset)$/, 'an asymmetric quantisation, with zero points'],
  [/(^|\.)weight\._data\._data$/, 'the packed format of Quanto'],
  [/(^|\.)W_q$/, 'HQQ'],
  [/(^|\.)(q_invperm|q_scale_max|trellis)$/, 'EXL2 or EXL3'],
];

/** @param {string} name */
export const undecodedFormatOf = (name) => UNDECODED.find(([pattern]) => pattern.test(name))?.[1];

/**
 * Quanto saves `weight` as `weight._data`.
 * @param {string} name
 */
export const plainName = (name) => name.replace(/\._data$/, '');

/**
 * All of them multiply: `_inv` is the inverse of the scale that quantised.
 * @param {string} name Of a weight.
 */
export function scaleNames(name) {
  if (plainName(name) !== name) return [`${plainName(name)}._scale`];
  const siblings = /(^|\.)weight$/.test(name) ? ['scale_weight', 'qscale_weight', 'scale'] : [];
  return [`${name}_scale`, `${name}_scale_inv`, ...siblings.map((last) => name.replace(/weight$/, last))];
}

/**
 * Whether the name can only be that of a weight's scale. A plain `scale` is often a parameter of its own.
 * @param {string} name
 */
export const isWeightScale = (name) =>
  /(^|\.)(weight_scale|q?scale_weight|weight\._scale)$|(?<!input)_scale_inv$/.test(name);

/** @param {string} name */
export const mayBeScale = (name) =>
  /scal(e|ing)|a(bs)?max|(^|_)(sf|inv|exponents?)$/i.test(lastPart(name)) && !/logit_scale$/.test(name);

/**
 * `l` for `l_scale`, and `l.weight` for `scales.l.weight` and `l.weight_global_scale`.
 * @param {string} name
 */
export const withoutScaleWord = (name) =>
  name.replace(/^scales?[._]|([._](weight|global|block))?[._]scales?(_\w+)?$/, '');

/** @param {string} name */
export const lastPart = (name) => name.slice(name.lastIndexOf('.') + 1);

/**
 * `l` for `l.weight`, `l.weight._data` and `l.weight_quantizer.amax`.
 * @param {string} name
 */
export const layerOf = (name) => name.replace(/(^|\.)((weight|\w*quantizer)\.)?[^.]*$/, '');

/**
 * ComfyUI's signs that a model or a layer is quantised.
 * @param {string} name
 */
export const isMarker = (name) => /(^|\.)(scaled_fp8|comfy_quant)$/.test(name);

/** @param {string} key Of a file's metadata. */
export const isQuantisationKey = (key) => /^_?quantization_/.test(key);

/**
 * Whether a tensor of a quantised model serves only to quantise activations or the attention cache.
 * @param {Stored} stored
 * @param {Map<string, Stored>} tensors
 * @param {Set<string>} float8Layers
 */
export function isActivationScale({ name, shape }, tensors, float8Layers) {
  const isBesideFloat8 = float8Layers.has(layerOf(name));
  if (lastPart(name) === 'output_scale')
    return isBesideFloat8 || tensors.has(name.replace(/output_scale$/, 'input_scale'));
  if (/(^|\.)(input|output|[qkv]_bmm)_quantizer\._?amax$/.test(name)) return true;
  const isNamedSo =
    /(^|[._])(input_scale(_ub|_inv)?|scale_input|activation_scale|qscale_act)$|(^|\.)(q|k|v|kv|prob)_scale$/.test(name);
  // Away from float8 weights, a vector of such a name is a learnt gain.
  return isNamedSo && (sizeOf(shape.slice(-1)) === 1 || isBesideFloat8);
}
