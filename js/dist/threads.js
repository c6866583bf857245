// Generated from js/ by `make dist`.
// tensor/typed-arrays.js
var prototype = Object.getPrototypeOf(Int8Array.prototype);
var getter = (key) => (
  /** @type {() => any} */
  Object.getOwnPropertyDescriptor(prototype, key)?.get
);
var getClassName = getter(Symbol.toStringTag);
var getLength = getter("length");
var getBuffer = getter("buffer");
var getByteOffset = getter("byteOffset");
var classNameOf = (value) => getClassName.call(value);

// tensor/describe.js
function describe(value) {
  if (typeof value === "string") return `the string '${value.length > 40 ? `${value.slice(0, 40)}…` : value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  const className = classNameOf(value);
  if (className) return `${className[0] === "I" ? "an" : "a"} ${className}`;
  return Array.isArray(value) ? "an array" : "an object";
}

// arguments/options.js
var NO_OPTIONS = Object.freeze({});
function readInteger(call, name, value, least = -Infinity) {
  if (Number.isSafeInteger(value) && /** @type {number} */
  value >= least) return (
    /** @type {number} */
    value + 0
  );
  const Fault = typeof value === "number" ? RangeError : TypeError;
  const wanted = least === -Infinity ? "an integer" : `an integer of at least ${least}`;
  throw new Fault(`${call}: ${name} is ${describe(value)}; it must be ${wanted}`);
}

// runtime/memory.js
var PAGE_BYTES = 65536;
var MODULE_BYTES = 6 * PAGE_BYTES;
var SLACK = 576;
function createMemory(spareBytes, shared = false) {
  const pages = Math.ceil((MODULE_BYTES + spareBytes) / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
}

// runtime/engine.js
var BLOCK = 8192;
var SPAN_BYTES = 1 << 18;
var WIDEST_ELEMENT = 16;
var BUFFER_BYTES = BLOCK * WIDEST_ELEMENT + SLACK;
var SLOT_BYTES = 2 * BUFFER_BYTES + BLOCK * Int32Array.BYTES_PER_ELEMENT;
var SLOT_COUNT = 4;
var LEAD_BYTES = 1024;
var WINDOW_BYTES = LEAD_BYTES + SLOT_COUNT * SLOT_BYTES + SPAN_BYTES + SLACK;

// threads/index.js
import { setThreadedRunner } from "./core.js";

// threads/board.js
var FREE = 0;
var READY = 1;
var CLAIMED = 2;
var DONE = 3;
var ABANDONED = 4;
var STATE = 0;
var KERNEL = 1;
var COUNT = 2;
var RESULT = 3;
var COPIED = 4;
var TRAY_COUNT = 8;
var LINE_BYTES = 64;
var HEADER_BYTES = LINE_BYTES;
var trayBytes = (areaBytes) => HEADER_BYTES + 3 * areaBytes;
var boardBytes = (areaBytes) => HEADER_BYTES + TRAY_COUNT * trayBytes(areaBytes);
var Tray = class {
  /**
   * @param {ArrayBufferLike} buffer
   * @param {number} start
   * @param {number} areaBytes
   */
  constructor(buffer, start2, areaBytes) {
    this.buffer = buffer;
    this.bell = new Int32Array(buffer, MODULE_BYTES, 1);
    this.header = new Int32Array(buffer, start2, HEADER_BYTES / 4);
    this.addresses = [0, 1, 2].map((k) => start2 + HEADER_BYTES + k * areaBytes);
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

// threads/pace.js
var TRIAL_BLOCKS = 16;
var LOSSES_TO_REST = 4;
var REST_MS = 10;
var losses = 0;
var restsUntil = 0;
var isResting = () => performance.now() < restsUntil;
var Trial = class _Trial {
  constructor() {
    this.start = performance.now();
    this.blocks = 0;
    this.ownBlocks = 0;
    this.ownMs = 0;
  }
  get mayLend() {
    return (this.ownBlocks > 0 || this.blocks < TRIAL_BLOCKS - 1) && !isResting();
  }
  /** @param {import('../runtime/job.js').Job} job */
  computeBlock(job) {
    const start2 = performance.now();
    job.computeBlock(job.blocks.offsets, job.blocks.rows);
    this.ownMs += performance.now() - start2;
    this.ownBlocks++;
  }
  /** Counts a block, and gives the trial that the next one belongs to. */
  advance() {
    if (++this.blocks < TRIAL_BLOCKS) return this;
    if (this.ownBlocks < this.blocks) {
      const now = performance.now();
      const hasLost = (now - this.start) / this.blocks > this.ownMs / this.ownBlocks;
      losses = hasLost ? losses + 1 : 0;
      if (losses >= LOSSES_TO_REST) restsUntil = now + REST_MS;
    }
    return new _Trial();
  }
};

// threads/share.js
var LEAST_SIZE = 1 << 18;
var Loan = class {
  /** @param {import('./board.js').Tray} tray */
  constructor(tray) {
    this.tray = tray;
    this.isOut = false;
    this.offsets = [-1, -1, -1];
    this.rows = 0;
  }
  /**
   * Puts the job's current block on the tray.
   * @param {Job} job
   * @param {number} kernel
   * @param {number[]} inputBytes
   */
  lend({ blocks, inputs, output }, kernel, inputBytes) {
    const { header, bell, buffer, addresses } = this.tray;
    const { offsets, rows, rowSize } = blocks;
    const result = 1 + inputs.findIndex(({ isDense }, index) => isDense && inputBytes[index] === output.bytes);
    for (let k = 1; k <= inputs.length; k++) {
      header[COPIED + k] = 0;
      if (k !== result && offsets[k] === this.offsets[k] && rows <= this.rows) continue;
      const bytes = inputs[k - 1].loadBytes(offsets[k], rows, inputBytes[k - 1]);
      new Uint8Array(buffer, addresses[k]).set(bytes);
      if (k !== result) header[COPIED + k] = bytes.length;
    }
    header[RESULT] = addresses[result];
    header[KERNEL] = kernel;
    header[COUNT] = rows * rowSize;
    this.offsets = offsets.slice();
    this.rows = rows;
    this.isOut = true;
    Atomics.store(header, STATE, READY);
    Atomics.add(bell, 0, 1);
    Atomics.notify(bell, 0);
  }
  /**
   * Stores the result, if a worker has finished it.
   * @param {Job} job
   */
  collect({ output }) {
    if (!this.isOut || !this.tray.is(DONE)) return;
    const { header, buffer } = this.tray;
    const results = new Uint8Array(buffer, header[RESULT], header[COUNT] * output.bytes);
    output.storeBytes(this.offsets[0], this.rows, results);
    Atomics.store(header, STATE, FREE);
    this.isOut = false;
  }
  /**
   * Ends the loan now, whatever the workers are doing.
   * @param {Job} job
   */
  recall(job) {
    if (!this.isOut) return;
    if (this.tray.advance(READY, FREE) || this.tray.advance(CLAIMED, ABANDONED))
      job.computeBlock(this.offsets, this.rows);
    else this.collect(job);
  }
};
function isWorthSharing({ program, engine, inputs, blocks }, size) {
  if (size < LEAST_SIZE || !program.threadedInputBytes || isResting()) return false;
  return program.kernel !== "pows_float32" || !engine.kernels.is_direct_exponent(inputs[1].load(blocks.offsets[2], 1));
}
function share(traysByWorker, kernelNames, job, size) {
  if (!isWorthSharing(job, size)) return false;
  const { blocks, program } = job;
  const kernel = kernelNames.indexOf(program.kernel);
  const trays = [...traysByWorker];
  const loans = trays[0].flatMap((_, index) => trays.map((ofWorker) => new Loan(ofWorker[index])));
  let left = size;
  for (let trial = new Trial(); blocks.next(); trial = trial.advance()) {
    for (const loan of loans) loan.collect(job);
    const count = blocks.rows * blocks.rowSize;
    left -= count;
    const usable = trial.mayLend ? Math.floor(left / count) * trays.length : 0;
    const idle = loans.find(({ isOut, tray }) => !isOut && tray.is(FREE));
    if (idle && loans.filter(({ isOut }) => isOut).length < usable)
      idle.lend(
        job,
        kernel,
        /** @type {number[]} */
        program.threadedInputBytes
      );
    else trial.computeBlock(job);
  }
  for (const loan of loans) if (loan.tray.is(READY)) loan.recall(job);
  for (const loan of loans) loan.recall(job);
  return true;
}

// threads/shared-module.js
import { moduleBytes } from "./core.js";
var MEMORY_IMPORT = "envmemory";
var SHARED_FLAG = 2;
var HEAD_BYTES = 1024;
function compileForSharedMemory() {
  const bytes = new Uint8Array(moduleBytes());
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  bytes[head.indexOf(MEMORY_IMPORT) + MEMORY_IMPORT.length] |= SHARED_FLAG;
  return WebAssembly.compile(bytes);
}

// threads/host.js
var nodeThreads = () => globalThis.process?.getBuiltinModule?.("node:worker_threads");

// text:./worker-text.js
var worker_text_default = 'var A=(t,e)=>new WebAssembly.Instance(t,{env:{memory:e}}).exports;var x=0,h=1,i=2,y=3;var a=0,T=1,f=2,u=3,M=4,Y=8,O=64,E=O,_=t=>E+3*t;var d=class{constructor(e,o,s){this.buffer=e,this.bell=new Int32Array(e,393216,1),this.header=new Int32Array(e,o,E/4),this.addresses=[0,1,2].map(n=>o+E+n*s)}advance(e,o){return Atomics.compareExchange(this.header,a,e,o)===e}dirty(e){let o=new Uint8Array(this.buffer,this.addresses[e],this.header[M+e]);for(let s=0;s<o.length;s+=O)o[s]|=0}is(e){return Atomics.load(this.header,a)===e}},D=({memory:t,areaBytes:e})=>Array.from({length:Y},(o,s)=>new d(t.buffer,393216+E+s*_(e),e)),S=t=>WebAssembly.Module.exports(t).map(({name:e})=>e);var N=()=>globalThis.process?.getBuiltinModule?.("node:worker_threads");var p=N()?.parentPort??self;function B(t){let e=A(t.module,t.memory),o=S(t.module).map(m=>e[m]),s=D(t),[{bell:n}]=s;for(p.postMessage("ready");;){let m=Atomics.load(n,0);for(let r of s){if(!r.advance(h,i))continue;let{header:c,addresses:l}=r;o[c[T]](c[f],c[u],l[1],l[2]),r.dirty(1),r.dirty(2),r.advance(i,y)||Atomics.store(c,a,x)}Atomics.wait(n,0,m)}}p.once?p.once("message",B):p.onmessage=t=>B(t.data);\n';

// threads/spawn.js
var START_TIMEOUT_MS = 1e4;
var textUrl;
var inBrowser = (makeWorker) => (onReady, onEnd) => {
  const worker = makeWorker();
  worker.onmessage = onReady;
  worker.onmessageerror = worker.onerror = (event) => onEnd(event.message ?? "its script did not load");
  return worker;
};
var inNode = (makeWorker) => (onReady, onEnd) => {
  const worker = makeWorker();
  worker.once("message", onReady).on("error", onEnd).once("exit", () => onEnd("it exited"));
  worker.unref();
  return (
    /** @type {any} */
    worker
  );
};
function waysToCreate() {
  const threads = nodeThreads();
  if (!threads) {
    return [
      // Bundlers recognise a worker by this exact form.
      () => new Worker(new URL("./lanewise-worker.js", import.meta.url), { type: "module" }),
      () => new Worker(textUrl ?? (textUrl = URL.createObjectURL(new Blob([worker_text_default], { type: "text/javascript" }))))
    ].map(inBrowser);
  }
  return [
    () => new threads.Worker(new URL("./lanewise-worker.js", import.meta.url), { execArgv: [] }),
    () => new threads.Worker(worker_text_default, { execArgv: [], eval: true })
  ].map(inNode);
}
function start(create, briefing, onEnd) {
  return new Promise((resolve, reject) => {
    const worker = create(() => {
      clearTimeout(timer);
      resolve(worker);
    }, end);
    const timer = setTimeout(end, START_TIMEOUT_MS, "it did not answer");
    function end(cause) {
      clearTimeout(timer);
      worker.terminate();
      reject(cause);
      onEnd(worker);
    }
    try {
      worker.postMessage(briefing);
    } catch (cause) {
      end(cause);
    }
  });
}
function spawn(briefing, onEnd) {
  const [fromFile, fromText] = waysToCreate();
  return start(fromFile, briefing, onEnd).catch(
    (cause) => start(fromText, briefing, onEnd).catch(() => Promise.reject(cause))
  );
}

// threads/index.js
var MOST_THREADS = 32;
var AREA_BYTES = BLOCK * Float64Array.BYTES_PER_ELEMENT + SLACK;
var workers = /* @__PURE__ */ new Map();
var lastChange = Promise.resolve();
var hasWarnedOfIsolation = false;
function forget(worker) {
  if (workers.delete(worker) && workers.size === 0) setThreadedRunner(null);
}
function hasSharedMemory() {
  if (typeof SharedArrayBuffer === "function" && globalThis.crossOriginIsolated !== false) return true;
  if (!hasWarnedOfIsolation) {
    console.warn(
      "lanewise: there is no shared memory here, so one thread is used. Serve the page with the headers 'Cross-Origin-Opener-Policy: same-origin' and 'Cross-Origin-Embedder-Policy: require-corp'"
    );
  }
  hasWarnedOfIsolation = true;
  return false;
}
async function addWorker(module) {
  const briefing = { module, memory: createMemory(boardBytes(AREA_BYTES), true), areaBytes: AREA_BYTES };
  workers.set(await spawn(briefing, forget), traysOf(briefing));
  const kernelNames = kernelNamesOf(module);
  setThreadedRunner((job, size) => share(workers.values(), kernelNames, job, size));
}
async function replaceWorkers(count) {
  if (count === workers.size) return;
  for (const worker of workers.keys()) {
    forget(worker);
    worker.terminate();
  }
  if (count === 0 || !hasSharedMemory()) return;
  const compiled = compileForSharedMemory();
  const starts = await Promise.allSettled(Array.from({ length: count }, () => compiled.then(addWorker)));
  const failure = starts.find((start2) => start2.status === "rejected");
  if (failure)
    console.warn(`lanewise: a worker did not start (${failure.reason}); threads in use: ${workers.size + 1}`);
}
async function setThreads(n) {
  const wanted = Math.min(readInteger("setThreads", "n", n, 1), MOST_THREADS);
  const change = lastChange.then(() => replaceWorkers(wanted - 1)).then(() => workers.size + 1);
  lastChange = change.catch(() => {
  });
  return change;
}
export {
  setThreads
};
