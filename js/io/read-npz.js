import { allocateBytes, readBytes, USE_NEWER_ENGINE } from '../arguments/bytes.js';
import { readOptions, readType } from '../arguments/options.js';
import { quote } from './header-fields.js';
import { entriesOf } from './names.js';
import { toTensor } from './npy-elements.js';
import { chooseType, typeOfDescr, whyUnreadable } from './npy-format.js';
import { membersByName, readMemberHeader, whyClosed } from './npz-members.js';
import { contentOf } from './zip-content.js';

/**
 * @typedef {import('../tensor/tensor.js').Tensor} Tensor
 * @typedef {import('./npz-members.js').Chunks} Chunks
 */

const CALL = 'readNpz';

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
 * @param {Uint8Array} file
 * @param {import('./zip-directory.js').Member} member
 * @param {import('../tensor/dtypes.js').Type | undefined} wanted
 * @returns {Promise<Tensor | string>} The tensor, or why there is none.
 */
async function readMember(file, member, wanted) {
  const call = `${CALL}: member ${quote(member.name)}`;
  const chunks = contentOf(call, file, member);
  try {
    const opened = await readMemberHeader(call, member, chunks);
    if (!opened) return await skip(chunks, 'is not a .npy file');
    const { header, start } = opened;
    const type = wanted ? chooseType(call, header.descr, wanted) : typeOfDescr(header.descr);
    if (!type) return await skip(chunks, whyUnreadable(header.descr));
    return toTensor(header, type, (await readRest(call, start, chunks, member.size)).subarray(header.dataStart));
  } finally {
    await chunks.return();
  }
}

/**
 * Reads what `np.savez` and `np.savez_compressed` write. A truncated or inconsistent file is a RangeError.
 * @param {ArrayBufferLike | ArrayBufferView} bytes The whole file.
 * @param {{ dtypes?: unknown }} [options] `dtypes` is `readNpy`'s `dtype` for each member that it names.
 */
export async function readNpz(bytes, options) {
  const { dtypes = {} } = readOptions(CALL, options, ['dtypes']);
  const file = readBytes(CALL, 'bytes', bytes);
  const members = membersByName(file);
  const wanted = new Map();
  for (const [name, dtype] of entriesOf(CALL, 'dtypes', dtypes)) {
    if (!members.has(name))
      throw new RangeError(`${CALL}: the file has no member ${quote(name)}; take it out of dtypes`);
    wanted.set(name, readType(CALL, `dtypes[${quote(name)}]`, dtype));
  }
  /** @type {Map<string, Tensor>} */
  const tensors = new Map();
  /** @type {Map<string, string>} */
  const unsupported = new Map();
  for (const [name, member] of members) {
    const outcome = whyClosed(member) ?? (await readMember(file, member, wanted.get(name)));
    if (typeof outcome === 'string') unsupported.set(name, `it ${outcome}`);
    else tensors.set(name, outcome);
  }
  return { tensors, unsupported };
}
