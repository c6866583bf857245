// lanewise convert
import { openCheckpoint } from '../checkpoint.js';
import { printable, readArguments } from '../text.js';
import { planFolder } from './folder.js';
import { readModel } from './model.js';
import { assertAbsent, writeWhole } from './output.js';
import { planTensors } from './plan.js';
import { Summary } from './summary.js';
import { writeModel } from './write.js';

/**
 * @typedef {object} Options
 * @property {(typeof DTYPES)[number]} dtype
 * @property {number} weight Of the second model.
 * @property {number[]} [block] The rows and columns that share a block scale.
 * @property {boolean} unscaled
 * @property {boolean} saturate
 * @property {boolean} castAll
 */

export const CONVERT_USAGE = `Usage: lanewise convert INPUT OUTPUT --dtype DTYPE [options]

  Casts a model's floats, dequantises its float8 weights, and can merge it with another.
  A .safetensors file gives a new file; a model's folder or its index.json gives a new folder.

  --dtype DTYPE    float16, bfloat16, float32 or float64
  --saturate       clamp what is too large for the dtype, which is otherwise refused
  --cast-all       also narrow the float32 tensors of a float8 model, which are otherwise kept
  --merge OTHER    a second model with the same tensors
  --weight W       the result is (1 - W) * INPUT + W * OTHER; 0.5 by default
  --block RxC      the rows and columns that share a scale; by default config.json's, or 128x128
  --unscaled       take a float8 tensor that has no scale as it is`;

const DTYPES = /** @type {const} */ (['float16', 'bfloat16', 'float32', 'float64']);

const OPTIONS = /** @type {const} */ ({
  dtype: { type: 'string' },
  saturate: { type: 'boolean' },
  'cast-all': { type: 'boolean' },
  merge: { type: 'string' },
  weight: { type: 'string' },
  block: { type: 'string' },
  unscaled: { type: 'boolean' },
});

/** @param {string[]} args */
function readRequest(args) {
  const { values, positionals } = readArguments('convert', args, OPTIONS);
  const [input, output] = positionals;
  if (positionals.length !== 2 || !input || !output)
    throw new Error('convert takes an INPUT and an OUTPUT; see lanewise --help');
  const { merge, weight = '0.5', block, unscaled = false, saturate = false, 'cast-all': castAll = false } = values;
  const dtype = DTYPES.find((name) => name === values.dtype);
  if (!dtype) throw new Error(`--dtype must be one of ${DTYPES.join(', ')}`);
  if (values.weight && !merge) throw new Error('--weight needs --merge');
  if (!weight.trim() || !Number.isFinite(Number(weight))) throw new Error(`--weight is '${weight}'; write it as 0.3`);
  if (block && !/^[1-9]\d{0,9}x[1-9]\d{0,9}$/.test(block))
    throw new Error(`--block is '${block}'; write it as 128x128`);
  /** @type {Options} */
  const options = { dtype, weight: Number(weight), block: block?.split('x').map(Number), unscaled, saturate, castAll };
  return { inputs: merge ? [input, merge] : [input], output, options };
}

/** @param {string[]} args */
export async function convert(args) {
  const { inputs, output, options } = readRequest(args);
  assertAbsent(output);
  const models = [];
  for (const input of inputs) models.push(await readModel(await openCheckpoint(input), options));
  const [first] = models;
  const summary = new Summary();
  for (const [name, reason] of first.dropped) summary.list(`Dropped, as ${reason}`, name);
  const jobs = planTensors(models, options, summary);
  const others = await planFolder(first, options.dtype, summary);
  const shards = models.flatMap(({ checkpoint }) => [...checkpoint.shards.values()]);

  await writeWhole(output, first.checkpoint.isFolder, async (target) => {
    await writeModel(target, first.checkpoint, jobs, others, options, summary);
    for (const { file } of shards) file.assertUnchanged();
  });
  console.log([`Wrote ${output}`, ...summary.lines()].map(printable).join('\n'));
}
