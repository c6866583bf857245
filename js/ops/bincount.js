// bincount. Totals of narrow floats come as doubles that are rounded to odd, and a second call rounds them.
import { readInteger, readOptions, readSettings } from '../arguments/options.js';
import { Plain } from '../arguments/plain.js';
import { binsRoutine, byteCountsRoutine } from '../routines/bins.js';
import { converted } from '../schedule/casts.js';
import { nodeOf } from '../schedule/nodes.js';
import { formatShape } from '../tensor/describe.js';
import { typeOfSize, TYPES } from '../tensor/dtypes.js';
import { checkedSize, sameShape } from '../tensor/shapes.js';
import { assertComputable, perform, readInput, tensorOf, rowOf } from './call.js';
import { Parameter } from './form.js';
import { adapted, constant, ownNode } from './promotion.js';
import { EXTREME_ALONG } from './reductions.js';

/**
 * @typedef {import('../schedule/nodes.js').Node} Node
 */

const call = 'bincount';
const OPTIONS = ['weights', 'minlength'];
const SETTINGS = ['minlength'];

/** @type {(ids: Node, isGreatest: boolean) => Node} */
const extremeOf = (ids, isGreatest) =>
  ids.size === 0
    ? constant(TYPES.int32, 0)
    : /** @type {import('./form.js').Outcome} */ (EXTREME_ALONG.build({ call, names: [], isGreatest }, [ids], {})).root;

/** @type {(input: import('./call.js').Input, shape: number[]) => Node} As 64 bits of their kind. */
function termsOf(input, shape) {
  assertComputable(call, 'weights', input);
  const weights = ownNode(call, 'weights', input);
  const { kind, name } = weights.type;
  if (kind === 'complex') throw new TypeError(`${call}: weights is ${name}; pass integers, floats or bools`);
  if (!sameShape(weights.shape, shape)) {
    throw new RangeError(
      `${call}: weights has shape ${formatShape(weights.shape)}, and ids has ${formatShape(shape)}; give one for each id`,
    );
  }
  return converted(weights, typeOfSize(kind === 'bool' ? 'int' : kind, 8));
}

const TOTAL = /* @__PURE__ */ rowOf(
  call,
  (_, [given, weights], { minlength: option = 0 }) => {
    const ids = given instanceof Parameter ? adapted(call, 'ids', given, TYPES.int32, 'pass whole numbers') : given;
    if (!ids.type.isExact) throw new TypeError(`${call}: ids is ${ids.type.name}; pass integers, or cast it first`);
    if (ids.shape.length !== 1) {
      throw new RangeError(`${call}: ids has shape ${formatShape(ids.shape)}; give it one axis, by reshape(ids, [-1])`);
    }
    const minlength = checkedSize(call, 'the result', [readInteger(call, 'minlength', option, 0)]);
    if (!weights && ids.type === TYPES.uint8)
      return { root: nodeOf(TYPES.int32, [], [ids], { routine: byteCountsRoutine(minlength) }), isOpen: true };
    const terms = weights ? [termsOf(weights, ids.shape)] : [];
    const type = terms[0]?.type ?? TYPES.int32;
    const isNarrow = !!weights && !(weights instanceof Parameter) && weights.type.bytes < 8;
    const inputs = [extremeOf(ids, false), extremeOf(ids, true), converted(ids, TYPES.int32), ...terms];
    return { root: nodeOf(type, [], inputs, { routine: binsRoutine(type, minlength, isNarrow) }), isOpen: true };
  },
  true,
);

const NARROW = /* @__PURE__ */ rowOf(call, (_, [totals], { dtype }) =>
  converted(/** @type {Node} */ (totals), TYPES[/** @type {keyof TYPES} */ (dtype)]),
);

/** @type {(ids: unknown, options?: unknown) => unknown} */
export function bincount(ids, options) {
  const known = readOptions(call, options, OPTIONS);
  const settings = readSettings(known, SETTINGS, undefined, undefined);
  const operand = readInput(call, 'ids', ids);
  const given = known.weights;
  const weights = given === undefined ? undefined : readInput(call, 'weights', given);
  const totals = perform(TOTAL, [operand, weights], settings);
  const type = weights instanceof Plain ? undefined : weights?.type;
  const isNarrow = type && !type.isExact && type.bytes < 8;
  return tensorOf(isNarrow ? perform(NARROW, [totals], { dtype: type.name }, undefined, null) : totals);
}
