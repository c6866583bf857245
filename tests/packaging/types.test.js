// What TypeScript makes of the installed declarations.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import ts from 'typescript';
import { DTYPES } from '../reference/dtypes.js';
import { createConsumer } from './consumer.js';

const consumer = createConsumer();
const ENTRIES = ['lanewise', 'lanewise/io', 'lanewise/threads'];

/** No DOM and no Node types: the declarations must stand alone. */
const STRICT = { strict: true, noEmit: true, types: [], lib: ['lib.es2020.d.ts'], target: ts.ScriptTarget.ES2020 };
const NODE = { ...STRICT, module: ts.ModuleKind.NodeNext };
const BUNDLER = { ...STRICT, module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler };

/** Checking the declarations themselves takes seconds, and the programs of each kind of module do it. */
const USES_ONLY = { ...NODE, skipLibCheck: true };

function compile(name, text, options = USES_ONLY) {
  consumer.write(name, text);
  const program = ts.createProgram([consumer.path(name)], options);
  const errors = ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => ({
    line: file.text.split('\n')[file.getLineAndCharacterOfPosition(start).line].trim(),
    message: ts.flattenDiagnosticMessageText(messageText, ' '),
  }));
  return { errors, checker: program.getTypeChecker(), source: program.getSourceFile(consumer.path(name)) };
}

const PRELUDE = `
  import * as lw from 'lanewise';
  import { readNpy } from 'lanewise/io';
  import { setThreads } from 'lanewise/threads';
  const x = new Float32Array(4);
  const pixels = new Uint8ClampedArray(4);
  const half = lw.tensor([1, 2], { dtype: 'bfloat16' });`;

const INFERRED = {
  "lw.cast(x, 'int64').data": 'BigInt64Array',
  'lw.pow(x, 2.2).data': 'Float32Array',
  'lw.pow(half, [2, 3]).dtype': '"bfloat16"',
  'lw.div(new Uint8Array(1), 255).dtype': '"float32"',
  "lw.mul(x, x, { dtype: 'float64' }).dtype": '"float64"',
  "lw.adjacentDifference(x, { dtype: 'int64' }).dtype": '"int64"',
  'lw.topk(half, 1, { largest: false }).values.dtype': '"bfloat16"',
  'lw.nonzero(x)[0].dtype': '"int32"',
  "lw.compress(lw.less(x, 0), lw.cast(x, 'float8_e5m2')).dtype": '"float8_e5m2"',
  'lw.bincount(pixels, { minlength: 256 }).dtype': '"int32"',
  'lw.bincount(pixels, { weights: x }).dtype': '"float32"',
  'lw.bincount(pixels, { weights: pixels }).dtype': '"uint64"',
  'lw.less(x, 0).dtype': '"bool"',
  'lw.uniqueConsecutive(half, { inverse: true }).inverse.dtype': '"int32"',
  "lw.createArena(64).alloc([2], 'float16').data": 'Uint16Array',
  "readNpy(x, { dtype: 'bfloat16' }).dtype": '"bfloat16"',
  'lw.takeAlongAxis(half, [0]).dtype': '"bfloat16"',
  'lw.put(half, [0], 1).dtype': '"bfloat16"',
  'lw.concat([x, [1], new Int16Array(1)]).dtype': '"float32"',
  'lw.stack([new Int8Array(1), new Uint8Array(1)]).dtype': '"int16"',
  'lw.concat([[1], [2]]).dtype': '"float64"',
  "lw.pad(half, [[1, 2]], { mode: 'edge' }).dtype": '"bfloat16"',
  'lw.assign(half, 0).dtype': '"bfloat16"',
  'lw.full([2], 1n).dtype': '"int64"',
  'lw.arange(3).dtype': '"int32"',
  'lw.windows(x, 2).dtype': '"float32"',
  'lw.softmax(half).dtype': '"bfloat16"',
  'lw.rightShift(pixels, 4).dtype': '"uint8"',
  'lw.compile((y: Float32Array, gain: number) => lw.mul(y, gain))(x, 2).dtype': '"float32"',
  "lw.take(lw.cast(x, 'float8_e5m2', { saturate: true }), [0]).dtype": '"float8_e5m2"',
  "lw.mul(lw.cast(x, 'float8_e4m3fn'), 2, { dtype: 'float32' }).dtype": '"float32"',
  'lw.mul(half, 2, { out: lw.slice(half, [null, null, -1]) }).strides': 'number[]',
  'lw.fuse((y: Float32Array, gain: number) => ({ z: lw.mul(y, gain) }))(x, 2).z.dtype': '"float32"',
  "lw.sum(half, { axis: [0], keepdims: true, dtype: 'float64' }).dtype": '"float64"',
  'lw.vecdot(half, half).dtype': '"float32"',
  'lw.vecdot(x, new Float64Array(1)).dtype': '"float64"',
  "lw.vecdot(lw.cast(x, 'float8_e5m2'), [1]).dtype": '"float32"',
  'lw.vecdot(new Uint8Array(1), new Uint8Array(1)).dtype': '"uint64"',
  'lw.vecdot(new Uint8Array(1), [1]).dtype': '"int64"',
  "lw.vecdot(new Int8Array(1), new Int8Array(1), { dtype: 'float32', out: x }).dtype": '"float32"',
  'lw.argmax(x).item()': 'number',
  'lw.sum(new Int8Array(1)).item()': 'bigint',
  'lw.less(1, 2).item()': 'boolean',
  "lw.cast(1, 'complex64').item()": '[re: number, im: number]',
  '[...lw.transpose(half)]': 'number[]',
  'lw.transpose(half).storage': 'Uint16Array',
  'lw.slice(x, [1]).offset': 'number',
  'lw.tensor(lw.slice(pixels, [1])).data': 'Uint8ClampedArray',
  'lw.transpose(pixels).storage': 'Uint8ClampedArray',
  'lw.mul(x, 2, { out: pixels }).data': 'Uint8ClampedArray',
  'lw.minimum(pixels, 9).data': 'Uint8Array',
  "lw.computeDtype('float8_e5m2')": '"float32"',
  'setThreads(2)': 'Promise<number>',
};

