// Prints a module as JS. Two letters for each byte compress better than base64, which hides repeats from gzip.
import { readFileSync } from 'node:fs';

const letter = (/** @type {number} */ nibble) => String.fromCharCode('a'.charCodeAt(0) + nibble);
const text = Array.from(readFileSync(process.argv[2]), (byte) => letter(byte >> 4) + letter(byte & 15)).join('');
console.log(`// Generated from simd.wasm by src/embed.js.\n/** @type {string} */\nexport default '${text}';`);
