// Generated from js/ by `make dist`.
"use strict";
const fileUrl = require('node:url').pathToFileURL(__filename).href;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  setThreads: () => setThreads
});
module.exports = __toCommonJS(stdin_exports);
var import_core = require("./core.cjs");
var import_core2 = require("./core.cjs");
var import_core3 = require("./core.cjs");
var import_core4 = require("./core.cjs");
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
var lengthOf = (array) => getLength.call(array);
var bufferOf = (array) => getBuffer.call(array);
var byteOffsetOf = (array) => getByteOffset.call(array);
function describe(value) {
  if (typeof value === "string") return `the string '${value.length > 40 ? `${value.slice(0, 40)}\u2026` : value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  const className = classNameOf(value);
  if (className) return `${className[0] === "I" ? "an" : "a"} ${className}`;
  return Array.isArray(value) ? "an array" : "an object";
}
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
var PAGE_BYTES = 65536;
var MODULE_BYTES = 4 * PAGE_BYTES;
var TABLE_BYTES = 13 * PAGE_BYTES;
var FRAME_BYTES = 40 * PAGE_BYTES;
var WORKER_BYTES = 24 * PAGE_BYTES;
var STACK_BYTES = PAGE_BYTES;
var MOST_WORKERS = 31;
var LINE_WORDS = 32;
var NEXT = 0;
var STATE = 0;
var COMPUTED = 1;
var LENT = 16;
var LENT_BLOCKS = 17;
var MOST_FRAMES = 4;
var POSTED = 0;
var WORKING = 1;
var LEFT = 2;
var OPEN = 0;
var WRITING = 1;
var WRITTEN = 2;
var createControl = (workers2, blocks) => new SharedArrayBuffer(4 * LINE_WORDS * (workers2 + 1) + blocks);
var wordsOfSeat = (control, seat) => new Int32Array(control, 4 * LINE_WORDS * (seat + 1), LINE_WORDS);
var blockStates = (control, blocks) => new Uint8Array(control, control.byteLength - blocks);
var MOST_MISSED = 4;
var engines = /* @__PURE__ */ new WeakMap();
var engineCount = 0;
var laggards = /* @__PURE__ */ new WeakMap();
var isWorking = (seat) => !!seat && Atomics.load(seat.words, STATE) === WORKING;
function isStuck(worker) {
  const lag = laggards.get(worker);
  return !!lag && isWorking(lag) && ++lag.missed > MOST_MISSED;
}
var Crew = class {
  /**
   * @param {Handle[]} workers
   * @param {Engine} engine
   * @param {number} blocks That need a state.
   */
  constructor(workers2, engine, blocks) {
    const record = engines.get(engine) ?? { id: engineCount++, seats: [] };
    engines.set(engine, record);
    this.engine = engine;
    this.id = record.id;
    this.control = createControl(workers2.length, blocks);
    this.seats = [];
    let part = 0;
    for (const worker of workers2.filter((worker2) => !isStuck(worker2))) {
      while (isWorking(record.seats[part])) part++;
      if (part >= engine.workers) break;
      const seat = { worker, words: wordsOfSeat(this.control, this.seats.length), start: engine.workerStart(part) };
      this.seats.push(record.seats[part++] = seat);
    }
  }
  /** @param {Pick<import('./control.js').Order, 'job' | 'places' | 'tables' | 'end' | 'frames'>} work */
  post(work) {
    const { control, id, engine } = this;
    const common = {
      ...work,
      control,
      engine: id,
      module: engine.module,
      memory: engine.memory,
      framesEnd: engine.arenaStart
    };
    this.seats.forEach(({ worker, start: start2 }, seat) => worker.postMessage({ ...common, seat, start: start2 }));
  }
  /** Takes the job back from those that have not begun. */
  dismiss() {
    for (const seat of this.seats) {
      const { worker, words } = seat;
      if (Atomics.compareExchange(words, STATE, POSTED, LEFT) === WORKING) laggards.set(worker, { words, missed: 0 });
    }
  }
};
var MOST_WRITING_MS = 2e3;
var LEAST_PATIENCE_MS = 20;
var MOST_GAP_MS = 100;
function outwait(isBusy, ms) {
  if (!isBusy()) return true;
  for (let waited = 0, last = performance.now(); waited <= ms && isBusy(); ) {
    const now = performance.now();
    waited += Math.min(now - last, MOST_GAP_MS);
    last = now;
  }
  return !isBusy();
}
function post(crew, { own: { job }, places, tables, engine }, end) {
  const sent = places.map((place, k) => {
    if (typeof place === "number") return place;
    const { buffer, byteOffset, byteLength } = place;
    if (job.operands[k].writes && job.isAccumulating) return null;
    if (!buffer || buffer === engine.buffer) return { ...place, buffer: null };
    return { ...place, buffer: new Uint8Array(buffer, byteOffset, byteLength).slice().buffer, byteOffset: 0 };
  });
  crew.post({ job, places: sent, tables: engine.placeTables(tables), end, frames: 0 });
}
function claimBlocks(workers2, task) {
  const { own } = task;
  const { blocks } = own.job;
  const crew = new Crew(workers2, task.engine, blocks);
  const counter = wordsOfSeat(crew.control, -1);
  const states = blockStates(crew.control, blocks);
  const runIfOpen = (block) => {
    if (Atomics.compareExchange(states, block, OPEN, WRITTEN) === OPEN) own.run(block);
  };
  try {
    post(crew, task, blocks);
    for (let block; (block = Atomics.add(counter, NEXT, 1)) < blocks; ) runIfOpen(block);
    for (let block = 0; block < blocks; block++) if (states[block] === OPEN) runIfOpen(block);
  } finally {
    crew.dismiss();
  }
  for (let block = 0; block < blocks; block++) {
    if (outwait(() => Atomics.load(states, block) === WRITING, MOST_WRITING_MS)) continue;
    for (const seat of crew.seats) if (isWorking(seat)) seat.worker.terminate();
    throw new Error(
      "lanewise: a worker stopped while it wrote to out, whose elements cannot be trusted; it has been ended"
    );
  }
}
function claimTerms(workers2, task, first) {
  const { engine, own } = task;
  const { job, frame } = own;
  const end = first + job.blocksPerColumn - 1;
  const crew = new Crew(workers2, engine, 0);
  const counter = wordsOfSeat(crew.control, -1);
  const start2 = performance.now();
  let missing = end - first;
  try {
    counter[NEXT] = first + 1;
    post(crew, task, end);
    for (let block = first; block < end; block = Atomics.add(counter, NEXT, 1), missing--) own.advance(block);
  } finally {
    crew.dismiss();
  }
  outwait(() => crew.seats.some(isWorking), Math.max(LEAST_PATIENCE_MS, performance.now() - start2));
  for (const seat of crew.seats.filter((seat2) => !isWorking(seat2))) {
    const computed = Atomics.load(seat.words, COMPUTED);
    if (computed > 0) frame.absorb(seat.start + STACK_BYTES - engine.frameStart);
    missing -= computed;
  }
  if (missing === 0) own.advance(end);
  if (missing === 0 && !frame.hasDoubts) return own.store();
  if (missing > 0 || frame.states.length > 1) frame.beginAlong(job.wholeLength);
  own.runColumns(first);
}
var UNIFORM = 0;
var placesOf = ({ ports }) => ports.map(
  ({ data, first, itemBytes }) => typeof data === "number" ? data : { buffer: bufferOf(data), byteOffset: byteOffsetOf(data), byteLength: lengthOf(data) * itemBytes, first }
);
var liesIn = (place, { buffer }) => typeof place !== "number" && place.buffer === buffer;
function bound(executor, places, tables) {
  places.forEach((place, k) => {
    const port = executor.ports[k];
    if (typeof place === "number") return port.bind(place, 0);
    if (!place) return;
    const Storage = (
      /** @type {import('../tensor/typed-arrays.js').StorageClass} */
      port.heap.constructor
    );
    const data = new Storage(
      place.buffer ?? executor.machine.buffer,
      place.byteOffset,
      place.byteLength / port.itemBytes
    );
    port.bind(data, place.first);
  });
  executor.begin(tables);
  return executor;
}
var Queue = class {
  /**
   * @param {Int32Array} words
   * @param {number} frames
   * @param {(frame: number) => Executor} executorAt
   */
  constructor(words, frames, executorAt) {
    this.words = words;
    this.frames = frames;
    this.executorAt = executorAt;
    this.executors = [];
    this.lent = 0;
    this.collected = 0;
  }
  get length() {
    return this.lent - this.collected;
  }
  /** Until the worker has shown that it is awake, it is lent little. */
  get room() {
    return Math.min(this.frames, 2 + this.collected);
  }
  /** @param {number} block */
  lend(block) {
    var _a;
    const frame = this.lent % this.frames;
    const executor = (_a = this.executors)[frame] ?? (_a[frame] = this.executorAt(frame));
    executor.locate(block);
    executor.load();
    this.words[LENT_BLOCKS + frame] = block;
    this.announce(++this.lent);
  }
  /** @param {number} lent */
  announce(lent) {
    Atomics.store(this.words, LENT, lent);
    Atomics.notify(this.words, LENT);
  }
  collect() {
    while (this.collected < Math.min(this.lent, Atomics.load(this.words, COMPUTED)))
      this.executors[this.collected++ % this.frames].store();
  }
  /** The last block that is still out, which the worker would reach last. */
  takeBack() {
    return this.words[LENT_BLOCKS + --this.lent % this.frames];
  }
};
function lendBlocks(workers2, engine, { own, places, tables: given }) {
  const { job } = own;
  const { frameBytes, operands } = job;
  const frames = Math.min(MOST_FRAMES, Math.floor((WORKER_BYTES - STACK_BYTES) / frameBytes));
  const tables = engine.placeTables(given).slice();
  const theirs = places.map(
    (place, k) => liesIn(place, engine) && !operands[k].writes && operands[k].extent !== UNIFORM ? { ...place, buffer: null } : null
  );
  const ours = places.map((place, k) => theirs[k] ? null : place);
  const crew = new Crew(workers2, engine, 0);
  const queues = crew.seats.map(({ words, start: start2 }) => {
    return new Queue(words, frames, (frame) => {
      const executor = bound(new import_core4.Executor(engine, job, start2 + STACK_BYTES + frame * frameBytes), ours, tables);
      if (frame === 0) executor.frame.fillConstantTables();
      return executor;
    });
  });
  try {
    crew.post({ job, places: theirs, tables, end: job.blocks, frames });
    for (let block = 0; block < job.blocks; block++) {
      let shortest;
      for (const queue of queues) {
        queue.collect();
        if (!shortest || queue.length < shortest.length) shortest = queue;
      }
      if (shortest && shortest.length < Math.min(shortest.room, job.blocks - 1 - block)) shortest.lend(block);
      else own.run(block);
    }
    for (const queue of queues) for (queue.collect(); queue.length > 0; queue.collect()) own.run(queue.takeBack());
  } finally {
    for (const queue of queues) queue.announce(-1);
    crew.dismiss();
  }
}
var LEAST_SIZE = 1 << 18;
var LEAST_NS = 1e5;
var LEAST_COST = 0.15;
var LEAST_COST_PER_BYTE = 0.11;
var MOST_SENT_BYTES = 1 << 16;
function share(workers2, spare, own, tables, cost) {
  const { job } = own;
  const size = job.isAccumulating ? job.columns * job.wholeLength : job.size;
  if (size < LEAST_SIZE || job.isScan || cost < LEAST_COST || size * cost < LEAST_NS) return false;
  if (job.frameBytes > WORKER_BYTES - STACK_BYTES) return false;
  const engine = (
    /** @type {import('../runtime/engine.js').Engine} */
    own.machine
  );
  const places = placesOf(own);
  const task = { own, engine, places, tables };
  const host = engine.workers > 0 ? engine : spare;
  let copiedBytes = 0;
  let isReachable = host === engine;
  for (const [k, place] of places.entries()) {
    if (typeof place === "number" || place.buffer === host.buffer) continue;
    const { writes, bytes } = job.operands[k];
    copiedBytes += Math.min(bytes, place.byteLength / size);
    isReachable && (isReachable = writes ? job.isAccumulating : place.byteLength <= MOST_SENT_BYTES);
  }
  if (isReachable) {
    own.frame.fillConstantTables();
    if (!job.isAccumulating) claimBlocks(workers2, task);
    else for (let first = 0; first < job.blocks; first += job.blocksPerColumn) claimTerms(workers2, task, first);
    return true;
  }
  if (job.isAccumulating || cost < copiedBytes * LEAST_COST_PER_BYTE) return false;
  lendBlocks(workers2, host, task);
  return true;
}
var nodeThreads = () => globalThis.process?.getBuiltinModule?.("node:worker_threads");
var worker_text_default = 'var ft=Object.getPrototypeOf(Int8Array.prototype),M=c=>Object.getOwnPropertyDescriptor(ft,c)?.get,vt=M(Symbol.toStringTag),ut=M("length"),pt=M("buffer"),mt=M("byteOffset");var v=c=>ut.call(c),B=c=>pt.call(c),P=c=>mt.call(c),K=c=>!(c instanceof ArrayBuffer)&&Object.prototype.toString.call(c)==="[object SharedArrayBuffer]";var z=0;var H=2;var T=0,U=1,w=2;var k=class{constructor(t,{program:s,registerStarts:e,stateStarts:i,blockSize:r,columns:o},n){this.machine=t,this.program=s,this.blockSize=r,this.columns=o,this.words=t.words[4],this.setupKernels=s.setup.map(({kernel:h})=>t.kernels[h]),this.kernels=s.steps.map(({kernel:h})=>t.kernels[h]),this.counts=Int32Array.of(16,o,r),this.values=Int32Array.from(s.slots,h=>h<0?-1-h:n+e[h]),this.states=s.states.map(({slot:h},a)=>(this.values[h]=n+i[a])>>2)}run(t,s){let{counts:e,values:i}=this;for(let r=0;r<t.length;r++){let{extent:o,out:n,a:h,b:a,c:u,d:p,e:l,f}=t[r];s[r](e[o],i[n],i[h],i[a],i[u],i[p],i[l],i[f])}}setUp(t){let{tableSlots:s,setup:e}=this.program;for(let i=0;i<s.length;i++)this.values[s[i]]=t[i];this.counts[w]=this.blockSize,this.counts[U]=this.columns,this.run(e,this.setupKernels)}computeBlock(t,s){this.counts[w]=t,this.counts[U]=s,this.run(this.program.steps,this.kernels)}fillConstantTables(){this.computeBlock(0,0)}beginAlong(t){let{words:s,states:e}=this;for(let i=0;i<e.length;i++)s[e[i]+4]=t,s[e[i]+5]=1,s[e[i]+6]=0}describeBlock(t,s,e,i,r){let{words:o,states:n}=this;for(let h=0;h<n.length;h++)o[n[h]+0]=t,o[n[h]+1]=s,o[n[h]+2]=e,o[n[h]+3]=i,o[n[h]+7]=r}absorb(t){let{values:s,program:e}=this;for(let{slot:i,step:r}of e.states){let{b:o,c:n,d:h,e:a}=e.steps[r];this.kernels[r](1,s[i]+t,0,s[o],s[n],s[h],s[a])}}get hasDoubts(){return this.states.some(t=>this.words[t+6]!==0)}};var Et=32;function C(c,t,s=0){let e=[s];for(let i of c){let r=e.length;for(let o=r;o<r*i.length;o++)e.push(e[o-r]+i[t])}return e}function j(c,t,s){if(c.every(({dense:l,staged:f})=>l===f))return[];let[e,i]=s?["staged","dense"]:["dense","staged"],[r,...o]=c.slice().sort((l,f)=>Math.abs(l[e])-Math.abs(f[e])),n=r[i]!==0&&r[i]!==1&&o.find(l=>l[i]===1),h=r.length*t<16&&o[0]?.length>=64&&o[0],a=n||h;o.sort((l,f)=>+(f===a)-+(l===a)||f.length-l.length);let u=[r,o[0],o[1]].flatMap(l=>l?[l.length,l[e]*t,l[i]*t]:[1,0,0]),p=C(o.slice(2),i);return C(o.slice(2),e).map((l,f)=>[l*t,p[f]*t,t,...u])}function G(c,t){let s=1,e=1,i=0,r=0;for(;r<c.length&&t(c[r],s,e);r++){let{length:h,stride:a}=c[r];c[r].staged=a,s+=(h-1)*Math.abs(a),i+=(h-1)*Math.min(0,a),e*=h}let o=c.slice(r).sort((h,a)=>h.dense-a.dense),n=s;for(let h of o)h.staged=n,n*=h.length;return{span:s,low:i,outer:o,total:n,hasGaps:s>e}}function Ot(c){let t=1;return c.every(({length:s,stride:e})=>Math.abs(e)>=t&&(t+=(s-1)*Math.abs(e)))}function $(c,t,{bytes:s,writes:e,isResident:i,isShared:r},o){let n=[],h=1;if(c.forEach((g,d)=>{let b=n[n.length-1];g!==1&&(b&&t[d]===b.stride*b.length?b.length*=g:n.push({length:g,stride:t[d],dense:h,staged:t[d]}),h*=g)}),i||n.every(({stride:g,dense:d})=>g===d))return{size:h,pieceLength:h,pieces:[0],hasGaps:!1,firstStaged:0,moves:j(n,s,e)};let a=n.filter(({stride:g})=>g!==0).sort((g,d)=>Math.abs(g.stride)-Math.abs(d.stride)),u=!e||!r&&Ot(a),p=[()=>G(a,({stride:g},d,b)=>u&&(Math.abs(g)-d)*s<=Et*Math.min(b,32)),()=>G(a,({stride:g},d)=>Math.abs(g)===d),()=>G(n,({stride:g,dense:d})=>g===d)],l=u?0:1,f=p[l]();for(;f.total*s>o&&++l<p.length;)f=p[l]();let{span:m,low:O,outer:E,hasGaps:I}=f,lt=C(E,"stride",O);return{size:h,pieceLength:m,pieces:lt,hasGaps:I,firstStaged:-O,moves:j(n,s,e)}}var X=(c,t)=>new WebAssembly.Instance(c,{env:{memory:t}}).exports,q=(c,t)=>({1:new Uint8Array(c,0,t),2:new Uint16Array(c,0,t/2),4:new Uint32Array(c,0,t/4)});function V({buffer:c,words:t},s){let e=globalThis[s];return new e(c,0,t[1].length/e.BYTES_PER_ELEMENT)}var D=0,Z=1,S=2,_=3,x=4,y=5,J=6,bt=8192,St=1<<17,Y=48,A=Object.getPrototypeOf(Int8Array.prototype).set,Q=({pieces:c,pieceLength:t},s,e)=>s+c[Math.floor(e/t)]+e%t,L=class{constructor(t,s,e){let{slot:i,extent:r,isKept:o,writes:n,isInArena:h,storage:a,bytes:u,strides:p,wholeLength:l,repeatsSlot:f}=s,{machine:m,job:O,frame:E}=t;this.executor=t,this.values=E.values,f&&(E.values[f]=s.repeats),this.slot=i,this.register=E.values[i],this.staging=e,this.extent=r,this.isKept=o,this.writes=n,this.isInArena=h,this.bytes=u,this.strides=p,this.isHeld=s.isHeld,this.wholeLength=l,this.heap=V(m,a),this.itemBytes=this.heap.BYTES_PER_ELEMENT,this.parts=u/this.itemBytes,this.registerIndex=this.register/this.itemBytes|0;let I=Math.min(St,O.stagingBytes,bt+16*O.size*u);this.mostStaged=O.blocks===1?I/this.itemBytes:0,this.inside=m.words[Math.min(u,4)],this.transfers=[],this.window=this.heap,this.windowAddress=0,this.reach=D,this.data=null,this.outside=this.inside,this.first=0,this.start=0,this.keptOffset=-1,this.keptCuts=0}bind(t,s){this.data=t,this.first=s,this.keptOffset=-1,this.reach=typeof t=="number"?Z:this.reachOf(t)}release(){this.data=null,this.outside=this.inside}reachOf(t){if(this.isInArena&&B(t)===this.executor.machine.buffer)return this.start=P(t),x;let s=v(t);if(s===this.wholeLength||this.writes&&this.wholeLength>0)return S;let e=this.writes&&K(B(t));if(this.start=this.staging,s<=this.mostStaged&&!e)return _;let i=this.inside.constructor;return this.outside=new i(B(t),P(t),s*this.itemBytes/i.BYTES_PER_ELEMENT),e?J:y}get offset(){let{strides:t}=this,s=this.first;for(let e=0;e<t.length;e++)s+=this.executor.starts[e]*t[e];return s}get transfer(){return this.transfers[this.reach]?.[this.executor.cuts]??this.planTransfer()}planTransfer(){var a;let{executor:t,isHeld:s,reach:e,bytes:i,writes:r}=this,{stagingBytes:o}=t.job,n=t.lengths.map((u,p)=>s[p]?u:1),h={bytes:i,writes:r,isResident:e<=x,isShared:e===J};return((a=this.transfers)[e]??(a[e]=[]))[t.cuts]=$(n,this.strides,h,o)}directAddress(t){if(this.reach!==x)return 0;let{moves:s,size:e}=this.transfer;return s.length===0&&e%t===0?this.start+this.offset*this.bytes:0}load(){let{reach:t,heap:s,data:e}=this;t!==D&&(this.values[this.slot]=this.register,t===Z?s[this.registerIndex]=e:t===S?A.call(s,e,this.registerIndex):this.loadBlock())}loadBlock(){let{reach:t,register:s,staging:e,bytes:i,offset:r,transfer:o}=this,n=o.moves.length===0,h=this.start+r*i;if(t===x&&n&&this.extent!==T)return void(this.values[this.slot]=h);if(!(this.isKept&&r===this.keptOffset&&this.executor.cuts===this.keptCuts)){if(this.keptOffset=r,this.keptCuts=this.executor.cuts,t===_&&A.call(this.heap,this.data,e/this.itemBytes),t<=x)return this.move(o,s,h);this.copyPieces(r,o,n?s:e,!1),n||this.move(o,s,e+o.firstStaged*i)}}store(){let{reach:t,staging:s,bytes:e}=this;if(t===D)return;let i=this.values[this.slot];if(i!==this.register&&(t===S||t>=y)){let{size:n}=this.transfer;this.executor.machine.kernels.move(this.register,i,e,n,e,e,1,0,0,1,0,0),i=this.register}if(t===S)return this.copyOut(i,this.wholeLength,this.first*this.parts);let{offset:r,transfer:o}=this;t<=x?(t===_&&A.call(this.heap,this.data,s/this.itemBytes),this.move(o,this.start+r*e,i),t===_&&this.copyOut(s,v(this.data),0)):o.moves.length===0?this.copyPieces(r,o,i,!0):(o.hasGaps&&this.copyPieces(r,o,s,!1),this.move(o,s+o.firstStaged*e,i),this.copyPieces(r,o,s,!0))}takeAllFrom(t){if(!(this.strides.length===1&&this.strides[0]===1&&t.strides[0]===1)||this.reach<y||t.reach<y)return!1;let e=this.bytes/this.outside.BYTES_PER_ELEMENT,i=t.first*e;return this.outside.set(t.outside.subarray(i,i+this.executor.job.size*e),this.first*e),!0}takeFrom(t){let{data:s,reach:e,parts:i}=this;if(t.heap.constructor!==this.heap.constructor)return!1;if(e===S&&t.reach===S)return A.call(s,t.data,this.first*i),!0;if(e<y||t.reach<y||this.executor.job.blocks===1)return!1;let[r,o]=[t.transfer,this.transfer],n=Math.min(r.pieceLength,o.pieceLength);if(r.moves.length+o.moves.length>0||n<Y)return!1;let h=this.bytes/this.outside.BYTES_PER_ELEMENT;for(let a=0,u=t.offset,{offset:p}=this;a<r.size;a+=n){let l=Q(r,u,a)*h;this.outside.set(t.outside.subarray(l,l+n*h),Q(o,p,a)*h)}return!0}copyOut(t,s,e){(t!==this.windowAddress||s!==this.window.length)&&(this.window=this.heap.subarray(t/this.itemBytes,t/this.itemBytes+s),this.windowAddress=t),A.call(this.data,this.window,e)}move({moves:t,size:s},e,i){let{bytes:r}=this,{move:o}=this.executor.machine.kernels;t.length===0&&o(e,i,r,s,r,r,1,0,0,1,0,0);for(let n=0;n<t.length;n++){let h=t[n];o(e+h[0],i+h[1],h[2],h[3],h[4],h[5],h[6],h[7],h[8],h[9],h[10],h[11])}}copyPieces(t,{pieces:s,pieceLength:e},i,r){let{inside:o,outside:n}=this,h=o.BYTES_PER_ELEMENT,a=this.bytes/h,u=e*a;for(let p=0,l=i/h;p<s.length;p++,l+=u){let f=(t+s[p])*a;if(u<Y&&r)for(let m=0;m<u;m++)n[f+m]=o[l+m];else if(u<Y)for(let m=0;m<u;m++)o[l+m]=n[f+m];else r?n.set(o.subarray(l,l+u),f):o.set(n.subarray(f,f+u),l)}}};var N=class{constructor(t,s,e){this.job=s,this.machine=t,this.frame=new k(t,s,e),this.scratch=e+s.scratchStart,this.starts=s.axes.map(()=>0),this.lengths=s.axes.map(()=>0),this.cuts=0,this.size=0,this.columns=0,this.ports=s.operands.map(i=>new L(this,i,e)),this.outputs=this.ports.filter(({writes:i})=>i),this.uniforms=this.ports.filter(({extent:i})=>i===T),this.inputs=this.ports.filter(({writes:i,extent:r})=>!i&&r!==T),this.isCopy=s.program.steps.length===0&&this.inputs.length===1}begin(t){let{uniforms:s,frame:e}=this;for(let i=0;i<s.length;i++)s[i].load();e.setUp(t),e.beginAlong(this.job.wholeLength)}locate(t){let{starts:s,lengths:e,job:i}=this,r=1,o=1,n=1,h=0,a=0,u=1;this.cuts=0;for(let p=0;p<i.walk.length;p++){let l=i.walk[p],f=i.axes[l],{parts:m}=f,O=s[l]=t%m*f.box,E=e[l]=Math.min(f.box,f.length-O);t=t/m|0,E<f.box&&(this.cuts|=1<<l),f.role===z?r*=E:f.role===H?(n*=E,h||(h=E)):(o*=E,a+=O*u,u*=f.length)}this.columns=n*r,this.size=n*o*r,this.frame.describeBlock(n,o,r,a,h||1)}load(){for(let t=0;t<this.inputs.length;t++)this.inputs[t].load()}compute(){this.frame.computeBlock(this.size,this.columns)}store(){for(let t=0;t<this.outputs.length;t++)this.outputs[t].store()}run(t){let{outputs:s,inputs:e,frame:i}=this,r=s[0];if(this.locate(t),this.isCopy&&r.takeFrom(e[0]))return;this.load();let o=s.length===1&&i.kernels.length>0?r.directAddress(16):0;o&&(i.values[r.slot]=o),this.compute(),o?i.values[r.slot]=r.register:this.store()}advance(t,s=t+1){for(let e=t;e<s;e++)this.locate(e),this.load(),this.compute()}addressOf(t){return this.frame.values[this.job.program.outputs[t]]>>>0}runColumns(t){let s=t+this.job.blocksPerColumn;this.advance(t,s),this.frame.hasDoubts&&this.advance(t,s),this.store()}runAll(){let{blocks:t,blocksPerColumn:s,isAccumulating:e}=this.job;if(!(this.isCopy&&this.outputs[0].takeAllFrom(this.inputs[0])))if(e)for(let i=0;i<t;i+=s)this.runColumns(i);else for(let i=0;i<t;i++)this.run(i)}};var W=(c,t)=>new Int32Array(c,128*(t+1),32),tt=(c,t)=>new Uint8Array(c,c.byteLength-t);var st=()=>globalThis.process?.getBuiltinModule?.("node:worker_threads");function et(c,t,s){return t.forEach((e,i)=>{let r=c.ports[i];if(typeof e=="number")return r.bind(e,0);if(!e)return;let o=r.heap.constructor,n=new o(e.buffer??c.machine.buffer,e.byteOffset,e.byteLength/r.itemBytes);r.bind(n,e.first)}),c.begin(s),c}var Bt=1e3,kt=64,R=st()?.parentPort??self,F=new Map;function _t({engine:c,module:t,memory:s,framesEnd:e}){let i=F.get(c);return i||(i={kernels:X(t,s),buffer:s.buffer,words:q(s.buffer,e)},F.set(c,i),setTimeout(()=>F.delete(c),Bt)),i}function Lt({control:c,end:t,job:s},e,i){let r=W(c,-1),o=s.isAccumulating?null:tt(c,s.blocks);for(let n;(n=Atomics.add(r,0,1))<t;)i.advance(n),!(o&&Atomics.compareExchange(o,n,0,1)!==0)&&(o&&(i.store(),Atomics.store(o,n,2)),Atomics.add(e,1,1))}function Nt({machine:c,inputs:t,size:s}){let e=c.words[1];for(let{data:i,extent:r,isKept:o,register:n,bytes:h}of t)if(!(i!==null||r!==w||o))for(let a=n;a<n+s*h;a+=kt)e[a]|=0}function Rt({frames:c},t,s){let e=[];for(let i=0,r;(r=Atomics.load(t,16))>=0;){if(r===i){Atomics.wait(t,16,r);continue}let o=i%c,n=e[o]??(e[o]=s(o));n.advance(t[17+o]),Nt(n),Atomics.store(t,1,++i)}}function It(c){let{job:t,places:s,tables:e,start:i,frames:r}=c,o=_t(c),n=W(c.control,c.seat);if(Atomics.compareExchange(n,0,0,1)===0)try{o.kernels._emscripten_stack_restore(i+65536);let h=a=>et(new N(o,t,i+65536+a*t.frameBytes),s,e);r>0?Rt(c,n,h):Lt(c,n,h(0))}finally{Atomics.store(n,0,2)}}var ct=c=>c?It(c):R.postMessage("ready");R.on?R.on("message",ct):R.onmessage=c=>ct(c.data);\n';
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
      () => new Worker(new URL("./lanewise-worker.js", fileUrl), { type: "module" }),
      () => new Worker(textUrl ?? (textUrl = URL.createObjectURL(new Blob([worker_text_default], { type: "text/javascript" }))))
    ].map(inBrowser);
  }
  return [
    () => new threads.Worker(new URL("./lanewise-worker.js", fileUrl), { execArgv: [] }),
    () => new threads.Worker(worker_text_default, { execArgv: [], eval: true })
  ].map(inNode);
}
function start(create, onEnd) {
  return new Promise((resolve, reject) => {
    const worker = create(() => {
      clearTimeout(timer);
      resolve(worker);
    }, end);
    worker.postMessage(null);
    const timer = setTimeout(end, START_TIMEOUT_MS, "it did not answer");
    function end(cause) {
      clearTimeout(timer);
      worker.terminate();
      reject(cause);
      onEnd(worker);
    }
  });
}
function spawn(onEnd) {
  const [fromFile, fromText] = waysToCreate();
  return start(fromFile, onEnd).catch((cause) => start(fromText, onEnd).catch(() => Promise.reject(cause)));
}
var workers = /* @__PURE__ */ new Set();
var lastChange = Promise.resolve();
var hasWarnedOfIsolation = false;
function forget(worker) {
  if (workers.delete(worker) && workers.size === 0) (0, import_core3.setThreadedRunner)(null);
}
async function renew(old) {
  if (!workers.has(old)) return;
  const fresh = await spawn(forget);
  if (workers.delete(old)) workers.add(fresh);
  else fresh.terminate();
  old.terminate();
}
var holders = /* @__PURE__ */ new WeakMap();
var droppedArenas;
function noteHolders(engine) {
  droppedArenas ?? (droppedArenas = new FinalizationRegistry((held2) => {
    lastChange = lastChange.then(() => Promise.allSettled([...held2].map(renew)));
  }));
  const held = holders.get(engine) ?? /* @__PURE__ */ new Set();
  if (held.size === 0) droppedArenas.register(engine, held);
  for (const worker of held) if (!workers.has(worker)) held.delete(worker);
  for (const worker of workers) held.add(worker);
  holders.set(engine, held);
}
function warnOfIsolation() {
  if (hasWarnedOfIsolation) return;
  hasWarnedOfIsolation = true;
  console.warn(
    "lanewise: there is no shared memory here, so one thread is used. Serve the page with the headers 'Cross-Origin-Opener-Policy: same-origin' and 'Cross-Origin-Embedder-Policy: require-corp'"
  );
}
async function addWorkers(count) {
  const spare = new import_core.Engine((0, import_core2.sharedModule)(), { isShared: true, workers: 2 * count });
  const starts = await Promise.allSettled(
    Array.from({ length: count }, async () => {
      workers.add(await spawn(forget));
      (0, import_core3.setThreadedRunner)((own, tables, cost) => {
        const isShared = share([...workers], spare, own, tables, cost);
        if (isShared && own.machine instanceof import_core.Engine && own.machine.workers > 0) noteHolders(own.machine);
        return isShared;
      });
    })
  );
  for (const start2 of starts) if (start2.status === "rejected") throw start2.reason;
}
async function replaceWorkers(count) {
  if (count === workers.size) return;
  for (const worker of workers) {
    forget(worker);
    worker.terminate();
  }
  if (count === 0) return;
  if (!(0, import_core2.hasSharedMemory)()) return warnOfIsolation();
  await addWorkers(count).catch(
    (cause) => console.warn(`lanewise: a worker did not start (${cause}); threads in use: ${workers.size + 1}`)
  );
}
async function setThreads(n) {
  const wanted = Math.min(readInteger("setThreads", "n", n, 1) - 1, MOST_WORKERS);
  const change = lastChange.then(() => replaceWorkers(wanted)).then(() => workers.size + 1);
  lastChange = change.catch(() => {
  });
  return change;
}
