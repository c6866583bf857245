// Chooses the module: the embedded one, compiled at first use, unless `init` gave another.
import embedded from '../../wasm/embedded.js';
import { readBytes } from '../arguments/bytes.js';
import { Engine } from './engine.js';

/** @type {Engine | undefined} */
let engine;
/** @type {Uint8Array | undefined} */
let givenBytes;

/** @returns {Uint8Array<ArrayBuffer>} */
function embeddedBytes() {
  // A cold loop takes milliseconds, so the host decodes where it can.
  const { Buffer, Uint8Array: Bytes } = /** @type {any} */ (globalThis);
  if (Bytes.fromHex) return Bytes.fromHex(embedded);
  if (Buffer?.from) return Buffer.from(embedded, 'hex');
  const digit = (/** @type {number} */ at) => (embedded.charCodeAt(at) + 9 * (embedded.charCodeAt(at) >> 6)) & 15;
  return new Uint8Array(embedded.length / 2).map((_, i) => (digit(2 * i) << 4) | digit(2 * i + 1));
}

/** The bytes that `init` was given, or else the embedded ones. */
export const moduleBytes = () => givenBytes ?? embeddedBytes();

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
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === 'lanewise_granule')) {
    throw new TypeError(`init: the module is not one of lanewise's; ${NOT_OURS}`);
  }
  engine = new Engine(module);
  givenBytes = bytes;
}
