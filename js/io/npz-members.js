// A .npz file is a ZIP archive of .npy files. This finds them, and reads each as far as its header.
import { formatShape } from '../tensor/describe.js';
import { checkedSize } from '../tensor/shapes.js';
import { corrupt, quote } from './header-fields.js';
import { elementBytesOf } from './npy-format.js';
import { findNpyHeader, LONGEST_PREFIX, readNpyHeader, startsWithMagic } from './npy-header.js';
import { DEFLATED, STORED } from './zip-content.js';
import { listMembers } from './zip-directory.js';

/**
 * @typedef {import('./zip-directory.js').Member} Member
 * @typedef {AsyncGenerator<Uint8Array, void>} Chunks
 */

const CALL = 'readNpz';

/**
 * By the names that `np.load` gives them. Of a name that was appended again it gives the last.
 * @param {import('./zip-directory.js').Archive} file
 */
export function membersByName(file) {
  /** @type {Map<string, Member>} */
  const members = new Map();
  for (const member of listMembers(file)) {
    if (member.name.endsWith('/data.pkl')) {
      throw new RangeError(`${CALL}: the file is a PyTorch checkpoint, a pickle; convert it to safetensors in Python`);
    }
    const isFolder = member.name.endsWith('/') && member.size === 0;
    if (isFolder) continue;
    const name = member.name.replace(/\.npy$/, '');
    if ((members.get(name) ?? member).name !== member.name) {
      throw new RangeError(`${CALL}: two members are named ${quote(name)}; save the file again with one of them`);
    }
    members.set(name, member);
  }
  return members;
}

/**
 * The rest of a sentence about a member whose content is out of reach; undefined for any other.
 * @param {Member} member
 */
export function whyClosed({ method, isEncrypted }) {
  if (isEncrypted) return 'is encrypted; decrypt the archive first';
  if (method === STORED || method === DEFLATED) return undefined;
  return `is compressed by ZIP method ${method}; save it with np.savez or np.savez_compressed`;
}

/**
 * `start`, with chunks added until it has at least `length` bytes or there are no more.
 * @param {Uint8Array} start
 * @param {Chunks} chunks
 * @param {number} length
 */
async function extend(start, chunks, length) {
  while (start.length < length) {
    const { done, value } = await chunks.next();
    if (done) break;
    const joined = new Uint8Array(start.length + value.length);
    joined.set(start);
    joined.set(value, start.length);
    start = joined;
  }
  return start;
}

/**
 * Gives the header, and `start`, which is all that was taken from the chunks; undefined if the member is no .npy file.
 * @param {string} call
 * @param {Member} member
 * @param {Chunks} chunks Its content.
 */
export async function readMemberHeader(call, { method, size }, chunks) {
  const file = { call, size, advice: 'save it again' };
  // A stored member may be one chunk, which is used where it lies.
  const first = method === STORED ? (await chunks.next()).value : undefined;
  let start = await extend(first ?? new Uint8Array(0), chunks, LONGEST_PREFIX);
  if (!startsWithMagic(start)) return undefined;
  start = await extend(start, chunks, findNpyHeader(file, start).end);
  const header = readNpyHeader(file, start);
  const { descr, shape, dataStart } = header;

  // Checked before the rest is inflated, which in turn stops at the archive's size.
  const elementBytes = elementBytesOf(descr);
  const declared = elementBytes === undefined ? size : dataStart + checkedSize(call, 'the array', shape) * elementBytes;
  if (declared === size) return { header, start };
  throw corrupt(call, `it has ${size} bytes, but its header declares ${declared}, for the shape ${formatShape(shape)}`);
}
