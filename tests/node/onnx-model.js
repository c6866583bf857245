// Small ONNX models, as protobuf, for tests that need a real session.

/** ONNX's numbers for dtypes. */
export const [FLOAT, FLOAT16] = [1, 10];

const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);
const integer = (field, value) => [...varint(field << 3), ...varint(value)];
const message = (field, ...parts) => [(field << 3) | 2, ...varint(parts.flat().length), ...parts.flat()];
const text = (field, value) => message(field, [...Buffer.from(value)]);
const valueInfo = (field, [name, type]) => message(field, text(1, name), message(2, message(1, integer(1, type))));
const integerAttribute = ([name, value]) => message(5, text(1, name), integer(3, value), integer(20, 2));

/** A chain of `[operator, integer attributes]` from one `[name, dtype]` to another. */
export function onnxModel(input, steps, output) {
  const names = [input[0], ...steps.slice(1).map((_, at) => `step${at}`), output[0]];
  const nodes = steps.map(([operator, attributes = {}], at) =>
    message(
      1,
      text(1, names[at]),
      text(2, names[at + 1]),
      text(4, operator),
      ...Object.entries(attributes).map(integerAttribute),
    ),
  );
  const graph = message(7, ...nodes, text(2, 'chain'), valueInfo(11, input), valueInfo(12, output));
  const [irVersion, opset] = [integer(1, 8), message(8, integer(2, 17))];
  return Uint8Array.from([...irVersion, ...graph, ...opset]);
}
