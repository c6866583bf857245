// Generated from js/ by `make dist`.
// tensor/typed-arrays.js
var prototype = Object.getPrototypeOf(Int8Array.prototype);
var getter = (key) => (
  /** @type {() => any} */
  Object.getOwnPropertyDescriptor(prototype, key)?.get
);
var set = prototype.set;
var getClassName = getter(Symbol.toStringTag);
var getLength = getter("length");
var getBuffer = getter("buffer");
var getByteOffset = getter("byteOffset");
var classNameOf = (value) => getClassName.call(value);
var lengthOf = (array) => getLength.call(array);
var bufferOf = (array) => getBuffer.call(array);
var byteOffsetOf = (array) => getByteOffset.call(array);

// tensor/describe.js
function describe(value) {
  if (typeof value === "string") return `the string '${value.length > 40 ? `${value.slice(0, 40)}\u2026` : value}'`;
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

// threads/index.js
import { Engine } from "./core.js";
import { hasSharedMemory, sharedModule } from "./core.js";

// runtime/memory.js
var PAGE_BYTES = 65536;
var MODULE_BYTES = 4 * PAGE_BYTES;
var TABLE_BYTES = 13 * PAGE_BYTES;
var FRAME_BYTES = 40 * PAGE_BYTES;
var WORKER_BYTES = 24 * PAGE_BYTES;
var STACK_BYTES = PAGE_BYTES;
var MOST_WORKERS = 31;

// threads/index.js
import { setThreadedRunner } from "./core.js";

// threads/control.js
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

// threads/crew.js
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

// threads/claim.js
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
function absorb({ values, kernels, job: { program } }, distance) {
  for (const { slot, step } of program.states) {
    const { b, c, d, e } = program.steps[step];
    kernels[step](1, values[slot] + distance, 0, values[b], values[c], values[d], values[e]);
  }
}
function claimTerms(workers2, task, first) {
  const { engine, own } = task;
  const { job } = own;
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
    if (computed > 0) absorb(own, seat.start + STACK_BYTES - engine.frameStart);
    missing -= computed;
  }
  if (missing === 0) own.advance(end);
  if (missing === 0 && !own.hasDoubts) return own.store();
  if (missing > 0 || own.states.length > 1) own.clearTotals();
  own.runColumns(first);
}

// threads/lend.js
import { Executor } from "./core.js";

// schedule/program.js
var UNIFORM = 0;

// threads/task.js
var placesOf = ({ ports }) => ports.map(
  ({ data, first, itemBytes }) => typeof data === "number" ? data : { buffer: bufferOf(data), byteOffset: byteOffsetOf(data), byteLength: lengthOf(data) * itemBytes, first }
);
var liesIn = (place, { buffer }) => typeof place !== "number" && place.buffer === buffer;
function bound(executor, places, tables) {
  places.forEach((place, k) => {
    const port = executor.ports[k];
    if (typeof place === "number") return port.bindNumber(place);
    if (!place) return;
    const Storage = (
      /** @type {import('../tensor/typed-arrays.js').StorageClass} */
      port.items.constructor
    );
    const data = new Storage(
      place.buffer ?? executor.machine.buffer,
      place.byteOffset,
      place.byteLength / port.itemBytes
    );
    port.bind(data, place.first, data.length);
  });
  executor.begin(tables);
  return executor;
}
var fillConstantTables = (executor) => executor.call(executor.job.program.steps, executor.kernels, 0, 0);

// threads/lend.js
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
    executor.load(block);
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
      const executor = bound(new Executor(engine, job, start2 + STACK_BYTES + frame * frameBytes), ours, tables);
      if (frame === 0) fillConstantTables(executor);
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

// threads/share.js
var LEAST_SIZE = 1 << 18;
var LEAST_NS = 35e4;
var LEAST_COST = 0.15;
var COST_PER_BYTE = 0.11;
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
    fillConstantTables(own);
    if (!job.isAccumulating) claimBlocks(workers2, task);
    else for (let first = 0; first < job.blocks; first += job.blocksPerColumn) claimTerms(workers2, task, first);
    return true;
  }
  if (job.isAccumulating || size * (cost - copiedBytes * COST_PER_BYTE) < LEAST_NS) return false;
  lendBlocks(workers2, host, task);
  return true;
}

// threads/host.js
var nodeThreads = () => globalThis.process?.getBuiltinModule?.("node:worker_threads");

