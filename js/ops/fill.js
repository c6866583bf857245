// assign, full and arange.
import { readInteger, readOptions, readSettings, readShape, readType } from '../arguments/options.js';
import { fits } from '../arguments/plain.js';
import { clamped, converted } from '../schedule/casts.js';
import { kernelOf } from '../schedule/kernels.js';
import { copied } from '../schedule/nodes.js';
import { formatShape } from '../tensor/describe.js';
import { commonType, TYPES } from '../tensor/dtypes.js';
import { checkedSize } from '../tensor/shapes.js';
import { arithmetic } from './arithmetic.js';
import { deliver, perform, readInput, readOut, rowOf } from './call.js';
import { assertKeepsImaginary } from './cast.js';
import { Parameter } from './form.js';
import { adapted, constant, reshaped, typeOf } from './promotion.js';
import { alongAxes } from './reductions.js';

/**
 * @typedef {import('../schedule/nodes.js').Node} Node
 * @typedef {import('../tensor/dtypes.js').Type} Type
 */

const DTYPE = ['dtype'];

/**
 * An operand as `type`, which must hold it.
 * @type {(call: string, name: string, input: import('./call.js').Input, type: Type) => Node}
 */
export function fitted(call, name, input, type) {
  if (input instanceof Parameter) return converted(adapted(call, name, input, type, 'use a dtype that does'), type);
  if (input.type === type || commonType(input.type, type) === type) return converted(input, type);
  throw new TypeError(`${call}: ${name} is ${input.type.name}, which ${type.name} may not hold; cast it first`);
}

/**
 * An operand as a target of `type` takes it. A canvas takes any real value.
 * @type {(call: string, name: string, input: import('./call.js').Input, type: Type, isCanvas?: boolean) => Node}
 */
export function written(call, name, input, type, isCanvas) {
  if (!isCanvas || typeOf(input).kind === 'complex') return fitted(call, name, input, type);
  return clamped(input instanceof Parameter ? input.heldFor(TYPES.float64) : input);
}

/** @type {(call: string, name: string, x: Node, shape: number[]) => Node} */
function broadcastTo(call, name, x, shape) {
  const extra = x.shape.length - shape.length;
  if (x.shape.every((length, axis) => length === 1 || length === shape[axis - extra]))
    return copied(extra > 0 ? reshaped(x, x.shape.slice(extra)) : x, x.type, shape);
  throw new RangeError(
    `${call}: ${name} has shape ${formatShape(x.shape)}, which does not broadcast to ${formatShape(shape)}`,
  );
}

const ASSIGN = /* @__PURE__ */ rowOf('assign', ({ call }, [input], settings) => {
  const { type, shape, clamps } = /** @type {{ type: Type, shape: number[], clamps?: boolean }} */ (settings);
  return broadcastTo(call, 'source', written(call, 'source', input, type, clamps), shape);
});

/** @type {(target: unknown, source: unknown) => unknown} */
export function assign(target, source) {
  const operand = readInput('assign', 'source', source);
  const view = readOut('assign', target, 'target');
  perform(ASSIGN, [operand], { type: view.type, shape: view.shape }, view);
  return target;
}

const FULL = /* @__PURE__ */ rowOf('full', ({ call }, [input], { shape: given, dtype }) => {
  const shape = readShape(call, 'shape', typeof given === 'number' ? [given] : given);
  const type = dtype === undefined ? typeOf(input) : readType(call, 'dtype', dtype);
  checkedSize(call, 'the result', shape);
  assertKeepsImaginary(call, typeOf(input), type);
  return broadcastTo(
    call,
    'value',
    input instanceof Parameter ? fitted(call, 'value', input, type) : converted(input, type),
    shape,
  );
});

/** @type {(shape: unknown, value: unknown, options?: unknown) => unknown} */
export function full(shape, value, options) {
  const settings = readSettings(readOptions('full', options, DTYPE), DTYPE, 'shape', shape);
  return deliver(FULL, [readInput('full', 'value', value)], settings, undefined);
}

const ARANGE = /* @__PURE__ */ rowOf('arange', ({ call }, _, { count: given, dtype = 'int32' }) => {
  const { int64 } = TYPES;
  const count = checkedSize(call, 'the result', [readInteger(call, 'count', given, 0)]);
  const type = readType(call, 'dtype', dtype);
  const last = Math.max(0, count - 1);
  if (type.isExact ? !fits(last, type) : type.kind === 'float' && last > type.largest) {
    throw new RangeError(`${call}: count is ${count}, and ${type.name} does not hold ${last}; choose a wider dtype`);
  }
  const one = constant(int64, 1n);
  const counted = alongAxes(call, kernelOf('cumsum', 'int64'), int64, copied(one, int64, [count]), [true], 0);
  return converted(converted(arithmetic(call, 'sub', [counted, one], int64), TYPES.int32), type);
});

/** @type {(count: unknown, options?: unknown) => unknown} */
export const arange = (count, options) =>
  deliver(ARANGE, [], readSettings(readOptions('arange', options, DTYPE), DTYPE, 'count', count), undefined);