const RIGHT = `
  const id: number = lw.argmax(x).item();
  let v = lw.reshape(x, [2, 2]);
  v = lw.mul(v, 2);
  let w = lw.slice(half, [1]);
  w = lw.exp(w);
  const stored: [lw.Dtype, lw.Tensor] = ['float8_e5m2', lw.cast(x, 'float8_e4m3fn')];
  const canvases: [lw.Tensor, lw.Tensor<'uint8'>, lw.Tensor<'uint8', 'canvas'>] = [lw.tensor(pixels), lw.slice(pixels), lw.slice(pixels)];
  const anyTensor: lw.Tensor = lw.slice(pixels);
  lw.mul(half, 2, { out: new Uint16Array(2) });
  lw.less(x, 2, { out: new Uint8Array(4) });
  (y: lw.Tensor) => [lw.mul(y, 2, { out: new Int32Array(4) }), lw.mul(x, 2, { out: y })];
  (out: Float32Array | Float64Array | undefined) => lw.mul(x, 2, { out });
  <X extends lw.Operand>(y: X) => lw.mul(y, 2, { out: x });
  <D extends lw.Dtype>(y: lw.Tensor<D>) => [lw.exp(y, { out: y }), lw.cast(x, y.dtype, { out: y })];
  <O extends Float32Array | lw.Tensor>(out?: O) => lw.sum(x, { out });`;

const WRONG = [
  "import type { AnyDtype } from 'lanewise';",
  'const count: number = lw.sum(new Int8Array(1)).item();',
  'lw.mul(x, 2).storage.length;',
  'lw.mul(x, 2, { out: new Int32Array(4) });',
  'lw.mul(x, 2, { out: half });',
  'lw.exp(half, { out: lw.slice(x, [2]) });',
  'lw.add(pixels, 1, { out: new Uint8Array(4) });',
  'lw.add(new Int16Array(1), [1], { out: new Int16Array(1) });',
  "lw.neg(lw.cast(x, 'complex64'), { out: pixels });",
  "lw.cast(x, 'int8', { out: x });",
  'lw.less(x, 2, { out: x });',
  'lw.argmax(x, { out: x });',
  'lw.vecdot(half, half, { out: half });',
  "lw.vecdot(x, x, { dtype: 'complex64' });",
  'lw.sum(new Int8Array(1), { out: new Int8Array(1) });',
  'lw.take(half, [0], { out: x });',
  'lw.takeAlongAxis(half, [0], { out: x });',
  'lw.put([1, 2], [0], 1);',
  'lw.assign([1, 2], 1);',
  'lw.sin(x, { out: half });',
  'lw.concat([x, x], { out: half });',
  'lw.compile((options: { gain: number }) => options.gain);',
  'lw.diff(new Uint8Array(1), { prepend: 0, out: new Uint8Array(1) });',
  "lw.cast(x, 'int65');",
  "lw.tensor([1], { dtype: 'f32' });",
  "lw.cast(x, 'int8', { rounding: 'floor' });",
  'lw.pow(x, 2, { output: x });',
  "lw.pow(x, 2, { dtype: 'int32' });",
  'lw.pows(x, 2, { axis: 0 });',
  "lw.less(x, 2, { dtype: 'float32' });",
  "lw.adjacentDifference(x, { dtype: 'float32' });",
  "lw.mul(x, '2');",
  "lw.mul(x, 2, { dtype: 'float8_e5m2' });",
  "lw.exp(x, { dtype: 'int32' });",
  'lw.argmax(x, { axis: [0] });',
  "lw.slice(x, '1:');",
  "lw.fuse((gain: number) => lw.mul(x, gain))('2');",
];

const typesOfLastStatements = ({ checker, source }, count) =>
  source.statements.slice(-count).map(({ expression }) => checker.getTypeAtLocation(expression));

