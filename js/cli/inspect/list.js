// Lists the tensors of any file that the command knows, from its headers alone.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { SNIFFED_BYTES } from '../../io/file-kind.js';
import { checkNotTruncated, quote } from '../../io/header-fields.js';
import { elementBytesOf, typeOfDescr } from '../../io/npy-format.js';
import { findNpyHeader, readNpyHeader, startsWithMagic } from '../../io/npy-header.js';
import { membersByName, readMemberHeader, whyClosed } from '../../io/npz-members.js';
import { typeOfCode } from '../../io/safetensors-format.js';
import { contentOf } from '../../io/zip-content.js';
import { openCheckpoint, sizeOf } from '../checkpoint.js';
import { InputFile } from '../input-file.js';
import { naming } from '../text.js';

/**
 * @typedef {object} Listed
 * @property {string} name
 * @property {string | null} dtype As the file spells it, if lanewise lacks it; null for what is no array.
 * @property {number[] | null} shape
 * @property {number} bytes
 * @property {import('../../tensor/dtypes.js').Type} [type] If lanewise has it.
 * @property {boolean} [isBigEndian]
 * @property {() => AsyncIterable<Uint8Array>} [chunks] Its elements. Each chunk is good until the next.
 */

const CHUNK_BYTES = 2 ** 16;

const buffer = new Uint8Array(2 ** 20);

/**
 * @param {InputFile} file
 * @param {number} begin
 * @param {number} end
 */
async function* rangeOf(file, begin, end) {
  for (let at = begin; at < end; at += buffer.length) yield await file.fill(buffer.subarray(0, end - at), at);
}

/**
 * @param {string} name
 * @param {import('../../io/npy-header.js').NpyHeader} header
 * @param {number} size Of the .npy file.
 */
function describeArray(name, { descr, shape, dataStart }, size) {
  const [type, width] = [typeOfDescr(descr), elementBytesOf(descr)];
  const dtype = type?.name ?? (typeof descr === 'string' ? descr : 'records');
  const bytes = width === undefined ? size - dataStart : width * sizeOf(shape);
  return { name, dtype, shape, bytes, type, isBigEndian: descr[0] === '>' };
}

/**
 * @param {InputFile} file
 * @returns {Listed[]}
 */
function listNpy(file) {
  const info = { call: 'readNpy', size: file.length };
  const header = readNpyHeader(info, file.subarray(0, findNpyHeader(info, file.subarray(0, SNIFFED_BYTES)).end));
  const array = describeArray(basename(file.path, '.npy'), header, file.length);
  const end = header.dataStart + array.bytes;
  checkNotTruncated(info, 'the data', end);
  return [{ ...array, chunks: () => rangeOf(file, header.dataStart, end) }];
}

/** @param {InputFile} file */
async function listNpz(file) {
  /** @type {Listed[]} */
  const listed = [];
  for (const [name, member] of membersByName(file)) {
    const call = `member ${quote(member.name)}`;
    const content = () => contentOf(call, file, member, CHUNK_BYTES);
    const start = content();
    const opened = !whyClosed(member) && (await readMemberHeader(call, member, start).finally(() => start.return()));
    if (!opened) {
      listed.push({ name, dtype: null, shape: null, bytes: member.size });
      continue;
    }
    const { header } = opened;
    const chunks = async function* () {
      let passed = 0;
      for await (const chunk of content()) {
        yield chunk.subarray(Math.max(0, header.dataStart - passed));
        passed += chunk.length;
      }
    };
    listed.push({ ...describeArray(name, header, member.size), chunks });
  }
  return listed;
}

/**
 * Undefined for a file that is not NumPy's.
 * @param {string} path
 */
function listNumPy(path) {
  const file = new InputFile(path);
  const start = file.subarray(0, SNIFFED_BYTES);
  if (startsWithMagic(start)) return listNpy(file);
  // As the length of a safetensors header, these bytes would mean 67 MB or more.
  return ['PK\x03\x04', 'PK\x05\x06'].includes(String.fromCharCode(...start.subarray(0, 4)))
    ? listNpz(file)
    : undefined;
}

/**
 * @param {string} path
 * @returns {Promise<{ tensors: Listed[], metadata: Record<string, string> }>}
 */
export async function listTensors(path) {
  const arrays = statSync(path).isFile() && (await naming(path, () => listNumPy(path)));
  if (arrays) return { tensors: arrays, metadata: {} };
  const { tensors, shards } = await openCheckpoint(path);
  return {
    tensors: [...tensors.values()].map(({ name, dtype, code, shape, file, begin, end }) => {
      return {
        name,
        dtype,
        shape,
        bytes: end - begin,
        type: typeOfCode(code),
        chunks: () => rangeOf(file, begin, end),
      };
    }),
    metadata: Object.fromEntries([...shards.values()].flatMap(({ metadata }) => Object.entries(metadata))),
  };
}
