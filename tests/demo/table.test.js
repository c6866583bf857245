import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readText } from '../../demo/signals/read-text.js';
import { runPython } from './python.js';

const columnsOf = (text, choices) => readText(text, choices).entries.map(({ load }) => [...load().data]);
const namedColumnsOf = (text) => readText(text).entries.map(({ name, load }) => [name, ...load().data]);
const notesOn = (text) => readText(text).entries[0].notes.join(' ');
const doubtsOn = (text, choices) =>
  Object.entries(readText(text, choices).reading.guesses)
    .filter(([, { doubt }]) => doubt)
    .map(([setting, { doubt }]) => `${setting}: ${doubt}`)
    .join(' ');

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
  'currency signs': '$1.50\n-$2\n$ 300',
  'an accountant’s negative': '1.5\n(2)\n300',
  'a comma in the title': 'Readings, 2024\nlevel\n1.5\n-2\n300',
  'a total': 'day,level\nMon,1.5\nTue,-2\nWed,300\nTotal,299.5',
  'a closing mean and total': 'day,level\nMon,1.5\nTue,-2\nWed,300\nMean,99.8\nTotal,299.5',
  'a row that is commented out': '# level\n1.5\n# 7\n-2\n300',
  'a trailing minus': '1.5\n2-\n300',
  exponents: '15e\u22121 -.2E1 +3e+2',
};
for (const [name, text] of Object.entries(SPELLINGS)) {
  test(`numbers with ${name} read like the clean form`, () =>
    assert.deepEqual([columnsOf(text), doubtsOn(text)], [[[1.5, -2, 300]], '']));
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
  'a title and empty rows': 'Readings,\n,\ntime,temp\n1,20.5\n\n2,1234.25\n,\n',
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
    assert.equal(doubtsOn(text), '');
  });
}

test('columns of text are skipped by name, and a first row that starts with text is no header', () => {
  const text = 'day,low,sky\nMon,1,clear\nTue,2,\nWed,3,grey';
  assert.deepEqual(namedColumnsOf(text), [['low', 1, 2, 3]]);
  assert.equal(notesOn(text), 'Skipped “day”, “sky”.');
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
  assert.match(notesOn('1, 2\n\n3, 4'), /^Skipped 1 empty row/);
});

test('a row that is commented out is no data, and is reported', () => {
  for (const text of ['1 2\n# 3 4\n5 6', '# 3,4\n1,2\n5,6', 'a;b\n1;2\n# old;4\n5;6']) {
    assert.deepEqual(columnsOf(text).flat(), [1, 5, 2, 6], text);
    assert.match(notesOn(text), /^Skipped 1 (?:comment|line above)/, text);
  }
});

test('row names that look like numbers do not move the header, as in pandas’ describe()', () => {
  const text = '       low\ncount  2.0\nmean   1.5\nstd    0.5\nmin    1.0\n50%    1.5\nmax    2.0';
  assert.deepEqual(namedColumnsOf(text).at(-1), ['low', 2, 1.5, 0.5, 1, 1.5, 2]);
});

test('years and pandas’ numbers can name columns', () => {
  assert.deepEqual(namedColumnsOf('country,2023,2024\nChile,1,5\nPeru,2,6'), [
    ['2023', 1, 2],
    ['2024', 5, 6],
  ]);
  assert.deepEqual(namedColumnsOf(',0,1\n0,7,8\n1,9,10'), [
    ['0', 7, 9],
    ['1', 8, 10],
  ]);
});

test('whole numbers past 2^53 keep every digit', () => {
  assert.deepEqual(columnsOf('9007199254740992\n9007199254740993'), [[2n ** 53n, 2n ** 53n + 1n]]);
});

test('a gap among long whole numbers makes them floats, and says so', () => {
  assert.match(notesOn('9007199254740993\nn/a'), /rounded to float64/);
});

// prettier-ignore
const SURE = [
  ['time,0\n2024-01-01,7\n2024-01-02,7', [[7, 7]]],
  ['Datum;Prijs\n01-03-2024;€ 12,50\n02-03-2024;€ 13,75', [[12.5, 13.75]]],
  ['Datum;Prijs\n01-03-2024;1.012,50\u00a0€\n02-03-2024;-13,75 €', [[1012.5, -13.75]]],
  ['Item\tPrice\nA\t$1,234.50\nB\t$7.00', [[1234.5, 7]]],
  ['Zeit;PM2,5\n10:00;12,5', [[12.5]]],
  ['day,share\nMon,12.5%\nTue,7%', [[12.5, 7]]],
  ['room,level\nRoom 1,5\nRoom 2,6', [[5, 6]]],
  ['0\n1\n2', [[0, 1, 2]]],
  ['a,b\n1,2,\n3,4,', [[1, 3], [2, 4]]],
];
for (const [text, columns] of SURE) {
  test(`${JSON.stringify(text)} has one reading`, () =>
    assert.deepEqual([columnsOf(text), doubtsOn(text)], [columns, '']));
}

