// node tests/verify/mutants.js [pattern]
// Builds the module with one fault at a time, and shows that the sweeps then fail.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const FOLDER = '.build/mutant';
const HALF_TURNS = 'kernels/functions/shared/half_turns.c';
const ANGLES = 'kernels/functions/shared/angles.c';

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
  ['window margin zeroed', 'kernels/pow/window.h', 'ceil(window_error(y) * 0x1p23)', '0x1p-9', 'pows-float32-window'],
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
  ['exp margin zeroed', 'kernels/functions/shared/powers.c', 'splat(EXP_SPREAD)', 'splat(0)', 'exp-float32'],
  ['subnormal powers not retried', 'kernels/functions/shared/powers.c', '1.2F * reach', 'reach', 'exp2-float32'],
  ['log margin zeroed', 'kernels/functions/shared/logs.c', 'factor)), LOG_ERROR));', 'factor)), 0));', 'log10-float32'],
  ['tanh margin zeroed', 'kernels/functions/tanh.c', '(quad), TANH_ERROR)', '(quad), 0)', 'tanh-float32'],
  ['sigmoid margin zeroed', 'kernels/functions/sigmoid.c', '(quad), SIGMOID_ERROR)', '(quad), 0)', 'sigmoid-float32'],
  [
    'the retry trusts float64',
    'kernels/functions/shared/function.h',
    'ERROR = 0x1p-50',
    'ERROR = 0',
    'sigmoid-float32',
  ],
  [
    'the last resort takes the wrong side',
    'kernels/functions/shared/float32.c',
    'excess > 0',
    'excess < 0',
    'exp2-float32',
  ],
  [
    'halves rounded twice',
    'kernels/functions/shared/halves.c',
    'if (excess == 0)',
    'if (excess != 0)',
    'exp-float32-to-halves',
  ],
  ['float64 table cut to one word', 'math/logarithm.h', 'x.log2_of_centre.high', 'zeros()', 'log-float64-random'],
  ['expm1 margin zeroed', 'kernels/functions/expm1.c', '(quad), EXPM1_ERROR)', '(quad), 0)', 'expm1-float32'],
  ['erf margin zeroed', 'kernels/functions/erf.c', '(quad), ERF_ERROR)', '(quad), 0)', 'erf-float32'],
  ['sine margin zeroed', HALF_TURNS, '(quad), SINE_ERROR)', '(quad), 0)', 'sin-float32'],
  ['tangent margin zeroed', HALF_TURNS, '(quad), TANGENT_ERROR)', '(quad), 0)', 'tan-float32'],
  ['arcsine margin zeroed', ANGLES, '(quad), ASIN_ERROR)', '(quad), 0)', 'asin-float32'],
  ['atan2 margin zeroed', ANGLES, '(quad), ATAN_ERROR)', '(quad), 0)', 'atan2-near-ties'],
  ['hypot margin zeroed', 'kernels/functions/hypot.c', 'ERROR = 0x1p-51', 'ERROR = 0', 'hypot-near-ties'],
  ['short reduction with one part of 1 / pi', HALF_TURNS, 'scale * INVERSE_PI[1]', '0 * INVERSE_PI[1]', 'cos-float32'],
  ['short reduction taken too far', HALF_TURNS, 'NEAR_TURNS = 0x1p20F', 'NEAR_TURNS = 0x1p30F', 'sin-float32'],
  ['long reduction with 58 bits', HALF_TURNS, 'part < 4', 'part < 2', 'cos-float32'],
  ['float64 reduction without its last part', 'math/quadrants.c', 'HALF_PI_PARTS[3]', '0', 'tan-float64-quarter-turns'],
  ['float64 reduction with 128 bits', 'math/quadrants.c', 'WORDS = 6', 'WORDS = 4', 'tan-float64-quarter-turns'],
  ['a wrong bit of 2 / pi', 'math/angle_constants.h', '4012839307U', '4012839306U', 'sin-float64-quarter-turns'],
  [
    "the angles' last resort in one double",
    'math/precise.c',
    'wasm_f64x2_add(a.low, b.low)',
    'zeros()',
    'atan2-near-ties',
  ],
];

rmSync(FOLDER, { recursive: true, force: true });
cpSync('src', FOLDER, { recursive: true });

for (const [fault, file, text, replacement, part] of MUTANTS) {
  if (!new RegExp(process.argv[2]).test(fault)) continue;
  const source = readFileSync(`src/${file}`, 'utf8');
  assert.ok(source.includes(text), `src/${file} no longer has '${text}'`);
  writeFileSync(`${FOLDER}/${file}`, source.replace(text, replacement));
  execFileSync('make', ['--silent', `${FOLDER}/simd.wasm`], { stdio: 'inherit' });
  writeFileSync(`${FOLDER}/${file}`, source);
  const sweep = ['tests/verify/sweep.js', '--only', `^${part}$`, '--module', `${FOLDER}/simd.wasm`];
  const [complaint] = /misrounded: \w+ \w+\(.*gave \S+/.exec(spawnSync(process.execPath, sweep).stderr) ?? [];
  assert.ok(complaint, `${part} missed the fault: ${fault}`);
  console.log(`${fault}: ${complaint}`);
}
