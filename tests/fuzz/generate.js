// Draws a random program. It learns each result's dtype and shape by making the call on zeros.
import { DTYPES, partsOf } from '../reference/dtypes.js';
import { FLOAT8 } from '../reference/float8.js';
import { sizeOf } from '../reference/shapes.js';
import { narrowed, randomStrides } from '../node/layouts.js';
import { invoke, isRefusal, resolve } from './calls.js';
import { storageOf } from './elements.js';
import { MEMORIES } from './memory.js';
import { OPERATIONS } from './operations.js';
import { apart } from './package.js';
import { randomScale, randomShape } from './shapes.js';

export const ALL_DTYPES = [...DTYPES, ...Object.keys(FLOAT8)];
export const NUMBERS = [2, 3, 1, 0, -0, -1, 0.5, 2.2, 1 / 2.4, -1.25, 40, 255, 300, 1e-3, Infinity, NaN, 7n, true];
const USUAL = [
  ['float32'],
  ['float32'],
  ['float32', 'uint8'],
  ['float16', 'float32'],
  ['float64'],
  ['float64', 'int32'],
];
const NARROW = ['uint8', 'uint8', 'int8', 'bool', 'float16', 'bfloat16', 'int16', 'uint16', 'float8_e4m3fn'];
const PARTNERS = 'number number number scalar small narrowed narrowed twin wider earlier earlier earlier'.split(' ');

const BY_FAMILY = {};
for (const [op, { family, weight = 1 }] of Object.entries(OPERATIONS))
  (BY_FAMILY[family] ??= []).push(...Array(weight).fill(op));

export const randomValues = (random) => ({
  style: random.pick(['tame', 'tame', 'tame', 'signed', 'signed', 'whole', 'whole', 'wide', 'wild', 'wild']),
  variety: random.pick([2, 64, 1024, 1024]),
  seed: random.below(1e6),
});

export const randomNear = (name, random) => ({
  near: { name, side: random.pick(['before', 'before', 'after', 'over', 'over']) },
  gap: random.pick([0, 0, 0, 0, 1, -1, 2, -3, 17]),
});

/** What a row's `draw` chooses from. Operands are `{ ref, dtype, shape }`. */
class Choices {
  constructor(random, threads) {
    const scale = randomScale(random, threads);
    const any = () => Array.from({ length: 1 + random.below(3) }, () => random.pick(ALL_DTYPES));
    Object.assign(this, { random, scale, inputs: {}, tensors: [], usable: [], shape: randomShape(scale, random) });
    this.dtypes = random.below(scale === 'threads' ? 5 : 2) ? random.pick(USUAL) : any();
    if (scale === 'tables') this.dtypes = [random.pick(NARROW), 'float32'];
    this.memory = random.pick([...MEMORIES, 'own', 'arena', ...Array(scale === 'threads' ? 6 : 0).fill('sharedArena')]);
    this.isMixed = random.below(2) === 0;
    this.isClamped = random.below(3) === 0;
    // As an arena is used: dense tensors of one style, back to back.
    this.isPacked = scale !== 'threads' && random.below(5) === 0;
    if (this.isPacked && scale !== 'tables' && random.below(2)) this.dtypes = ['float32'];
    this.packedStyle = random.pick(['signed', 'whole', 'whole', 'wild']);
    // A fault needs several things at once, so half of the programs keep to two kinds of partner.
    const kinds = scale === 'tables' && random.below(8) ? PARTNERS.slice(0, 5) : PARTNERS;
    this.partners = random.below(2) ? kinds : [0, 1].map(() => random.pick([...new Set(kinds)]));
    this.mostElements = Math.max(256, sizeOf(this.shape) * (scale === 'short' ? 4 : 1.5));
  }

  rarely(value) {
    return this.random.below(8) ? undefined : value;
  }

