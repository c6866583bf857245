// Prints a module as JS. Hex compresses better than base64, which hides repeats from gzip. A denser code of our own
// would save a twentieth of the download, but no host decodes it natively, and that doubles the first call.
import { readFileSync } from 'node:fs';

const hex = readFileSync(process.argv[2]).toString('hex');
console.log(`// Generated from simd.wasm by js/build/embed.js.\n/** @type {string} */\nexport default '${hex}';`);
