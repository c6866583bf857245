// Random formulas. One seed gives the same operands and the same calls, whether or not they are fused.
import assert from 'node:assert/strict';
import * as lanewise from 'lanewise';
import { DTYPES, FLOATS, roundTo } from '../reference/dtypes.js';
import { seeded } from '../reference/random.js';
import { sizeOf } from '../reference/shapes.js';
import { randomValues } from '../reference/values.js';
import { assertValues, drawn, layOut, narrowed, randomMemory, valuesOf } from './layouts.js';

const { adjacentDifference, cast, clamp, cumsum, diff, fuse, pow, pows, reshape, slice, take, transpose, where } =
  lanewise;
const named = (names) => names.split(' ').map((name) => lanewise[name]);
const UNARY = named('abs neg sign floor round sqrt exp log1p tanh sigmoid sin atan erf');
const BINARY = named('add sub mul div add sub mul div pow minimum maximum floorDiv mod atan2 hypot');
const COMPARISONS = named('equal notEqual less greaterEqual');
const REDUCTIONS = named('sum mean max min sum mean argmax argmin');
const OVERWRITTEN = /an out overwrote/;

class Formula {
  constructor({ shape, dtypes, kinds, steps, memory }, seed) {
    Object.assign(this, { shape, dtypes, kinds, steps, random: seeded(seed), laid: [], log: [] });
    this.memory = randomMemory(this.random, memory);
    /** Whether results go on being used after an `out` that may have overwritten their operands. */
    this.isReckless = this.random.below(4) === 0;
    this.operands = [this.operand(shape)];
    this.values = [...this.operands];
  }

  operand(shape, dtype = this.random.pick(this.dtypes)) {
    const { random } = this;
    // Wild values soon turn a whole formula into NaN, which would hide a fault.
    const isTame = dtype in FLOATS && random.below(4) > 0;
    const tame = () => roundTo(dtype, random.between(0.1, 3));
    const pool = isTame ? Array.from({ length: 61 }, tame) : randomValues(dtype, 61, random);
    const layout = layOut(dtype, shape, this.memory, random);
    layout.write(drawn(pool, sizeOf(shape), random));
    this.laid.push({ layout, dtype });
    return layout.operand.dtype ? layout.operand : { data: layout.operand, dtype, shape };
  }

  recent() {
    return this.random.below(3) ? this.values.at(-1) : this.random.pick(this.values);
  }

  /** An operand that broadcasts with x. */
  partner({ shape }, isSmall = this.kinds.includes('constants')) {
    const { random } = this;
    const kind = random.below(6);
    if (kind < 2) return random.pick([2, 3, 1, 0.5, 2.2, -1.25, 7n, true]);
    if (kind === 2 && isSmall)
      return this.operand(
        shape.map((n) => (n <= 4 ? n : 1)),
        'float32',
      );
    if (kind === 2) return this.operand(narrowed(shape, random));
    const fits = (other) =>
      other.shape.every((n, axis) => n === 1 || [1, n].includes(shape.at(axis - other.shape.length) ?? 1)) &&
      sizeOf(lanewise.broadcastShapes(shape, other.shape)) <= Math.max(sizeOf(this.shape), 64);
    return random.pick(this.values.filter(fits)) ?? 2;
  }

