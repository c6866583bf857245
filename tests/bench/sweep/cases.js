// Every operation, in each common dtype, layout and size. `make()` gives our call and the loop, both with `out`.
import * as lanewise from '../../../js/dist/index.js';
import { between, N, tiled, whole } from '../cases/operands.js';
import { ALONG, ELEMENTWISE, OF_VECTORS } from './loops.js';

const DTYPES = ['float32', 'float64', 'int32', 'uint8'];
const SIZES = [128, 10_000, N];
const [SHORT_ROW, ROW] = [4, 16];

const { reshape, slice, transpose } = lanewise;
const everyOther = (x) => slice(x, [null, null, 2]);

/** The operands as views of vectors, where their elements lie in row r and column c, and how long a row is. */
const PAIRS = {
  dense: { x: 'i', y: 'i', views: (x, y) => [x, y] },
  strided: { x: '2 * i', y: 'i', step: 2, views: (x, y) => [everyOther(x), y] },
  'by a number': { x: 'i', y: '0', isBinary: true, views: (x, y) => [x, y.data[0]] },
  'by a row': {
    x: 'i',
    y: 'c',
    isBinary: true,
    width: () => ROW,
    views: (x, y) => [reshape(x, [-1, ROW]), slice(y, [0, ROW])],
  },
  'short rows, by a column': {
    x: 'i',
    y: 'r',
    isBinary: true,
    width: () => SHORT_ROW,
    views: (x, y) => [reshape(x, [-1, SHORT_ROW]), reshape(slice(y, [0, x.size / SHORT_ROW]), [-1, 1])],
  },
  transposed: {
    x: 'c * rows + r',
    y: 'i',
    width: (size) => (size === 128 ? ROW : Math.sqrt(size)),
    views: (x, y, width) => [transpose(reshape(x, [width, -1])), reshape(y, [-1, width])],
  },
};

/** The shape, the axis, and where element j of a line lies if the lines are `n` long. */
const LINES = {
  dense: { shape: [-1], axis: 0, at: () => 'j' },
  strided: { shape: [-1], axis: 0, step: 2, at: () => 'j' },
  'short rows': { shape: [-1, SHORT_ROW], axis: 1, at: (n) => `line * ${n} + j` },
  columns: { shape: [-1, ROW], axis: 0, at: () => `j * ${ROW} + line` },
};

const valuesOf = (dtype, size) => tiled(dtype.includes('int') ? whole(1, 7) : between(0.01, 1), [size], dtype)();

/** Our call, and the loop of that body over the same data. Both fill a result of the dtype that ours gives. */
function paired(call, body, x, y) {
  const out = call(undefined);
  const isLong = out.data instanceof BigInt64Array || out.data instanceof BigUint64Array;
  const own = new (isLong ? Float64Array : out.data.constructor)(out.size);
  const loop = new Function('out', 'x', 'y', body);
  return { ours: () => call(out), loop: () => loop(own, x.data, y.data) ?? own };
}

function elementwise(name, [element, call], layout, dtype, size) {
  const [x, y] = [valuesOf(dtype, size * (layout.step ?? 1)), valuesOf(dtype, size)];
  const width = layout.width?.(size) ?? size;
  const [a, b] = layout.views(x, y, width);
  const operands = /\bb\b/.test(element) ? [a, b] : [a];
  const body = `for (let r = 0, i = 0, rows = ${size / width}; r < rows; r++) for (let c = 0; c < ${width}; c++, i++) {
    const a = x[${layout.x}]${operands.length > 1 ? `, b = y[${layout.y}]` : ''}; out[i] = ${element}; }`;
  const target = name === 'assign' ? lanewise.tensor(a) : undefined;
  const ours = call
    ? (out = target) => call(lanewise, a, b, out)
    : operands.length > 1
      ? (out) => lanewise[name](a, b, { out })
      : (out) => lanewise[name](a, { out });
  return paired(ours, body, x, y);
}

function alongLines(name, [work, call], { shape, axis, step = 1, at }, dtype, size) {
  const x = valuesOf(dtype, size * step);
  const y = valuesOf(name in OF_VECTORS ? 'int32' : dtype, size);
  const [a, b] = [step > 1 ? everyOther(x) : reshape(x, shape), reshape(y, shape)];
  const length = a.shape[axis];
  const places = { X: `x[${step} * (${at(length)})]`, Y: `y[${at(length)}]` };
  Object.assign(places, { OUT: `out[${at(length)}]`, SHORTER: `out[${at(length - 1)}]` });
  const line = work
    .replace(/\b(X|Y|OUT|SHORTER)\((.*?)\)/g, (_, place, j) => places[place].replace('j', `(${j})`))
    .replaceAll('EACH', 'for (let j = 0; j < length; j++)');
  const body = `const length = ${length}; for (let line = 0; line < ${size / length}; line++) { ${line} }`;
  return paired((out) => (call ? call(lanewise, a, b, out, axis) : lanewise[name](a, { axis, out })), body, x, y);
}

function* listCases(dtype, size) {
  const kind = dtype.includes('int') ? 'integers' : 'floats';
  const families = [
    [{ ...ELEMENTWISE.any, ...ELEMENTWISE[kind] }, PAIRS, elementwise],
    [{ ...ALONG.any, ...ALONG[kind] }, LINES, alongLines],
    [OF_VECTORS, { dense: LINES.dense, strided: LINES.strided }, alongLines],
  ];
  for (const [operations, layouts, make] of families) {
    for (const [name, given] of Object.entries(operations)) {
      const loop = [given].flat();
      for (const [label, layout] of Object.entries(layouts)) {
        if (layout.isBinary && !/\bb\b/.test(loop[0])) continue;
        yield { name: `${name}, ${dtype}, ${label}, ${size}`, size, make: () => make(name, loop, layout, dtype, size) };
      }
    }
  }
}

export const CASES = SIZES.flatMap((size) => DTYPES.flatMap((dtype) => [...listCases(dtype, size)]));
