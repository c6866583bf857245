// The dtypes of each elementwise kernel's result and inputs, as declared here. `uniform` marks those that take that mask.
const SIGNED = ['int8', 'int16', 'int32', 'int64'];
const INTEGERS = [...SIGNED, 'uint8', 'uint16', 'uint32', 'uint64'];
const HALVES = ['float16', 'bfloat16'];
const WIDE = ['float32', 'float64'];
const FLOATS = [...HALVES, ...WIDE];
const COMPLEX = ['complex64', 'complex128'];
const FUNCTIONS = ['exp', 'exp2', 'expm1', 'log', 'log2', 'log10', 'log1p', 'sqrt', 'tanh', 'sigmoid'];
const ANGLES_AND_ERF = ['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'erf'];
export const BY_BITS = { 8: 'uint8', 16: 'uint16', 32: 'uint32', 64: 'uint64', 128: 'complex128' };

export const ELEMENTWISE = new Map();

function declare(stems, suffixes, dtypesOf, uniform = false) {
  for (const stem of stems) {
    for (const suffix of suffixes) ELEMENTWISE.set(`${stem}_${suffix}`, { dtypes: dtypesOf(suffix), uniform });
  }
}

const unary = (dtype) => [dtype, dtype];
const binary = (dtype) => [dtype, dtype, dtype];
const convert = (from, targets, verb = 'to') => declare([`${from}_${verb}`], targets, (to) => [to, from]);

declare(['add', 'mul', 'minimum', 'maximum'], ['bool', ...INTEGERS, ...FLOATS], binary, true);
declare(['sub'], [...INTEGERS, ...FLOATS], binary, true);
declare(['add', 'sub'], COMPLEX, binary, true);
declare(['div'], FLOATS, binary, true);
declare(['mul', 'div'], COMPLEX, binary);
declare(['floor_div', 'mod'], ['int32', 'int64', 'uint32', 'uint64', ...WIDE], binary);
declare(
  ['equal', 'not_equal', 'less', 'less_equal'],
  ['bool', ...INTEGERS, ...WIDE, 'complex128'],
  (dtype) => ['bool', dtype, dtype],
  true,
);
declare(['where'], Object.keys(BY_BITS), (bits) => [BY_BITS[bits], 'bool', BY_BITS[bits], BY_BITS[bits]], true);
declare(['copy'], Object.keys(BY_BITS), (bits) => unary(BY_BITS[bits]));

declare(['pow'], FLOATS, binary);
declare(['pow_channels'], ['float32'], binary);
declare(['pow_float32_to'], HALVES, (dtype) => [dtype, 'float32', 'float32']);
declare(['pows'], [...HALVES, 'float32'], (dtype) => [dtype, dtype, 'float32']);

declare([...FUNCTIONS, ...ANGLES_AND_ERF], WIDE, unary);
declare([...FUNCTIONS, ...ANGLES_AND_ERF], ['for_halves'], () => unary('float32'));
declare(['atan2', 'hypot'], WIDE, binary);
declare(['atan2', 'hypot'], ['for_halves'], () => binary('float32'));
declare(['abs'], [...SIGNED, ...FLOATS], unary);
declare(['abs'], COMPLEX, (dtype) => [WIDE[COMPLEX.indexOf(dtype)], dtype]);
declare(['neg', 'sign'], [...INTEGERS, ...WIDE], unary);
declare(['neg', 'nearest'], COMPLEX, unary);
declare(['floor', 'ceil', 'nearest'], WIDE, unary);

for (const dtype of ['uint8', 'uint16', 'uint32', 'uint64', ...FLOATS]) convert(dtype, ['bool']);
for (const dtype of [...HALVES, 'uint8']) convert(dtype, ['float32']);
for (const dtype of ['float8_e4m3fn', 'float8_e5m2']) {
  declare([`${dtype}_to`], ['float32'], () => ['float32', 'uint8']);
  declare(['float32_to'], [dtype], () => ['uint8', 'float32']);
}
convert('int8', ['int16']);
convert('int16', ['int32']);
convert('int32', ['int64', ...WIDE]);
convert('uint8', ['uint16']);
convert('uint16', ['uint8', 'uint32']);
convert('uint32', ['uint16', 'uint64', ...WIDE]);
convert('uint64', ['uint32']);
convert('int16', ['int8', 'uint8'], 'clamp');
convert('int32', ['int16', 'uint16'], 'clamp');
convert('float32', ['int32', 'uint32', ...HALVES, 'float64', 'complex64']);
convert('float32', ['uint8'], 'nearest');
convert('float64', ['int32', 'uint32', 'int64', 'uint64', 'float32', 'complex128']);
convert('complex64', ['complex128']);
convert('complex128', ['complex64']);
declare(['float64_to'], ['float32_odd'], () => ['float32', 'float64']);
declare(['high'], ['words'], () => ['uint32', 'uint64']);
for (const dtype of ['int64', 'uint64']) {
  declare([`${dtype}_to`], ['float64', 'float64_odd'], () => ['float64', dtype]);
  declare([`${dtype}_to`], ['pair'], () => ['complex128', dtype]);
}

/** Those of along.h: the result's dtype, the input's, and the modes to try. */
export const ALONG = new Map([
  ['sum_float32', { result: 'float64', input: 'float32', modes: [0, 2], reduces: true }],
  ['sum_float64', { result: 'float64', input: 'float64', modes: [0, 2], reduces: true }],
  ['sum_int64', { result: 'int64', input: 'int64', modes: [0], reduces: true }],
  ['extreme_32', { result: 'int32', input: 'int32', modes: [0, 24, 52], reduces: true }],
  ['extreme_64', { result: 'int64', input: 'int64', modes: [0, 24, 52], reduces: true }],
  ['cumsum_float64', { result: 'float64', input: 'float64', modes: [0] }],
  ['cumsum_int64', { result: 'int64', input: 'int64', modes: [0] }],
  ...['bool', ...INTEGERS, ...FLOATS].map((input) => [`changes_${input}`, { result: 'int32', input, modes: [0] }]),
]);
