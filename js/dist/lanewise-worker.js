// Generated from js/ by `make dist`.
// runtime/memory.js
var PAGE_BYTES = 65536;
var MODULE_BYTES = 6 * PAGE_BYTES;
var kernelsIn = (module, memory) => (
  /** @type {Kernels} */
  new WebAssembly.Instance(module, { env: { memory } }).exports
);

// threads/board.js
var FREE = 0;
var READY = 1;
var CLAIMED = 2;
var DONE = 3;
var STATE = 0;
var KERNEL = 1;
var COUNT = 2;
var RESULT = 3;
var COPIED = 4;
var TRAY_COUNT = 8;
var LINE_BYTES = 64;
var HEADER_BYTES = LINE_BYTES;
var trayBytes = (areaBytes) => HEADER_BYTES + 3 * areaBytes;
var Tray = class {
  /**
   * @param {ArrayBufferLike} buffer
   * @param {number} start
   * @param {number} areaBytes
   */
  constructor(buffer, start, areaBytes) {
    this.buffer = buffer;
    this.bell = new Int32Array(buffer, MODULE_BYTES, 1);
    this.header = new Int32Array(buffer, start, HEADER_BYTES / 4);
    this.addresses = [0, 1, 2].map((k) => start + HEADER_BYTES + k * areaBytes);
  }
  /**
   * Whether the state was `from`, and so is now `to`.
   * @param {number} from
   * @param {number} to
   */
  advance(from, to) {
    return Atomics.compareExchange(this.header, STATE, from, to) === from;
  }
  /**
   * Writes to each cache line of an input, changing nothing. A line that another core has only read takes the caller
   * four times as long to refill as one that it has written, where the two cores share no cache.
   * @param {number} input 1 or 2.
   */
  dirty(input) {
    const bytes = new Uint8Array(this.buffer, this.addresses[input], this.header[COPIED + input]);
    for (let at = 0; at < bytes.length; at += LINE_BYTES) bytes[at] |= 0;
  }
  /** @param {number} state */
  is(state) {
    return Atomics.load(this.header, STATE) === state;
  }
};
var traysOf = ({ memory, areaBytes }) => Array.from(
  { length: TRAY_COUNT },
  (_, i) => new Tray(memory.buffer, MODULE_BYTES + HEADER_BYTES + i * trayBytes(areaBytes), areaBytes)
);
var kernelNamesOf = (module) => WebAssembly.Module.exports(module).map(({ name }) => name);

// threads/host.js
var nodeThreads = () => globalThis.process?.getBuiltinModule?.("node:worker_threads");

// threads/lanewise-worker.js
var port = nodeThreads()?.parentPort ?? /** @type {any} */
self;
function serve(briefing) {
  const exports = kernelsIn(briefing.module, briefing.memory);
  const kernels = kernelNamesOf(briefing.module).map((name) => exports[name]);
  const trays = traysOf(briefing);
  const [{ bell }] = trays;
  port.postMessage("ready");
  for (; ; ) {
    const rung = Atomics.load(bell, 0);
    for (const tray of trays) {
      if (!tray.advance(READY, CLAIMED)) continue;
      const { header, addresses } = tray;
      kernels[header[KERNEL]](header[COUNT], header[RESULT], addresses[1], addresses[2]);
      tray.dirty(1);
      tray.dirty(2);
      if (!tray.advance(CLAIMED, DONE)) Atomics.store(header, STATE, FREE);
    }
    Atomics.wait(bell, 0, rung);
  }
}
if (port.once) port.once("message", serve);
else port.onmessage = (event) => serve(event.data);
