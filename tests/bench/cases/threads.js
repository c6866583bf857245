// Calls for threads, in the form of formulas. `isShared` puts their tensors in a shared arena.
import { copyToArena } from '../contenders/lanewise.js';
import { srgb } from './elementwise-formulas.js';
import { softmax, VOCABULARY } from './model-formulas.js';
import { bases, between, exponents, makeAll, tiled, zeros } from './operands.js';

const SIZE = 1 << 22;
/** The least that is split, of each kind of power. */
const [SMALL, SMALL_GAMMA] = [1 << 18, 840_000];
const LOGITS = [SIZE / VOCABULARY, VOCABULARY];

const power = (size) => ({
  name: 'pow float32, tensor ^ tensor',
  inputs: [tiled(bases, [size]), tiled(exponents, [size])],
  out: zeros([size]),
  lanewise: (library) => (x, y, out) => library.pow(x, y, { out }),
});
const gamma = (size) => ({
  name: 'pow float32 ^ 2.2',
  inputs: [tiled(bases, [size])],
  out: zeros([size]),
  lanewise: (library) => (x, out) => library.pow(x, 2.2, { out }),
});
const fused = (name, input, out, formula) => ({
  name: `fused ${name}`,
  inputs: [input],
  out,
  lanewise: (library) => library.fuse(formula(library)),
});
const sumOfExp = (library) => (x, out) => library.sum(library.exp(x), { out });

const ELEMENTWISE = [
  power(SIZE),
  gamma(SIZE),
  fused('sRGB', tiled(between(0, 1), [SIZE]), zeros([SIZE], 'uint8'), srgb.lanewise),
];
const REDUCING = [
  fused('sum(exp(x))', tiled(exponents, [SIZE]), zeros([]), sumOfExp),
  fused('softmax', tiled(between(-10, 10), LOGITS), zeros(LOGITS), softmax.lanewise),
];

const variant = (calls, label, more) => calls.map((call) => ({ ...call, ...more, name: `${call.name}, ${label}` }));

export const SHARED_CALLS = variant([...ELEMENTWISE, ...REDUCING], 'shared arena', { isShared: true });
export const THREADED_CALLS = [
  ...variant(ELEMENTWISE, 'arrays'),
  ...variant([power(SIZE)], 'arrays, fresh result', { out: undefined }),
  ...variant([power(SMALL)], `arrays of ${SMALL}`),
  ...variant([gamma(SMALL_GAMMA)], `arrays of ${SMALL_GAMMA}`),
  ...SHARED_CALLS,
];

export function boundCall(call, library, inputs = makeAll(call.inputs)) {
  const tensors = call.out ? [...inputs, call.out()] : inputs;
  const operands = call.isShared ? copyToArena(tensors, { shared: true }, library) : tensors;
  const compute = call.lanewise(library);
  return () => compute(...operands);
}
