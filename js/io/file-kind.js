// Recognizes what is commonly passed by mistake, so that the error can say what to do with it.
/* eslint-disable no-control-regex -- Magic numbers are not text. */

export const SNIFFED_BYTES = 64;

const SAVE_AGAIN = 'load it in Python, and save its tensors as safetensors or .npy';

/**
 * How a file starts, what it is, and what to do. The low bytes of a safetensors header's length can spell any short
 * magic number, so that comes first.
 * @type {[RegExp, string, string][]}
 */
const KINDS = [
  [/^.{4}\0{4}\{/s, 'a safetensors file', 'use readSafetensors'],
  [/^\x93NUMPY/, 'a .npy file', 'use readNpy'],
  [/^\x80[\x02-\x05]/, 'a Python pickle', SAVE_AGAIN],
  [
    /^PK(\x03\x04|\x05\x06)/,
    'a ZIP archive',
    'use readNpz for a .npz; a PyTorch checkpoint holds a pickle, so convert it to safetensors in Python',
  ],
  [/^\x1f\x8b\x08/, 'gzip data', 'decompress it first'],
  [/^\x28\xb5\x2f\xfd/, 'Zstandard data', 'decompress it first'],
  [/^GGUF/, 'a GGUF file', 'convert it to safetensors'],
  [/^\x89HDF/, 'an HDF5 file', SAVE_AGAIN],
  [/^\xff\xd8\xff/, 'a JPEG image', 'decode it to pixels instead'],
  [/^\x89PNG/, 'a PNG image', 'decode it to pixels instead'],
  [/^version https:/, 'a Git LFS pointer', 'fetch the file itself with git lfs pull'],
  [/^\s*<(!doctype|html)/i, 'an HTML page', 'check the address that it was fetched from'],
  [
    /^(\xef\xbb\xbf)?\s*\{\s*"(metadata|weight_map)"/,
    'the index.json of a sharded checkpoint',
    'read the files that its weight_map names',
  ],
  [/^(\xef\xbb\xbf)?\s*\{\s*"/, 'JSON', 'check the path or address that it came from'],
  [/^(\xef\xbb\xbf)?[\t\n\r -~]{8}/, 'text', 'check the path or address that it came from'],
];

/**
 * Throws if the file is recognizably something other than what the call reads.
 * @param {string} call
 * @param {Uint8Array} start The file, or its first SNIFFED_BYTES.
 * @param {'a safetensors file' | 'a .npy file' | 'a ZIP archive'} expected
 */
export function refuseOtherKinds(call, start, expected) {
  const text = String.fromCharCode(...start.subarray(0, SNIFFED_BYTES));
  const [, kind = expected, advice] = KINDS.find(([pattern]) => pattern.test(text)) ?? [];
  if (kind !== expected) throw new RangeError(`${call}: the file is ${kind}, not ${expected}; ${advice}`);
}
