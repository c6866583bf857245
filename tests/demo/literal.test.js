import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readNumbers } from '../../demo/parse/read.js';
import { readComplex, readWhole } from '../../demo/parse/scalars.js';
import { runPython } from './python.js';

// Every value prints in full at NumPy's default precision.
const PRINTED = JSON.parse(
  runPython(`
import ml_dtypes
arrays = [
    np.array([[1, 2], [3, 4]]),
    np.arange(24, dtype="float32").reshape(2, 3, 4) / 4 - 2,
    np.arange(100, 113, dtype="uint16"),
    np.arange(60, dtype="float16"),
    np.array([[1.5], [-200]], dtype=ml_dtypes.bfloat16),
    np.array([1e-10, -2.5e20, 0]),
    np.array([np.nan, np.inf, -np.inf, -0.0]),
    np.array([[True, False]]),
    np.array([1 + 2j, 3.5 - 4.25j]),
    np.array([[2j, -100 - 30j], [complex(np.nan, np.inf), complex(1, np.nan)]], dtype="complex64"),
    np.array([1e-10 + 2e10j, -1 - 1j]),
    np.array(3.5, dtype="float32"),
    np.zeros((0, 3), dtype="int8"),
    np.array([], dtype="float32"),
]
def case(a, text):
    values = [[repr(z.real), repr(z.imag)] for z in a.astype(complex).ravel().tolist()]
    return {"text": text, "shape": a.shape, "dtype": a.dtype.name, "values": values}
cases = [case(a, repr(a)) for a in arrays]
cases += [case(a, show(a)) for a in arrays if a.size and a.ndim for show in (str, lambda a: str(a.tolist()))]
cases += [case(a, repr(list(a))) for a in (arrays[1][0, 0], arrays[7][0], arrays[8], arrays[9])]
print(json.dumps({"cases": cases, "shortened": repr(np.arange(2000))}))`),
);

const fromPython = (text) => Number(text.replace('inf', 'Infinity'));

test('what NumPy prints reads back with its shape, dtype and values', () => {
  assert.ok(
    PRINTED.cases.some(({ text }) => /,\n +dtype=/.test(text)),
    'one has a wrapped last line',
  );
  for (const { text, shape, dtype, values } of PRINTED.cases) {
    const read = readNumbers(text);
    assert.deepEqual(read.shape, shape, text);
    assert.equal(read.dtype, /array\(|np\.(?!True|False)/.test(text) ? dtype : undefined, text);
    assert.deepEqual(
      read.words.map(readComplex),
      values.map((parts) => parts.map(fromPython)),
      text,
    );
  }
});

const LITERALS = [
  ['[[1,2],[3,4]]', [2, 2], undefined, '1 2 3 4'],
  ['[\r\n  1.5,\r\n  -2e3,\r\n]', [2], undefined, '1.5 -2e3'],
  ['[1,5]', [2], undefined, '1 5'],
  ['x = np.array([1, 2], dtype=np.int8)', [2], 'int8', '1 2'],
  ['Out[3]: \narray([1, 2])', [2], 'int64', '1 2'],
  ['(1, 2, 3)', [3], undefined, '1 2 3'],
  ['[(1+2j), 3 - 4i, -i]', [3], undefined, '1+2j 3-4i -i'],
  ['tensor(3.5)', [], 'float32', '3.5'],
  ['array([1700000001, 1700000002])', [2], 'int64', '1700000001 1700000002'],
  ['tensor([0.1234, 1001.0])', [2], 'float32', '0.1234 1001.0'],
  ['tensor([1, -2])', [2], 'int64', '1 -2'],
  ['tensor([ True, False])', [2], 'bool', 'True False'],
  ['tensor([1.+2.j])', [1], 'complex64', '1.+2.j'],
  ['[1, null, None, 2]', [4], undefined, '1   2'],
  ['tensor([[1., 2.], [3., 4.]], dtype=torch.bfloat16)', [2, 2], 'bfloat16', '1. 2. 3. 4.'],
  ["tensor([1.], device='cuda:0', dtype=torch.float16,\n       grad_fn=<MulBackward0>)", [1], 'float16', '1.'],
  ['Parameter containing:\ntensor([1., 2.], requires_grad=True)', [2], 'float32', '1. 2.'],
  ['tensor([], size=(0, 3))', [0, 3], 'float32', ''],
];
for (const [text, ...expected] of LITERALS) {
  test(`${JSON.stringify(text)} is read`, () => {
    const { shape, dtype, words } = readNumbers(text);
    assert.deepEqual([shape, dtype, words.join(' ')], expected);
  });
}

const REFUSALS = [
  ['[[1,2,3],[4]]', /Line 1: row 2 has shape \[1\], but row 1 has \[3\]/],
  ['Out[1]:\n[[1, 2],\n 3]', /Line 3: row 2 has shape \[\]/],
  ['[[1, 2]', /expected “\]”, but the text ends/],
  ['[1, 2)', /expected “\]”, but found “\)”/],
  ['[1, 2]\n[3, 4]', /Line 2: expected the end of the array/],
  ['[1,,3]', /expected a number, but found “,”/],
  ['[1,5 2,5]', /some values have a comma between them and some do not/],
  ['[1,000, 2,000]', /“000” is not a number/],
  ['[1,\n two]', /Line 2: “two” is not a number/],
  ['[1 2; 3 4]', /“2;” is not a number/],
  ['[np.int8(1), np.float32(2)]', /mixes int8 and float32/],
  ['['.repeat(50_000), /nest too deep/],
  [PRINTED.shortened, /shortened when it was printed/],
];
for (const [text, message] of REFUSALS) {
  test(`${JSON.stringify(text.slice(0, 30))} is refused`, () => assert.match(readNumbers(text).problem, message));
}

test('a whole number keeps every digit, however it is spelled', () => {
  const words = ['1e18', '-9.007199254740993e15', '9007199254740993.0', '12n', '9007199254740993.5', '0.5', 'inf'];
  const wholes = [10n ** 18n, -(2n ** 53n) - 1n, 2n ** 53n + 1n, 12n, undefined, undefined, undefined];
  assert.deepEqual(words.map(readWhole), wholes);
});
