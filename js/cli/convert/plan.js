// Decides what each new tensor is made of, so that a mistake shows before anything is written.
import { describe, sizeOf } from '../checkpoint.js';
import { FLOAT_BYTES, isFloat8, lastPart } from './conventions.js';

/**
 * @typedef {import('./model.js').Model} Model
 * @typedef {import('./model.js').Term} Term
 * @typedef {object} Job A tensor of the result.
 * @property {string} name
 * @property {string} dtype
 * @property {number[]} shape
 * @property {Term[]} terms One, or two to merge.
 * @property {import('../input-file.js').InputFile} home The shard of the first model that has it.
 * @property {boolean} isCopy Whether its bytes are those of the first term.
 */

/** @param {string} dtype */
const widthOf = (dtype) => FLOAT_BYTES.get(dtype) ?? 0;

/**
 * Whether a tensor may differ between two models without making their merge meaningless.
 * @param {Job} job
 */
export const isCounter = ({ name, dtype, shape }) =>
  dtype.includes('int') &&
  (sizeOf(shape) === 1 || /(^|_)(step|count|counter|epoch|iter|iteration|batche)s?(_|$)/.test(lastPart(name)));

/**
 * @param {Model[]} models
 * @param {string} name
 */
function termsNamed(models, name) {
  const terms = models.map(({ terms, checkpoint }) => {
    const term = terms.get(name);
    if (term) return term;
    throw new Error(`${checkpoint.path} has no ${name}, so the two cannot be merged`);
  });
  const [a, b = a] = terms.map(({ stored }) => stored);
  const dtypesAgree = a.dtype === b.dtype || (FLOAT_BYTES.has(a.dtype) && FLOAT_BYTES.has(b.dtype));
  if (dtypesAgree && String(a.shape) === String(b.shape)) return terms;
  throw new Error(`${describe(a)} cannot be merged with ${describe(b)}`);
}

/**
 * Whoever quantised a model and left a tensor in float32 did so on purpose.
 * @param {Model[]} models
 * @param {Term[]} terms
 * @param {import('./command.js').Options} options
 */
function floatDtypeOf(models, terms, { dtype, castAll }) {
  if (castAll || terms.some(({ stored }) => isFloat8(stored))) return dtype;
  const spared = terms.filter((_, i) => models[i].hasFloat8).map(({ stored }) => stored.dtype);
  return spared.reduce((widest, other) => (widthOf(other) > widthOf(widest) ? other : widest), dtype);
}

/**
 * @param {Model[]} models One, or two to merge.
 * @param {import('./command.js').Options} options
 * @param {import('./summary.js').Summary} summary
 * @returns {Job[]}
 */
export function planTensors(models, options, summary) {
  const { weight } = options;
  return [...new Set(models.flatMap(({ terms }) => [...terms.keys()]))].map((name) => {
    let terms = termsNamed(models, name);
    const { shape, file: home, dtype: firstDtype } = terms[0].stored;
    const isFloat = FLOAT_BYTES.has(firstDtype);
    const dtype = isFloat ? floatDtypeOf(models, terms, options) : firstDtype;
    // A model that counts for nothing is left out, since 0 times its infinities would be NaN.
    if (isFloat && terms.length === 2 && (weight === 0 || weight === 1)) terms = [terms[weight]];
    const [{ stored, scale }] = terms;
    const isCopy = !isFloat || (terms.length === 1 && stored.dtype === dtype);

    if (isFloat && dtype !== options.dtype) summary.list(`Kept in ${dtype}, unless you pass --cast-all`, name);
    else if (isCopy) summary.count(`Kept as ${dtype}`);
    else if (terms.length === 2) summary.count(`Merged to ${dtype}`);
    else summary.count(`Converted from ${scale ? 'scaled ' : ''}${stored.dtype} to ${dtype}`);
    return { name, dtype, shape, terms, home, isCopy };
  });
}