// The text, its first reading, the doubt, the choice that settles it, and the reading then.
// prettier-ignore
const DOUBTFUL = [
  ['1,5, 2,5, 3,5', [[1.5, 2.5, 3.5]], /^separator: “1,5” could be one/, { separator: 'comma' }, [[1, 5, 2, 5, 3, 5]]],
  ['1,5', [[1, 5]], /^separator/, { separator: 'none' }, [[1.5]]],
  ['1,5\n2,5', [[1, 2], [5, 5]], /^separator/, { separator: 'none' }, [[1.5, 2.5]]],
  ['level\n3\n1,5\n2,25', [[3, 1.5, 2.25]], /^separator/, { separator: 'none' }, [[3, 1.5, 2.25]]],
  ['Temp, C\n12,5\n13,5', [[12.5, 13.5]], /^separator/, { separator: 'comma' }, [[12, 13], [5, 5]]],
  ['PM2,5\n12,5\n13,5', [[12, 13], [5, 5]], /^separator/, { separator: 'none' }, [[12.5, 13.5]]],
  ['€ 12,50\n€ 13,75', [[12.5, 13.75]], /^separator/, { separator: 'none' }, [[12.5, 13.75]]],
  ['Mon 1,5\nTue 2,5', [[1.5, 2.5]], /^separator/, { separator: 'comma', header: '0' }, [[5, 5]]],
  ['1,5 2,5\n3,5 4,5', [[1.5, 3.5], [2.5, 4.5]], /^separator/, { separator: 'spaces' }, [[1.5, 3.5], [2.5, 4.5]]],
  ['1,234.5\n7', [[1234.5, 7]], /^separator/, { separator: 'none' }, [[1234.5, 7]]],
  ['1,000,000', [[1e6]], /^separator/, { separator: 'comma' }, [[1, 0, 0]]],
  ['999\n1 234\n7', [[999, 1234, 7]], /^separator: “1 234”/, { separator: 'none' }, [[999, 1234, 7]]],
  ['100 200 300', [[100, 200, 300]], /^separator/, { separator: 'none' }, [[100200300]]],
  ['a\tb\nx\t1,250', [[1250]], /^decimal: “1,250” could be 1250 or 1.250/, { decimal: 'comma' }, [[1.25]]],
  ['a;b\nx;1.250', [[1.25]], /^decimal/, { decimal: 'comma' }, [[1250]]],
  ['a;b\nx;1,5\ny;4.5', [[NaN, 4.5]], /^decimal: “1,5” has a decimal comma, but “4.5”/, { decimal: 'comma' }, [[1.5, NaN]]],
  ['Month,2024\nJan,5', [[5]], /^header: Line 1 could be data/, { header: '0' }, [[2024, 5]]],
  ['nm,400,500\n1,2,3', [[1], [2], [3]], /^header/, { header: '0' }, [[NaN, 1], [400, 2], [500, 3]]],
  ['Name,2023,2024\nA,2010,5', [[2010], [5]], /^header/, { header: '0' }, [[2023, 2010], [2024, 5]]],
  ['key,1,2\na,5,6', [[1, 5], [2, 6]], /^header/, { header: '1' }, [[5], [6]]],
  ['Mon,0\nTue,5', [[0, 5]], /^header/, { header: '1' }, [[5]]],
  ['0\n1.5\n2.5', [[0, 1.5, 2.5]], /^header/, { header: '1' }, [[1.5, 2.5]]],
];
for (const [text, first, doubt, choices, second] of DOUBTFUL) {
  test(`${JSON.stringify(text)} has two readings, and a choice settles it`, () => {
    assert.deepEqual(columnsOf(text), first);
    assert.match(doubtsOn(text), doubt);
    assert.deepEqual([columnsOf(text, choices), doubtsOn(text, choices)], [second, '']);
  });
}

