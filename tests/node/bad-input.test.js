import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import * as lanewise from 'lanewise';

const { adjacentDifference, cast, diff, fromBytes, mul, pow, pows, tensor, where } = lanewise;

const f32 = (...values) => Float32Array.from(values);
const three = () => f32(1, 2, 3);
const labelled = (more) => ({ data: three(), dtype: 'float32', shape: [3], ...more });
const detach = (array) => (structuredClone(array.buffer, { transfer: [array.buffer] }), array);
const complex = tensor([[1, 2]], { dtype: 'complex64' });

function containingItself() {
  const array = [];
  array.push(array, array, array);
  return array;
}

function shrunk() {
  const buffer = new ArrayBuffer(12, { maxByteLength: 12 });
  const array = new Float32Array(buffer, 0, 3);
  buffer.resize(4);
  return array;
}

const BAD_OPERANDS = [
  ['a string', TypeError, '123'],
  ['null', TypeError, null],
  ['a function', TypeError, () => 1],
  ['a symbol', TypeError, Symbol('x')],
  ['an ArrayBuffer', TypeError, new ArrayBuffer(12)],
  ['a DataView', TypeError, new DataView(new ArrayBuffer(12))],
  ['an empty object', TypeError, {}],
  ['an array of strings', TypeError, ['1', '2', '3']],
  ['an array with a hole', TypeError, Object.assign([], { 0: 1, 2: 3 })],
  ['an array of mixed kinds', TypeError, [1, 2n, 3]],
  ['a ragged array', RangeError, [[1, 2], [3]]],
  ['an array that contains itself', RangeError, containingItself()],
  ['a detached array', TypeError, detach(three())],
  ['an array whose buffer shrank', TypeError, shrunk()],
  ['a contradicted label', TypeError, labelled({ dtype: 'int32' })],
  ['an unknown dtype', TypeError, labelled({ dtype: 'float8' })],
  ['a dtype named after a prototype member', TypeError, labelled({ dtype: 'constructor' })],
  ['too little data', RangeError, labelled({ shape: [4] })],
  ['a negative length', RangeError, labelled({ shape: [-3] })],
  ['a fractional length', RangeError, labelled({ shape: [1.5, 2] })],
  ['a shape that is no list', TypeError, labelled({ shape: 3 })],
  ['rank 33', RangeError, labelled({ shape: [...Array(32).fill(1), 3] })],
  ['too many elements', RangeError, labelled({ shape: [2 ** 16, 2 ** 15], strides: [0, 0], offset: 0 })],
  ['strides past the end', RangeError, labelled({ strides: [2], offset: 0 })],
  ['strides before the start', RangeError, labelled({ strides: [-1], offset: 1 })],
  ['strides of another rank', RangeError, labelled({ strides: [1, 1], offset: 0 })],
  ['a slice with no offset', RangeError, labelled({ data: new Float32Array(9), strides: [2] })],
];

const BINARY = 'pow mul add sub div minimum maximum equal notEqual less lessEqual greater greaterEqual'.split(' ');
const UNARY = 'abs adjacentDifference diff sum mean max min argmax argmin cumsum'.split(' ');
const USES = [
  ...BINARY.flatMap((op) => [
    [op, (bad) => [bad, three()]],
    [op, (bad) => [three(), bad]],
  ]),
  ...UNARY.map((op) => [op, (bad) => [bad]]),
  ['clamp', (bad) => [three(), 0, bad]],
  ['take', (bad) => [bad, [0, 1, 2]]],
  ['take', (bad) => [three(), bad]],
  ['pows', (bad) => [bad, 2]],
  ['cast', (bad) => [bad, 'float32']],
  ['where', (bad) => [bad, three(), three()]],
  ['where', (bad) => [true, three(), bad]],
];

/** The error names the call, `out` keeps its values, and the next call is right. */
function assertRefused(op, Fault, call, wording = /./) {
  const out = f32(7, 8, 9);
  assert.throws(
    () => call(out),
    (error) => {
      assert.equal(error.constructor, Fault, error.stack);
      assert.match(error.message, new RegExp(`^${op}: `));
      assert.match(error.message, wording);
      return true;
    },
  );
  assert.deepEqual(out, f32(7, 8, 9));
  assert.deepEqual(pow(three(), 2, { out }).data, f32(1, 4, 9));
}

for (const [name, Fault, bad] of BAD_OPERANDS) {
  test(`every operation refuses ${name}`, () => {
    for (const [op, place] of USES) assertRefused(op, Fault, (out) => lanewise[op](...place(bad), { out }));
    for (const op of ['tensor', 'uniqueConsecutive', 'slice', 'transpose'])
      assertRefused(op, Fault, () => lanewise[op](bad));
    assertRefused('reshape', Fault, () => lanewise.reshape(bad, [-1]));
  });
}

