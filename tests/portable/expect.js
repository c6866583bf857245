// Assertions on bits. uvu's deep equality takes -0 for +0, and fails on NaN.
import * as assert from 'uvu/assert';

/** Text that differs whenever two values' bits do, but for a NaN's sign and payload, which the contract leaves open. */
function spell(value) {
  if (Array.isArray(value)) return `[${value.map(spell).join(', ')}]`;
  if (ArrayBuffer.isView(value)) return spell([...value]);
  if (typeof value === 'bigint') return `${value}n`;
  return Object.is(value, -0) ? '-0' : String(value);
}

export function same(actual, expected) {
  assert.is(spell(actual), spell(expected), `got ${spell(actual)}, not ${spell(expected)}`);
}

export function holds(tensor, dtype, values) {
  same(tensor.dtype, dtype);
  same(tensor.toArray(), values);
}

export function hasBits({ data }, bits) {
  const Words = { 2: Uint16Array, 4: Uint32Array, 8: BigUint64Array }[data.BYTES_PER_ELEMENT];
  same(new Words(data.buffer, data.byteOffset, data.length), bits);
}

export function refuses(call, Fault, message) {
  const isExpected = (error) => error instanceof Fault && message.test(error.message);
  assert.throws(call, isExpected, `expected a ${Fault.name} matching ${message} from ${call}`);
}
