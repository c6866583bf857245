import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as lanewise from 'lanewise';
import { DTYPES, isComplex, isExact, isHalf, isInteger, promoted, realOf } from '../reference/dtypes.js';
import { arithmetic, ARITHMETIC, arithmeticDtype, COMPARISONS, convert, magnitude } from '../reference/operations.js';
import { seeded } from '../reference/random.js';
import { broadcast, expand, sizeOf } from '../reference/shapes.js';
import { randomValues } from '../reference/values.js';
import { checkCall } from './check-call.js';
import { forAll, narrowed, shapes } from './layouts.js';

const dtypes = fc.constantFrom(...DTYPES);
const pairs = fc.oneof(
  dtypes.map((dtype) => [dtype, dtype]),
  fc.tuple(dtypes, dtypes),
);
const ALL_PAIRS = DTYPES.flatMap((a) => DTYPES.map((b) => [a, b]));

/** A crash is a TypeError too, but does not name the call. */
const refusalBy = (call) => new RegExp(`^TypeError: ${call}: `);

const input = (dtype, shape, random) => ({ dtype, shape, values: randomValues(dtype, sizeOf(shape), random) });

function combined(inputs, dtype, combine) {
  const shape = broadcast(...inputs.map((each) => each.shape));
  const columns = inputs.map((each) => expand(each.values, each.shape, shape));
  return { dtype, shape, values: columns[0].map((_, i) => combine(...columns.map((column) => column[i]))) };
}

// Math.pow, the reference here, is itself this far off; `make verify` holds float64 to 1 ULP of MPFR.
const placesFor = (op, dtype) => (op === 'pow' && dtype === 'float64' ? 1024 : 0);

function arithmeticResult(op, dtype, inputs) {
  const combine = (x, y) => arithmetic(op, dtype, convert(x, dtype), convert(y, dtype));
  return { ...combined(inputs, dtype, combine), places: placesFor(op, dtype) };
}

function checkArithmetic(op, inputs, random) {
  const dtype = arithmeticDtype(op, inputs[0].dtype, inputs[1].dtype);
  if (dtype) return checkCall(lanewise[op], inputs, arithmeticResult(op, dtype, inputs), random);
  assert.throws(() => lanewise[op](...inputs.map((each) => lanewise.cast([0], each.dtype))), refusalBy(op));
}

const checkComparison = (op, inputs, random) =>
  checkCall(lanewise[op], inputs, combined(inputs, 'bool', COMPARISONS[op]), random);

function checkCast(x, to, rounding, random) {
  const call = (operand, options) => lanewise.cast(operand, to, { ...options, rounding });
  if (isComplex(x.dtype) && !isComplex(to))
    return assert.throws(() => call(lanewise.cast(0, x.dtype)), refusalBy('cast'));
  checkCall(
    call,
    [x],
    combined([x], to, (value) => convert(value, to, rounding)),
    random,
  );
}

test('resultDtype agrees with the reference on every pair', () => {
  for (const [a, b] of ALL_PAIRS) {
    if (promoted(a, b)) assert.equal(lanewise.resultDtype(a, b), promoted(a, b), `${a}, ${b}`);
    else assert.throws(() => lanewise.resultDtype(a, b), refusalBy('resultDtype'));
  }
});

for (const op of [...ARITHMETIC, ...Object.keys(COMPARISONS)]) {
  test(`${op} of every pair of dtypes`, () => {
    const random = seeded(1);
    for (const pair of ALL_PAIRS) {
      const inputs = [input(pair[0], [13, 1], random), input(pair[1], [19], random)];
      (op in COMPARISONS ? checkComparison : checkArithmetic)(op, inputs, random);
    }
  });
}

test('cast between every pair of dtypes, in both roundings', () => {
  const random = seeded(2);
  for (const [from, to] of ALL_PAIRS) {
    for (const rounding of ['trunc', 'nearest']) checkCast(input(from, [700], random), to, rounding, random);
  }
});

test('arithmetic and comparisons on any shapes and layouts', () =>
  forAll(
    400,
    { op: fc.constantFrom(...ARITHMETIC, 'equal', 'greater'), pair: pairs, shape: shapes },
    ({ op, pair, shape }, random) => {
      const inputs = pair.map((dtype) => input(dtype, narrowed(shape, random), random));
      (op in COMPARISONS ? checkComparison : checkArithmetic)(op, inputs, random);
    },
  ));

test('cast on any shapes and layouts', () =>
  forAll(150, { pair: pairs, shape: shapes }, ({ pair, shape }, random) =>
    checkCast(input(pair[0], shape, random), pair[1], 'trunc', random),
  ));