for (const [name, options] of [
  ['use.mts', NODE],
  ['use.cts', NODE],
  ['use.ts', BUNDLER],
]) {
  test(`${name}: results have their dtype's array, and only the wrong calls fail`, () => {
    const calls = Object.keys(INFERRED);
    const compiled = compile(name, [PRELUDE, RIGHT, ...WRONG, ...calls.map((call) => `${call};`)].join('\n'), options);
    assert.deepEqual(
      compiled.errors.map(({ line }) => line),
      WRONG,
    );
    const types = typesOfLastStatements(compiled, calls.length).map((type) => compiled.checker.typeToString(type));
    assert.deepEqual(types, Object.values(INFERRED));
  });
}

const TENSORS = DTYPES.map((dtype) => `lw.cast([1], '${dtype}')`);

/** Each call's dtype, as TypeScript infers it, is the one that it gives. Only those that match `refusable` may throw. */
function assertInferred(calls, refusable) {
  const evaluate = `(call) => { try { return eval(call); } catch { return 'refused'; } }`;
  consumer.write(
    'dtypes.js',
    `import * as lw from 'lanewise'; console.log(${JSON.stringify(calls)}.map(${evaluate}).join())`,
  );
  const real = consumer.node('dtypes.js').split(',');
  const inferred = typesOfLastStatements(compile('dtypes.mts', [PRELUDE, ...calls].join(';\n')), calls.length);
  assert.deepEqual(
    calls.filter((call, i) => real[i] === 'refused' && !refusable.test(call)),
    [],
  );
  assert.deepEqual(
    calls.filter((_, i) => real[i] !== 'refused' && inferred[i].value !== real[i]),
    [],
  );
}

test('the inferred dtype is the real one, for every pair of dtypes and beside plain values', () => {
  const operands = [...TENSORS, '2', '2n', 'true'];
  const calls = ['mul', 'div', 'floorDiv'].flatMap((name) =>
    operands.flatMap((a) => operands.map((b) => `lw.${name}(${a}, ${b}).dtype`)),
  );
  assertInferred(calls, /uint64.*'int|'int.*uint64|floorDiv.*complex/);
});

test('so it is for functions, reductions and views', () => {
  const names = 'exp sqrt sigmoid abs neg sign floor round sum mean max argmin cumsum transpose slice'.split(' ');
  const calls = TENSORS.flatMap((x) => [
    ...names.map((name) => `lw.${name}(${x})`),
    `lw.clamp(${x}, 0, 1)`,
    `lw.mod(${x}, 2)`,
  ]);
  assertInferred(
    calls.map((call) => `${call}.dtype`),
    /(exp|sqrt|sigmoid|sign|floor|round|max|argmin|clamp|mod)\(.*complex|(neg|sign)\(.*bool/,
  );
});

test('so it is for vecdot', () => {
  const reals = TENSORS.filter((x) => !x.includes('complex'));
  const operands = [...reals, "lw.cast([1], 'float8_e5m2')", '[2]', '[2n]', '[true]'];
  assertInferred(
    operands.flatMap((a) => operands.map((b) => `lw.vecdot(${a}, ${b}).dtype`)),
    /uint64.*'int|'int.*uint64/,
  );
});

const BYTES = 'new Uint8ClampedArray(1)';
const CANVASES = [BYTES, `lw.tensor(${BYTES})`, `lw.reshape(${BYTES}, [1])`, `lw.tensor(lw.slice(${BYTES}))`];

test('so it is for canvas arrays, plain arrays and the edges of diff', () => {
  const others = [...TENSORS, ...CANVASES, `lw.tensor(${BYTES}, { dtype: 'int8' })`, `lw.abs(${BYTES})`];
  const calls = others.flatMap((x) => [
    ...['add', 'sub', 'mul', 'maximum'].flatMap((name) => [`${name}(${x}, [2])`, `${name}(${BYTES}, ${x})`]),
    ...['2', '[[2]]', '[2n]'].map((plain) => `mul(${plain}, ${x})`),
    ...['', 'prepend: 0', 'append: [0n]', 'prepend: false', 'n: 0, prepend: 0'].map(
      (edge) => `diff(${x}, { ${edge} })`,
    ),
    ...CANVASES.map((out) => `abs(${x}, { out: ${out} })`),
    `neg(${x})`,
  ]);
  assertInferred(
    calls.map((call) => `lw.${call}.dtype`),
    /maximum.*complex|neg.*bool/,
  );
});

for (const entry of ENTRIES) {
  test(`${entry} declares what it exports, and every export has hover docs`, () => {
    const { checker, source } = compile('exports.mts', `import * as entry from '${entry}';`);
    const symbols = checker
      .getExportsOfModule(checker.getSymbolAtLocation(source.statements[0].moduleSpecifier))
      .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));
    const declared = symbols.filter(({ flags }) => flags & ts.SymbolFlags.Value).map(({ name }) => name);
    const exported = consumer.node('-e', `import('${entry}').then((entry) => console.log(Object.keys(entry).join()))`);
    assert.deepEqual(declared.sort(), exported.split(',').sort());
    assert.deepEqual(
      symbols.filter((symbol) => symbol.getDocumentationComment(checker).length === 0).map(({ name }) => name),
      [],
    );
  });
}
