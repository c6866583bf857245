// What a program should do: each call alone, on dense copies, with its result then copied to where `out` lies.
import assert from 'node:assert/strict';
import { assertValues } from '../node/layouts.js';
import { decode, STORAGE } from '../reference/dtypes.js';
import { sizeOf } from '../reference/shapes.js';
import { invoke, isRefusal, operandsOf, resolve } from './calls.js';
import { denseCopy, isNaNAt, isTensor, layoutOf, scatter } from './elements.js';
import { layOut, overlap, planMemory } from './memory.js';
import { OPERATIONS } from './operations.js';
import { apart } from './package.js';

/** The references are slow. */
const MOST_REFERENCE_ELEMENTS = 40;
/** A change of one shape can make operands broadcast to far more than they did. */
const MOST_ELEMENTS = 1 << 20;

const copied = (x) => (isTensor(x) ? denseCopy(x) : x);
const repeatsElements = ({ shape, strides }) => strides.some((stride, axis) => stride === 0 && shape[axis] > 1);

function broadcastSize(operands) {
  const shapes = operands.filter(isTensor).map((x) => layoutOf(x).shape);
  const rank = Math.max(0, ...shapes.map(({ length }) => length));
  return sizeOf(Array.from({ length: rank }, (_, k) => Math.max(...shapes.map((shape) => shape.at(-1 - k) ?? 1))));
}

function checkReference(call, values, result, tally) {
  const { reference } = OPERATIONS[call.op];
  const tensors = [result, ...operandsOf(call).map((name) => values[name])].filter(isTensor).map(layoutOf);
  const isKnown = ({ dtype, shape }) => dtype in STORAGE && sizeOf(shape) <= MOST_REFERENCE_ELEMENTS;
  if (!reference || !tensors.every(isKnown) || (!isTensor(values[operandsOf(call)[0]]) && tensors.length === 1)) return;
  const listed = (x) => (isTensor(x) ? { ...denseCopy(x), values: decode(denseCopy(x)) } : x);
  const expected = reference(result.dtype, ...resolve(call.args, (name) => listed(values[name])));
  if (!expected) return;
  try {
    assert.deepEqual(result.shape, expected.shape ?? result.shape);
    assertValues(listed(result).values, expected.values, result.dtype, expected.places);
  } catch (error) {
    throw new Error(`${call.name} differs from the reference: ${error.message}`, { cause: error });
  }
  tally(`reference ${call.op}`);
}

/** Makes the call on copies. What is written to `out` is as if every input had been read first. */
function callApart(call, values) {
  if (OPERATIONS[call.op].isView) return invoke(apart, call, (name) => values[name]);
  const out = call.out && denseCopy(values[call.out]);
  return invoke(apart, call, (name) => copied(values[name]), ArrayBuffer.isView(values[call.out]) ? out.data : out);
}

/**
 * Gives `program` less the calls whose outcome is not settled, with each refusal noted at its call. With it come the
 * `values` by name, what was `read` on the way, the `regions` at the end, and the input or result that is each `home`.
 */
export function consultOracle(program, tally) {
  const memory = planMemory(program.inputs);
  const { places } = memory;
  const { operands: values, regions } = layOut(program.inputs, memory, apart);
  const homes = Object.fromEntries(Object.keys(values).map((name) => [name, program.inputs[name].sameAs ?? name]));
  const [calls, read, copies, barred] = [[], {}, new Set(), new Set()];
  const isPunned = (name) => {
    const place = places[homes[name]];
    return place && Object.values(places).some((other) => other.dtype !== place.dtype && overlap(other, place));
  };

  for (const call of program.calls) {
    const { name, out } = call;
    const operands = operandsOf(call);
    if (!operands.every((operand) => operand in values)) continue;
    if (broadcastSize(operands.map((operand) => values[operand])) > MOST_ELEMENTS) continue;
    if (
      out &&
      (!isTensor(values[out]) || copies.has(homes[out]) || barred.has(out) || repeatsElements(layoutOf(values[out])))
    )
      continue;
    let result;
    try {
      result = callApart(call, values);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      calls.push({ ...call, refusal: error.name });
      continue;
    }
    const target = out && layoutOf(values[out]);
    // A bare typed array takes any dtype that it can store.
    if (out && result.dtype !== target.dtype) continue;
    if (!(target?.data instanceof Uint8ClampedArray)) checkReference(call, values, result, tally);
    calls.push(call);
    tally(`call ${call.op}`);
    [values[name], homes[name]] = [result, name];
    if (out) {
      scatter(result.data, values[out]);
      const { buffer, byteOffset, length } = target.data;
      const data = new result.data.constructor(buffer, byteOffset, length);
      values[name] = values[out].strides || values[out].toArray ? values[out] : { ...result, data };
      homes[name] = homes[out];
      // The bits of a NaN are open, so nothing may go on to read them as another dtype.
      if (isPunned(out) && result.data.some((_, i) => isNaNAt(result.dtype, result.data, i))) break;
    } else if (OPERATIONS[call.op].isView) {
      const [x] = operands;
      if (OPERATIONS[call.op].isNoOut || barred.has(x)) barred.add(name);
      if (isTensor(values[x]) && layoutOf(result).data.buffer === layoutOf(values[x]).data.buffer)
        homes[name] = homes[x];
      else if (call.op === 'reshape') copies.add(name);
      if (sizeOf(result.shape) === 0) copies.add(homes[name]);
    }
    if (call.isRead) read[name] = denseCopy(values[name]);
  }
  const isSettled = (name) => isTensor(values[name]) && !isPunned(name);
  const returns = program.returns.filter(isSettled);
  const settled = calls.map(({ name }) => name).filter(isSettled);
  return { program: { ...program, calls, returns }, memory, values, read, regions, homes, settled };
}
