// Files written from the formats' descriptions, so that they owe nothing to the readers under test.

export function npyFile(descr, shape, data) {
  const dictionary = `{'descr': '${descr}', 'fortran_order': False, 'shape': (${shape.join(', ')},), }`;
  const header = `${dictionary.padEnd(117)}\n`;
  const prefix = Buffer.from(`\x93NUMPY\x01\x00${String.fromCharCode(header.length)}\x00`, 'latin1');
  return Buffer.concat([prefix, Buffer.from(header), new Uint8Array(data.buffer)]);
}

export function safetensorsFile(tensors) {
  const index = {};
  let offset = 0;
  for (const { name, dtype, shape, data } of tensors) {
    index[name] = { dtype, shape, data_offsets: [offset, offset + data.byteLength] };
    offset += data.byteLength;
  }
  const header = Buffer.from(JSON.stringify(index));
  const length = BigUint64Array.of(BigInt(header.length));
  return Buffer.concat([
    new Uint8Array(length.buffer),
    header,
    ...tensors.map(({ data }) => new Uint8Array(data.buffer)),
  ]);
}