const ints = Int32Array.of(1, 2, 3);
const matrix = tensor(new Float32Array(6), { shape: [2, 3] });
const BAD_CALLS = [
  ['mul', TypeError, /unknown option 'dtpye'/, (out) => mul(three(), 2, { out, dtpye: 'float32' })],
  ['mul', TypeError, /options/, (out) => mul(three(), 2, out)],
  ['mul', TypeError, /y is undefined/, () => mul(three())],
  ['mul', RangeError, /\[3\] and \[2\]/, (out) => mul(three(), [1, 2], { out })],
  ['mul', RangeError, /\[0\] and \[2\]/, () => mul([], [1, 2])],
  ['mul', RangeError, /axis/, (out) => mul(three(), 2, { out, axis: -2 })],
  ['mul', RangeError, /axis/, () => mul(matrix, three(), { axis: 2 })],
  ['mul', RangeError, /broadcast/, () => mul(matrix, three(), { axis: 0 })],
  ['mul', TypeError, /axis/, (out) => mul(three(), 2, { out, axis: '0' })],
  ['mul', RangeError, /0\.5.*dtype/, () => mul(ints, 0.5)],
  ['mul', RangeError, /256.*dtype/, () => mul(Uint8Array.of(1), 256)],
  ['mul', RangeError, /unsafe.*dtype/, () => mul(BigInt64Array.of(1n), 2 ** 53)],
  ['mul', TypeError, /uint64 and int32/, () => mul(BigUint64Array.of(1n), ints)],
  ['mul', TypeError, /cast/, (out) => mul(three(), 2, { out, dtype: 'int32' })],
  ['mul', TypeError, /out is a Float32Array.*Int32Array/, (out) => mul(ints, 2, { out })],
  ['mul', RangeError, /out has length 3/, (out) => mul(matrix, 2, { out })],
  ['mul', RangeError, /out has shape \[3, 1\]/, (out) => mul(three(), 2, { out: tensor(out, { shape: [3, 1] }) })],
  ['mul', TypeError, /out/, () => mul(three(), 2, { out: [0, 0, 0] })],
  ['mul', TypeError, /out is null/, () => mul(three(), 2, { out: null })],
  ['mul', TypeError, /detached/, () => mul(three(), 2, { out: detach(three()) })],
  ['mul', RangeError, /twice/, (data) => mul(three(), 2, { out: labelled({ data, strides: [0], offset: 0 }) })],
  [
    'mul',
    RangeError,
    /twice/,
    (data) =>
      mul(
        [
          [1, 2],
          [3, 4],
        ],
        f32(1),
        { out: labelled({ data, shape: [2, 2], strides: [1, 1], offset: 0 }) },
      ),
  ],
  ['pow', TypeError, /cast/, () => pow(ints, 2, { dtype: 'int32' })],
  ['pow', TypeError, /complex64/, (out) => pow(complex, 2, { out })],
  ['pows', RangeError, /one element/, (out) => pows(three(), three(), { out })],
  ['div', TypeError, /floorDiv/, () => lanewise.div(ints, 2, { dtype: 'int32' })],
  ['minimum', TypeError, /complex64/, () => lanewise.minimum(complex, 1)],
  ['equal', TypeError, /dtype/, () => lanewise.equal(ints, 1, { dtype: 'int32' })],
  ['where', TypeError, /axis/, (out) => where(true, three(), 1, { out, axis: 0 })],
  ['cast', TypeError, /imaginary/, (out) => cast(complex, 'float32', { out })],
  ['cast', TypeError, /dtype is undefined/, () => cast(three())],
  ['cast', RangeError, /'trunc' or 'nearest'/, () => cast(three(), 'int8', { rounding: 'floor' })],
  ['adjacentDifference', TypeError, /int32 or int64/, (out) => adjacentDifference(three(), { out, dtype: 'float32' })],
  ['adjacentDifference', TypeError, /complex64/, () => adjacentDifference(complex)],
  ['adjacentDifference', RangeError, /prepend/, () => adjacentDifference(ints, { prepend: [1, 2] })],
  ['diff', RangeError, /n is -1/, (out) => diff(three(), { out, n: -1 })],
  ['diff', RangeError, /axis is 1/, (out) => diff(three(), { out, axis: 1 })],
  ['diff', RangeError, /at least one axis/, () => diff(5)],
  ['diff', RangeError, /append has shape/, () => diff(matrix, { append: [1, 2] })],
  ['sum', RangeError, /axis/, (out) => lanewise.sum(matrix, { out, axis: 2 })],
  ['sum', RangeError, /axis/, (out) => lanewise.sum(matrix, { out, axis: [0, -2] })],
  ['sum', RangeError, /out has length 3/, (out) => lanewise.sum(matrix, { out, axis: 1 })],
  ['sum', TypeError, /keepdims/, (out) => lanewise.sum(matrix, { out, axis: 0, keepdims: 1 })],
  ['sum', TypeError, /cast/, () => lanewise.sum(matrix, { dtype: 'int32' })],
  ['mean', TypeError, /cast/, () => lanewise.mean(ints, { dtype: 'int32' })],
  ['max', TypeError, /complex64/, () => lanewise.max(complex)],
  ['min', RangeError, /empty axis/, () => lanewise.min([])],
  ['argmax', TypeError, /axis/, () => lanewise.argmax(matrix, { axis: [0, 1] })],
  ['cumsum', TypeError, /keepdims/, (out) => lanewise.cumsum(three(), { out, keepdims: true })],
  ['uniqueConsecutive', TypeError, /inverse/, () => lanewise.uniqueConsecutive(ints, { inverse: 1 })],
  ['tensor', RangeError, /300.*uint8/, () => tensor([300], { dtype: 'uint8' })],
  ['tensor', RangeError, /takes 4/, () => tensor(three(), { shape: [2, 2] })],
  ['tensor', TypeError, /pairs/, () => tensor([1, 2, 3], { dtype: 'complex64' })],
  ['fromBytes', RangeError, /length 7/, () => fromBytes(new Uint8Array(7), { dtype: 'float32' })],
  ['fromBytes', TypeError, /ArrayBuffer/, () => fromBytes([1, 2], { dtype: 'uint8' })],
  ['broadcastShapes', RangeError, /broadcast/, () => lanewise.broadcastShapes([0], [2])],
  ['computeDtype', TypeError, /float32/, () => lanewise.computeDtype('half')],
  ['createArena', RangeError, /byteLength/, () => lanewise.createArena(2 ** 32)],
  ['createArena', TypeError, /byteLength/, () => lanewise.createArena('1 MB')],
  ['init', TypeError, /simd\.wasm/, () => lanewise.init(new Uint8Array(8))],
];

