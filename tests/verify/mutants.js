// Builds the module with one fault at a time, and shows that the sweeps then fail.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const FOLDER = '.build/mutant';

// What is wrong, the file, its text and the replacement, and the part that must notice.
const MUTANTS = [
  [
    "float32 products' margin quartered",
    'kernels/along/float_products.c',
    'ERROR = 0x1p-45',
    'ERROR = 0x1p-47',
    'vecdot-float32',
  ],
  [
    "float64 products' margin quartered",
    'kernels/along/float_products.c',
    'ERROR = 0x1p-43',
    'ERROR = 0x1p-45',
    'vecdot-float64',
  ],
  ["products' underflow ignored", 'kernels/along/float_products.c', 'ERROR = 0x1p-1000', 'ERROR = 0', 'vecdot-float64'],
  [
    "products' last roundings ignored",
    'kernels/along/float_products.c',
    'ERROR = 0x1p-52',
    'ERROR = 0',
    'vecdot-float64',
  ],
  [
    "products' ties of halves missed",
    'kernels/along/float_products.c',
    '(bits & 0xfff) == 0',
    'bits == 0',
    'vecdot-float32',
  ],
  [
    "products' margin ignores the tail",
    'kernels/along/float_products.c',
    'wasm_v128_load32_zero(x + i)',
    'zeros()',
    'vecdot-float32',
  ],
  [
    'exact products rounded twice',
    'kernels/along/exact_products.c',
    '2 * LOWEST, is_to_odd}',
    '2 * LOWEST, is_to_odd & 0}',
    'vecdot-float32',
  ],
  [
    'exact products lose a carry',
    'kernels/along/exact_products.c',
    ' + (second >> 32)',
    ' + (second & 0)',
    'vecdot-float64',
  ],
  ['float32 margin zeroed', 'kernels/pow/any_exponent.c', 'estimate_error(most_y)', '0 * most_y', 'pow-float32-random'],
  [
    "margin ignores the exponent's size",
    'kernels/pow/any_exponent.c',
    'estimate_error(most_y)',
    'estimate_error(0 * most_y)',
    'pow-float32-random',
  ],
  ['table margin zeroed', 'kernels/pow/one_exponent.c', 'spread_of(table_error(y))', '1', 'pows-float32-random'],
  ['half margin zeroed', 'kernels/pow/half_estimate.h', 'half_error(quad->logs, log_error)', 'zeros()', 'pow-float16'],
  [
    'margin of normal powers zeroed',
    'kernels/pow/rounding.h',
    '(spread - 1) * 0x1p53',
    '0 * spread',
    'pow-float32-random',
  ],
  ['ties rounded up', 'kernels/pow/precise.c', 'return exact;', 'return exact * (1 + 0x1p-40);', 'exact-cases'],
  ['ties rounded down', 'kernels/pow/precise.c', 'return exact;', 'return exact * (1 - 0x1p-40);', 'exact-cases'],
  ['ties with roots missed', 'kernels/pow/precise.c', '8 * y != trunc(8 * y)', '2 * y != trunc(2 * y)', 'exact-cases'],
  ['wrong side of a midpoint', 'kernels/pow/precise.c', 'excess > 0', 'excess < 0', 'pow-float32-random'],
  ['half ties rounded away', 'kernels/pow/precise.c', 'nearbyint(', 'round(', 'pow-bfloat16'],
  [
    'bfloat16 ties rounded down',
    'simd/half.h',
    'wasm_u32x4_shr(floats, 16), splat32(1)',
    'floats, zeros()',
    'cast-to-bfloat16',
  ],
  ['exp margin zeroed', 'kernels/functions/exp_estimate.h', 'splat(EXP_SPREAD)', 'splat(0)', 'exp-float32'],
  ['subnormal powers not retried', 'kernels/functions/exp_estimate.h', '1.2F * reach', 'reach', 'exp2-float32'],
  ['log margin zeroed', 'kernels/functions/log_estimate.h', 'factor), LOG_ERROR));', 'factor), 0));', 'log10-float32'],
  ['tanh margin zeroed', 'kernels/functions/tanh_estimate.h', '(quad), TANH_ERROR)', '(quad), 0)', 'tanh-float32'],
  [
    'sigmoid margin zeroed',
    'kernels/functions/tanh_estimate.h',
    'splat(SIGMOID_SPREAD)',
    'splat(1)',
    'sigmoid-float32',
  ],
  ['the retry trusts float64', 'math/function.h', 'ERROR = 0x1p-50', 'ERROR = 0', 'sigmoid-float32'],
  ['the last resort takes the wrong side', 'kernels/functions/float32.c', 'excess > 0', 'excess < 0', 'exp2-float32'],
  [
    'halves rounded twice',
    'kernels/functions/halves.c',
    'if (excess == 0)',
    'if (excess != 0)',
    'exp-float32-to-halves',
  ],
  ['float64 table cut to one word', 'math/logarithm.h', 'x.log2_of_centre.high', 'zeros()', 'log-float64-random'],
];

for (const [fault, file, text, replacement, part] of MUTANTS) {
  rmSync(FOLDER, { recursive: true, force: true });
  cpSync('src', FOLDER, { recursive: true });
  const source = readFileSync(`src/${file}`, 'utf8');
  assert.ok(source.includes(text), `src/${file} no longer has '${text}'`);
  writeFileSync(`${FOLDER}/${file}`, source.replace(text, replacement));
  execFileSync('make', ['--silent', 'simd-module', `SOURCE_DIR=${FOLDER}`, `WASM_DIR=${FOLDER}`], { stdio: 'inherit' });
  const sweep = ['tests/verify/sweep.js', '--only', `^${part}$`, '--module', `${FOLDER}/simd.wasm`];
  const [complaint] = /misrounded: \w+ \w+\(.*gave \S+/.exec(spawnSync(process.execPath, sweep).stderr) ?? [];
  assert.ok(complaint, `${part} missed the fault: ${fault}`);
  console.log(`${fault}: ${complaint}`);
}
