// The protobuf bytes of an ONNX model with one node. The numbers are the fields of onnx.proto.
const ELEMENT_TYPES = { float32: 1, float16: 10, float64: 11 };

const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)]);
const number = (field, value) => [...varint(field << 3), ...varint(value)];
const message = (field, ...parts) => [...varint((field << 3) | 2), ...varint(parts.flat().length), ...parts.flat()];
const text = (field, string) => message(field, [...new TextEncoder().encode(string)]);

function valueInfo(field, name, { dtype, shape }) {
  const dimensions = shape.map((length) => message(1, number(1, length)));
  const tensorType = message(1, number(1, ELEMENT_TYPES[dtype]), message(2, ...dimensions));
  return message(field, text(1, name), message(2, tensorType));
}

export function oneNodeModel(opType, inputs, output) {
  const castTo =
    opType === 'Cast' ? message(5, text(1, 'to'), number(3, ELEMENT_TYPES[output.dtype]), number(20, 2)) : [];
  const node = message(1, ...inputs.map((_, k) => text(1, `in${k}`)), text(2, 'out'), text(4, opType), castTo);
  const declarations = [...inputs.map((input, k) => valueInfo(11, `in${k}`, input)), valueInfo(12, 'out', output)];
  return Uint8Array.from(
    [number(1, 9), message(8, number(2, 19)), message(7, node, text(2, 'g'), ...declarations)].flat(),
  );
}
