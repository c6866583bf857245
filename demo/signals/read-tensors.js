import { readNpy, readSafetensors } from 'lanewise/io';
import { messageOf } from '../ui/errors.js';
import { formatCount, quote } from '../ui/format.js';

/** @typedef {ReturnType<typeof import('lanewise').tensor>} Tensor */

const MAX_FILE_BYTES = 2 ** 30;
const MAX_NAMED = 3;
const SAFETENSORS_JSON_OFFSET = 8;

/**
 * @param {File} file
 * @param {Uint8Array} bytes
 * @returns {{ tensors: Map<string, Tensor>, unsupported?: Map<string, { dtype: string }> }}
 */
function decode({ name }, bytes) {
  const start = String.fromCharCode(...bytes.subarray(0, 128));
  if (start.startsWith('\x93NUMPY') || name.endsWith('.npy')) {
    // NumPy has no name for bfloat16, and saves it as two opaque bytes.
    return { tensors: new Map([[name, readNpy(bytes, /[<|]V2/.test(start) ? { dtype: 'bfloat16' } : {})]]) };
  }
  if (start[SAFETENSORS_JSON_OFFSET] === '{' || name.endsWith('.safetensors')) return readSafetensors(bytes);
  throw new Error('it is neither .npy nor safetensors. If it is text, paste its numbers instead.');
}

/** @param {Map<string, { dtype: string }>} unsupported */
function describeUnsupported(unsupported) {
  if (unsupported.size === 0) return [];
  const names = [...unsupported].slice(0, MAX_NAMED).map(([name, { dtype }]) => `${quote(name)} (${dtype})`);
  const rest = unsupported.size > MAX_NAMED ? ` and ${formatCount(unsupported.size - MAX_NAMED)} more` : '';
  return [`lanewise has no dtype for ${names.join(', ')}${rest}.`];
}

/** @param {File} file */
export async function readTensors(file) {
  try {
    if (file.size > MAX_FILE_BYTES) throw new Error('it is over 1 GiB, too much to hold in a tab.');
    const { tensors, unsupported = new Map() } = decode(file, new Uint8Array(await file.arrayBuffer()));
    const notes = describeUnsupported(unsupported);
    if (tensors.size === 0) throw new Error(notes[0] ?? 'it holds no tensors.');
    return [...tensors].map(([name, tensor]) => ({ name, tensor, notes }));
  } catch (error) {
    throw new Error(`Cannot read ${quote(file.name)}: ${messageOf(error)}`, { cause: error });
  }
}
