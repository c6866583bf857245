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
function describe(value) {
  if (typeof value === "string") return `the string '${value.length > 40 ? `${value.slice(0, 40)}…` : value}'`;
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
var ALONG_BYTES = 1 << 16;
var DIGIT_BYTES = 9 << 16;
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
  /** @param {Pick<import('./control.js').Order, 'task' | 'tables' | 'end' | 'frames' | 'frameBytes'>} work */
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
function outwait(isBusy, ms) {
  if (!isBusy()) return true;
  const deadline = performance.now() + ms;
  while (isBusy()) if (performance.now() > deadline) return !isBusy();
  return true;
}
function post(crew, { job, places, outputs, tables, engine }, end) {
  const sent = places.map((place, k) => {
    const { buffer, byteOffset, byteLength } = place;
    if (k < outputs && job.isAccumulating) return null;
    if (buffer === engine.buffer) return { ...place, buffer: (
      /** @type {any} */
      null
    ) };
    return { ...place, buffer: new Uint8Array(buffer, byteOffset, byteLength).slice().buffer, byteOffset: 0 };
  });
  crew.post({
    task: { job, places: sent, outputs },
    tables: engine.placeTables(tables),
    end,
    frames: 0,
    frameBytes: 0
  });
}
function claimBlocks(workers2, task, own) {
  const { blocks } = task.job;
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
function claimTerms(workers2, task, own, first) {
  const { engine, job } = task;
  const end = first + job.blocksPerColumn - 1;
  const crew = new Crew(workers2, engine, 0);
  const counter = wordsOfSeat(crew.control, -1);
  const start2 = performance.now();
  let missing = end - first;
  try {
    counter[NEXT] = first + 1;
    post(crew, task, end);
    for (let block = first; block < end; block = Atomics.add(counter, NEXT, 1), missing--)
      own.accumulate(block, block + 1);
  } finally {
    crew.dismiss();
  }
  outwait(() => crew.seats.some(isWorking), Math.max(LEAST_PATIENCE_MS, performance.now() - start2));
  for (const seat of crew.seats.filter((seat2) => !isWorking(seat2))) {
    const computed = Atomics.load(seat.words, COMPUTED);
    if (computed > 0) own.frame.absorb(seat.start + STACK_BYTES - engine.frameStart);
    missing -= computed;
  }
  if (missing > 0) {
    own.frame.beginAlong(job.wholeLength);
    own.accumulate(first, end);
  }
  own.finishColumns(first);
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
    ((_a = this.executors)[frame] ?? (_a[frame] = this.executorAt(frame))).load(block);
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
function lendBlocks(workers2, engine, task, own, frameBytes) {
  const { job, places, outputs } = task;
  const frames = Math.min(MOST_FRAMES, Math.floor((WORKER_BYTES - STACK_BYTES) / frameBytes));
  const tables = engine.placeTables(task.tables);
  const isFetched = places.map(
    ({ buffer }, k) => k >= outputs && buffer === engine.buffer && job.axes.some(({ strides }) => strides[k] !== 0)
  );
  const ours = {
    job,
    outputs,
    transfers: places.map(() => []),
    places: places.map((place, k) => isFetched[k] ? null : place)
  };
  const theirs = {
    job,
    outputs,
    // Both sides set up from a scalar that lies there, since no register has it.
    places: places.map(
      (place, k) => k >= outputs && place.buffer === engine.buffer ? { ...place, buffer: (
        /** @type {any} */
        null
      ) } : null
    )
  };
  const crew = new Crew(workers2, engine, 0);
  const queues = crew.seats.map(({ words, start: start2 }) => {
    return new Queue(words, frames, (frame) => {
      const executor = new import_core4.Executor(engine, ours, tables, start2 + STACK_BYTES + frame * frameBytes);
      if (frame === 0) executor.frame.fillConstantTables();
      return executor;
    });
  });
  try {
    crew.post({ task: theirs, tables, end: job.blocks, frames, frameBytes });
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
function share(workers2, spare, task, own) {
  const { job, places, outputs, engine } = task;
  const { cost } = job.program;
  const size = job.isAccumulating ? job.columns * job.wholeLength : job.size;
  if (size < LEAST_SIZE || job.isScan || job.blocks < 3 || cost < LEAST_COST || size * cost < LEAST_NS) return false;
  const frameBytes = job.frameBytes + (job.isAlong ? ALONG_BYTES : 0);
  if (frameBytes > WORKER_BYTES - STACK_BYTES) return false;
  const host = engine.workers > 0 ? engine : spare;
  const isReachable = ({ buffer, byteLength }, k) => buffer === host.buffer || (k < outputs ? job.isAccumulating : byteLength <= MOST_SENT_BYTES);
  if (host === engine && places.every(isReachable)) {
    own.frame.fillConstantTables();
    if (!job.isAccumulating) claimBlocks(workers2, task, own);
    else for (let first = 0; first < job.blocks; first += job.blocksPerColumn) claimTerms(workers2, task, own, first);
    return true;
  }
  let copiedBytes = 0;
  for (const { buffer, bytes, byteLength } of places)
    if (buffer !== host.buffer) copiedBytes += Math.min(bytes, byteLength / size);
  if (job.isAccumulating || cost < copiedBytes * LEAST_COST_PER_BYTE) return false;
  lendBlocks(workers2, host, task, own, frameBytes);
  return true;
}
var nodeThreads = () => globalThis.process?.getBuiltinModule?.("node:worker_threads");
var worker_text_default = 'var N=576,gt=1<<18,Et=3<<16;var dt=2048*4,R=(i,s)=>(i+16-1&-16)*s+(i>16?N:64);var O=class{constructor(s,t,o,e,r,n){let{slots:c,registerBytes:l,registerExtents:f,tableSlots:m}=t;this.machine=s,this.program=t,this.setupKernels=t.setup.map(({kernel:a})=>s.kernels[a]),this.kernels=t.steps.map(({kernel:a})=>s.kernels[a]),this.counts=[16,n,r];let u=[],h=e;for(let a=0;a<l.length;a++)u.push(h),h+=R(this.counts[f[a]],l[a]);this.values=[];for(let a of c)this.values.push(a<0?-1-a:u[a]);for(let a=0;a<o.length;a++)this.values[m[a]]=o[a];this.values[1]=this.end=h}run(s,t){let{counts:o,values:e}=this;for(let r=0;r<s.length;r++){let{extent:n,out:c,a:l,b:f,c:m,d:u,e:h,f:a}=s[r];t[r](o[n],e[c],e[l],e[f],e[m],e[u],e[h],e[a])}}setUp(){this.run(this.program.setup,this.setupKernels)}computeBlock(s,t){this.counts[2]=s,this.counts[1]=t,this.run(this.program.steps,this.kernels)}computeAlone(s){this.counts[2]=s,this.setUp(),this.run(this.program.steps,this.kernels)}fillConstantTables(){this.computeBlock(0,0)}beginAlong(s){let t=this.machine.words[4],o=this.values[1]/4;t[o+4]=s,t[o+5]=1,t[o+6]=0}describeBlock(s,t,o,e){let r=this.machine.words[4],n=this.values[1]/4;r[n+0]=s,r[n+1]=t,r[n+2]=o,r[n+3]=e}absorb(s){let{values:t}=this,[{kernel:o,b:e,c:r}]=this.program.steps.slice(-1);this.machine.kernels[o](1,t[e]+s,0,t[e],t[r])}get hasDoubts(){return this.machine.words[4][this.values[1]/4+6]!==0}};function M(i,s,t=0){let o=[t];for(let e of i){let r=o.length;for(let n=r;n<r*e.length;n++)o.push(o[n-r]+e[s])}return o}function C(i,s,t){if(i.every(({dense:h,staged:a})=>h===a))return[];let[o,e]=t?["staged","dense"]:["dense","staged"],[r,...n]=i.slice().sort((h,a)=>Math.abs(h[o])-Math.abs(a[o])),c=r[e]!==0&&r[e]!==1&&n.find(h=>h[e]===1),l=r.length*s<16&&n[0]?.length>=64&&n[0],f=c||l;n.sort((h,a)=>+(a===f)-+(h===f)||a.length-h.length);let m=[r,n[0],n[1]].flatMap(h=>h?[h.length,h[o]*s,h[e]*s]:[1,0,0]),u=M(n.slice(2),e);return M(n.slice(2),o).map((h,a)=>[h*s,u[a]*s,s,...m])}function w(i,s){let t=1,o=1,e=0,r=0;for(;r<i.length&&s(i[r],t,o);r++){let{length:l,stride:f}=i[r];i[r].staged=f,t+=(l-1)*Math.abs(f),e+=(l-1)*Math.min(0,f),o*=l}let n=i.slice(r).sort((l,f)=>l.dense-f.dense),c=t;for(let l of n)l.staged=c,c*=l.length;return{span:t,low:e,outer:n,total:c,hasGaps:t>o}}function Z(i){let s=1;return i.every(({length:t,stride:o})=>Math.abs(o)>=s&&(s+=(t-1)*Math.abs(o)))}function I(i,s,{bytes:t,writes:o,isResident:e,isShared:r},n){let c=[],l=1;if(i.forEach((p,g)=>{let S=c[c.length-1];p!==1&&(S&&s[g]===S.stride*S.length?S.length*=p:c.push({length:p,stride:s[g],dense:l,staged:s[g]}),l*=p)}),e||c.every(({stride:p,dense:g})=>p===g))return{size:l,pieceLength:l,pieces:[0],hasGaps:!1,firstStaged:0,moves:C(c,t,o)};let f=c.filter(({stride:p})=>p!==0).sort((p,g)=>Math.abs(p.stride)-Math.abs(g.stride)),m=!o||!r&&Z(f),u=[()=>w(f,({stride:p},g,S)=>m&&(Math.abs(p)-g)*t<=32*Math.min(S,32)),()=>w(f,({stride:p},g)=>Math.abs(p)===g),()=>w(c,({stride:p,dense:g})=>p===g)],h=m?0:1,a=u[h]();for(;a.total*t>n&&++h<u.length;)a=u[h]();let{span:d,low:E,outer:B,hasGaps:L}=a,$=M(B,"stride",E);return{size:l,pieceLength:d,pieces:$,hasGaps:L,firstStaged:-E,moves:C(c,t,o)}}var tt=Object.getPrototypeOf(Int8Array.prototype),A=i=>Object.getOwnPropertyDescriptor(tt,i)?.get,_t=A(Symbol.toStringTag),wt=A("length"),Mt=A("buffer"),kt=A("byteOffset");var P=i=>Object.prototype.toString.call(i)==="[object SharedArrayBuffer]";var D=48;var b=class{constructor(s,{buffer:t,byteOffset:o,byteLength:e,bytes:r},n,c,l,f,m=[]){this.kernels=s.kernels,this.bytes=r,this.writes=n,this.register=c,this.staging=l,this.stagingBytes=f,this.isResident=t===s.buffer,this.isShared=n&&!(t instanceof ArrayBuffer)&&P(t),this.start=o,this.wordBytes=Math.min(r,4),this.inside=s.words[this.wordBytes];let u=this.inside.constructor;this.outside=new u(t,o,e/this.wordBytes),this.transfers=m}plan(s,t,o){return this.transfers[s]=I(t,o,this,this.stagingBytes)}directAddress(s,t){return this.isResident&&t.moves.length===0?this.start+s*this.bytes:0}load(s,t){let{register:o,staging:e,bytes:r}=this,n=t.moves.length===0;if(this.isResident){if(n)return this.start+s*r;this.move(t,o,this.start+s*r)}else this.copyPieces(s,t,n?o:e,!1),this.move(t,o,e+t.firstStaged*r);return o}store(s,t,o){let{staging:e,bytes:r}=this,n=t.moves.length===0;if(this.isResident){let c=this.start+s*r;n?this.copy(c,o,t.size):this.move(t,c,o);return}n&&o>=this.inside.byteLength&&(this.copy(this.register,o,t.size),o=this.register),t.hasGaps&&this.copyPieces(s,t,e,!1),this.move(t,e+t.firstStaged*r,o),this.copyPieces(s,t,n?o:e,!0)}copy(s,t,o){let{bytes:e}=this;this.kernels.move(s,t,e,o,e,e,1,0,0,1,0,0)}move({moves:s},t,o){for(let e of s)this.kernels.move(t+e[0],o+e[1],e[2],e[3],e[4],e[5],e[6],e[7],e[8],e[9],e[10],e[11])}copyPieces(s,{pieces:t,pieceLength:o},e,r){let{inside:n,outside:c}=this,l=this.bytes/this.wordBytes,f=o*l;for(let m=0,u=e/this.wordBytes;m<t.length;m++,u+=f){let h=(s+t[m])*l;if(f<D&&r)for(let a=0;a<f;a++)c[h+a]=n[u+a];else if(f<D)for(let a=0;a<f;a++)n[u+a]=c[h+a];else r?c.set(n.subarray(u,u+f),h):n.set(c.subarray(h,h+f),u)}}};var st={size:1,pieceLength:1,pieces:[0],hasGaps:!1,firstStaged:0,moves:[]},y=class{constructor(s,{job:t,places:o,outputs:e,transfers:r},n,c){let{program:l,axes:f}=t;this.job=t,this.frame=new O(s,l,n,c+t.stagingBytes+N,t.blockSize,t.columns),this.starts=f.map(()=>0),this.lengths=f.map(()=>0),this.form=0,this.size=0,this.columns=0,this.outputs=[],this.inputs=[],o.forEach((m,u)=>{if(!m)return;let h=u<e?l.outputs[u]:l.inputs[u-e],a=new b(s,m,u<e,this.frame.values[h],c,t.stagingBytes,r?.[u]),d=l.registerExtents[l.slots[h]];if(d===0)return void(this.frame.values[h]=a.load(m.offset,st));let E=f.map(L=>L.strides[u]),B=l.keptRegisters.includes(l.slots[h]);(u<e?this.outputs:this.inputs).push({slot:h,port:a,extent:d,strides:E,isKept:B,first:m.offset,offset:-1,form:-1})}),this.frame.setUp(),t.isAlong&&this.frame.beginAlong(t.wholeLength)}locate(s){let{starts:t,lengths:o,job:e}=this,r=1,n=1,c=1,l=0,f=1;this.form=0;for(let m=0;m<e.walk.length;m++){let u=e.walk[m],h=e.axes[u],{parts:a}=h,d=t[u]=s%a*h.box,E=o[u]=Math.min(h.box,h.length-d);s=s/a|0,E<h.box&&(this.form|=1<<u),h.role===0?r*=E:h.role===2?c*=E:(n*=E,l+=d*f,f*=h.length)}this.columns=c*r,this.size=c*n*r,e.isAlong&&this.frame.describeBlock(c,n,r,l)}offsetOf({first:s,strides:t}){let o=s;for(let e=0;e<t.length;e++)o+=this.starts[e]*t[e];return o}transferOf({port:s,extent:t,strides:o}){let e=s.transfers[this.form];if(e)return e;let{axes:r}=this.job,n=this.lengths.map((c,l)=>t===1&&r[l].role===1?1:c);return s.plan(this.form,n,o)}load(s){this.locate(s);for(let t of this.inputs){let o=this.offsetOf(t);t.isKept&&o===t.offset&&this.form===t.form||(t.offset=o,t.form=this.form,this.frame.values[t.slot]=t.port.load(o,this.transferOf(t)))}}compute(){this.frame.computeBlock(this.size,this.columns)}store(){for(let s of this.outputs)s.port.store(this.offsetOf(s),this.transferOf(s),this.frame.values[s.slot])}run(s){this.load(s);let{outputs:t,frame:o}=this,e=t[0],r=this.transferOf(e),{port:n,slot:c}=e,l=t.length===1&&o.kernels.length>0?n.directAddress(this.offsetOf(e),r):0;if(!l||r.size%16!==0)return this.compute(),this.store();o.values[c]=l,this.compute(),o.values[c]=n.register}finishColumns(s){let t=s+this.job.blocksPerColumn-1;this.accumulate(t,t+1),this.frame.hasDoubts&&this.accumulate(s,t+1),this.store()}accumulate(s,t){for(let o=s;o<t;o++)this.load(o),this.compute()}runAll(){let{blocks:s,blocksPerColumn:t,isAccumulating:o}=this.job;if(o)for(let e=0;e<s;e+=t)this.accumulate(e,e+t-1),this.finishColumns(e);else for(let e=0;e<s;e++)this.run(e)}};var Y=(i,s)=>new WebAssembly.Instance(i,{env:{memory:s}}).exports,W=(i,s)=>({1:new Uint8Array(i,0,s),2:new Uint16Array(i,0,s/2),4:new Uint32Array(i,0,s/4)});var k=(i,s)=>new Int32Array(i,128*(s+1),32),U=(i,s)=>new Uint8Array(i,i.byteLength-s);var K=()=>globalThis.process?.getBuiltinModule?.("node:worker_threads");var lt=1e3,at=64,x=K()?.parentPort??self,v=new Map;function ht({engine:i,module:s,memory:t,framesEnd:o}){let e=v.get(i);return e||(e={kernels:Y(s,t),buffer:t.buffer,words:W(t.buffer,o)},v.set(i,e),setTimeout(()=>v.delete(i),lt)),e}function ft({control:i,end:s,task:{job:t}},o,e){let r=k(i,-1),n=t.isAccumulating?null:U(i,t.blocks);for(let c;(c=Atomics.add(r,0,1))<s;)e.load(c),e.compute(),!(n&&Atomics.compareExchange(n,c,0,1)!==0)&&(n&&(e.store(),Atomics.store(n,c,2)),Atomics.add(o,1,1))}function ut({job:{program:i},places:s,outputs:t},{frame:o,size:e}){let r=o.machine.words[1];i.inputs.forEach((n,c)=>{let l=i.slots[n];if(s[t+c]||i.registerExtents[l]!==2||i.keptRegisters.includes(l))return;let f=o.values[n]+e*i.registerBytes[l];for(let m=o.values[n];m<f;m+=at)r[m]|=0})}function mt({frames:i,task:s},t,o){let e=[];for(let r=0,n;(n=Atomics.load(t,16))>=0;){if(n===r){Atomics.wait(t,16,n);continue}let c=r%i,l=e[c]??(e[c]=o(c));l.load(t[17+c]),l.compute(),ut(s,l),Atomics.store(t,1,++r)}}function pt(i){let{task:s,tables:t,start:o,frames:e,frameBytes:r}=i,n=ht(i),c=k(i.control,i.seat);if(Atomics.compareExchange(c,0,0,1)===0)try{n.kernels._emscripten_stack_restore(o+65536);for(let f of s.places)f&&(f.buffer??(f.buffer=n.buffer));let l=f=>new y(n,s,t,o+65536+f*r);e>0?mt(i,c,l):ft(i,c,l(0))}finally{Atomics.store(c,0,2)}}var V=i=>i?pt(i):x.postMessage("ready");x.on?x.on("message",V):x.onmessage=i=>V(i.data);\n';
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
      (0, import_core3.setThreadedRunner)((task, own) => share([...workers], spare, task, own));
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