// prettier-ignore
const GAPS = [
  ['a,b,c\n1,,3\n4,5,6', [[1, 4], [NaN, 5], [3, 6]], /^1 gap in “b”, read as NaN: an empty cell on line 2\./],
  ['a,b\n1,n/a\n2,3', [[1, 2], [NaN, 3]], /“n\/a” on line 2/],
  ['time,temp\ns,°C\n1,20\n2,21', [[NaN, 1, 2], [NaN, 20, 21]], /^2 gaps in “time”, “temp”, read as NaN: “s” on line 2 is the first/],
  ['a,b\n1,high\n2,high\n3,4', [[1, 2, 3], [NaN, NaN, 4]], /^2 gaps/],
  ['a,b,c\n1,,3', [[1], [NaN], [3]], /^1 gap/],
  ['a,b\n1,2\n,\n3,4', [[1, NaN, 3], [2, NaN, 4]], /^2 gaps/],
  ['a,b\n"two\nlines",1\nx,\ny,3', [[1, NaN, 3]], /on line 4/],
  ['Mon,\nTue,5', [[NaN, 5]], /on line 1/],
  ['1\t\n\t2', [[1, NaN], [NaN, 2]], /^2 gaps/],
  ['level\n1\n\n3', [[1, NaN, 3]], /on line 3/],
  ['level\nabout 20\n3', [[NaN, 3]], /“about 20”/],
  ['#NUM!\n1\n2', [[NaN, 1, 2]], /“#NUM!” on line 1/],
  ['1\n2\n3kg', [[1, 2, NaN]], /“3kg”/],
  ['1, , 3', [[1, NaN, 3]], /^1 gap/],
  ['1, 2, x', [[1, 2, NaN]], /“x”/],
  ['0x10 2', [[NaN, 2]], /“0x10”/],
  ['[1, null]', [[1, NaN]], /^1 gap/],
];
for (const [text, columns, note] of GAPS) {
  test(`${JSON.stringify(text)} has its gaps in place`, () => {
    assert.deepEqual(columnsOf(text), columns);
    assert.match(notesOn(text), note);
  });
}

// prettier-ignore
const RAGGED = [
  ['1\t2\t3\n4\t5\n7\t8\t9', [[1, 4, 7], [2, 5, 8], [3, NaN, 9]], 'Line 2 has 2 cells, but others have 3.'],
  ['1 2 3\n4 6\n7 8 9', [[1, NaN, 7], [2, NaN, 8], [3, NaN, 9]], 'Line 2 has 2 cells, but others have 3.'],
  ['a,b\n1,2\n3,4,5', [[1, NaN], [2, NaN]], 'Line 3 has 3 cells, but the header has 2.'],
  ['a,b\n1,2,5\n3,4,5', [[1, 3], [2, 4], [5, 5]], 'Line 2 has 3 cells, but the header has 2.'],
];
for (const [text, columns, doubt] of RAGGED) {
  test(`${JSON.stringify(text)} has a row that does not fit, and no cell moves`, () => {
    assert.deepEqual([columnsOf(text), doubtsOn(text)], [columns, `separator: ${doubt}`]);
  });
}

const REFUSALS = [
  ['a,b\n1,2\n3,"4\n5,6', /Line 3: a quotation mark/],
  ['12,5°C\n13,5°C', /No cell is a number. The first is “12,5°C”/],
  ['[]', /no numbers/],
  ['[{"t": 1, "v": 2}]', /JSON with named fields/],
  ['{"t": 1}\n{"t": 2}', /JSON with named fields/],
  ['<!DOCTYPE html>\n<p>1, 2', /HTML or XML/],
  ['<table><tr><td>1</td></tr></table>', /HTML or XML/],
  [`${'a,'.repeat(9000)}a\n${'1,2.5\n'.repeat(9000)}`, /differ too much in length/],
];
for (const [text, message] of REFUSALS) {
  test(`${JSON.stringify(text.slice(0, 30))} is refused with its cause`, () =>
    assert.match(readText(text).problem, message));
}

const FROM_PANDAS = JSON.parse(readFileSync(new URL('from-pandas.json', import.meta.url)));
for (const { call, text, columns, header } of FROM_PANDAS) {
  test(`what pandas writes for ${call} gives its columns`, () => {
    if (header) assert.match(doubtsOn(text), /^header/);
    assert.deepEqual(
      columnsOf(text, { header }),
      columns.map((column) => column.map((value) => value ?? NaN)),
    );
  });
}