BAD_CALLS.forEach(([op, Fault, wording, call], index) =>
  test(`bad call ${index}: ${op} ${wording}`, () => assertRefused(op, Fault, call, wording)),
);

const withGetter = (object, key, get) => Object.defineProperty(object, key, { get, enumerable: true });

test('a getter may call back into the package', () => {
  for (const length of [3, 20_000]) {
    const reenter = (answer) => () => (pow(new Float32Array(length).fill(9), 7), answer);
    const twos = new Float32Array(length).fill(2);
    const y = withGetter({ dtype: 'float32', shape: [length] }, 'data', reenter(twos));
    const out = withGetter({ dtype: 'float32', data: twos.slice() }, 'shape', reenter([length]));
    assert.deepEqual(
      pow(
        twos.map(() => 3),
        y,
        withGetter({}, 'out', reenter(out)),
      ).data,
      twos.map(() => 9),
    );
  }
});

test('a getter that changes its answer is read once', () => {
  for (const [key, later] of Object.entries({ data: new Float32Array(1), shape: [3000], dtype: 'float64' })) {
    const answers = [labelled()[key]];
    assert.deepEqual(
      mul(
        withGetter(labelled(), key, () => answers.pop() ?? later),
        2,
      ).data,
      f32(2, 4, 6),
    );
  }
  const lengths = [3];
  assert.deepEqual(mul(labelled({ shape: withGetter([0], 0, () => lengths.pop() ?? 1e6) }), 2).shape, [3]);
});

test('a getter that takes away an earlier operand', () => {
  for (const length of [3, 20_000]) {
    for (const spoil of [(x) => x.buffer.resize(4), detach]) {
      const x = new Float32Array(new ArrayBuffer(4 * length, { maxByteLength: 4 * length }));
      const y = withGetter({ dtype: 'float32', shape: [] }, 'data', () => (spoil(x), f32(2)));
      assertRefused('mul', TypeError, () => mul(x, y), /detached or shrunk/);
    }
  }
});

test('an operand that grows meanwhile is read at the length it had', () => {
  const x = new Float32Array(new ArrayBuffer(12, { maxByteLength: 1 << 22 })).fill(5);
  const y = withGetter({ dtype: 'float32', shape: [] }, 'data', () => (x.buffer.resize(1 << 22), f32(2)));
  assert.deepEqual(mul(x, y).data, f32(10, 10, 10));
});

test('a subclass cannot lie about its array', () => {
  for (const length of [3, 20_000]) {
    const lying = () =>
      withGetter(
        withGetter(new Float32Array(length).fill(3), 'length', () => 1e9),
        'byteOffset',
        () => 64,
      );
    assert.deepEqual(mul(lying(), 2).data, new Float32Array(length).fill(6));
  }
});

test('arrays from another realm work', () => {
  const [x, y, out] = runInNewContext('[Float32Array.of(1, 2, 3), [[2], [3]], new Float32Array(6)]');
  assert.deepEqual(pow(x, y, { out }).toArray(), [
    [1, 4, 9],
    [1, 8, 27],
  ]);
});
