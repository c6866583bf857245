// Files written from the formats' descriptions, so that they owe nothing to the readers under test.
import { open } from 'node:fs/promises';

export function npyFile(descr, shape, data) {
  const dictionary = `{'descr': '${descr}', 'fortran_order': False, 'shape': (${shape.join(', ')},), }`;
  const header = `${dictionary.padEnd(117)}\n`;
  const prefix = Buffer.from(`\x93NUMPY\x01\x00${String.fromCharCode(header.length)}\x00`, 'latin1');
  return Buffer.concat([prefix, Buffer.from(header), new Uint8Array(data.buffer)]);
}

function safetensorsHeader(tensors) {
  const index = {};
  let offset = 0;
  for (const { name, dtype, shape, data, byteLength = data.byteLength } of tensors) {
    index[name] = { dtype, shape, data_offsets: [offset, offset + byteLength] };
    offset += byteLength;
  }
  const header = Buffer.from(JSON.stringify(index));
  return Buffer.concat([new Uint8Array(BigUint64Array.of(BigInt(header.length)).buffer), header]);
}

export const safetensorsFile = (tensors) =>
  Buffer.concat([safetensorsHeader(tensors), ...tensors.map(({ data }) => new Uint8Array(data.buffer))]);

/** A tensor with a `byteLength` in place of `data` is a hole, which takes no room on disk. */
export async function writeSparseSafetensors(path, tensors) {
  const file = await open(path, 'w');
  let position = 0;
  for (const { data, byteLength = data.byteLength } of [{ data: safetensorsHeader(tensors) }, ...tensors]) {
    if (data) await file.write(data, 0, byteLength, position);
    position += byteLength;
  }
  await file.close();
}
