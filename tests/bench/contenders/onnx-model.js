// The protobuf bytes of an ONNX model. The numbers are the fields of onnx.proto.
export const ELEMENT_TYPES = { float32: 1, uint8: 2, int64: 7, bool: 9, float16: 10, float64: 11 };
const [IR_VERSION, OPSET] = [11, 23];

const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)]);
const number = (field, value) => [...varint(field << 3), ...varint(value)];
const message = (field, ...parts) => [...varint((field << 3) | 2), ...varint(parts.flat().length), ...parts.flat()];
const text = (field, string) => message(field, [...new TextEncoder().encode(string)]);
const bytesOf = (array) => [...new Uint8Array(array.buffer, array.byteOffset, array.byteLength)];

function valueInfo(field, name, { dtype, shape }) {
  const dimensions = shape.map((length) => message(1, number(1, length)));
  const tensorType = message(1, number(1, ELEMENT_TYPES[dtype]), message(2, ...dimensions));
  return message(field, text(1, name), message(2, tensorType));
}

function attributeValue(value) {
  if (typeof value === 'string') return [text(4, value), number(20, 3)];
  if (Array.isArray(value)) return [...value.map((item) => number(8, item)), number(20, 7)];
  if (Number.isInteger(value)) return [number(3, value), number(20, 2)];
  return [varint((2 << 3) | 5), bytesOf(Float32Array.of(value)), number(20, 1)];
}

/** A number is a float32 scalar, an Array holds indices, and anything else is a tensor. */
function asTensor(value) {
  if (typeof value === 'number') return { dtype: 'float32', shape: [], data: Float32Array.of(value) };
  if (Array.isArray(value)) return { dtype: 'int64', shape: [value.length], data: BigInt64Array.from(value, BigInt) };
  return value;
}

/**
 * `build(node, ...inputs)` gives the result's name. `node(type, operands, attributes)` adds a node and gives its name;
 * an operand is a name or a constant.
 */
export function model(build, inputs, output) {
  const parts = [];
  function nameOf(operand) {
    if (typeof operand === 'string') return operand;
    const { dtype, shape, data } = asTensor(operand);
    const name = `constant${parts.length}`;
    const dimensions = shape.map((length) => number(1, length));
    parts.push(message(5, ...dimensions, number(2, ELEMENT_TYPES[dtype]), text(8, name), message(9, bytesOf(data))));
    return name;
  }
  function node(type, operands, attributes = {}) {
    const sources = operands.map((operand) => text(1, nameOf(operand)));
    const settings = Object.entries(attributes).map(([key, value]) =>
      message(5, text(1, key), ...attributeValue(value)),
    );
    const name = `value${parts.length}`;
    parts.push(message(1, ...sources, text(2, name), text(4, type), ...settings));
    return name;
  }
  const result = build(node, ...inputs.map((_, k) => `in${k}`));
  const declarations = [...inputs.map((input, k) => valueInfo(11, `in${k}`, input)), valueInfo(12, result, output)];
  const graph = message(7, ...parts, text(2, 'g'), ...declarations);
  return Uint8Array.from([number(1, IR_VERSION), message(8, number(2, OPSET)), graph].flat());
}
