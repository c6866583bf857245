// Opens a table, or a file of tensors.
import { openSafetensors, readNpy, readNpz } from 'lanewise/io';
import { DTYPES } from '../ui/dtypes.js';
import { messageOf } from '../ui/errors.js';
import { formatCount, quote } from '../ui/format.js';
import { MAX_TEXT_LENGTH, readText } from './read-text.js';

/** @typedef {import('./analyse.js').Tensor} Tensor */
/** @typedef {Omit<import('./chooser.js').Entry, 'notes'>} Found */

const MAX_WHOLE_FILE = 2 ** 30;
const MAX_NAMED = 3;

/**
 * lanewise/io's messages name a call and advise a programmer. A visitor needs only the cause between the two.
 * @param {unknown} error
 */
function causeOf(error) {
  const [, cause] = /^(?:read|open)\w*: ([^;]+)/.exec(messageOf(error)) ?? [];
  return cause ? `${cause.replace(/^(?:bytes|source) /, 'it ')}.` : messageOf(error);
}

/** @param {File} file */
async function bytesOf(file) {
  if (file.size > MAX_WHOLE_FILE) throw new Error('it is over 1 GiB. Only safetensors files can be read in part.');
  return file.arrayBuffer();
}

/** @type {(named: [string, Tensor]) => Found} */
const loaded = ([name, tensor]) => ({ name, dtype: tensor.dtype, shape: tensor.shape, load: () => tensor });

/**
 * @param {Found[]} found
 * @param {string[]} unsupported Names.
 */
function toEntries(found, unsupported = []) {
  const rest = unsupported.length > MAX_NAMED ? ` and ${formatCount(unsupported.length - MAX_NAMED)} more` : '';
  const names = unsupported.slice(0, MAX_NAMED).map(quote).join(', ');
  const notes = names ? [`lanewise has no dtype for ${names}${rest}.`] : [];
  if (found.length === 0) throw new Error(notes[0] ?? 'it holds no tensors.');
  return { entries: found.map((entry) => ({ ...entry, notes })) };
}

/** @param {File} file */
async function listSafetensors(file) {
  const opened = await openSafetensors(file);
  const all = [...opened.entries].map(([name, { dtype, shape }]) => {
    async function load() {
      try {
        return /** @type {Tensor} */ (await opened.read(name));
      } catch (error) {
        throw new Error(`Cannot read ${quote(name)}: it is too large for this tab, or the file has changed.`, {
          cause: error,
        });
      }
    }
    return { name, dtype, shape, load };
  });
  const unsupported = all.filter(({ dtype }) => !DTYPES.includes(dtype)).map(({ name }) => name);
  return toEntries(
    all.filter(({ dtype }) => DTYPES.includes(dtype)),
    unsupported,
  );
}

/**
 * @param {File} file
 * @returns {Promise<{ entries: import('./chooser.js').Entry[], text?: string }>}
 */
async function readByKind(file) {
  const start = await file.slice(0, 128).text();
  const isBinary = start.includes('\0');
  if (start.startsWith('NUMPY', 1) || file.name.endsWith('.npy')) {
    // NumPy has no name for bfloat16, and saves it as two opaque bytes.
    const options = /[<|]V2/.test(start) ? { dtype: /** @type {const} */ ('bfloat16') } : {};
    return toEntries([loaded([file.name, readNpy(await bytesOf(file), options)])]);
  }
  if (file.name.endsWith('.npz')) {
    const { tensors, unsupported } = await readNpz(await bytesOf(file));
    return toEntries([...tensors].map(loaded), [...unsupported.keys()]);
  }
  if (start.includes('\0\0\0\0{') || file.name.endsWith('.safetensors')) return listSafetensors(file);
  if (isBinary) throw new Error('it is not UTF-8 text, .npy, .npz or safetensors. Save a spreadsheet as CSV UTF-8.');
  if (file.size > MAX_TEXT_LENGTH) throw new Error('it is too much text. Save it as .npy.');
  const text = await file.text();
  return { entries: readText(text), text };
}

/** @param {File} file */
export async function readFile(file) {
  try {
    return await readByKind(file);
  } catch (error) {
    throw new Error(`Cannot read ${quote(file.name)}: ${causeOf(error)}`, { cause: error });
  }
}
