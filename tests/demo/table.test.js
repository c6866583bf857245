import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readText } from '../../demo/signals/read-text.js';
import { runPython } from './python.js';

const columnsOf = (text) => readText(text).map(({ load }) => [...load().data]);
const namedColumnsOf = (text) => readText(text).map(({ name, load }) => [name, ...load().data]);

const SPELLINGS = {
  commas: '1.5,-2,300',
  'commas and spaces': '1.5, -2, 300,',
  spaces: '  1.5   -2 300 ',
  'no-break spaces': '1.5\u00a0-2\u00a0 300',
  tabs: '1.5\t-2\t300',
  semicolons: '1.5;-2;300;',
  'line breaks': '1.5\n-2\n300\n',
  'Windows line breaks and a byte-order mark': '\ufeff1.5\r\n-2\r\n300\r\n',
  'decimal commas and semicolons': '1,5;-2;300',
  'a trailing comma on each line': 'level,\n1.5,\n-2,\n300,',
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
  assert.deepEqual(columnsOf('100, 200, 300'), [[100, 200, 300]]);
  assert.deepEqual(columnsOf('1, 5'), [[1, 5]]);
  assert.deepEqual(columnsOf('a,b\n1,5\n2,6')[1], [5, 6]);
  assert.deepEqual(columnsOf('1,5\n2,6.5')[1], [5, 6.5]);
});

const TABLES = {
  commas: 'time,temp\n1,20.5\n2,1234.25',
  'semicolons and decimal commas': 'time;temp\n1;20,5\n2;1.234,25',
  'tabs and decimal commas': 'time\ttemp\n1\t20,500\n2\t1\u202f234,25',
  'quoted decimal commas': 'time,temp\n1,"20,5"\n2,"1234,25"',
  'quoted thousands': 'time,temp\n1,20.5\n2,"1,234.25"',
  'Markdown’s bars': '| time | temp |\n| --- | --: |\n| 1 | 20.5 |\n| 2 | 1234.25 |',
  'aligned columns': 'time     temp\n   1     20.5\n   2  1234.25',
  'a title and empty rows': 'Readings,\n\ntime,temp\n1,20.5\n,\n2,1234.25\n\n',
  'a delimiter after each row': 'time;temp\n1;20,5;\n2;1234,25;',
  'pandas’ index': ',time,temp\n0,1,20.5\n1,2,1234.25',
  'a column of remarks': 'time,remark,temp\n1,"room 12; dry,\nwarm",20.5\n2,,1234.25',
  'addresses and dates': 'host;time;day;temp\n10.0.0.1;1;3 Jan 2024;20,5\nN/A;2;4 Jan 2024;1234,25',
  'np.savetxt’s form': String(runPython('np.savetxt(sys.stdout, [[1, 20.5], [2, 1234.25]], header="time temp")')),
};
for (const [name, text] of Object.entries(TABLES)) {
  test(`a table with ${name} gives one named series for each column`, () => {
    assert.deepEqual(namedColumnsOf(text), [
      ['time', 1, 2],
      ['temp', 20.5, 1234.25],
    ]);
  });
}

test('columns of text are skipped by name, and a first row that starts with text is no header', () => {
  const text = 'day,low,sky\nMon,1,clear\nTue,2,7\nWed,3,grey';
  assert.deepEqual(namedColumnsOf(text), [['low', 1, 2, 3]]);
  assert.deepEqual(readText(text)[0].notes, ['Read “day, low, sky” as a header.', 'Skipped “day”, “sky”.']);
  assert.deepEqual(columnsOf('Mon,5\nTue,6\nWed,7'), [[5, 6, 7]]);
});

test('names that look like values or an array are still names, and empty rows are reported', () => {
  assert.deepEqual(namedColumnsOf('i,j\n1,2'), [
    ['i', 1],
    ['j', 2],
  ]);
  assert.deepEqual(namedColumnsOf('[s],[V]\n1,2'), [
    ['[s]', 1],
    ['[V]', 2],
  ]);
  assert.equal(readText('1, 2\n,\n3, 4')[0].notes[0], 'Skipped empty rows.');
});

