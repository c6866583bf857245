import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { decode, STORAGE } from '../reference/dtypes.js';
import { assertValues, layOut, randomMemory } from './layouts.js';

/**
 * Lays the inputs out at random, makes the call, and checks its result and that nothing else changed.
 * `out` is absent, separate, an input itself, or anywhere in an input's memory.
 */
export function checkCall(call, inputs, expected, random, memory = randomMemory(random)) {
  const laid = inputs.map(({ dtype, shape, values }) => {
    const layout = layOut(dtype, shape, memory, random);
    layout.write(values);
    return layout;
  });
  const { dtype, shape } = expected;
  const host = random.below(inputs.length);
  const fitsHost = inputs[host].dtype === dtype && String(inputs[host].shape) === String(shape);
  const overlapping = (length) => (length <= laid[host].bytes.length ? laid[host].bytes : memory(length));
  const out = random.pick([
    () => undefined,
    () => layOut(dtype, shape, memory, random),
    () => (fitsHost ? laid[host] : undefined),
    () => layOut(dtype, shape, overlapping, random),
  ])();
  const untouched = () => [out?.guards(), ...laid.map(({ bytes }) => bytes !== out?.bytes && Buffer.from(bytes))];
  const before = untouched();

  const result = call(...laid.map(({ operand }) => operand), out ? { out: out.operand } : {});
  assert.equal(result.dtype, dtype);
  assert.deepEqual(result.shape, shape);
  assert.equal(result.data.constructor, STORAGE[dtype]);
  if (out) assert.equal(result.data, out.operand.data ?? out.operand);
  else if (dtype === 'bool') assert.ok(result.data.every((byte) => byte <= 1));
  assertValues(out ? out.read() : decode(result), expected.values, dtype, expected.places);
  assert.ok(isDeepStrictEqual(untouched(), before), 'memory outside of out has changed');
}
