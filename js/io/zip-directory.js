// Lists the members of a ZIP archive. Each is a local header and its data; a directory follows them, then an end
// record that says where the directory is. ZIP64 moves any number that does not fit into a record or field of its own.
import { refuseOtherKinds, SNIFFED_BYTES } from './file-kind.js';
import { requireGlobal } from './globals.js';
import { corrupt, quote, readUnsigned } from './header-fields.js';

/**
 * @typedef {object} Member
 * @property {string} name
 * @property {number} method Of compression.
 * @property {boolean} isEncrypted
 * @property {number} crc
 * @property {number} size Once inflated.
 * @property {number} begin Where its local header starts.
 * @property {number} dataStart
 * @property {number} end Where its data ends.
 * @typedef {{ length: number, subarray(begin: number, end: number): Uint8Array }} Archive It need not be in memory.
 * @typedef {{ name: string, signature: number, bytes: number }} RecordKind
 */

const CALL = 'readNpz';

const LOCAL_HEADER = { name: 'a local header', signature: 0x04034b50, bytes: 30 };
const DIRECTORY_ENTRY = { name: 'a directory entry', signature: 0x02014b50, bytes: 46 };
const END = { name: 'the end record', signature: 0x06054b50, bytes: 22 };
const ZIP64_END = { name: 'the ZIP64 end record', signature: 0x06064b50, bytes: 56 };
const ZIP64_LOCATOR = { name: 'the ZIP64 locator', signature: 0x07064b50, bytes: 20 };

const ZIP64_FIELD = 1;
const SEE_ZIP64_FIELD = 0xffffffff;
const LONGEST_COMMENT = 0xffff;

/** @type {(bytes: Archive, at: number, width: number) => number} */
const numberAt = (bytes, at, width) => Number(readUnsigned(bytes.subarray(at, at + width)));

/** @type {(file: Archive, at: number, kind: RecordKind) => boolean} */
const isRecordAt = (file, at, { signature, bytes }) =>
  at >= 0 && at + bytes <= file.length && numberAt(file, at, 4) === signature;

/**
 * @param {Archive} file
 * @param {number} at
 * @param {RecordKind} kind
 * @returns {(offset: number, width: number) => number} Reads a field of the record.
 */
function recordAt(file, at, kind) {
  if (!isRecordAt(file, at, kind)) throw corrupt(CALL, `${kind.name} is missing at byte ${at}`);
  return (offset, width) => numberAt(file, at + offset, width);
}

/** @param {Archive} file */
function findEndRecord(file) {
  refuseOtherKinds(CALL, file.subarray(0, SNIFFED_BYTES), 'a ZIP archive');
  const last = file.length - END.bytes;
  for (let at = last; at >= Math.max(0, last - LONGEST_COMMENT); at--) {
    if (isRecordAt(file, at, END) && at + numberAt(file, at + 20, 2) <= last) return at;
  }
  throw new RangeError(`${CALL}: the file is truncated, or not a ZIP archive: it has no end record; pass a whole .npz`);
}

/** @param {Archive} file */
function findDirectory(file) {
  const endAt = findEndRecord(file);
  const locatorAt = endAt - ZIP64_LOCATOR.bytes;
  if (!isRecordAt(file, locatorAt, ZIP64_LOCATOR)) {
    const field = recordAt(file, endAt, END);
    return { count: field(10, 2), length: field(12, 4), begin: field(16, 4), end: endAt };
  }
  const end = numberAt(file, locatorAt + 8, 8);
  const field = recordAt(file, end, ZIP64_END);
  return { count: field(32, 8), length: field(40, 8), begin: field(48, 8), end };
}

/**
 * The numbers, with each that did not fit its field taken in turn from the ZIP64 field.
 * @param {number[]} numbers
 * @param {Uint8Array} extra Fields, each with an id and a length.
 */
function widen(numbers, extra) {
  let at = 0;
  while (at < extra.length && numberAt(extra, at, 2) !== ZIP64_FIELD) at += 4 + numberAt(extra, at + 2, 2);
  const wide = extra.subarray(at + 4, at + 4 + numberAt(extra, at + 2, 2));
  let used = 0;
  return numbers.map((number) => {
    if (number !== SEE_ZIP64_FIELD) return number;
    if (used + 8 > wide.length) throw corrupt(CALL, 'a ZIP64 field is missing');
    used += 8;
    return numberAt(wide, used - 8, 8);
  });
}

/** @param {Uint8Array} bytes */
function decodeName(bytes) {
  const decoder = new (requireGlobal(CALL, 'TextDecoder'))('utf-8', { fatal: true, ignoreBOM: true });
  try {
    return decoder.decode(bytes.slice());
  } catch {
    throw new RangeError(`${CALL}: the name of a member is not UTF-8; save the file again with NumPy`);
  }
}

/**
 * @param {Archive} file
 * @param {number} at Where its directory entry starts.
 * @returns {{ member: Member, next: number }}
 */
function readMember(file, at) {
  const field = recordAt(file, at, DIRECTORY_ENTRY);
  const extraAt = at + DIRECTORY_ENTRY.bytes + field(28, 2);
  const commentAt = extraAt + field(30, 2);
  const name = decodeName(file.subarray(at + DIRECTORY_ENTRY.bytes, extraAt));
  const [size, dataLength, begin] = widen(
    [field(24, 4), field(20, 4), field(42, 4)],
    file.subarray(extraAt, commentAt),
  );
  const method = field(10, 2);
  const isEncrypted = field(8, 2) % 2 === 1;

  // No CRC covers these, so only their second copy can show that they are damaged.
  const local = recordAt(file, begin, LOCAL_HEADER);
  const nameEnd = begin + LOCAL_HEADER.bytes + local(26, 2);
  const localName = decodeName(file.subarray(begin + LOCAL_HEADER.bytes, nameEnd));
  if (localName !== name || local(8, 2) !== method || (local(6, 2) % 2 === 1) !== isEncrypted) {
    throw corrupt(CALL, `the two headers of member ${quote(name)} disagree`);
  }

  const dataStart = nameEnd + local(28, 2);
  const member = { name, method, isEncrypted, crc: field(16, 4), size, begin, dataStart, end: dataStart + dataLength };
  return { member, next: commentAt + field(32, 2) };
}

/**
 * Members that shared their data could make a small archive inflate without bound.
 * @param {Member[]} members
 * @param {number} directoryStart
 */
function checkNoOverlap(members, directoryStart) {
  const ordered = [...members].sort((a, b) => a.begin - b.begin);
  ordered.forEach(({ name, end }, i) => {
    const limit = ordered[i + 1]?.begin ?? directoryStart;
    if (end > limit) throw corrupt(CALL, `member ${quote(name)} overlaps what follows it`);
  });
}

/** @param {Archive} file */
export function listMembers(file) {
  const { count, length, begin, end } = findDirectory(file);
  const members = [];
  let at = begin;
  while (at < end) {
    const { member, next } = readMember(file, at);
    members.push(member);
    at = next;
  }
  if (at !== end || length !== end - begin || count !== members.length) {
    throw corrupt(CALL, 'its directory disagrees with its end record');
  }
  checkNoOverlap(members, begin);
  return members;
}
