import { countElements, untilShared, watchKernels } from './kernel-spy.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { argmax, argmin, createArena, cumsum, fuse, max, mean, min, mul, neg, sum } from 'lanewise';
import { setThreads } from 'lanewise/threads';
import { watchJobs } from '../engines/watch-jobs.js';
import { DTYPES, FLOATS, isComplex, isExact, partsOf, realOf, roundTo, STORAGE } from '../reference/dtypes.js';
import { convert } from '../reference/operations.js';
import { columnsOf, exactMean, exactSum, indexOfExtreme, runningTotals, sumDtype } from '../reference/reductions.js';
import { seeded } from '../reference/random.js';
import { sizeOf } from '../reference/shapes.js';
import { randomValues } from '../reference/values.js';
import { checkCall } from './check-call.js';
import { drawn, forAll, MEMORY, randomMemory, shapes, tensorOf } from './layouts.js';

const anyDtype = fc.constantFrom(...DTYPES, 'float32', 'float32', 'float64', 'float64');
const realDtype = anyDtype.filter((dtype) => !isComplex(dtype));
/** Beside the limits of a turned row, a group of columns, a chain, a block's columns and a whole column. */
const middleShapes = fc.tuple(
  fc.constantFrom(1, 2, 7, 8, 9, 33),
  fc.constantFrom(8, 95, 96, 97, 255, 257),
  fc.constantFrom(1, 1, 3, 8),
);
const largeShapes = fc.constantFrom(
  [32769],
  [2, 40000],
  [33000, 3],
  [130, 260],
  [20, 2100],
  [4100, 9],
  [150, 2, 130],
  [2, 5000, 7],
);
const SIZES = { small: [150, shapes], middle: [50, middleShapes], large: [16, largeShapes] };

/** Terms that make a sum hard in one of several ways. */
function hardTerms(dtype, length, random) {
  if (isComplex(dtype)) {
    const [re, im] = [0, 1].map(() => hardTerms(realOf(dtype), length, random));
    return re.map((part, i) => [part, im[i]]);
  }
  if (isExact(dtype)) return drawn(randomValues(dtype, random.pick([1, 3, 40]), random), length, random);
  const [bits, top] = FLOATS[dtype];
  const [largest, least] = [(2 - 2 ** (1 - bits)) * 2 ** top, 2 ** (2 - top - bits)];
  const some = (make) => Array.from({ length: 30 }, make).map((value) => roundTo(dtype, value));
  const scale = 2 ** Math.round(random.between(bits + 2 - top, top - 2));
  const zeros = (...terms) => {
    const all = Array(length).fill(random.pick([0, -0]));
    for (const term of length > 0 ? terms : []) all[random.below(length)] = roundTo(dtype, term);
    return all;
  };
  const from = (pool) => drawn(pool, length, random);
  const wide = () => some(() => random.between(-1, 1) * 2 ** Math.round(random.between(-top, top)));
  const cancelling = (pool, ...rest) => {
    const terms = zeros(...rest);
    const free = [...terms.keys()].filter((i) => terms[i] === 0);
    for (let k = 0; 2 * k + 1 < free.length; k++) terms[free.at(-1 - k)] = -(terms[free[k]] = random.pick(pool));
    return terms;
  };
  const tie = [scale * random.pick([1, 1 + 2 ** (1 - bits)]), scale * 2 ** -bits, random.pick([0, least, -least])];
  return random.pick([
    () => from(some(() => random.between(-1, 3))),
    () => from(wide()),
    () => from(randomValues(dtype, 5, random)),
    () => from([largest, -largest, least]),
    () => from(some(() => least * (random.below(9) - 4))),
    () => from([scale, scale * (1 + 2 ** (1 - bits))]),
    () => zeros(...tie),
    () => zeros(random.pick([0, -0, Infinity, -least]), random.pick([-0, -Infinity, NaN])),
    () => zeros(largest, 2 ** (top - bits), random.pick([0, -least])),
    () => cancelling(wide()),
    () => cancelling(wide(), ...tie),
    () => cancelling([largest], least),
  ])();
}