// text:./worker-text.js
var worker_text_default = 'var F=Object.getPrototypeOf(Int8Array.prototype),L=h=>Object.getOwnPropertyDescriptor(F,h)?.get,E=F.set,It=L(Symbol.toStringTag),vt=L("length"),pt=L("buffer"),ut=L("byteOffset");var w=h=>pt.call(h),B=h=>ut.call(h),K=h=>!(h instanceof ArrayBuffer)&&Object.prototype.toString.call(h)==="[object SharedArrayBuffer]";var z=0;var j=2;var M=0,H=1,_=2;var mt=32;function G(h,t,e=0){let s=[e];for(let i of h){let o=s.length;for(let r=o;r<o*i.length;r++)s.push(s[r-o]+i[t])}return s}function $(h,t,e){if(h.every(({dense:l,staged:p})=>l===p))return[];let[s,i]=e?["staged","dense"]:["dense","staged"],[o,...r]=h.slice().sort((l,p)=>Math.abs(l[s])-Math.abs(p[s])),n=o[i]!==0&&o[i]!==1&&r.find(l=>l[i]===1),a=o.length*t<16&&r[0]?.length>=64&&r[0],c=n||a;r.sort((l,p)=>+(p===c)-+(l===c)||p.length-l.length);let f=[o,r[0],r[1]].flatMap(l=>l?[l.length,l[s]*t,l[i]*t]:[1,0,0]),u=G(r.slice(2),i);return G(r.slice(2),s).map((l,p)=>[l*t,u[p]*t,t,...f])}function P(h,t){let e=1,s=1,i=0,o=0;for(;o<h.length&&t(h[o],e,s);o++){let{length:a,stride:c}=h[o];h[o].staged=c,e+=(a-1)*Math.abs(c),i+=(a-1)*Math.min(0,c),s*=a}let r=h.slice(o).sort((a,c)=>a.dense-c.dense),n=e;for(let a of r)a.staged=n,n*=a.length;return{span:e,low:i,outer:r,total:n,hasGaps:e>s}}function gt(h){let t=1;return h.every(({length:e,stride:s})=>Math.abs(s)>=t&&(t+=(e-1)*Math.abs(s)))}function X(h,t,{bytes:e,writes:s,isResident:i,isShared:o},r){let n=[],a=1;if(h.forEach((m,g)=>{let b=n[n.length-1];m!==1&&(b&&t[g]===b.stride*b.length?b.length*=m:n.push({length:m,stride:t[g],dense:a,staged:t[g]}),a*=m)}),i||n.every(({stride:m,dense:g})=>m===g))return{size:a,pieceLength:a,pieces:[0],hasGaps:!1,firstStaged:0,moves:$(n,e,s)};let c=n.filter(({stride:m})=>m!==0).sort((m,g)=>Math.abs(m.stride)-Math.abs(g.stride)),f=!s||!o&&gt(c),u=[()=>P(c,({stride:m},g,b)=>f&&(Math.abs(m)-g)*e<=mt*Math.min(b,32)),()=>P(c,({stride:m},g)=>Math.abs(m)===g),()=>P(n,({stride:m,dense:g})=>m===g)],l=f?0:1,p=u[l]();for(;p.total*e>r&&++l<u.length;)p=u[l]();let{span:S,low:d,outer:y,hasGaps:C}=p,ft=G(y,"stride",d);return{size:a,pieceLength:S,pieces:ft,hasGaps:C,firstStaged:-d,moves:$(n,e,s)}}var U=48,q=(h,t,e)=>new h.constructor(w(t),B(t),e/h.BYTES_PER_ELEMENT);function A(h,t,e,s,i){if(i>=U)h.set(e.subarray(s,s+i),t);else for(let o=0;o<i;o++)h[t+o]=e[s+o]}var N=class{constructor({buffer:t,words:e},s){let i=globalThis[s];this.items=new i(t,0,e[1].length/i.BYTES_PER_ELEMENT),this.part=this.items,this.address=this.length=-1}copyOut(t,e,s,i){if(t!==this.address||e!==this.length){let o=(this.address=t)/this.items.BYTES_PER_ELEMENT;this.part=this.items.subarray(o,o+(this.length=e))}E.call(s,this.part,i)}};var D=0,V=1,x=2,k=3,T=4,O=5,Z=6,Et=8192,Ot=1<<17,J=({pieces:h,pieceLength:t},e,s)=>e+h[Math.floor(s/t)]+s%t,R=class{constructor(t,e,s){let{slot:i,extent:o,isKept:r,writes:n,isInArena:a,storage:c,bytes:f,strides:u,wholeLength:l,repeatsSlot:p}=e,{machine:S,job:d,values:y}=t;this.executor=t,this.values=y,p&&(y[p]=e.repeats),this.slot=i,this.register=y[i],this.staging=s,this.extent=o,this.isKept=r,this.writes=n,this.isInArena=a,this.bytes=f,this.strides=u,this.isHeld=e.isHeld,this.wholeLength=l,this.heap=new N(S,c),this.items=this.heap.items,this.itemBytes=this.items.BYTES_PER_ELEMENT,this.parts=f/this.itemBytes,this.registerIndex=this.register/this.itemBytes|0;let C=Math.min(Ot,d.stagingBytes,Et+16*d.size*f);this.mostStaged=d.blocks===1?C/this.itemBytes:0,this.inside=S.words[Math.min(f,4)],this.transfers=[],this.reach=D,this.data=null,this.dataLength=0,this.outside=this.inside,this.first=0,this.start=0,this.keptOffset=-1,this.keptCuts=0}bindNumber(t){this.data=t,this.reach=V}bind(t,e,s){this.data=t,this.first=e,this.dataLength=s;let i=!this.isInArena&&(s===this.wholeLength||this.writes&&this.wholeLength>0);this.reach=i?x:this.reachOf(t)}release(){this.data=null,this.reach>=O&&(this.outside=this.inside)}reachOf(t){let e=this.isInArena&&w(t)===this.executor.machine.buffer;if(this.keptOffset=-1,this.start=e?B(t):this.staging,e)return T;let s=this.writes&&K(w(t));return this.dataLength<=this.mostStaged&&!s?k:(this.outside=q(this.inside,t,this.dataLength*this.itemBytes),s?Z:O)}get offset(){let{strides:t}=this,e=this.first;for(let s=0;s<t.length;s++)e+=this.executor.starts[s]*t[s];return e}get transfer(){return this.transfers[this.reach]?.[this.executor.cuts]??this.planTransfer()}planTransfer(){var c;let{executor:t,isHeld:e,reach:s,bytes:i,writes:o}=this,{stagingBytes:r}=t.job,n=t.lengths.map((f,u)=>e[u]?f:1),a={bytes:i,writes:o,isResident:s<=T,isShared:s===Z};return((c=this.transfers)[s]??(c[s]=[]))[t.cuts]=X(n,this.strides,a,r)}directAddress(){if(this.reach!==T)return 0;let{moves:t,size:e}=this.transfer;return t.length===0&&e%16===0?this.start+this.offset*this.bytes:0}load(){let{reach:t}=this;this.values[this.slot]=this.register,t===x?E.call(this.items,this.data,this.registerIndex):t===V?this.items[this.registerIndex]=this.data:t!==D&&this.loadBlock()}loadBlock(){let{reach:t,register:e,staging:s,bytes:i,offset:o,transfer:r}=this,n=r.moves.length===0,a=this.start+o*i;if(t===T&&n&&this.extent!==M)return void(this.values[this.slot]=a);if(!(this.isKept&&o===this.keptOffset&&this.executor.cuts===this.keptCuts)){if(this.keptOffset=o,this.keptCuts=this.executor.cuts,t===k&&E.call(this.items,this.data,s/this.itemBytes),t<=T)return this.move(r,e,a);this.copyPieces(o,r,n?e:s,!1),n||this.move(r,e,s+r.firstStaged*i)}}store(){let t=this.values[this.slot];t!==this.register&&(this.reach===x||this.reach>=O)&&(this.move({moves:[],size:this.transfer.size},this.register,t),t=this.register),this.reach===x?this.heap.copyOut(t,this.wholeLength,this.data,this.first*this.parts):this.reach!==D&&this.storeBlock(t)}storeBlock(t){let{reach:e,staging:s,bytes:i,offset:o,transfer:r}=this;e<=T?(e===k&&E.call(this.items,this.data,s/this.itemBytes),this.move(r,this.start+o*i,t),e===k&&this.heap.copyOut(s,this.dataLength,this.data,0)):r.moves.length===0?this.copyPieces(o,r,t,!0):(r.hasGaps&&this.copyPieces(o,r,s,!1),this.move(r,s+r.firstStaged*i,t),this.copyPieces(o,r,s,!0))}takeAllFrom(t){if(!(this.strides.length===1&&this.strides[0]===1&&t.strides[0]===1)||this.reach<O||t.reach<O)return!1;let s=this.bytes/this.outside.BYTES_PER_ELEMENT;return A(this.outside,this.first*s,t.outside,t.first*s,this.executor.job.size*s),!0}takeFrom(t){let{data:e,reach:s,parts:i}=this;if(t.items.constructor!==this.items.constructor)return!1;if(s===x&&t.reach===x)return E.call(e,t.data,this.first*i),!0;if(s<O||t.reach<O||this.executor.job.blocks===1)return!1;let[o,r]=[t.transfer,this.transfer],n=Math.min(o.pieceLength,r.pieceLength);if(o.moves.length+r.moves.length>0||n<U)return!1;let a=this.bytes/this.outside.BYTES_PER_ELEMENT;for(let c=0,f=t.offset,{offset:u}=this;c<o.size;c+=n)A(this.outside,J(r,u,c)*a,t.outside,J(o,f,c)*a,n*a);return!0}move({moves:t,size:e},s,i){let{bytes:o}=this,{move:r}=this.executor.machine.kernels;t.length===0&&r(s,i,o,e,o,o,1,0,0,1,0,0);for(let n=0;n<t.length;n++){let a=t[n];r(s+a[0],i+a[1],a[2],a[3],a[4],a[5],a[6],a[7],a[8],a[9],a[10],a[11])}}copyPieces(t,{pieces:e,pieceLength:s},i,o){let{inside:r,outside:n}=this,a=r.BYTES_PER_ELEMENT,c=this.bytes/a,f=s*c;for(let u=0,l=i/a;u<e.length;u++,l+=f){let p=(t+e[u])*c;o?A(n,p,r,l,f):A(r,l,n,p,f)}}};var I=class{constructor(t,e,s){let{program:i,registerStarts:o,stateStarts:r}=e;this.job=e,this.machine=t,this.words=t.words[4],this.scratch=s+e.scratchStart,this.values=Int32Array.from(i.slots,n=>n<0?-1-n:s+o[n]),this.states=i.states.map(({slot:n},a)=>(this.values[n]=s+r[a])>>2),this.setupKernels=i.setup.map(({kernel:n})=>t.kernels[n]),this.kernels=i.steps.map(({kernel:n})=>t.kernels[n]),this.block=-1,this.starts=e.axes.map(()=>0),this.lengths=e.axes.map(()=>0),this.cuts=this.size=this.rows=this.length=this.width=this.position=this.innerRows=0,this.ports=e.operands.map(n=>new R(this,n,s)),this.outputs=this.ports.filter(({writes:n})=>n),this.uniforms=this.ports.filter(({extent:n})=>n===M),this.inputs=this.ports.filter(({writes:n,extent:a})=>!n&&a!==M),this.isCopy=i.steps.length===0&&this.inputs.length===1}call(t,e,s,i){let{values:o}=this;for(let r=0;r<t.length;r++){let{extent:n,out:a,a:c,b:f,c:u,d:l,e:p,f:S}=t[r],d=n===_?s:n===H?i:16;e[r](d,o[a],o[c],o[f],o[u],o[l],o[p],o[S])}}begin(t){let{uniforms:e,job:s}=this,{tableSlots:i,setup:o}=s.program;for(let r=0;r<e.length;r++)e[r].load();for(let r=0;r<i.length;r++)this.values[i[r]]=t[r];o.length>0&&this.call(o,this.setupKernels,s.blockSize,s.columns),this.states.length>0&&this.clearTotals()}clearTotals(){let{words:t,states:e}=this;for(let s=0;s<e.length;s++)t[e[s]+4]=this.job.wholeLength,t[e[s]+5]=1,t[e[s]+6]=0}measure(t){let{starts:e,lengths:s,job:i}=this;this.block=t,this.cuts=this.position=this.innerRows=0,this.rows=this.length=this.width=1;for(let o=0,r=1;o<i.walk.length;o++){let n=i.walk[o],a=i.axes[n],c=e[n]=t%a.parts*a.box,f=s[n]=Math.min(a.box,a.length-c);t=t/a.parts|0,f<a.box&&(this.cuts|=1<<n),a.role===z?this.width*=f:a.role===j?(this.rows*=f,this.innerRows||(this.innerRows=f)):(this.length*=f,this.position+=c*r,r*=a.length)}this.size=this.rows*this.length*this.width}load(t){let{inputs:e}=this;t!==this.block&&this.measure(t);for(let s=0;s<e.length;s++)e[s].load()}compute(){let{words:t,states:e}=this;for(let s=0;s<e.length;s++)t[e[s]+0]=this.rows,t[e[s]+1]=this.length,t[e[s]+2]=this.width,t[e[s]+3]=this.position,t[e[s]+7]=this.innerRows||1;this.call(this.job.program.steps,this.kernels,this.size,this.rows*this.width)}store(){for(let t=0;t<this.outputs.length;t++)this.outputs[t].store()}run(t){let{outputs:e,values:s}=this,i=e[0];if(t!==this.block&&this.measure(t),this.isCopy&&i.takeFrom(this.inputs[0]))return;this.load(t);let o=i.isInArena&&e.length===1&&this.kernels.length>0?i.directAddress():0;o&&(s[i.slot]=o),this.compute(),o?s[i.slot]=i.register:this.store()}advance(t,e=t+1){for(let s=t;s<e;s++)this.load(s),this.compute()}addressOf(t){return this.values[this.job.program.outputs[t]]>>>0}get hasDoubts(){return this.states.some(t=>this.words[t+6]!==0)}runColumns(t){let e=t+this.job.blocksPerColumn;this.advance(t,e),this.hasDoubts&&this.advance(t,e),this.store()}runAll(){let{blocks:t,blocksPerColumn:e,isAccumulating:s}=this.job;if(!(this.isCopy&&this.outputs[0].takeAllFrom(this.inputs[0])))if(s)for(let i=0;i<t;i+=e)this.runColumns(i);else for(let i=0;i<t;i++)this.run(i)}};var Q=(h,t)=>new WebAssembly.Instance(h,{env:{memory:t}}).exports,tt=(h,t)=>({1:new Uint8Array(h,0,t),2:new Uint16Array(h,0,t/2),4:new Uint32Array(h,0,t/4)});var Y=(h,t)=>new Int32Array(h,128*(t+1),32),st=(h,t)=>new Uint8Array(h,h.byteLength-t);var et=()=>globalThis.process?.getBuiltinModule?.("node:worker_threads");function it(h,t,e){return t.forEach((s,i)=>{let o=h.ports[i];if(typeof s=="number")return o.bindNumber(s);if(!s)return;let r=o.items.constructor,n=new r(s.buffer??h.machine.buffer,s.byteOffset,s.byteLength/o.itemBytes);o.bind(n,s.first,n.length)}),h.begin(e),h}var At=1e3,Lt=64,v=et()?.parentPort??self,W=new Map;function Bt({engine:h,module:t,memory:e,framesEnd:s}){let i=W.get(h);return i||(i={kernels:Q(t,e),buffer:e.buffer,words:tt(e.buffer,s)},W.set(h,i),setTimeout(()=>W.delete(h),At)),i}function _t({control:h,end:t,job:e},s,i){let o=Y(h,-1),r=e.isAccumulating?null:st(h,e.blocks);for(let n;(n=Atomics.add(o,0,1))<t;)i.advance(n),!(r&&Atomics.compareExchange(r,n,0,1)!==0)&&(r&&(i.store(),Atomics.store(r,n,2)),Atomics.add(s,1,1))}function Nt({machine:h,inputs:t,size:e}){let s=h.words[1];for(let{data:i,extent:o,isKept:r,register:n,bytes:a}of t)if(!(i!==null||o!==_||r))for(let c=n;c<n+e*a;c+=Lt)s[c]|=0}function kt({frames:h},t,e){let s=[];for(let i=0,o;(o=Atomics.load(t,16))>=0;){if(o===i){Atomics.wait(t,16,o);continue}let r=i%h,n=s[r]??(s[r]=e(r));n.advance(t[17+r]),Nt(n),Atomics.store(t,1,++i)}}function Rt(h){let{job:t,places:e,tables:s,start:i,frames:o}=h,r=Bt(h),n=Y(h.control,h.seat);if(Atomics.compareExchange(n,0,0,1)===0)try{r.kernels._emscripten_stack_restore(i+65536);let a=c=>it(new I(r,t,i+65536+c*t.frameBytes),e,s);o>0?kt(h,n,a):_t(h,n,a(0))}finally{Atomics.store(n,0,2)}}var ct=h=>h?Rt(h):v.postMessage("ready");v.on?v.on("message",ct):v.onmessage=h=>ct(h.data);\n';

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

// threads/index.js
var workers = /* @__PURE__ */ new Set();
var lastChange = Promise.resolve();
var hasWarnedOfIsolation = false;
function forget(worker) {
  if (workers.delete(worker) && workers.size === 0) setThreadedRunner(null);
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
  const spare = new Engine(sharedModule(), { isShared: true, workers: 2 * count });
  const starts = await Promise.allSettled(
    Array.from({ length: count }, async () => {
      workers.add(await spawn(forget));
      setThreadedRunner((own, tables, cost) => {
        const isShared = share([...workers], spare, own, tables, cost);
        if (isShared && own.machine instanceof Engine && own.machine.workers > 0) noteHolders(own.machine);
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
  if (!hasSharedMemory()) return warnOfIsolation();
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
export {
  setThreads
};
