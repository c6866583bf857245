// Rows against queries. Times are for each product.
import { row } from './jobs.js';
import { between, tiled, whole } from './operands.js';

const ROWS = [50_000, 384];
const signed = between(-1, 1);
const bytes = whole(-127, 127);

/** Two products a turn, into sums of their own, unless the sums are of integers. */
function loopOf(dtype, queries, rows, length) {
  const sum =
    dtype === 'int8'
      ? `let sum = 0; for (let i = 0; i < ${length}; i++) sum = (sum + Math.imul(x[at + i], y[from + i])) | 0;`
      : `let sum = 0, odd = 0;
        for (let i = 0; i < ${length}; i += 2) { sum += x[at + i] * y[from + i]; odd += x[at + i + 1] * y[from + i + 1]; }
        sum += odd;`;
  return `for (let row = 0; row < ${rows}; row++) for (let query = 0; query < ${queries}; query++) {
    const at = row * ${length}, from = query * ${length};
    ${sum}
    out[query * ${rows} + row] = ${dtype === 'int8' ? 'BigInt(sum)' : 'sum'};
  }`;
}

function scores(name, dtype, [rows, length], queries, more) {
  const draw = dtype === 'int8' ? bytes : signed;
  const inputs = [
    tiled(draw, rows > 1 ? [rows, length] : [length], dtype),
    draw(queries > 1 ? [queries, 1, length] : [length], dtype),
  ];
  const loop = loopOf(dtype, queries, rows, length);
  const slack = dtype === 'int8' ? 0 : 1e-4;
  return row(`vecdot ${dtype}, ${name}`, 'vecdot', inputs, { loop, slack, elements: queries * rows * length, ...more });
}

export const SCORES = [
  scores('50,000 rows of 384', 'float32', ROWS, 1, { isHeadline: true, isMemoryBound: true }),
  scores('50,000 rows of 384', 'int8', ROWS, 1, { isMemoryBound: true }),
  scores('5,000 rows of 384, 8 queries', 'float32', [5000, 384], 8),
  scores('5,000 rows of 384', 'float64', [5000, 384], 1),
  scores('two vectors of 768', 'float32', [1, 768], 1),
];