/** The `axis` option, and the axes that it names. */
function randomAxes(shape, random, takesList) {
  const all = [...shape.keys()];
  const signed = (axis) => axis - random.pick([0, shape.length]);
  if (shape.length === 0 || random.below(5) === 0) return [undefined, all];
  const axes = takesList && random.below(2) ? all.filter(() => random.below(2)) : null;
  if (axes) return [axes.map(signed).sort(() => random.unit() - 0.5), axes];
  const axis = random.pick(all);
  return [signed(axis), [axis]];
}

/** A tensor whose columns are each made by `makeTerms`. */
function byColumns(dtype, shape, axes, makeTerms, random) {
  const places = columnsOf(shape, axes);
  const kinds = places.slice(0, 23).map(({ length }) => makeTerms(dtype, length, random));
  const choices = places.map((_, k) => (k < kinds.length ? k : random.below(kinds.length)));
  const values = Array(sizeOf(shape)).fill(0);
  places.forEach((column, k) => column.forEach((place, i) => (values[place] = kinds[choices[k]][i])));
  const eachColumn = (reduce) => {
    const results = kinds.map(reduce);
    return choices.map((kind) => results[kind]);
  };
  return { x: { dtype, shape, values }, places, eachColumn };
}

const reducedShape = (shape, axes, keepdims) =>
  shape.flatMap((length, axis) => (!axes.includes(axis) ? [length] : keepdims ? [1] : []));

function randomDtypeOption(dtype, random) {
  const isAllowed = (to) => (isComplex(dtype) ? isComplex(to) : isExact(dtype) || !isExact(to));
  return random.below(4) ? undefined : random.pick(DTYPES.filter(isAllowed));
}

const castTerms = (terms, dtype) => (dtype ? terms.map((term) => convert(term, dtype)) : terms);

function checkSum({ dtype, shape, memory }, random) {
  const [axis, axes] = randomAxes(shape, random, true);
  const { x, eachColumn } = byColumns(dtype, shape, axes, hardTerms, random);
  const keepdims = random.below(2) === 0;
  const option = randomDtypeOption(dtype, random);
  const own = option ?? sumDtype(dtype);
  for (const [call, reduce] of [
    [sum, exactSum],
    [mean, exactMean],
  ]) {
    if (call === mean && option && isExact(option)) continue;
    const expected = {
      dtype: call === mean && isExact(own) ? 'float64' : own,
      shape: reducedShape(shape, axes, keepdims),
      values: eachColumn((terms) => reduce(own, castTerms(terms, option))),
    };
    const run = (operand, options) => call(operand, { ...options, axis, keepdims, dtype: option });
    checkCall(run, [x], expected, random, randomMemory(random, memory));
  }
}

function tiedTerms(dtype, length, random) {
  const zeros = dtype in FLOATS && random.below(4) === 0;
  const terms = drawn(zeros ? [0, -0] : randomValues(dtype, random.pick([1, 2, 9]), random), length, random);
  for (const value of length > 0 ? randomValues(dtype, random.below(3), random) : [])
    terms[random.below(length)] = value;
  return terms;
}

function checkExtreme({ dtype, shape, memory }, random) {
  const [call, sign, isIndex] = random.pick([
    [max, 1],
    [min, -1],
    [argmax, 1, true],
    [argmin, -1, true],
  ]);
  const [axis, axes] = randomAxes(shape, random, !isIndex);
  const keepdims = random.below(2) === 0;
  const run = (operand, options) => call(operand, { ...options, axis, keepdims });
  const { x, eachColumn } = byColumns(dtype, shape, axes, tiedTerms, random);
  if (axes.some((k) => shape[k] === 0)) return assert.throws(() => run(tensorOf(dtype, shape, [])), RangeError);
  const values = eachColumn((terms) => {
    const index = indexOfExtreme(terms, sign, isIndex);
    return isIndex ? BigInt(index) : terms[index];
  });
  const expected = { dtype: isIndex ? 'int32' : dtype, shape: reducedShape(shape, axes, keepdims), values };
  checkCall(run, [x], expected, random, randomMemory(random, memory));
}