  shuffled(items) {
    return items
      .map((item) => [this.random.word(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  }

  dtype() {
    return this.random.pick(this.random.below(3) ? this.dtypes : ALL_DTYPES);
  }

  input(input) {
    const ref = `x${Object.keys(this.inputs).length}`;
    this.inputs[ref] = input;
    return { ref, dtype: input.dtype, shape: input.shape ?? [], isClamped: input.isClamped, root: ref };
  }

  /** A new input. */
  tensor(shape, dtype = this.random.pick(this.dtypes), traits = {}) {
    const { random } = this;
    const strides = this.isPacked || random.below(4) ? undefined : randomStrides(shape, random).strides;
    if (strides?.length && random.below(8) === 0) strides[random.below(shape.length)] = 0;
    const operand = this.input({
      dtype,
      shape,
      strides,
      form: random.pick(['bare', 'bare', 'tensor', 'object']),
      isClamped: dtype === 'uint8' && this.isClamped && random.below(4) > 0,
      isClosedOver: random.below(5) === 0,
      values: randomValues(random),
      memory: this.isMixed && random.below(2) ? random.pick(MEMORIES) : this.memory,
      gap: random.pick([0, 0, 0, 1, 3, 16]),
      ...(this.tensors.length > 0 && random.below(10) === 0 && randomNear(random.pick(this.tensors).ref, random)),
      ...traits,
    });
    if (this.isPacked) this.pack(this.inputs[operand.ref]);
    this.tensors.push(operand);
    this.usable.push(operand);
    return operand;
  }

  pack(input) {
    Object.assign(input, { memory: this.memory === 'sharedArena' ? 'sharedArena' : 'arena', gap: 0 });
    if (input.values.style !== 'index') input.values.style = this.packedStyle;
  }

  number() {
    return this.input({ plain: this.random.pick(this.random.below(2) ? NUMBERS : [2, 3, 0.5, 2.2]) });
  }

  /** Nested arrays. */
  plain(shape, values) {
    const nest = ([length, ...rest]) => (length ? Array.from({ length }, () => nest(rest)) : this.random.pick(values));
    return this.input({ plain: nest(shape) });
  }

  /** An operand that broadcasts with x. */
  partner({ shape }) {
    const { random } = this;
    const kind = random.pick(this.partners);
    const small = shape.map((n) => (n <= 17 ? n : 1));
    if (kind === 'number') return this.number();
    if (kind === 'scalar') return this.tensor(random.pick([[], [], [1]]));
    if (kind === 'small' && (random.below(2) || sizeOf(small) > 64 || small.includes(0))) return this.tensor(small);
    if (kind === 'small') return this.plain(small, random.pick([[1, 2, 123], [-1, 0, 300], [0.5, 2.2, 3], [true, false]])); // prettier-ignore
    if (kind === 'twin') return this.tensor(shape);
    if (kind === 'narrowed') return this.tensor(narrowed(shape, random));
    const fits = (other) =>
      other.shape.every((n, axis) => n === 1 || [1, n].includes(shape.at(axis - other.shape.length) ?? 1)) &&
      sizeOf(apart.broadcastShapes(shape, other.shape)) <= this.mostElements;
    if (kind === 'earlier') return random.pick(this.usable.filter(fits)) ?? this.number();
    // Axes of equal length are the ones that can be mistaken for each other.
    const length = () => random.pick([1, 2, 3, ...this.shape, ...this.shape]);
    const wider = [length(), ...shape.map((n) => random.pick([1, 1, n === 1 ? length() : n]))];
    return fits({ shape: wider }) ? this.tensor(wider) : this.number();
  }

  /** x and a partner, which now and then starts at an `axis` of x. */
  pair(x) {
    const axis = x.shape.length > 1 && this.random.below(10) === 0 ? this.random.below(x.shape.length) : undefined;
    const other = axis === undefined ? this.partner(x) : this.tensor(x.shape.slice(axis, axis + 1));
    return { pair: this.random.below(3) ? [x, other] : [other, x], axis };
  }

  axis({ shape: { length } }) {
    return length === 0 ? undefined : this.random.pick([undefined, -1, -1, 0, this.random.below(length)]);
  }

  axes(x) {
    return this.random.below(6) ? this.axis(x) : [...x.shape.keys()].filter(() => this.random.below(3));
  }

  indices() {
    const { random } = this;
    const shape = random.pick([[], [1], [2], [3], [2, 2]]);
    return random.below(2) ? this.plain(shape, [0, -1, 0, 1]) : this.indexTensor(shape);
  }

  indexTensor(shape) {
    const { random } = this;
    const values = { ...randomValues(random), style: 'index' };
    return this.tensor(shape, random.pick(['int32', 'int64', 'int8', 'uint8']), { values });
  }

  /** Most keep nearly all of an axis, so that a large program stays large. */
  range(length) {
    const index = length > 0 ? this.random.below(length) : null;
    const half = length >> 1;
    return this.random.pick([null, null, [null, null, -1], [1], [0, -1], [null, null, 2], [0, half], [-half], index]);
  }

  reshaped({ shape }) {
    const first = sizeOf(shape) === sizeOf(this.shape) ? this.shape : shape;
    return this.random.pick([[-1], [-1, 1], this.shuffled(shape), [1, ...shape], [...shape, 1], first]);
  }

  /** An earlier tensor, or a new one: anywhere, or beside or over an operand. */
  outFor({ dtype, shape }, operands) {
    const { random } = this;
    const inputs = operands.filter(({ ref }) => ref in this.inputs);
    if (this.isPacked && inputs.length > 0 && random.below(4)) {
      const side = random.pick(['before', 'before', 'after']);
      return this.tensor(shape, dtype, { near: { name: random.pick(inputs).ref, side } });
    }
    const fitting = this.usable.filter((other) => other.dtype === dtype && String(other.shape) === String(shape));
    if (fitting.length > 0 && random.below(2)) return random.pick(fitting);
    const host = random.below(3) ? random.pick(operands.length > 0 && random.below(4) ? operands : this.tensors) : null;
    const isCanvas = this.isClamped && random.below(4) === 0;
    return this.tensor(shape, isCanvas ? 'uint8' : dtype, {
      ...(isCanvas && { isClamped: true }),
      ...(host && randomNear(host.root, random)),
    });
  }
}

function zerosLike({ dtype, shape, isClamped }) {
  return { data: new (isClamped ? Uint8ClampedArray : storageOf(dtype))(sizeOf(shape) * partsOf(dtype)), dtype, shape };
}

/** The arguments as plain data, and the operands in them. */
function recorded(args, operands = new Map()) {
  const record = (value) => {
    if (value?.ref) operands.set(value.ref, value);
    else if (typeof value === 'object' && value !== null) Object.values(value).forEach(record);
  };
  record(args);
  return { args: resolve(args, (ref) => ({ ref })), operands };
}

export function generate(random, threads) {
  const choices = new Choices(random, threads);
  const { scale, inputs } = choices;
  const families = ['elementwise', 'elementwise', ...Object.keys(BY_FAMILY).filter(() => random.below(2))];
  const drawOp = () => random.pick(BY_FAMILY[random.pick(families)]);
  const favourites = random.below(3) ? undefined : Array.from({ length: 3 }, drawOp);
  const outRate = random.pick(choices.isPacked ? [0.6, 1] : [0, 0, 0.2, 0.6]);
  // Whether results go on being used after an `out` that may have overwritten their operands.
  const isReckless = random.below(3) === 0;
  const isLong = ['tiny', 'short'].includes(scale) && random.below(200) === 0;
  const steps = isLong
    ? 60 + random.below(90)
    : 1 + random.below(random.pick(scale === 'threads' ? [2, 6] : [3, 6, 14]));
  const calls = [];
  let last = choices.tensor(choices.shape, choices.dtypes[0]);

  for (let step = 0; step < steps; step++) {
    const op = favourites ? random.pick(favourites) : drawOp();
    const { draw, parts, isView, writesFirst, hasOut = true } = OPERATIONS[op];
    const isFresh = choices.isPacked && ['tiny', 'short'].includes(scale) && random.below(2);
    const earlier = random.below(3) ? last : random.pick(choices.usable);
    const x = isFresh ? choices.tensor(choices.shape) : earlier;
    const { args, operands } = recorded(draw(x, choices));
    const call = {
      name: `y${step}`,
      op,
      args,
      ...(parts && { part: random.pick(parts) }),
      ...(writesFirst && { out: x.ref }),
    };
    let result;
    try {
      result = invoke(apart, call, (ref) => inputs[ref]?.plain ?? zerosLike(operands.get(ref)));
    } catch (error) {
      // A few refusals are kept, and the oracle reports any other error.
      if (!isRefusal(error) || random.below(4) === 0) calls.push(call);
      continue;
    }
    if (result.size > choices.mostElements * (OPERATIONS[op].family === 'assemble' ? 2 : 1)) continue;
    calls.push(call);
    last = { ref: call.name, dtype: result.dtype, shape: result.shape, root: x.root, isClamped: isView && x.isClamped };
    if (writesFirst || (hasOut && random.unit() < outRate)) {
      const tensors = [...operands.values()].filter(({ dtype }) => dtype);
      const out = writesFirst ? x : choices.outFor(last, tensors);
      call.out = out.ref;
      last = { ...out, ref: call.name };
      if (!isReckless) choices.usable = [...choices.tensors];
    } else if (random.below(25) === 0) call.isRead = true;
    choices.usable.push(last);
  }
  const more = Array.from({ length: random.pick([0, 0, 1, 3]) }, () => random.pick(choices.usable));
  const isVoid = calls.at(-1)?.out && random.below(2);
  return { inputs, calls, returns: isVoid ? [] : [last, ...more].map(({ ref }) => ref) };
}
