// Chooses the module: the embedded one, compiled at first use, unless `init` gave another.
import { readBytes } from '../arguments/bytes.js';
import { embeddedBytes } from './embedded.js';
import { Engine } from './engine.js';

/** @type {Engine | undefined} */
let engine;
/** @type {Uint8Array | undefined} */
let givenBytes;
/** @type {WebAssembly.Module | undefined} */
let shared;

/** Two names, each after its length, the kind, and the flags of limits that have a maximum. */
const MEMORY_IMPORT = '\x03env\x06memory\x02\x01';
const SHARED_FLAG = 2;
/** The imports follow the types, which take under this. */
const HEAD_BYTES = 1024;

export const hasSharedMemory = () =>
  typeof SharedArrayBuffer === 'function' && globalThis.crossOriginIsolated !== false;

/**
 * The module for a shared memory. The kernels use no atomics, so it differs in one bit of its import, which spares a
 * second download. The engine checks the outcome: it links only to a shared memory if that was the right bit.
 */
export function sharedModule() {
  if (shared) return shared;
  const bytes = new Uint8Array(givenBytes ?? embeddedBytes());
  const at = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES)).indexOf(MEMORY_IMPORT);
  if (at < 0) throw new Error('lanewise: the module does not import its memory as expected');
  bytes[at + MEMORY_IMPORT.length - 1] |= SHARED_FLAG;
  return (shared = new WebAssembly.Module(bytes));
}

/**
 * Says why a module that is ours could not be started.
 * @param {unknown} cause
 * @param {boolean} isValid Whether this engine understands the module.
 */
function explain(cause, isValid) {
  if (cause instanceof RangeError) return cause; // Out of memory.
  const message = isValid
    ? "this host forbids compiling WebAssembly. Add 'wasm-unsafe-eval' to script-src in the Content Security Policy, " +
      "or call init() with a precompiled module of 'lanewise/simd.wasm'"
    : "this engine lacks WebAssembly SIMD. Call init() with the bytes of 'lanewise/scalar.wasm' first";
  return new Error(`lanewise: ${message}`, { cause });
}

/** The engine for everything outside arenas. */
export function mainEngine() {
  if (engine) return engine;
  if (typeof WebAssembly === 'undefined') throw new Error('lanewise: WebAssembly is missing or turned off here');
  let bytes, module;
  try {
    module = new WebAssembly.Module((bytes = embeddedBytes()));
  } catch (cause) {
    // Any engine understands the module that unpacks.
    throw explain(cause, !bytes || WebAssembly.validate(bytes));
  }
  return (engine = new Engine(module));
}

const NOT_OURS = "pass 'lanewise/simd.wasm' or, where there is no SIMD, 'lanewise/scalar.wasm'";

/** @param {Uint8Array<ArrayBuffer>} bytes */
function compile(bytes) {
  if (!WebAssembly.validate(bytes)) {
    throw new TypeError(`init: the bytes are not a WebAssembly module that this engine can run; ${NOT_OURS}`);
  }
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw explain(cause, true);
  }
}

/** @param {WebAssembly.Module | ArrayBufferLike | ArrayBufferView} moduleOrBytes */
export function init(moduleOrBytes) {
  const isModule = Object.prototype.toString.call(moduleOrBytes) === '[object WebAssembly.Module]';
  const bytes = isModule ? undefined : readBytes('init', 'the module', moduleOrBytes).slice();
  const module = bytes ? compile(bytes) : moduleOrBytes;
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === 'lanewise_kernels_4')) {
    throw new TypeError(`init: the module is not one of lanewise's, or is from another version; ${NOT_OURS}`);
  }
  engine = new Engine(module);
  givenBytes = bytes;
  shared = undefined;
}
