// Prints wasm/constants.js, given shared-constants.c as a module.
import { readFileSync } from 'node:fs';

const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(process.argv[2])));
console.log('// Generated from the kernels by `make wasm`.');
for (const [name, get] of Object.entries(exports))
  if (/^[A-Z]/.test(name)) console.log(`export const ${name} = ${/** @type {Function} */ (get)()};`);