function checkCumsum({ dtype, shape }, random) {
  const [axis, axes] = randomAxes(shape, random, false);
  const { x, places, eachColumn } = byColumns(dtype, shape, axes, hardTerms, random);
  const values = [...x.values];
  const option = randomDtypeOption(dtype, random);
  const own = option ?? sumDtype(dtype);
  eachColumn((terms) => runningTotals(own, castTerms(terms, option))).forEach((totals, k) =>
    totals.forEach((total, i) => (values[places[k][i]] = total)),
  );
  const expected = { dtype: own, shape: axis === undefined ? [values.length] : shape, values };
  checkCall((operand, options) => cumsum(operand, { ...options, axis, dtype: option }), [x], expected, random);
}

for (const [size, [runs, shape]] of Object.entries(SIZES)) {
  test(`sum and mean of ${size} tensors are exact`, () => forAll(runs, { dtype: anyDtype, shape }, checkSum));
  test(`extremes of ${size} tensors`, () => forAll(runs, { dtype: realDtype, shape }, checkExtreme));
  test(`cumsum of ${size} tensors`, () => forAll(runs / 2, { dtype: anyDtype, shape }, checkCumsum));
}

test('float32 rows of two to four terms are summed without totals, unless their terms are far apart', () => {
  const random = seeded(1);
  /** Whether the kernel left the first of along.h's sums as it found it. */
  const isShort = (x) => {
    let totals;
    const mark = (name, args, { buffer }) =>
      name === 'sum_float32' && (totals = new Float64Array(buffer, args[3] + 64, 1));
    watchKernels(() => sum(x, { axis: 1 }), mark);
    totals[0] = -1234;
    sum(x, { axis: 1 });
    return totals[0] === -1234;
  };
  for (const length of [2, 3, 4]) {
    const rowsOf = (makeRow) => Array.from({ length: 203 }, () => makeRow().map(Math.fround));
    const near = rowsOf(() =>
      Array.from(
        { length },
        () => random.pick([0, -0, 1, -1, 2 ** -24, 2 ** -23]) * random.pick([1, 1, random.between(1, 2)]),
      ),
    );
    const hard = rowsOf(() => hardTerms('float32', length, random));
    for (const rows of [near, hard, ...hard.map((row) => [row, row])]) {
      const x = { data: Float32Array.from(rows.flat()), dtype: 'float32', shape: [rows.length, length] };
      assert.deepEqual(
        sum(x, { axis: 1 }).toArray(),
        rows.map((row) => exactSum('float32', row)),
      );
      assert.deepEqual(
        mean(x, { axis: 1 }).toArray(),
        rows.map((row) => exactMean('float32', row)),
      );
      if (rows.length > 2) assert.equal(isShort(x), rows === near || length === 2);
    }
  }
});

test('a fused sum squares its own terms, and rounds each as mul does', () =>
  forAll(
    60,
    { dtype: fc.constantFrom('float32', 'float64'), shape: fc.oneof(middleShapes, largeShapes) },
    ({ dtype, shape }, random) => {
      const axis = random.pick([...shape.keys()].filter((k) => shape[k] > 4));
      const roots = (_, length) =>
        hardTerms(dtype, length, random).map((term) =>
          roundTo(dtype, random.pick([1, -1]) * Math.sqrt(Math.abs(term))),
        );
      const { x, eachColumn } = byColumns(dtype, shape, [axis], roots, random);
      const [reduce, exact] = random.pick([
        [sum, exactSum],
        [mean, exactMean],
      ]);
      const { result, of } = countElements(() =>
        fuse((y, z = neg(y)) => reduce(mul(z, z), { axis }))({ data: STORAGE[dtype].from(x.values), dtype, shape }),
      );
      assert.deepEqual(
        [...result.data],
        eachColumn((terms) =>
          exact(
            dtype,
            terms.map((term) => roundTo(dtype, term * term)),
          ),
        ),
      );
      assert.equal(of(/^mul|^chain/), 0);
    },
  ));

