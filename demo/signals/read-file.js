// Opens a file of tensors, or hands on the bytes of a text.
import { openSafetensors, readNpy, readNpz } from 'lanewise/io';
import { DTYPES } from '../ui/dtypes.js';
import { messageOf } from '../ui/errors.js';
import { quote, quoteSome } from '../ui/format.js';
import { MAX_TEXT_LENGTH } from './read-text.js';

/** @typedef {import('./analyse.js').Tensor} Tensor */
/** @typedef {Omit<import('./chooser.js').Entry, 'notes'>} Found */

const MAX_WHOLE_FILE = 2 ** 30;

/** Files that visitors try, by their first bytes. @type {[start: RegExp, cause: string][]} */
const OTHER_KINDS = [
  [/^%PDF-/, 'it is a PDF. Copy the table out of it, and paste that.'],
  [/^PK[^ -~]/, 'it is a workbook or another ZIP archive. Save a spreadsheet as CSV, or unpack the archive.'],
  [/^\xd0\xcf.\xe0/, 'it is an Office document. Save a spreadsheet as CSV.'],
  [/^[^ -~]\x8b/, 'it is compressed with gzip. Unpack it first.'],
  [
    /^(?:PAR1[^ -~]|ARROW1|\x89HDF|SQLite format)/,
    'it is Parquet, Arrow, HDF5 or SQLite. Save the data as CSV or .npy.',
  ],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP)/s, 'it is a picture. The Image lab opens those.'],
];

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
 * @param {string[]} names
 * @param {(list: string) => string} say
 */
const noteOn = (names, say) => (names.length > 0 ? [say(quoteSome(names))] : []);

/** @param {string[]} names */
const noDtypeFor = (names) => noteOn(names, (list) => `lanewise has no dtype for ${list}.`);

/**
 * @param {Found[]} found
 * @param {string[]} notes On what was left out.
 */
function toEntries(found, notes = []) {
  if (found.length === 0) throw new Error(notes.join(' ') || 'it holds no tensors.');
  return { entries: found.map((entry) => ({ ...entry, notes })) };
}

/** @param {File} file */
async function listNpz(file) {
  const { tensors, unsupported } = await readNpz(await bytesOf(file));
  const names = [...unsupported.keys()];
  const unnamed = names.filter((name) => /[<|](?:V[12]|f1)\b/.test(unsupported.get(name) ?? ''));
  return toEntries([...tensors].map(loaded), [
    ...noteOn(
      unnamed,
      (list) => `NumPy saved ${list} as bare bytes, as it does bfloat16 and float8. Use safetensors for those.`,
    ),
    ...noDtypeFor(names.filter((name) => !unnamed.includes(name))),
  ]);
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
    noDtypeFor(unsupported),
  );
}

/**
 * @param {File} file
 * @returns {Promise<{ entries?: import('./chooser.js').Entry[], bytes?: ArrayBuffer }>}
 */
async function readByKind(file) {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 128).arrayBuffer()));
  const extension = file.name.split('.').at(-1)?.toLowerCase();
  if (start.startsWith('NUMPY', 1) || extension === 'npy') {
    // NumPy has no name for bfloat16, and saves it as two opaque bytes.
    const options = /[<|]V2/.test(start) ? { dtype: /** @type {const} */ ('bfloat16') } : {};
    return toEntries([loaded([file.name, readNpy(await bytesOf(file), options)])]);
  }
  if (/^PK[^ -~].*(?:\.npy|data\.pkl)/s.test(start) || extension === 'npz') return listNpz(file);
  if (start.startsWith('\0\0\0\0{', 4) || extension === 'safetensors') return listSafetensors(file);
  const cause = OTHER_KINDS.find(([pattern]) => pattern.test(start))?.[1];
  if (cause) throw new Error(cause);
  if (file.size > MAX_TEXT_LENGTH)
    throw new Error('it is over 30 MB, and not .npy, .npz or safetensors. Save it as .npy.');
  return { bytes: await file.arrayBuffer() };
}

/** @param {File} file */
export async function readFile(file) {
  try {
    return await readByKind(file);
  } catch (error) {
    throw new Error(`Cannot read ${quote(file.name)}: ${causeOf(error)}`, { cause: error });
  }
}
