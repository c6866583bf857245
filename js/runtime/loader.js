// Chooses the module: the embedded one, compiled at first use, unless `init` gave another.
import embedded from '../../wasm/embedded.js';
import { readBytes } from '../bytes.js';
import { Engine } from './engine.js';

/** @type {Engine | undefined} */
let engine;

function embeddedBytes() {
  const bytes = new Uint8Array(embedded.length / 2);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = ((embedded.charCodeAt(2 * i) - 97) << 4) | (embedded.charCodeAt(2 * i + 1) - 97);
  }
  return bytes;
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
  const bytes = embeddedBytes();
  try {
    return (engine = new Engine(new WebAssembly.Module(bytes)));
  } catch (cause) {
    throw explain(cause, WebAssembly.validate(bytes));
  }
}

const NOT_OURS = "pass 'lanewise/simd.wasm' or, where there is no SIMD, 'lanewise/scalar.wasm'";

/** @param {unknown} source */
function compile(source) {
  const bytes = readBytes('init', 'the module', source).slice();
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
  const module = isModule ? moduleOrBytes : compile(moduleOrBytes);
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === 'lanewise_granule')) {
    throw new TypeError(`init: the module is not one of lanewise's; ${NOT_OURS}`);
  }
  engine = new Engine(module);
}