/** No estimate can settle these: they add up to a hair over a tie. */
function doubtful(Storage, length) {
  const bits = Storage === Float32Array ? 24 : 53;
  const terms = new Storage(length);
  [2 ** 100, 1, 2 ** -bits, 2 ** -120, -(2 ** 100)].forEach((term, k) => (terms[Math.floor((k * length) / 5)] = term));
  return { terms, total: 1 + 2 ** (1 - bits) };
}

for (const Storage of [Float32Array, Float64Array]) {
  test(`a whole column of a ${Storage.name} in doubt is settled in its block`, () => {
    // Where along.h keeps `is_in_doubt`.
    const FLAGS = 64 + 3 * 8 * 2120;
    const doubts = [];
    const note = (name, args, { buffer }) =>
      name.startsWith('sum') && doubts.push(new Int32Array(buffer, args[3] + FLAGS)[0] !== 0);
    const { terms, total } = doubtful(Storage, 5000);
    assert.equal(watchKernels(() => sum(terms), note).toArray(), total);
    assert.equal(watchKernels(() => sum(terms.fill(3)), note).toArray(), 15000);
    assert.deepEqual(doubts, [true, false]);
  });

  test(`a streamed column of a ${Storage.name} is read again only when in doubt`, () => {
    const { terms, total } = doubtful(Storage, 100_000);
    const hard = countElements(() => sum(terms).toArray());
    const easy = countElements(() => sum(terms.fill(3)).toArray());
    assert.deepEqual([hard.result, hard.of(/^sum/), easy.result, easy.of(/^sum/)], [total, 200_000, 300_000, 100_000]);
  });
}

for (const dtype of ['float32', 'float64', 'complex64', 'complex128']) {
  test(`more streamed ${dtype} columns in doubt than a block takes`, () => {
    const [rows, columns] = [130, 2100];
    const width = columns * partsOf(dtype);
    const { terms, total } = doubtful(STORAGE[dtype], rows);
    const scale = (i) => ((i % width) % 7 === 0 ? 0 : (-2) ** ((i % width) % 5));
    const data = new STORAGE[dtype](rows * width).map((_, i) => terms[Math.floor(i / width)] * scale(i));
    const { result, of } = countElements(() => sum({ data, dtype, shape: [rows, columns] }, { axis: 0 }));
    assert.deepEqual(
      result.data,
      STORAGE[dtype].from({ length: width }, (_, i) => total * scale(i)),
    );
    assert.ok(of(/^sum/) > 1.9 * rows * columns);
  });
}

test('reductions on three threads in a shared arena', async (context) => {
  await setThreads(3);
  context.after(() => setThreads(1));
  const size = 2 ** 21;
  const x = createArena(4 * size, { shared: true }).alloc([size], 'float32');
  const { terms, total } = doubtful(Float32Array, size);
  x.data.set(terms);
  await untilShared(/^sum/, 2 * size, () => assert.equal(sum(x).toArray(), total));
  x.data.fill(1).fill(2, size - 70_000);
  await untilShared(/^sum/, size, () => assert.equal(sum(x).toArray(), size + 70_000));
  await untilShared(/^extreme/, size, () => assert.equal(argmax(x).toArray(), size - 70_000));

  const inputs = {
    dtype: fc.constantFrom('float32', 'float64', 'float16', 'int32'),
    shape: fc.constantFrom([1_760_001], [880_000, 2], [2, 880_000], [2000, 880], [220_000, 8]),
    memory: fc.constant(MEMORY.sharedArena),
  };
  const takeCounts = watchJobs();
  for (const [runs, check] of [
    [2, checkSum],
    [3, checkExtreme],
  ]) {
    forAll(runs, inputs, check);
    assert.ok(takeCounts().length > 0, `${check.name} sent no job to a worker`);
  }
});
