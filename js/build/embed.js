// Prints a module as JS. The commonest bytes take one character and the others two, which gzip shrinks nearly as well
// as the bytes themselves. Base64 would hide their repeats from it, and hex would pass the size at which webpack warns.
import { readFileSync } from 'node:fs';

/** Those that no minifier escapes, in a string or in a script element. */
const CHARACTERS = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i)).filter(
  (c) => !/['"`\\$<]/.test(c),
);
/** Each of these starts a pair. */
const LEADS = CHARACTERS.splice(-2);

const bytes = [...readFileSync(process.argv[2])];
const counts = Array(256).fill(0);
for (const byte of bytes) counts[byte]++;
const codes = [...CHARACTERS, ...LEADS.flatMap((lead) => CHARACTERS.map((character) => lead + character))];
const commonestFirst = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
const codeOf = counts.map((_, byte) => codes[commonestFirst.indexOf(byte)]);

console.log(`// Generated from simd.wasm by js/build/embed.js.
export const BYTE_LENGTH = ${bytes.length};
/** A character from this one on starts a pair. */
export const FIRST_LEAD = ${LEADS[0].charCodeAt(0)};
/** The code of each byte from 0 to 255, and then those of the module's bytes. @type {string} */
export const TEXT = '${[...counts.keys(), ...bytes].map((byte) => codeOf[byte]).join('')}';`);
