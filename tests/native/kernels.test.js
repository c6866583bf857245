// Every kernel, built natively under ASan and UBSan, must do what the shipped module does. tests/node holds that one
// against the reference.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createMemory, kernelsIn, MODULE_BYTES } from '../../js/runtime/memory.js';
import { assertValues } from '../node/layouts.js';
import { decode, STORAGE } from '../reference/dtypes.js';
import { seeded } from '../reference/random.js';
import { callsOf } from './calls.js';
import { DECLARED } from './signatures.js';

const module = new WebAssembly.Module(readFileSync('wasm/simd.wasm'));
const isBuffer = (argument) => argument.data !== undefined;
const viewOf = ({ data }) => new Uint8Array(data.buffer);
const like = ({ dtype }, bytes) => decode({ dtype, data: new STORAGE[dtype](new Uint8Array(bytes).buffer) });

function describe(name, args) {
  const parts = Array.from({ length: 12 }, (_, k) => args[k] ?? 0).flatMap((argument) => {
    const scalar = argument.float ? [2, new Uint32Array(Float32Array.of(argument.float).buffer)[0]] : [0, argument];
    const head = isBuffer(argument) ? [1, argument.data.byteLength] : scalar;
    return [new Uint8Array(Uint32Array.from(head).buffer), ...(isBuffer(argument) ? [viewOf(argument)] : [])];
  });
  return Buffer.concat([Buffer.from(name.padEnd(40, '\0')), ...parts]);
}

function runInModule(kernel, memory, args) {
  const heap = new Uint8Array(memory.buffer);
  const address = (k) => MODULE_BYTES + k * 2 ** 20;
  args.forEach((argument, k) => isBuffer(argument) && heap.set(viewOf(argument), address(k)));
  kernel(...args.map((argument, k) => (isBuffer(argument) ? address(k) : (argument.float ?? argument))));
  return args.map((argument, k) => isBuffer(argument) && heap.slice(address(k), address(k) + argument.data.byteLength));
}

function tablesOf(values, filler = 'fill_exponent_tables') {
  const memory = createMemory(2 ** 20);
  const fill = kernelsIn(module, memory)[filler];
  const end = values.reduce((address, value) => address + fill(address, value), MODULE_BYTES);
  return { dtype: 'uint8', data: new Uint8Array(memory.buffer).slice(MODULE_BYTES, end) };
}

test('the list of kernels is what the module exports', () => {
  const exported = WebAssembly.Module.exports(module).filter(({ name }) => !/^_|^emscripten/.test(name));
  assert.deepEqual([...DECLARED.keys()].sort(), exported.map(({ name }) => name).sort());
});

for (const name of DECLARED.keys()) {
  test(name, () => {
    const calls = callsOf(name, seeded(1), tablesOf);
    const input = Buffer.concat(calls.map((args) => describe(name, args)));
    let native = execFileSync('.build/replay', { input, maxBuffer: Infinity });
    const memory = createMemory(10 * 2 ** 20);
    const kernel = kernelsIn(module, memory)[name];
    for (const args of calls) {
      runInModule(kernel, memory, args).forEach((bytes, k) => {
        if (!bytes) return;
        // The two builds have different C libraries behind the rare cases of float64 pow.
        const places = name === 'pow_float64' ? 1 : 0;
        const { dtype, checked = bytes.length } = args[k];
        assertValues(
          like(args[k], native.subarray(0, checked)),
          like(args[k], bytes.subarray(0, checked)),
          dtype,
          places,
        );
        native = native.subarray(bytes.length);
      });
    }
  });
}