test('axis places the operand of lower rank, whichever it is', () =>
  forAll(
    200,
    { shape: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 5 }), isFirst: fc.boolean() },
    ({ shape, isFirst }, random) => {
      const rank = random.below(shape.length);
      const axis = random.below(shape.length - rank + 1);
      const low = input(
        'int16',
        shape.slice(axis, axis + rank).map((n) => random.pick([n, n, 1])),
        random,
      );
      const padded = { ...low, shape: [...low.shape, ...Array(shape.length - axis - rank).fill(1)] };
      const high = input('float32', shape, random);
      const ordered = (operand) => (isFirst ? [operand, high] : [high, operand]);
      const call = (x, y, options) => lanewise.sub(x, y, { ...options, axis });
      checkCall(call, ordered(low), arithmeticResult('sub', 'float32', ordered(padded)), random);
    },
  ));

test('operands are cast to a float dtype, and an integer dtype narrows the result', () =>
  forAll(300, { op: fc.constantFrom(...ARITHMETIC), pair: pairs, dtype: dtypes }, ({ op, pair, dtype }, random) => {
    const inputs = pair.map((own) => input(own, [37], random));
    const call = (x, y, options) => lanewise[op](x, y, { ...options, dtype });
    const loses = pair.some((own) => (isComplex(own) && !isComplex(dtype)) || (isExact(dtype) && !isExact(own)));
    const cannotMeet = isInteger(dtype) && ['minimum', 'maximum'].includes(op) && !promoted(...pair);
    if (loses || cannotMeet || arithmeticDtype(op, dtype, dtype) !== dtype)
      return assert.throws(() => call(...pair.map((own) => lanewise.cast(0, own))), refusalBy(op));
    // The reference computes on whole bigints, and keeps the low bits at the end.
    const expected = isInteger(dtype)
      ? combined(inputs, dtype, (x, y) => arithmetic(op, dtype, x, y))
      : arithmeticResult(op, dtype, inputs);
    checkCall(call, inputs, expected, random);
  }));

test('a plain value adapts to the tensor, on either side', () =>
  forAll(
    400,
    { op: fc.constantFrom(...ARITHMETIC), own: dtypes, isFirst: fc.boolean() },
    ({ op, own, isFirst }, random) => {
      const dtype = own === 'bool' ? undefined : arithmeticDtype(op, own, own);
      fc.pre(dtype !== undefined);
      const [value] = randomValues(isInteger(dtype) ? dtype : 'float64', 1, random);
      const held = convert(value, isHalf(dtype) ? 'float32' : dtype);
      const ordered = (element, plain) => (isFirst ? [plain, element] : [element, plain]);
      const x = input(own, [random.pick([5, 1500])], random);
      const expected = combined([x], dtype, (element) =>
        arithmetic(op, dtype, ...ordered(convert(element, dtype), held)),
      );
      const call = (operand, options) => lanewise[op](...ordered(operand, value), options);
      checkCall(call, [x], { ...expected, places: placesFor(op, dtype) }, random);
    },
  ));

test('a plain value is rounded beside a float, and compared exactly beside an integer', () =>
  forAll(
    400,
    {
      op: fc.constantFrom(...Object.keys(COMPARISONS)),
      dtype: dtypes,
      kind: fc.constantFrom('float64', 'int64', 'uint64'),
    },
    ({ op, dtype, kind }, random) => {
      const x = input(dtype, [200], random);
      const [value] = randomValues(kind, 1, random);
      const held = isExact(dtype) ? value : convert(value, dtype);
      const expected = combined([x], 'bool', (element) => COMPARISONS[op](element, held));
      checkCall((operand, options) => lanewise[op](operand, value, options), [x], expected, random);
    },
  ));

test('where', () =>
  forAll(150, { pair: pairs, shape: shapes }, ({ pair, shape }, random) => {
    const dtype = promoted(...pair);
    fc.pre(dtype !== undefined);
    const inputs = ['bool', ...pair].map((own) => input(own, narrowed(shape, random), random));
    checkCall(
      lanewise.where,
      inputs,
      combined(inputs, dtype, (picksX, x, y) => convert(picksX ? x : y, dtype)),
      random,
    );
  }));

test('abs of every dtype', () => {
  const random = seeded(3);
  for (const dtype of DTYPES) {
    const x = input(dtype, [3000], random);
    // Math.hypot is up to 2 ULP off; `make verify` holds complex magnitudes to 1 ULP of MPFR.
    const places = { complex64: 1, complex128: 3 }[dtype];
    checkCall(
      lanewise.abs,
      [x],
      { ...combined([x], realOf(dtype), (value) => magnitude(dtype, value)), places },
      random,
    );
  }
});
