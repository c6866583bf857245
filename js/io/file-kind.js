// Recognizes what is commonly passed by mistake, so that the error can say what to do with it.

const SNIFFED_BYTES = 64;

/**
 * A length under 2^32 and a brace. The length's low bytes can spell any short magic number, so this comes first.
 * @param {string} start
 */
const isSafetensors = (start) => start.startsWith('\0\0\0\0{', 4);

/** @type {{ matches: (start: string) => boolean, kind: string, advice: string }[]} */
const KINDS = [
  { matches: isSafetensors, kind: 'a safetensors file', advice: 'use readSafetensors' },
  { matches: (start) => start.startsWith('\x93NUMPY'), kind: 'a .npy file', advice: 'use readNpy' },
  {
    matches: (start) => start[0] === '\x80' && start[1] >= '\x02' && start[1] <= '\x05',
    kind: 'a Python pickle',
    advice: 'load it in Python, and save its tensors as safetensors or .npy',
  },
  {
    matches: (start) => start.startsWith('PK\x03\x04'),
    kind: 'a ZIP archive',
    advice: 'unzip a .npz first; a PyTorch checkpoint holds a pickle, so convert it to safetensors in Python',
  },
  { matches: (start) => start.startsWith('\x1f\x8b\x08'), kind: 'gzip data', advice: 'decompress it first' },
  { matches: (start) => start.startsWith('GGUF'), kind: 'a GGUF file', advice: 'convert it to safetensors' },
  {
    matches: (start) => start.startsWith('version https:'),
    kind: 'a Git LFS pointer',
    advice: 'fetch the file itself with git lfs pull',
  },
  {
    matches: (start) => /^\s*<(!doctype|html)/i.test(start),
    kind: 'an HTML page',
    advice: 'check the address that it was fetched from',
  },
];

/**
 * Throws if the file is recognizably something other than what the call reads.
 * @param {string} call
 * @param {Uint8Array} file
 * @param {'a safetensors file' | 'a .npy file'} expected
 */
export function refuseOtherKinds(call, file, expected) {
  const start = String.fromCharCode(...file.subarray(0, SNIFFED_BYTES));
  const found = KINDS.find(({ matches }) => matches(start));
  if (found && found.kind !== expected) {
    throw new RangeError(`${call}: bytes is ${found.kind}, not ${expected}; ${found.advice}`);
  }
}
