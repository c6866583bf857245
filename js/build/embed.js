// node js/build/embed.js <module> <unpacker>: prints them as JS. LZMA packs the module a fifth tighter than a server's gzip.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const [input, unpacker] = process.argv.slice(2).map((file) => readFileSync(file));
const packed = execFileSync('xz', ['--format=raw', '--lzma1=preset=9e,dict=1MiB,lc=3,lp=0,pb=0'], { input });

console.log(`// Generated from simd.wasm by js/build/embed.js.
export const BYTE_LENGTH = ${input.length};
/** The module of js/build/unpack.c. */
export const UNPACKER = [${[...unpacker]}];
/** @type {string} */
export const TEXT = '${packed.toString('base64')}';`);