test('years and pandas’ numbers can name columns', () => {
  assert.deepEqual(namedColumnsOf('country,2023,2024\nChile,1,5\nPeru,2,6'), [
    ['2023', 1, 2],
    ['2024', 5, 6],
  ]);
  assert.deepEqual(columnsOf('Chile,2023\nPeru,5'), [[2023, 5]]);
  assert.deepEqual(namedColumnsOf(',0,1\n0,7,8\n1,9,10'), [
    ['0', 7, 9],
    ['1', 8, 10],
  ]);
});

test('whole numbers past 2^53 keep every digit', () => {
  assert.deepEqual(columnsOf('9007199254740992\n9007199254740993'), [[2n ** 53n, 2n ** 53n + 1n]]);
});

const REFUSALS = [
  ['1,5', /Line 1: “1,5” .* decimal comma/],
  ['level\n3\n1,5\n2,25', /Line 3: “1,5” .* decimal comma/],
  ['1,5 2,5\n3,5 4,5', /Line 1: .* decimal comma/],
  ['a;b\n1,5;2\n3;4.5', /Line 2: “1,5” has a decimal comma, unlike “4.5”/],
  ['a\tb\n1\t2\n1,250\t4', /Line 3: “1,250” could have a decimal mark or a thousands separator/],
  ['a;b\n1.250;2\n3;4', /Line 2: “1.250” could have a decimal mark or a thousands separator/],
  ['time,temp,state\n1,20,5,on\n2,21,5,off', /Line 2 has 4 cells, but line 1 has 3/],
  ['1\t2\t3\n4\t5\n7\t8\t9', /Line 2 has 2 cells, but line 1 has 3/],
  ['1\t2\n3', /Line 2 has 1 cell, but line 1 has 2/],
  ['a,b\n"two\nlines",1\n\nx,\ny,3', /Line 5 has an empty cell/],
  ['day,level\nMon,\nTue,5', /Line 2 has an empty cell/],
  ['level\n1\n\n3', /Line 3 has an empty cell/],
  ['a,b\n1,2\n3,"4\n5,6', /Line 3: a quotation mark/],
  ['#NUM!\n1\n2', /Line 1: “#NUM!” is not a number. Write NaN/],
  ['a,b\n1,high\n2,3', /Line 2: “high” is not a number/],
  ['1.234,5\n7', /decimal comma/],
  ['1,234.5\n7', /thousands separator/],
  ['1,234,567', /thousands separator/],
  ['1,5;\n2,5;', /decimal comma/],
  ['1\t\n\t2', /Line 1 has an empty cell/],
  ['1,000,000', /thousands separator/],
  ['999\n1 234\n7', /Line 2: “1 234” .* thousands separator/],
  ['1\u202f234', /thousands separator/],
  ['1, , 3', /Line 1 has an empty cell/],
  ['a,b\n1,2.5\n3,\n4,5', /Line 3 has an empty cell/],
  ['N/A\n1\n2', /Line 1: “N\/A” is not a number. Write NaN/],
  ['1, 2, x', /Line 1: “x” is not a number/],
  ['1\n2\n3kg', /Line 3: “3kg” is not a number/],
  ['level\nabout 20\n3', /Line 2: “about 20” is not a number/],
  ['20.5\n(3.25)', /Line 2: “\(3.25\)” is not a number. Write a negative with a minus/],
  ['day,level\nMon,1.5\nTue,2.5\nTotal,4', /Line 4 sums up other lines/],
  ['0x10 2', /“0x10” is not a number/],
  ['[]', /no numbers/],
];
for (const [text, message] of REFUSALS) {
  test(`${JSON.stringify(text)} is refused with its cause`, () => assert.throws(() => readText(text), message));
}