  /** A call, as the function and its arguments but for options, and then those. */
  choose(x) {
    const { random } = this;
    const { shape } = x;
    const axis = random.below(shape.length);
    const dtype = random.below(8) ? undefined : random.pick(this.dtypes);
    const shuffled = (items) => items.sort(() => random.unit() - 0.5);
    const range = (n) =>
      random.pick([null, null, [null, null, -1], [1], [0, -1], [null, null, 2], random.below(n), [0, 1]]);
    const elementwise = [
      () => [random.pick(UNARY), [x], { dtype }],
      ...Array(3).fill(() => [random.pick(BINARY), shuffled([x, this.partner(x)]), { dtype }]),
      () => [random.pick(COMPARISONS), [x, this.partner(x)], {}],
      () => [random.pick([pow, pows]), [x, random.pick([2.2, 0.5, 2, 1 / 2.4])], { dtype }],
      () => [pow, [x, this.partner(x, true)], { dtype }],
      () => [where, [this.partner(x), x, this.partner(x)], { dtype }],
      () => [clamp, [x, this.partner(x), this.partner(x)], { dtype }],
      () => [
        cast,
        [x, random.pick(random.below(3) ? this.dtypes : DTYPES)],
        { rounding: random.pick(['trunc', 'nearest']) },
      ],
    ];
    const choices = {
      elementwise,
      constants: elementwise,
      paddle: [
        () => [random.pick(BINARY), [x, random.pick(UNARY)(this.operand(shape.slice(axis, axis + 1)))], { axis }],
      ],
      views: [
        () => [slice, [x, ...shape.map(range)]],
        () => [transpose, [x, shuffled([...shape.keys()])]],
        () => [reshape, [x, random.pick([[-1], shuffled([...shape]), [1, ...shape], [...shape, 1], this.shape])]],
      ],
      along: [
        ...Array(6).fill(() => [
          random.pick(REDUCTIONS),
          [x],
          { axis: random.pick([-1, -1, 0, axis, undefined, [0, -1]]), keepdims: random.below(6) > 0 },
        ]),
        () => [cumsum, [x], { axis }],
        () =>
          random.pick([
            [diff, [x], { axis }],
            [take, [x, [0, -1]], { axis }],
            [adjacentDifference, [x], {}],
          ]),
      ],
    };
    return random.pick(choices[random.pick(this.kinds.filter((kind) => kind in choices))])();
  }

  /** New, or an earlier value: as it is, or backwards. */
  outFor({ dtype, shape }) {
    const { random } = this;
    const fitting = this.values.filter((value) => value.dtype === dtype && String(value.shape) === String(shape));
    if (fitting.length === 0 || random.below(3) === 0) return this.operand(shape, dtype);
    const target = random.pick(fitting);
    return random.below(2) ? target : slice(target, ...shape.map(() => [null, null, random.pick([1, -1])]));
  }

  step() {
    const { random, log } = this;
    const [call, args, options] = this.choose(this.recent());
    const spell = (arg) => (arg?.dtype ? `#${this.values.indexOf(arg)}:${arg.dtype}[${arg.shape}]` : `(${arg})`);
    log.push(`#${this.values.length} = ${call.name} ${args.map(spell).join(' ')} ${JSON.stringify(options)}`);
    let result = options ? call(...args, options) : call(...args);
    if (options && this.kinds.includes('outs') && random.below(4) === 0) {
      const out = this.outFor(result);
      log.push(`out ${spell(out)}`);
      result = call(...args, { ...options, out });
      if (!this.isReckless) this.values = [...this.operands];
    } else if (random.below(25) === 0) {
      log.push(`read ${result.data.length}`);
    }
    this.values.push(result);
  }

  run() {
    for (let left = this.steps; left > 0; left--) {
      try {
        this.step();
      } catch (error) {
        // A refusal names its call, and must be the same when fused.
        if (OVERWRITTEN.test(error.message) || !/^[a-zA-Z0-9]+: /.test(error.message)) throw error;
        this.log.push(String(error));
      }
    }
    return [
      this.values.at(-1),
      ...Array.from({ length: this.random.pick([0, 0, 1, 3]) }, () => this.random.pick(this.values)),
    ];
  }
}

function outcomeOf(formula, results) {
  return {
    log: formula.log,
    forms: results.map(({ dtype, shape, strides, offset, data }) => [dtype, shape, strides, offset, data.length]),
    values: [...results.map(valuesOf), ...formula.laid.map(({ layout }) => layout.read())],
    guards: Buffer.concat(formula.laid.map(({ layout }) => layout.guards())),
  };
}

/** Compares the results, the refusals and all operands' memory, plain and fused. */
export function checkFormula(plan, seed) {
  const [plain, fused] = [(fn) => fn, fuse].map((wrap) => {
    const formula = new Formula(plan, seed);
    try {
      return outcomeOf(formula, wrap(() => formula.run())());
    } catch (error) {
      if (wrap === fuse && formula.isReckless && error instanceof TypeError && OVERWRITTEN.test(error.message))
        return null;
      throw new Error(`${formula.log.join('\n')}\n${error.stack}`, { cause: error });
    }
  });
  if (!fused) return;
  try {
    assert.deepEqual(fused.log, plain.log);
    assert.deepEqual(fused.forms, plain.forms);
    plain.values.forEach((values, k) => assertValues(fused.values[k], values));
    assert.ok(fused.guards.equals(plain.guards), 'the guard bytes differ');
  } catch (error) {
    throw new Error(`${plain.log.join('\n')}\n${error.message}`, { cause: error });
  }
}
