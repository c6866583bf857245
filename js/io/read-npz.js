// A .npz file is a ZIP archive of .npy files.
import { allocateBytes, readBytes, USE_NEWER_ENGINE } from '../arguments/bytes.js';
import { formatShape } from '../tensor/describe.js';
import { checkedSize } from '../tensor/shapes.js';
import { corrupt, quote } from './header-fields.js';
import { toTensor } from './npy-elements.js';
import { elementBytesOf, typeOfDescr, whyUnreadable } from './npy-format.js';
import { findNpyHeader, LONGEST_PREFIX, readNpyHeader, startsWithMagic } from './npy-header.js';
import { contentOf, DEFLATED, STORED } from './zip-content.js';
import { listMembers } from './zip-directory.js';

/**
 * @typedef {import('../tensor/tensor.js').Tensor} Tensor
 * @typedef {AsyncGenerator<Uint8Array, void>} Chunks
 */

const CALL = 'readNpz';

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
 * @param {string} call
 * @param {Uint8Array} start
 * @param {Chunks} chunks
 * @param {number} size
 */
async function readRest(call, start, chunks, size) {
  const whole = start.length === size ? start : allocateBytes(call, 'its content', size, USE_NEWER_ENGINE);
  if (whole !== start) whole.set(start);
  let filled = start.length;
  for await (const chunk of chunks) {
    whole.set(chunk, filled);
    filled += chunk.length;
  }
  return whole;
}

/**
 * Reads to the end and keeps nothing, so that damage is not taken for a dtype that we lack.
 * @param {Chunks} chunks
 * @param {string} reason
 */
async function skip(chunks, reason) {
  while (!(await chunks.next()).done);
  return reason;
}

/**
 * @param {import('./header-fields.js').FileInfo} file
 * @param {Uint8Array} first What has been taken from the chunks already.
 * @param {Chunks} chunks
 * @returns {Promise<Tensor | string>} The tensor, or why there is none.
 */
async function readArray(file, first, chunks) {
  const { call, size } = file;
  let start = await extend(first, chunks, LONGEST_PREFIX);
  if (!startsWithMagic(start)) return skip(chunks, 'is not a .npy file');
  start = await extend(start, chunks, findNpyHeader(file, start).end);
  const header = readNpyHeader(file, start);
  const { descr, shape, dataStart } = header;

  // Checked before the rest is inflated, which in turn stops at the archive's size.
  const elementBytes = elementBytesOf(descr);
  const declared = elementBytes === undefined ? size : dataStart + checkedSize(call, 'the array', shape) * elementBytes;
  if (declared !== size) {
    throw corrupt(
      call,
      `it has ${size} bytes, but its header declares ${declared}, for the shape ${formatShape(shape)}`,
    );
  }

  const type = typeOfDescr(descr);
  if (!type) return skip(chunks, whyUnreadable(descr));
  return toTensor(header, type, (await readRest(call, start, chunks, size)).subarray(dataStart));
}

/** @param {import('./zip-directory.js').Member} member */
async function readMember(member) {
  const { name, method, isEncrypted, size } = member;
  if (isEncrypted) return 'is encrypted; decrypt the archive first';
  if (method !== STORED && method !== DEFLATED) {
    return `is compressed by ZIP method ${method}; save it with np.savez or np.savez_compressed`;
  }
  const call = `${CALL}: member ${quote(name)}`;
  const chunks = contentOf(call, member);
  try {
    // A stored member is one chunk, which is used where it lies.
    const first = method === STORED ? (await chunks.next()).value : undefined;
    return await readArray({ call, size, advice: 'save it again' }, first ?? new Uint8Array(0), chunks);
  } finally {
    await chunks.return();
  }
}

/**
 * Reads what `np.savez` and `np.savez_compressed` write. A truncated or inconsistent file is a RangeError.
 * @param {ArrayBufferLike | ArrayBufferView} bytes The whole file.
 */
export async function readNpz(bytes) {
  const members = listMembers(readBytes(CALL, 'bytes', bytes));
  if (members.some(({ name }) => name.endsWith('/data.pkl'))) {
    throw new RangeError(`${CALL}: the file is a PyTorch checkpoint, a pickle; convert it to safetensors in Python`);
  }
  /** @type {Map<string, Tensor>} */
  const tensors = new Map();
  /** @type {Map<string, string>} */
  const unsupported = new Map();
  for (const member of members) {
    const isFolder = member.name.endsWith('/') && member.size === 0;
    if (isFolder) continue;
    const name = member.name.replace(/\.npy$/, '');
    if (tensors.has(name) || unsupported.has(name)) {
      throw new RangeError(`${CALL}: two members are named ${quote(name)}; save the file again with one of them`);
    }
    const outcome = await readMember(member);
    if (typeof outcome === 'string') unsupported.set(name, `it ${outcome}`);
    else tensors.set(name, outcome);
  }
  return { tensors, unsupported };
}
