// Convert a safetensors checkpoint of any size: dequantise float8, merge two models, and cast.
import { parseArgs } from 'node:util';
import { convertCheckpoint } from './convert.js';

const USAGE = `Usage: node demo/recipes/convert-checkpoint INPUT OUTPUT --dtype DTYPE [options]

INPUT is a .safetensors file, and OUTPUT a new file; or INPUT is an index.json, and OUTPUT a new folder.

  --dtype DTYPE    float16, bfloat16, float32 or float64
  --merge OTHER    a second checkpoint with the same tensors, sharded or not
  --weight W       the result is (1 - W) * INPUT + W * OTHER; 0.5 by default
  --block RxC      the rows and columns that share a block scale; 128x128 by default
  --unscaled       take a float8 tensor that has no scale as it is`;

const DTYPES = /** @type {const} */ (['float16', 'bfloat16', 'float32', 'float64']);

const OPTIONS = /** @type {const} */ ({
  dtype: { type: 'string' },
  merge: { type: 'string' },
  weight: { type: 'string' },
  block: { type: 'string' },
  unscaled: { type: 'boolean' },
  help: { type: 'boolean' },
});

async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(USAGE);
  if (positionals.length !== 2) throw new Error(USAGE);
  const { merge, weight = '0.5', block = '128x128', unscaled = false } = values;
  const dtype = DTYPES.find((name) => name === values.dtype);
  if (!dtype) throw new Error(`--dtype must be one of ${DTYPES.join(', ')}`);
  if (values.weight !== undefined && merge === undefined) throw new Error('--weight needs --merge');
  if (!weight.trim() || !Number.isFinite(Number(weight))) throw new Error(`--weight is '${weight}'; write it as 0.3`);
  if (!/^[1-9]\d*x[1-9]\d*$/.test(block)) throw new Error(`--block is '${block}'; write it as 128x128`);

  const [input, output] = positionals;
  await convertCheckpoint(merge === undefined ? [input] : [input, merge], output, {
    dtype,
    weight: Number(weight),
    block: block.split('x').map(Number),
    unscaled,
    onProgress: (name, done) => console.error(`${String(Math.floor(100 * done)).padStart(3)}%  ${name}`),
  });
  console.log(`Wrote ${output}`);
}

// These end the process without its exit handlers, one of which removes what was half written.
process.on('SIGINT', () => process.exit(130));
process.on('SIGTERM', () => process.exit(143));

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
