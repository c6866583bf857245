// The menu that says how a file's bytes become text.
import { createSetting } from '../ui/reading-panel.js';

const ENCODINGS = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16 (Unicode Text)',
  'utf-16be': 'UTF-16, big-endian',
  'windows-1252': 'Western (Windows-1252)',
  'windows-1250': 'Central European (1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  macintosh: 'Mac Roman',
  shift_jis: 'Japanese (Shift JIS)',
  gb18030: 'Chinese (GB 18030)',
  big5: 'Chinese (Big5)',
  'euc-kr': 'Korean (EUC-KR)',
};

export function createEncodingMenu() {
  const { row, select, note } = createSetting('signals-encoding', 'Encoding');
  select.append(...Object.entries(ENCODINGS).map(([value, label]) => new Option(label, value)));
  Object.assign(note, { className: 'note', textContent: 'If letters look wrong, choose another.' });

  return {
    row,
    select,
    decode: (/** @type {ArrayBuffer} */ bytes) => new TextDecoder(select.value).decode(bytes),
    chosenName: () => select.selectedOptions[0].text,
  };
}
