// The loop that a user would write for each operation, as text, so that each case gets a function of its own.
const MATH = 'exp expm1 log log2 log10 log1p sqrt tanh sin cos tan asin acos atan'.split(' ');
const ofMath = (names, operands) => Object.fromEntries(names.map((name) => [name, `Math.${name}(${operands})`]));

/** An element of the result, from the elements `a` and `b`. JS has no `erf`. */
export const ELEMENTWISE = {
  any: {
    add: 'a + b',
    sub: 'a - b',
    mul: 'a * b',
    div: 'a / b',
    floorDiv: 'Math.floor(a / b)',
    mod: 'a - b * Math.floor(a / b)',
    minimum: 'Math.min(a, b)',
    maximum: 'Math.max(a, b)',
    equal: 'a === b ? 1 : 0',
    notEqual: 'a !== b ? 1 : 0',
    less: 'a < b ? 1 : 0',
    lessEqual: 'a <= b ? 1 : 0',
    greater: 'a > b ? 1 : 0',
    greaterEqual: 'a >= b ? 1 : 0',
    neg: '-a',
    ...ofMath(['abs', 'sign'], 'a'),
    clamp: ['Math.min(Math.max(a, 1), b)', (lw, x, y, out) => lw.clamp(x, 1, y, { out })],
    where: ['a ? b : 0', (lw, x, y, out) => lw.where(x, y, 0, { out })],
    assign: ['a', (lw, x, _, out) => lw.assign(out, x)],
    'cast to float32': ['a', (lw, x, _, out) => lw.cast(x, 'float32', { out })],
    'cast to int32': ['a', (lw, x, _, out) => lw.cast(x, 'int32', { out })],
  },
  floats: {
    ...ofMath([...MATH, 'floor', 'ceil', 'round'], 'a'),
    ...ofMath(['pow', 'atan2'], 'a, b'),
    exp2: '2 ** a',
    sigmoid: '1 / (1 + Math.exp(-a))',
    hypot: 'Math.sqrt(a * a + b * b)',
  },
  integers: {
    bitwiseAnd: 'a & b',
    bitwiseOr: 'a | b',
    bitwiseXor: 'a ^ b',
    bitwiseNot: '~a',
    leftShift: 'a << b',
    rightShift: 'a >> b',
  },
};

const extreme = (order, result) =>
  `let best = X(0), at = 0; EACH { const a = X(j); if (a ${order} best) best = a, at = j; } out[line] = ${result};`;
const softmax = (result) => `let most = -Infinity, total = 0; EACH if (X(j) > most) most = X(j);
  EACH total += OUT(j) = Math.exp(X(j) - most); const log = Math.log(total); EACH OUT(j) = ${result};`;
const differences = 'for (let j = 1; j < length; j++)';

/** The work on one line of `length` elements. X(j), Y(j) and OUT(j) are along it, and EACH loops over it. */
export const ALONG = {
  any: {
    sum: 'let total = 0; EACH total += X(j); out[line] = total;',
    mean: 'let total = 0; EACH total += X(j); out[line] = total / length;',
    max: extreme('>', 'best'),
    min: extreme('<', 'best'),
    argmax: extreme('>', 'at'),
    argmin: extreme('<', 'at'),
    cumsum: 'let total = 0; EACH OUT(j) = total += X(j);',
    diff: `${differences} SHORTER(j - 1) = X(j) - X(j - 1);`,
    vecdot: [
      'let total = 0; EACH total += X(j) * Y(j); out[line] = total;',
      (lw, x, y, out, axis) => lw.vecdot(x, y, { axis, out }),
    ],
  },
  floats: { softmax: softmax('OUT(j) / total'), logSoftmax: softmax('X(j) - most - log') },
  integers: {},
};

/** Whole loops over a vector, with small integers `y` beside it. One that returns an array gives a fresh result. */
export const OF_VECTORS = {
  adjacentDifference: [
    'for (let j = 1; j < length; j++) out[j] = X(j) !== X(j - 1) ? 1 : 0;',
    (lw, x, _, out) => lw.adjacentDifference(x, { out }),
  ],
  take: ['EACH out[j] = X(y[j]);', (lw, x, y, out) => lw.take(x, y, { out })],
  put: ['EACH out[y[j]] = X(j);', (lw, x, y, out) => lw.put(out ?? lw.full(x.shape, 0, { dtype: x.dtype }), y, x)],
  pad: ['EACH out[j + 1] = X(j);', (lw, x, _, out) => lw.pad(x, 1, { out })],
  concat: ['EACH out[j] = out[length + j] = X(j);', (lw, x, _, out) => lw.concat([x, x], { out })],
  compress: [
    'const kept = new x.constructor(length); let n = 0; EACH if (y[j] > 3) kept[n++] = X(j); return kept.slice(0, n);',
    (lw, x, y) => lw.compress(lw.greater(y, 3), x),
  ],
  nonzero: [
    'const found = new Int32Array(length); let n = 0; EACH if (X(j) !== 0) found[n++] = j; return found.slice(0, n);',
    (lw, x) => lw.nonzero(x)[0],
  ],
  uniqueConsecutive: [
    `const kept = new x.constructor(length), counts = new Int32Array(length); let n = -1;
     EACH { if (n < 0 || X(j) !== kept[n]) kept[++n] = X(j); counts[n]++; }
     counts.slice(0, n + 1); return kept.slice(0, n + 1);`,
    (lw, x) => lw.uniqueConsecutive(x).values,
  ],
  bincount: [
    'const totals = new Float64Array(8); EACH totals[y[j]] += X(j); return totals;',
    (lw, x, y) => lw.bincount(y, { weights: x, minlength: 8 }),
  ],
  topk: [
    `const best = new x.constructor(4); EACH { const a = X(j); let k = 3; if (a <= best[3]) continue;
     for (; k > 0 && a > best[k - 1]; k--) best[k] = best[k - 1]; best[k] = a; } return best;`,
    (lw, x) => lw.topk(x, 4).values,
  ],
};
