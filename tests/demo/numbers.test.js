import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseColumns } from '../../demo/parse/columns.js';
import { readComplex } from '../../demo/parse/literals.js';
import { parseNumbers } from '../../demo/parse/numbers.js';

const columnsOf = (text) => parseColumns(text).columns.map(({ values }) => [...values]);

const SPELLINGS = {
  commas: '1.5,-2,300',
  'commas and spaces': '1.5, -2, 300,',
  spaces: '  1.5   -2 300 ',
  'no-break spaces': '1.5\u00a0-2\u00a0 300',
  tabs: '1.5\t-2\t300',
  semicolons: '1.5;-2;300;',
  'line breaks': '1.5\n-2\n300\n',
  'Windows line breaks and a byte-order mark': '\ufeff1.5\r\n-2\r\n\r\n300\r\n',
  'a mixture': '1.5;\t-2\n300',
  brackets: '[1.5, -2, 300]',
  'nested brackets': '[[1.5],\n [-2],\n [300]]',
  'a NumPy array': 'array([  1.5,  -2. ,\n       300. ], dtype=float32)',
  'an assignment': 'x = [1.5, -2,\n 300]',
  'a header': 'Temperature (°C)\n1.5\n-2\n300',
  'a title above a header': 'Readings for 2024\n\nLevel\n1.5\n-2\n300',
  'a numbered header': 'Sensor 1\n1.5\n-2\n300',
  'a Markdown fence': '```csv\n1.5\n-2\n300\n```',
  'full-width digits': '１．５ －２ ３００',
  'a column of dates': 'date,level\n2024-01-01,1.5\n2024-01-02,-2\n2024-01-03,300',
  'times and no header': '01.02.2024 09:00\t1.5\n01.02.2024 09:05\t-2\n01.02.2024 09:10\t300',
  'quoted remarks': 'level,remark\n1.5,"dry, warm"\n-2,wet\n300,"wet, cold"',
  quotes: '"value"\n"1.5"\n"-2"\n"300"',
  'a Unicode minus': '1.5 \u22122 300',
  exponents: '15e\u22121 -.2E1 +3e+2',
};
for (const [name, text] of Object.entries(SPELLINGS)) {
  test(`numbers with ${name} read like the clean form`, () => assert.deepEqual(columnsOf(text), [[1.5, -2, 300]]));
}

test('NaN, the infinities and -0 are values, also on the first line', () => {
  assert.deepEqual(columnsOf('NaN\ninf\n-Infinity\n\u2212∞\nnan\n-0'), [
    [NaN, Infinity, -Infinity, -Infinity, NaN, -0],
  ]);
});

test('commas between digits separate values where the text shows that they do', () => {
  assert.deepEqual(columnsOf('1,2,3'), [[1, 2, 3]]);
  assert.deepEqual(columnsOf('100,200,300'), [[100, 200, 300]]);
  assert.deepEqual(columnsOf('[1,5]'), [[1, 5]]);
  assert.deepEqual(columnsOf('[[1,2],\n[3,4]]'), [[1, 2, 3, 4]]);
  assert.deepEqual(columnsOf('a,b\n1,5\n2,6')[1], [5, 6]);
  assert.deepEqual(columnsOf('1,5\n2,6.5')[1], [5, 6.5]);
});

test('a table gives one named series for each column', () => {
  assert.deepEqual(parseColumns('time (s)\tlevel\n0\t7\n1\t9').columns, [
    { name: 'time (s)', values: Float64Array.of(0, 1) },
    { name: 'level', values: Float64Array.of(7, 9) },
  ]);
});

test('columns of labels are skipped by name, and a first row that starts with one is no header', () => {
  const { notes, columns } = parseColumns('day,low,sky,high\nMon,1,clear,5\nTue,2,grey,6');
  assert.equal(notes.at(-1), 'Skipped the text in “day”, “sky”.');
  assert.deepEqual(columns, [
    { name: 'low', values: Float64Array.of(1, 2) },
    { name: 'high', values: Float64Array.of(5, 6) },
  ]);
  assert.deepEqual(columnsOf('Mon,5\nTue,6\nWed,7'), [[5, 6, 7]]);
});

test('years can name columns', () => {
  assert.deepEqual(parseColumns('country,2023,2024\nChile,1,5\nPeru,2,6').columns, [
    { name: '2023', values: Float64Array.of(1, 2) },
    { name: '2024', values: Float64Array.of(5, 6) },
  ]);
});

test('what was skipped is reported', () => {
  assert.deepEqual(parseColumns('level\n1\n\n3\n').notes, ['Read “level” as a header.', 'Skipped 1 blank line.']);
});

test('whole numbers past 2^53 keep every digit', () => {
  assert.deepEqual(columnsOf('9007199254740992\n9007199254740993'), [[2n ** 53n, 2n ** 53n + 1n]]);
});

test('complex numbers are read as Python and people write them', () => {
  const values = parseNumbers('(1+2j), 3 - 4i, -i, 1e-3i, 5', readComplex).rows.flat().map(readComplex);
  assert.deepEqual(values.flat(), [1, 2, 3, -4, 0, -1, 0, 0.001, 5, 0]);
});

const REFUSALS = [
  ['1,5', /Line 1: “1,5” .* decimal comma/],
  ['level\n3\n1,5\n2,25', /Line 3: “1,5” .* decimal comma/],
  ['1,5; 2,5', /decimal comma/],
  ['[1,5 2,5]', /decimal comma/],
  ['a;b\n1,5;2\n3;4', /decimal comma/],
  ['a,b\n"1,5",2\n3,4', /decimal comma/],
  ['day;level\nMon;1,5\nTue;2,5', /Line 2: “1,5” .* decimal comma/],
  ['Mon,1,5\nTue,2,5', /Line 1: “1,5” .* decimal comma/],
  ['a,b\n1,high\n2,3', /Line 2: “high” is not a number/],
  ['1.234,5\n7', /decimal comma/],
  ['1,234.5\n7', /thousands separator/],
  ['1,000,000', /thousands separator/],
  ['999\n1 234\n7', /Line 2: “1 234” .* thousands separator/],
  ['1\u202f234', /thousands separator/],
  ["1'234", /thousands separator/],
  ['1, , 3', /Line 1 has an empty cell/],
  ['a,b\n1,2.5\n3,\n4,5', /Line 3 has 1 value, but line 2 has 2/],
  ['N/A\n1\n2', /Line 1: “N\/A” is not a number. Write NaN/],
  ['1, 2, x\n3', /Line 1: “x” is not a number/],
  ['1\n2\n3kg', /Line 3: “3kg” is not a number/],
  ['level\nabout 20\n3', /Line 2: “about” is not a number/],
  ['20.5\n(3.25)', /Line 2: “\(3.25\)” could be a negative/],
  ['day,level\nMon,1.5\nTue,2.5\nTotal,4', /Line 4 sums up other lines/],
  ['0x10 2', /“0x10” is not a number/],
  ['[1, 2, ..., 9]', /shortened when it was printed/],
  ['[]', /no numbers/],
];
for (const [text, message] of REFUSALS) {
  test(`${JSON.stringify(text)} is refused with its cause`, () => assert.throws(() => parseColumns(text), message));
}
