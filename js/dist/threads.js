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
var lengthOf = (array) => getLength.call(array);
var bufferOf = (array) => getBuffer.call(array);
var byteOffsetOf = (array) => getByteOffset.call(array);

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
      const executor = bound(new Executor(engine, job, start2 + STACK_BYTES + frame * frameBytes), ours, tables);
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

// threads/share.js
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

// threads/host.js
var nodeThreads = () => globalThis.process?.getBuiltinModule?.("node:worker_threads");

// text:./worker-text.js
var worker_text_default = 'var ut=Object.getPrototypeOf(Int8Array.prototype),A=h=>Object.getOwnPropertyDescriptor(ut,h)?.get,Pt=A(Symbol.toStringTag),pt=A("length"),mt=A("buffer"),gt=A("byteOffset");var v=h=>pt.call(h),M=h=>mt.call(h),R=h=>gt.call(h),W=h=>!(h instanceof ArrayBuffer)&&Object.prototype.toString.call(h)==="[object SharedArrayBuffer]";var K=0,F=1,z=2;var b=0,y=1,T=2;var B=class{constructor(t,{program:s,registerStarts:e,stateStarts:o,blockSize:i,columns:r},n){this.machine=t,this.program=s,this.blockSize=i,this.columns=r,this.words=t.words[4],this.setupKernels=s.setup.map(({kernel:c})=>t.kernels[c]),this.kernels=s.steps.map(({kernel:c})=>t.kernels[c]),this.counts=Int32Array.of(16,r,i),this.values=Int32Array.from(s.slots,c=>c<0?-1-c:n+e[c]),this.states=s.states.map(({slot:c},l)=>(this.values[c]=n+o[l])>>2)}run(t,s){let{counts:e,values:o}=this;for(let i=0;i<t.length;i++){let{extent:r,out:n,a:c,b:l,c:u,d:p,e:a,f}=t[i];s[i](e[r],o[n],o[c],o[l],o[u],o[p],o[a],o[f])}}setUp(t){let{tableSlots:s,setup:e}=this.program;for(let o=0;o<s.length;o++)this.values[s[o]]=t[o];this.counts[T]=this.blockSize,this.counts[y]=this.columns,this.run(e,this.setupKernels)}computeBlock(t,s){this.counts[T]=t,this.counts[y]=s,this.run(this.program.steps,this.kernels)}fillConstantTables(){this.computeBlock(0,0)}beginAlong(t){let{words:s,states:e}=this;for(let o=0;o<e.length;o++)s[e[o]+4]=t,s[e[o]+5]=1,s[e[o]+6]=0}describeBlock(t,s,e,o){let{words:i,states:r}=this;for(let n=0;n<r.length;n++)i[r[n]+0]=t,i[r[n]+1]=s,i[r[n]+2]=e,i[r[n]+3]=o}absorb(t){let{values:s,program:e}=this;for(let{slot:o,step:i}of e.states){let{b:r,c:n,d:c,e:l}=e.steps[i];this.kernels[i](1,s[o]+t,0,s[r],s[n],s[c],s[l])}}get hasDoubts(){return this.states.some(t=>this.words[t+6]!==0)}};var Ot=32;function U(h,t,s=0){let e=[s];for(let o of h){let i=e.length;for(let r=i;r<i*o.length;r++)e.push(e[r-i]+o[t])}return e}function j(h,t,s){if(h.every(({dense:a,staged:f})=>a===f))return[];let[e,o]=s?["staged","dense"]:["dense","staged"],[i,...r]=h.slice().sort((a,f)=>Math.abs(a[e])-Math.abs(f[e])),n=i[o]!==0&&i[o]!==1&&r.find(a=>a[o]===1),c=i.length*t<16&&r[0]?.length>=64&&r[0],l=n||c;r.sort((a,f)=>+(f===l)-+(a===l)||f.length-a.length);let u=[i,r[0],r[1]].flatMap(a=>a?[a.length,a[e]*t,a[o]*t]:[1,0,0]),p=U(r.slice(2),o);return U(r.slice(2),e).map((a,f)=>[a*t,p[f]*t,t,...u])}function P(h,t){let s=1,e=1,o=0,i=0;for(;i<h.length&&t(h[i],s,e);i++){let{length:c,stride:l}=h[i];h[i].staged=l,s+=(c-1)*Math.abs(l),o+=(c-1)*Math.min(0,l),e*=c}let r=h.slice(i).sort((c,l)=>c.dense-l.dense),n=s;for(let c of r)c.staged=n,n*=c.length;return{span:s,low:o,outer:r,total:n,hasGaps:s>e}}function bt(h){let t=1;return h.every(({length:s,stride:e})=>Math.abs(e)>=t&&(t+=(s-1)*Math.abs(e)))}function H(h,t,{bytes:s,writes:e,isResident:o,isShared:i},r){let n=[],c=1;if(h.forEach((g,d)=>{let O=n[n.length-1];g!==1&&(O&&t[d]===O.stride*O.length?O.length*=g:n.push({length:g,stride:t[d],dense:c,staged:t[d]}),c*=g)}),o||n.every(({stride:g,dense:d})=>g===d))return{size:c,pieceLength:c,pieces:[0],hasGaps:!1,firstStaged:0,moves:j(n,s,e)};let l=n.filter(({stride:g})=>g!==0).sort((g,d)=>Math.abs(g.stride)-Math.abs(d.stride)),u=!e||!i&&bt(l),p=[()=>P(l,({stride:g},d,O)=>u&&(Math.abs(g)-d)*s<=Ot*Math.min(O,32)),()=>P(l,({stride:g},d)=>Math.abs(g)===d),()=>P(n,({stride:g,dense:d})=>g===d)],a=u?0:1,f=p[a]();for(;f.total*s>r&&++a<p.length;)f=p[a]();let{span:m,low:E,outer:at,hasGaps:lt}=f,ft=U(at,"stride",E);return{size:c,pieceLength:m,pieces:ft,hasGaps:lt,firstStaged:-E,moves:j(n,s,e)}}var $=(h,t)=>new WebAssembly.Instance(h,{env:{memory:t}}).exports,X=(h,t)=>({1:new Uint8Array(h,0,t),2:new Uint16Array(h,0,t/2),4:new Uint32Array(h,0,t/4)});function V({buffer:h,words:t},s){let e=globalThis[s];return new e(h,0,t[1].length/e.BYTES_PER_ELEMENT)}var G=0,Z=1,S=2,L=3,x=4,k=5,q=6,St=8192,xt=1<<17,D=48,{set:w}=Object.getPrototypeOf(Int8Array.prototype),J=({pieces:h,pieceLength:t},s,e)=>s+h[Math.floor(e/t)]+e%t,_=class{constructor(t,{slot:s,extent:e,isKept:o,writes:i,isInArena:r,storage:n,bytes:c,strides:l,wholeLength:u},p){let{machine:a,job:f,frame:m}=t;this.executor=t,this.values=m.values,this.slot=s,this.register=m.values[s],this.staging=p,this.extent=e,this.isKept=o,this.writes=i,this.isInArena=r,this.bytes=c,this.strides=l,this.wholeLength=u,this.heap=V(a,n),this.itemBytes=this.heap.BYTES_PER_ELEMENT,this.parts=c/this.itemBytes,this.registerIndex=this.register/this.itemBytes|0;let E=Math.min(xt,f.stagingBytes,St+16*f.size*c);this.mostStaged=f.blocks===1?E/this.itemBytes:0,this.inside=a.words[Math.min(c,4)],this.transfers=[],this.window=this.heap,this.windowAddress=0,this.reach=G,this.data=null,this.outside=this.inside,this.first=0,this.start=0,this.keptOffset=-1,this.keptCuts=0}bind(t,s){this.data=t,this.first=s,this.keptOffset=-1,this.reach=typeof t=="number"?Z:this.reachOf(t)}release(){this.data=null,this.outside=this.inside}reachOf(t){if(this.isInArena&&M(t)===this.executor.machine.buffer)return this.start=R(t),x;let s=v(t);if(s===this.wholeLength||this.writes&&this.wholeLength>0)return S;let e=this.writes&&W(M(t));if(this.start=this.staging,s<=this.mostStaged&&!e)return L;let o=this.inside.constructor;return this.outside=new o(M(t),R(t),s*this.itemBytes/o.BYTES_PER_ELEMENT),e?q:k}get offset(){let{strides:t}=this,s=this.first;for(let e=0;e<t.length;e++)s+=this.executor.starts[e]*t[e];return s}get transfer(){return this.transfers[this.reach]?.[this.executor.cuts]??this.planTransfer()}planTransfer(){var u;let{executor:t,extent:s,reach:e,bytes:o,writes:i}=this,{axes:r,stagingBytes:n}=t.job,c=t.lengths.map((p,a)=>s===b||s===y&&r[a].role===F?1:p),l={bytes:o,writes:i,isResident:e<=x,isShared:e===q};return((u=this.transfers)[e]??(u[e]=[]))[t.cuts]=H(c,this.strides,l,n)}directAddress(t){if(this.reach!==x)return 0;let{moves:s,size:e}=this.transfer;return s.length===0&&e%t===0?this.start+this.offset*this.bytes:0}load(){let{reach:t,heap:s,data:e}=this;t!==G&&(this.values[this.slot]=this.register,t===Z?s[this.registerIndex]=e:t===S?w.call(s,e,this.registerIndex):this.loadBlock())}loadBlock(){let{reach:t,register:s,staging:e,bytes:o,offset:i,transfer:r}=this,n=r.moves.length===0,c=this.start+i*o;if(t===x&&n&&this.extent!==b)return void(this.values[this.slot]=c);if(!(this.isKept&&i===this.keptOffset&&this.executor.cuts===this.keptCuts)){if(this.keptOffset=i,this.keptCuts=this.executor.cuts,t===L&&w.call(this.heap,this.data,e/this.itemBytes),t<=x)return this.move(r,s,c);this.copyPieces(i,r,n?s:e,!1),n||this.move(r,s,e+r.firstStaged*o)}}store(){let{reach:t,staging:s,bytes:e}=this;if(t===G)return;let o=this.values[this.slot];if(o!==this.register&&(t===S||t>=k)){let{size:n}=this.transfer;this.executor.machine.kernels.move(this.register,o,e,n,e,e,1,0,0,1,0,0),o=this.register}if(t===S)return this.copyOut(o,this.wholeLength,this.first*this.parts);let{offset:i,transfer:r}=this;t<=x?(t===L&&w.call(this.heap,this.data,s/this.itemBytes),this.move(r,this.start+i*e,o),t===L&&this.copyOut(s,v(this.data),0)):r.moves.length===0?this.copyPieces(i,r,o,!0):(r.hasGaps&&this.copyPieces(i,r,s,!1),this.move(r,s+r.firstStaged*e,o),this.copyPieces(i,r,s,!0))}takeFrom(t){let{data:s,reach:e,parts:o}=this;if(t.heap.constructor!==this.heap.constructor)return!1;if(e===S&&t.reach===S)return w.call(s,t.data,this.first*o),!0;if(e<k||t.reach<k||this.executor.job.blocks===1)return!1;let[i,r]=[t.transfer,this.transfer],n=Math.min(i.pieceLength,r.pieceLength);if(i.moves.length+r.moves.length>0||n<D)return!1;let c=this.bytes/this.outside.BYTES_PER_ELEMENT;for(let l=0,u=t.offset,{offset:p}=this;l<i.size;l+=n){let a=J(i,u,l)*c;this.outside.set(t.outside.subarray(a,a+n*c),J(r,p,l)*c)}return!0}copyOut(t,s,e){(t!==this.windowAddress||s!==this.window.length)&&(this.window=this.heap.subarray(t/this.itemBytes,t/this.itemBytes+s),this.windowAddress=t),w.call(this.data,this.window,e)}move({moves:t,size:s},e,o){let{bytes:i}=this,{move:r}=this.executor.machine.kernels;t.length===0&&r(e,o,i,s,i,i,1,0,0,1,0,0);for(let n=0;n<t.length;n++){let c=t[n];r(e+c[0],o+c[1],c[2],c[3],c[4],c[5],c[6],c[7],c[8],c[9],c[10],c[11])}}copyPieces(t,{pieces:s,pieceLength:e},o,i){let{inside:r,outside:n}=this,c=r.BYTES_PER_ELEMENT,l=this.bytes/c,u=e*l;for(let p=0,a=o/c;p<s.length;p++,a+=u){let f=(t+s[p])*l;if(u<D&&i)for(let m=0;m<u;m++)n[f+m]=r[a+m];else if(u<D)for(let m=0;m<u;m++)r[a+m]=n[f+m];else i?n.set(r.subarray(a,a+u),f):r.set(n.subarray(f,f+u),a)}}};var N=class{constructor(t,s,e){this.job=s,this.machine=t,this.frame=new B(t,s,e),this.scratch=e+s.scratchStart,this.starts=s.axes.map(()=>0),this.lengths=s.axes.map(()=>0),this.cuts=0,this.size=0,this.columns=0,this.ports=s.operands.map(o=>new _(this,o,e)),this.outputs=this.ports.filter(({writes:o})=>o),this.uniforms=this.ports.filter(({extent:o})=>o===b),this.inputs=this.ports.filter(({writes:o,extent:i})=>!o&&i!==b)}begin(t){let{uniforms:s,frame:e}=this;for(let o=0;o<s.length;o++)s[o].load();e.setUp(t),e.beginAlong(this.job.wholeLength)}locate(t){let{starts:s,lengths:e,job:o}=this,i=1,r=1,n=1,c=0,l=1;this.cuts=0;for(let u=0;u<o.walk.length;u++){let p=o.walk[u],a=o.axes[p],{parts:f}=a,m=s[p]=t%f*a.box,E=e[p]=Math.min(a.box,a.length-m);t=t/f|0,E<a.box&&(this.cuts|=1<<p),a.role===K?i*=E:a.role===z?n*=E:(r*=E,c+=m*l,l*=a.length)}this.columns=n*i,this.size=n*r*i,this.frame.describeBlock(n,r,i,c)}load(){for(let t=0;t<this.inputs.length;t++)this.inputs[t].load()}compute(){this.frame.computeBlock(this.size,this.columns)}store(){for(let t=0;t<this.outputs.length;t++)this.outputs[t].store()}run(t){let{outputs:s,inputs:e,frame:o}=this,i=s[0];if(this.locate(t),o.kernels.length===0&&e.length===1&&i.takeFrom(e[0]))return;this.load();let r=s.length===1&&o.kernels.length>0?i.directAddress(16):0;r&&(o.values[i.slot]=r),this.compute(),r?o.values[i.slot]=i.register:this.store()}advance(t,s=t+1){for(let e=t;e<s;e++)this.locate(e),this.load(),this.compute()}addressOf(t){return this.frame.values[this.job.program.outputs[t]]>>>0}runColumns(t){let s=t+this.job.blocksPerColumn;this.advance(t,s),this.frame.hasDoubts&&this.advance(t,s),this.store()}runAll(){let{blocks:t,blocksPerColumn:s,isAccumulating:e}=this.job;if(e)for(let o=0;o<t;o+=s)this.runColumns(o);else for(let o=0;o<t;o++)this.run(o)}};var C=(h,t)=>new Int32Array(h,128*(t+1),32),Q=(h,t)=>new Uint8Array(h,h.byteLength-t);var tt=()=>globalThis.process?.getBuiltinModule?.("node:worker_threads");function st(h,t,s){return t.forEach((e,o)=>{let i=h.ports[o];if(typeof e=="number")return i.bind(e,0);if(!e)return;let r=i.heap.constructor,n=new r(e.buffer??h.machine.buffer,e.byteOffset,e.byteLength/i.itemBytes);i.bind(n,e.first)}),h.begin(s),h}var Lt=1e3,kt=64,I=tt()?.parentPort??self,Y=new Map;function _t({engine:h,module:t,memory:s,framesEnd:e}){let o=Y.get(h);return o||(o={kernels:$(t,s),buffer:s.buffer,words:X(s.buffer,e)},Y.set(h,o),setTimeout(()=>Y.delete(h),Lt)),o}function Nt({control:h,end:t,job:s},e,o){let i=C(h,-1),r=s.isAccumulating?null:Q(h,s.blocks);for(let n;(n=Atomics.add(i,0,1))<t;)o.advance(n),!(r&&Atomics.compareExchange(r,n,0,1)!==0)&&(r&&(o.store(),Atomics.store(r,n,2)),Atomics.add(e,1,1))}function It({machine:h,inputs:t,size:s}){let e=h.words[1];for(let{data:o,extent:i,isKept:r,register:n,bytes:c}of t)if(!(o!==null||i!==T||r))for(let l=n;l<n+s*c;l+=kt)e[l]|=0}function vt({frames:h},t,s){let e=[];for(let o=0,i;(i=Atomics.load(t,16))>=0;){if(i===o){Atomics.wait(t,16,i);continue}let r=o%h,n=e[r]??(e[r]=s(r));n.advance(t[17+r]),It(n),Atomics.store(t,1,++o)}}function Rt(h){let{job:t,places:s,tables:e,start:o,frames:i}=h,r=_t(h),n=C(h.control,h.seat);if(Atomics.compareExchange(n,0,0,1)===0)try{r.kernels._emscripten_stack_restore(o+65536);let c=l=>st(new N(r,t,o+65536+l*t.frameBytes),s,e);i>0?vt(h,n,c):Nt(h,n,c(0))}finally{Atomics.store(n,0,2)}}var ht=h=>h?Rt(h):I.postMessage("ready");I.on?I.on("message",ht):I.onmessage=h=>ht(h.data);\n';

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
var droppedArenas = /* @__PURE__ */ new FinalizationRegistry((held) => {
  lastChange = lastChange.then(() => Promise.allSettled([...held].map(renew)));
});
function noteHolders(engine) {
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
