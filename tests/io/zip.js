// Builds ZIP archives by the format's specification, sharing no code with lanewise/io.
import { crc32, deflateRawSync } from 'node:zlib';
import { join } from './files.js';

const u16 = (...values) => Uint16Array.from(values);
const u32 = (...values) => Uint32Array.from(values);
const u64 = (...values) => BigUint64Array.from(values, BigInt);
const SEE_ZIP64 = 0xffffffff;
const TIMESTAMP_FIELD = join(u16(0x5455, 5), [1, 0, 0, 0, 0]);

/**
 * A member is `{ name, content, isDeflated }`. Its `data`, `size`, `crc`, `method`, `flags` and `offset` follow from
 * those, unless it gives others. `isStreamed` puts the sizes after the data, as a writer that cannot seek does.
 */
export function zipFile(members, { isZip64 = false, isStreamed = false, comment = '' } = {}) {
  const [locals, directory] = [[], []];
  let position = 0;
  for (const member of members) {
    const { content, isDeflated = false, data = isDeflated ? deflateRawSync(content) : content } = member;
    const { size = content.length, crc = crc32(content), method = isDeflated ? 8 : 0, offset = position } = member;
    const { flags = 0x800 | (isStreamed ? 8 : 0) } = member;
    const name = Buffer.from(member.name);
    const start = u16(45, flags, method, 0, 0x21);
    const sizes = u32(crc, data.length, size);

    const trailer = isStreamed ? join(u32(0x08074b50), sizes) : [];
    const localSizes = isStreamed ? u32(0, 0, 0) : sizes;
    const local = join(u32(0x04034b50), start, localSizes, u16(name.length, 0), name, data, trailer);
    locals.push(local);
    position += local.length;

    const extra = join(TIMESTAMP_FIELD, isZip64 ? join(u16(1, 24), u64(size, data.length, offset)) : []);
    const listedSizes = isZip64 ? u32(crc, SEE_ZIP64, SEE_ZIP64) : sizes;
    const rest = join(u16(name.length, extra.length, 0, 0, 0), u32(0, isZip64 ? SEE_ZIP64 : offset));
    directory.push(join(u32(0x02014b50), u16(45), start, listedSizes, rest, name, extra));
  }

  const [count, length] = [members.length, join(...directory).length];
  const zip64End = join(u32(0x06064b50), u64(44), u16(45, 45), u32(0, 0), u64(count, count, length, position));
  const locator = join(u32(0x07064b50, 0), u64(position + length), u32(1));
  const end = isZip64
    ? join(zip64End, locator, u32(0x06054b50, 0), u16(0xffff, 0xffff), u32(SEE_ZIP64, SEE_ZIP64))
    : join(u32(0x06054b50, 0), u16(count, count), u32(length, position));
  return join(...locals, ...directory, end, u16(comment.length), Buffer.from(comment));
}
