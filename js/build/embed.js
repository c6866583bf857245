// Prints a module as JS. Its commonest runs of bytes become one token each. The commonest tokens take one character and
// the others two, which gzip shrinks nearly as well as the bytes themselves. Base64 would hide their repeats from it, and
// would pass the size at which webpack warns.
import { readFileSync } from 'node:fs';

/** Those that no minifier escapes, in a string or in a script element. */
const CHARACTERS = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i)).filter(
  (c) => !/['"`\\$<]/.test(c),
);
/** Each of these starts a pair. */
const LEADS = CHARACTERS.splice(-8);
const CODES = [...CHARACTERS, ...LEADS.flatMap((lead) => CHARACTERS.map((character) => lead + character))];

const bytes = [...readFileSync(process.argv[2])];
let tokens = bytes;
/** Each token from 256 on stands for two earlier ones. @type {number[]} */
const pairs = [];
for (let next = 256; next < CODES.length; next++) {
  const counts = new Int32Array(next * next);
  let best = 0;
  for (let i = 1; i < tokens.length; i++) {
    const pair = tokens[i - 1] * next + tokens[i];
    if (++counts[pair] > counts[best]) best = pair;
  }
  const [first, second] = [Math.floor(best / next), best % next];
  const merged = [];
  for (let i = 0; i < tokens.length; i++)
    merged.push(tokens[i] === first && tokens[i + 1] === second ? (i++, next) : tokens[i]);
  tokens = merged;
  pairs.push(first, second);
}

const counts = CODES.map(() => 0);
for (const token of tokens) counts[token]++;
const commonestFirst = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
const codeOf = counts.map((_, token) => CODES[commonestFirst.indexOf(token)]);
// A byte is defined by its code alone, and any other token by its code and those of its pair.
const definitions = codeOf.map((code, token) =>
  token < 256 ? code : code + codeOf[pairs[2 * token - 512]] + codeOf[pairs[2 * token - 511]],
);

console.log(`// Generated from simd.wasm by js/build/embed.js.
export const BYTE_LENGTH = ${bytes.length};
export const TOKENS = ${CODES.length};
/** A character from this one on starts a pair. */
export const FIRST_LEAD = ${LEADS[0].charCodeAt(0)};
/** The definition of each token, and then the codes of the module's tokens. @type {string} */
export const TEXT = '${definitions.join('')}${tokens.map((token) => codeOf[token]).join('')}';`);
