// The dtypes as plain values: bigints for integers, booleans, numbers, and [re, im]. Nothing here uses the package.

export const STORAGE = {
  bool: Uint8Array,
  int8: Int8Array,
  uint8: Uint8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  int32: Int32Array,
  uint32: Uint32Array,
  int64: BigInt64Array,
  uint64: BigUint64Array,
  float16: Uint16Array,
  bfloat16: Uint16Array,
  float32: Float32Array,
  float64: Float64Array,
  complex64: Float32Array,
  complex128: Float64Array,
};
export const DTYPES = Object.keys(STORAGE);

/** Significant bits, and the exponent of the largest binade. */
export const FLOATS = { float16: [11, 15], bfloat16: [8, 127], float32: [24, 127], float64: [53, 1023] };

export const isInteger = (dtype) => dtype.includes('int');
export const isComplex = (dtype) => dtype.startsWith('complex');
export const isHalf = (dtype) => dtype.endsWith('float16');
export const isExact = (dtype) => dtype === 'bool' || isInteger(dtype);
export const partsOf = (dtype) => (isComplex(dtype) ? 2 : 1);
export const bytesOf = (dtype) => STORAGE[dtype].BYTES_PER_ELEMENT * partsOf(dtype);
export const realOf = (dtype) => ({ complex64: 'float32', complex128: 'float64' })[dtype] ?? dtype;

export function rangeOf(dtype) {
  const span = 1n << BigInt(8 * bytesOf(dtype));
  return dtype[0] === 'u' ? [0n, span - 1n] : [-span / 2n, span / 2n - 1n];
}

export const wrap = (dtype, value) => BigInt[dtype[0] === 'u' ? 'asUintN' : 'asIntN'](8 * bytesOf(dtype), value);

function holds(wide, narrow) {
  if (wide === narrow || narrow === 'bool') return true;
  if (wide === 'bool' || (isComplex(narrow) && !isComplex(wide))) return false;
  if (isInteger(wide)) {
    return isInteger(narrow) && rangeOf(narrow).every((value) => wrap(wide, value) === value);
  }
  const [bits, top] = FLOATS[realOf(wide)];
  if (isInteger(narrow)) return bits >= 8 * bytesOf(narrow) || bits === 53;
  return bits >= FLOATS[realOf(narrow)][0] && top >= FLOATS[realOf(narrow)][1];
}

/** The first dtype that holds both, as NumPy sees it; undefined for uint64 with a signed integer. */
export function promoted(a, b) {
  const pair = [a, b];
  const fitting = DTYPES.filter((dtype) => holds(dtype, a) && holds(dtype, b));
  const first = fitting.find((dtype) => !isHalf(dtype) || pair.includes(dtype));
  return pair.every(isExact) && !isExact(first) ? undefined : first;
}

export function roundHalfEven(value) {
  const floor = Math.floor(value);
  return value - floor > 0.5 || (value - floor === 0.5 && floor % 2 !== 0) ? floor + 1 : floor;
}

const scratch = new DataView(new ArrayBuffer(8));

export function binadeOf(value) {
  scratch.setFloat64(0, value);
  return ((scratch.getUint16(0) >> 4) & 0x7ff) - 1023;
}

function roundBigint(value, bits) {
  if (value < 0n) return -roundBigint(-value, bits);
  const place = 1n << BigInt(Math.max(0, value.toString(2).length - bits));
  const [kept, twiceDropped] = [value / place, 2n * (value % place)];
  const goesUp = twiceDropped > place || (twiceDropped === place && kept % 2n === 1n);
  return Number((goesUp ? kept + 1n : kept) * place);
}

/** The distance between neighbours of the format, around `value`. */
export const lastPlace = (dtype, value) =>
  2 ** (Math.max(binadeOf(value), 1 - FLOATS[dtype][1]) - FLOATS[dtype][0] + 1);

/** A number or a bigint, rounded once to nearest even. */
export function roundTo(dtype, exact) {
  const [bits, top] = FLOATS[dtype];
  const value = typeof exact === 'bigint' ? roundBigint(exact, bits) : exact;
  if (dtype === 'float64' || value === 0 || !Number.isFinite(value)) return value;
  const magnitude = roundHalfEven(Math.abs(value) / lastPlace(dtype, value)) * lastPlace(dtype, value);
  return Math.sign(value) * (magnitude >= 2 ** (top + 1) ? Infinity : magnitude);
}

function listHalves(dtype) {
  const values = [0];
  while (values.at(-1) < Infinity) values.push(roundTo(dtype, values.at(-1) + lastPlace(dtype, values.at(-1))));
  return Array.from({ length: 1 << 16 }, (_, bits) => (bits >> 15 ? -1 : 1) * (values[bits & 0x7fff] ?? NaN));
}

/** The value of each bit pattern. */
export const HALF_VALUES = { float16: listHalves('float16'), bfloat16: listHalves('bfloat16') };
const bitsByValue = (dtype) => new Map(HALF_VALUES[dtype].map((value, bits) => [value, bits]));
const HALF_BITS = { float16: bitsByValue('float16'), bfloat16: bitsByValue('bfloat16') };

export function readElement(dtype, data, index) {
  if (isComplex(dtype)) return [data[2 * index], data[2 * index + 1]];
  if (isHalf(dtype)) return HALF_VALUES[dtype][data[index]];
  if (dtype === 'bool') return data[index] !== 0;
  return isInteger(dtype) ? BigInt(data[index]) : data[index];
}

/** The dtype must hold the value. */
export function writeElement(dtype, data, index, value) {
  if (isComplex(dtype)) data.set(value, 2 * index);
  else if (!isHalf(dtype)) data[index] = isInteger(dtype) && bytesOf(dtype) === 8 ? value : Number(value);
  else data[index] = value === 0 ? 0x8000 * Object.is(value, -0) : HALF_BITS[dtype].get(value);
}

export function encode(dtype, values) {
  const data = new STORAGE[dtype](values.length * partsOf(dtype));
  values.forEach((value, index) => writeElement(dtype, data, index, value));
  return data;
}

export const decode = ({ dtype, data }) =>
  Array.from({ length: data.length / partsOf(dtype) }, (_, index) => readElement(dtype, data, index));
