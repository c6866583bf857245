// Changes one thing in a program. Run after it, the copy meets whatever it left in the caches.
import { randomStrides } from '../node/layouts.js';
import { operandsOf, resolve } from './calls.js';
import { ALL_DTYPES, NUMBERS, randomNear, randomValues } from './generate.js';
import { MEMORIES } from './memory.js';
import { OPERATIONS } from './operations.js';

const tensorsOf = ({ inputs }) => Object.values(inputs).filter(({ dtype }) => dtype);
const optionsOf = ({ calls }, key) => calls.map(({ args }) => args.at(-1)).filter((last) => last?.[key] !== undefined);

function setShape(input, shape, random) {
  input.shape = shape;
  input.strides &&= randomStrides(shape, random).strides;
}

/** A tensor's name, and that of an earlier one. */
function pairOf({ inputs }, random) {
  const names = Object.keys(inputs).filter((name) => inputs[name].dtype);
  const at = 1 + random.below(names.length - 1);
  return at < names.length && at > 0 ? [[names[at], names[random.below(at)]]] : [];
}

/** Each is what may be changed, and how to change one of those in place. */
const CHANGES = {
  values: [
    (program) => [tensorsOf(program)],
    (all, random) => all.forEach(({ values }) => (values.seed = random.below(1e6))),
  ],
  oneInput: [tensorsOf, (input, random) => (input.values = randomValues(random))],
  length: [
    (program) => tensorsOf(program).flatMap(({ shape }) => shape),
    (from, random, program) => {
      const to = Math.max(0, from + random.pick([-1, 1, 1, from < 64 ? 16 : 2]));
      const swap = (length) => (length === from ? to : length);
      const resized = from > 1 ? tensorsOf(program) : [];
      for (const input of resized) setShape(input, input.shape.map(swap), random);
    },
  ],
  broadcast: [
    tensorsOf,
    (input, random) => setShape(input, input.shape.map((n) => random.pick([n, 1])), random), // prettier-ignore
  ],
  rank: [
    tensorsOf,
    (input, random) => {
      const { shape } = input;
      const isSmall = shape.every((n) => n <= 17);
      const others = isSmall ? [[...shape, 1], shape.toReversed(), shape.filter((n) => n !== 1)] : [];
      setShape(input, random.pick([[1, ...shape], ...others]), random);
    },
  ],
  strides: [
    tensorsOf,
    (input, random) =>
      (input.strides = input.strides && random.below(2) ? undefined : randomStrides(input.shape, random).strides),
  ],
  dtype: [tensorsOf, (input, random) => (input.dtype = random.pick(ALL_DTYPES))],
  everyDtype: [
    (program) => tensorsOf(program).map(({ dtype }) => dtype),
    (from, random, program) => {
      const to = random.pick(ALL_DTYPES);
      for (const input of tensorsOf(program)) if (input.dtype === from) input.dtype = to;
    },
  ],
  clamped: [
    (program) => tensorsOf(program).filter(({ dtype }) => dtype === 'uint8'),
    (input) => (input.isClamped = !input.isClamped),
  ],
  memory: [tensorsOf, (input, random) => Object.assign(input, { memory: random.pick(MEMORIES), near: undefined })],
  gap: [tensorsOf, (input, random) => (input.gap += random.pick([-1, 1]))],
  overlap: [pairOf, ([name, other], random, { inputs }) => Object.assign(inputs[name], randomNear(other, random))],
  sameObject: [pairOf, ([name, other], _, { inputs }) => (inputs[name] = { sameAs: other })],
  number: [
    ({ inputs }) => Object.values(inputs).filter((input) => 'plain' in input),
    (input, random) => {
      const other = (plain) => (plain === 0 && random.below(2) ? -plain : random.pick(NUMBERS));
      const alike = (plain, value = other(plain)) => (typeof value === typeof plain ? value : plain);
      const change = (plain) => (Array.isArray(plain) ? plain.with(-1, change(plain.at(-1))) : alike(plain));
      input.plain = Array.isArray(input.plain) ? change(input.plain) : other(input.plain);
    },
  ],
  axis: [(program) => optionsOf(program, 'axis'), (options, random) => (options.axis = random.pick([0, 1, -1, -2]))],
  keepdims: [(program) => optionsOf(program, 'keepdims'), (options) => (options.keepdims = !options.keepdims)],
  dtypeOption: [
    (program) => optionsOf(program, 'dtype'),
    (options, random) => (options.dtype = random.pick(ALL_DTYPES)),
  ],
  rounding: [
    (program) => optionsOf(program, 'rounding'),
    (options) => (options.rounding = options.rounding === 'trunc' ? 'nearest' : 'trunc'),
  ],
  saturate: [(program) => optionsOf(program, 'saturate'), (options) => (options.saturate = !options.saturate)],
  view: [
    ({ calls }) => calls.filter(({ op, args }) => OPERATIONS[op].isView && Array.isArray(args[1])),
    ({ op, args }, random) => {
      const ranges = [[1], [0, -1], [null, null, -1]];
      args[1] = op === 'slice' ? random.pick(ranges) : args[1].toReversed();
    },
  ],
  operation: [
    ({ calls }) => calls,
    (call, random) => {
      call.op = random.pick(Object.keys(OPERATIONS).filter((op) => OPERATIONS[op].draw === OPERATIONS[call.op].draw));
    },
  ],
  operand: [
    ({ calls }) => calls.filter((call) => operandsOf(call).length > 1 && !OPERATIONS[call.op].writesFirst),
    (call, random) => {
      const [a, b] = operandsOf(call);
      const swapped = { [b]: a, [a]: random.pick([a, b]) };
      call.args = resolve(call.args, (name) => ({ ref: swapped[name] ?? name }));
    },
  ],
  out: [({ calls }) => calls.filter(({ op, out }) => out && !OPERATIONS[op].writesFirst), (call) => delete call.out],
  returns: [({ calls }) => calls, ({ name }, _, { returns }) => returns.push(name)],
};
const KINDS = [...Object.keys(CHANGES), 'values', 'values', 'overlap', 'overlap', 'number', 'number', 'length', 'rank'];

export function vary(original, random) {
  const program = structuredClone(original);
  for (;;) {
    const kind = random.pick(KINDS);
    const [candidatesOf, change] = CHANGES[kind];
    const candidates = candidatesOf(program, random);
    if (candidates.length === 0) continue;
    change(random.pick(candidates), random, program);
    return { ...program, changed: kind };
  }
}
