// node js/build/pool-constants.js <Binaryen's folder> <module>: moves the module's vector constants into globals, in place.
//
// LLVM leaves a constant where it is used. Newer V8 and JavaScriptCore then build it anew in each turn of a loop, from
// several instructions, whereas a global is one load. It also makes the module shorter.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [folder, file] = process.argv.slice(2);
const { default: binaryen } = await import(pathToFileURL(`${folder}/index.js`).href);
const { MutableGlobals, NontrappingFPToInt, SignExt, SIMD128 } = binaryen.Features;

/** Zero needs no building. */
const CONSTANT = /\(v128\.const i32x4(?!( 0x0{8}){4})( 0x\w{8}){4}\)/g;

/** @type {string} */
const text = binaryen.readBinary(readFileSync(file)).emitText();
const pool = [...new Set(text.match(CONSTANT))];
const globals = pool.map((constant, index) => ` (global $pooled${index} v128 ${constant})\n`).join('');
const pooled = text
  .replace(CONSTANT, (constant) => `(global.get $pooled${pool.indexOf(constant)})`)
  .replace(/^ \(global .*\n/m, (stackPointer) => stackPointer + globals);

const module = binaryen.parseText(pooled);
module.setFeatures(MutableGlobals | NontrappingFPToInt | SignExt | SIMD128);
if (!module.validate()) throw new Error(`${file} is not valid with its constants pooled`);
writeFileSync(file, module.emitBinary());
