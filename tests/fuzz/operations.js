// One row for each operation.
//   family      Programs draw from a few families each, so that like meets like.
//   draw        (x, choices) gives the arguments for a call on x, where the last may be its options. See Choices.
//   reference   See references.js.
//   weight      How often it is drawn, within its family.
//   hasOut      Whether it takes `out`; true unless it is a view.
//   isView      Its result may share x's memory, so the oracle gives it no copy.
//   isNoOut     Its result, and views of that, cannot be written to.
//   writesFirst Its first argument is its `out`.
//   parts       The names of its results, if it has several.
//   needsValues The result's shape depends on values, which `compile` refuses.
import { randomOrder, randomRanges } from '../reference/views.js';
import { ASSEMBLE_ROWS } from './assemble-rows.js';
import { drawPut, drawTakeAlongAxis } from './picks.js';
import * as reference from './references.js';
import { SELECT } from './select.js';

const rows = (family, draw, references, traits) =>
  Object.entries(references).map(([name, own]) => [name, { family, draw, reference: own, ...traits }]);
const byName = (names, referenceFor) => Object.fromEntries(names.split(' ').map((name) => [name, referenceFor(name)]));
const { real, steep } = reference;

const unary = (x, c) => [x, { dtype: c.rarely(c.dtype()) }];
const binary = (x, c) => {
  const { pair, axis } = c.pair(x);
  return [...pair, { axis, dtype: c.rarely(c.dtype()) }];
};
const comparison = (x, c) => {
  const { pair, axis } = c.pair(x);
  return [...pair, { axis }];
};
const along = (x, c, axis = c.axes(x)) => ({ axis, keepdims: c.random.below(4) > 0 });
const edge = (x, c) =>
  c.random.pick([undefined, undefined, undefined, () => c.number(), () => c.tensor([], x.dtype)])?.();
const VIEW = { isView: true, hasOut: false };

export const OPERATIONS = Object.fromEntries([
  ...rows('elementwise', unary, {
    abs: reference.abs,
    neg: real((x) => -x, 0),
    sign: real((x) => (x === 0 ? 0 : Math.sign(x)), 0),
    floor: real(Math.floor, 0),
    ceil: real(Math.ceil, 0),
    round: reference.round,
    sqrt: real(Math.sqrt, 0),
    exp: real(Math.exp),
    exp2: real((x) => 2 ** x),
    expm1: real(Math.expm1),
    log: real(Math.log),
    log2: real(Math.log2),
    log10: real(Math.log10),
    log1p: real(Math.log1p),
    tanh: real(Math.tanh, 6),
    sigmoid: real((x) => (x < 0 ? Math.exp(x) / (1 + Math.exp(x)) : 1 / (1 + Math.exp(-x))), 6),
    ...byName('sin cos tan asin acos atan', (name) => steep(Math[name])),
    erf: reference.erf,
  }),
  ...rows(
    'elementwise',
    binary,
    byName('atan2 hypot', (name) => steep(Math[name], 2)),
  ),
  ...rows('elementwise', binary, byName('add sub mul div pow', reference.binary), { weight: 6 }),
  ...rows('elementwise', binary, byName('minimum maximum', reference.binary), { weight: 2 }),
  ...rows('elementwise', binary, { floorDiv: reference.floorDivision(0), mod: reference.floorDivision(1) }),
  ...rows(
    'elementwise',
    comparison,
    byName('equal notEqual less lessEqual greater greaterEqual', reference.comparison),
  ),
  ...rows(
    'elementwise',
    (x, c) => [
      x,
      c.random.below(2) ? c.number() : c.tensor(c.random.pick([[], [1], [1, 1]])),
      { dtype: c.rarely(c.dtype()) },
    ],
    { pows: reference.pows },
    { weight: 2 },
  ),
  ...rows(
    'elementwise',
    (x, c) => [...c.shuffled([x, c.partner(x), c.partner(x)]), { dtype: c.rarely(c.dtype()) }],
    { where: reference.where, clamp: reference.clamp },
    { weight: 3 },
  ),
  ...rows(
    'elementwise',
    (x, c) => [x, c.dtype(), { rounding: c.random.pick([undefined, 'trunc', 'nearest']), saturate: c.rarely(true) }],
    { cast: reference.cast },
    { weight: 5 },
  ),

  ...rows(
    'reductions',
    (x, c) => [x, { ...along(x, c), dtype: c.rarely(c.dtype()) }],
    { sum: reference.sum, mean: reference.mean },
    { weight: 3 },
  ),
  ...rows(
    'reductions',
    (x, c) => [x, along(x, c)],
    { max: reference.extreme(1), min: reference.extreme(-1) },
    { weight: 2 },
  ),
  ...rows(
    'reductions',
    (x, c) => [...c.shuffled([x, c.partner(x)]), { ...along(x, c), axis: c.axis(x), dtype: c.rarely(c.dtype()) }],
    { vecdot: reference.vecdot },
    { weight: 3 },
  ),
  ...rows('reductions', (x, c) => [x, { ...along(x, c), axis: c.axis(x) }], {
    argmax: reference.extremeIndex(1),
    argmin: reference.extremeIndex(-1),
  }),

  ...rows('series', (x, c) => [x, { axis: c.axis(x), dtype: c.rarely(c.dtype()) }], { cumsum: reference.cumsum }),
  ...rows(
    'series',
    (x, c) => [x, { axis: c.axis(x), n: c.rarely(c.random.below(4)), prepend: edge(x, c), append: edge(x, c) }],
    { diff: reference.diff },
  ),
  ...rows('series', (x, c) => [x, { prepend: edge(x, c), dtype: c.rarely('int64') }], {
    adjacentDifference: reference.adjacentDifference,
  }),
  ...rows('series', (x, c) => [x, c.indices(), { axis: c.axis(x) }], { take: reference.take }),
  ...rows('series', drawTakeAlongAxis, { takeAlongAxis: reference.takeAlongAxis }),
  ...rows('series', drawPut, { put: reference.put }, { hasOut: false, writesFirst: true }),
  ...rows(
    'series',
    (x) => [x, { inverse: true }],
    { uniqueConsecutive: undefined },
    { hasOut: false, needsValues: true, parts: ['values', 'counts', 'starts', 'inverse'] },
  ),

  ...Object.entries(SELECT),

  ...rows(
    'views',
    (x, c) => [x, ...(c.random.below(4) ? x.shape.map((n) => c.range(n)) : randomRanges(x.shape, c.random))],
    { slice: reference.slice },
    { ...VIEW, weight: 4 },
  ),
  ...rows(
    'views',
    (x, c) => [x, randomOrder(x.shape, c.random)],
    { transpose: reference.transpose },
    { ...VIEW, weight: 3 },
  ),
  ...rows('views', (x, c) => [x, c.reshaped(x)], { reshape: reference.sameValues }, { ...VIEW, weight: 4 }),
  ...rows('views', (x) => [x], { tensor: reference.sameValues }, VIEW),
  ...ASSEMBLE_ROWS,
]);

/** The exports that compute nothing from tensors. */
export const NOT_OPERATIONS =
  'broadcastShapes compile computeDtype createArena dtypeOf fromBytes fuse init resultDtype'.split(' ');
