// Generated from js/ by `make dist`.
// ../wasm/constants.js
var GRANULE = 16;
var VECTOR_BYTES = 16;
var LONG_AXIS = 64;
var ROWS = 0;
var LENGTH = 1;
var WIDTH = 2;
var POSITION = 3;
var WHOLE_LENGTH = 4;
var IS_FRESH = 5;
var DOUBTS = 6;
var INNER_ROWS = 7;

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
var bufferOf = (array) => getBuffer.call(array);
var byteOffsetOf = (array) => getByteOffset.call(array);
var isShared = (buffer) => !(buffer instanceof ArrayBuffer) && Object.prototype.toString.call(buffer) === "[object SharedArrayBuffer]";

// schedule/blocks.js
var INNER = 0;
var OUTER = 2;

// schedule/program.js
var UNIFORM = 0;
var COLUMN = 1;
var BLOCK = 2;

// schedule/transfer.js
var MOST_GAP_BYTES = 32;
function listOffsets(sides, key, start = 0) {
  const offsets = [start];
  for (const side of sides) {
    const filled = offsets.length;
    for (let i = filled; i < filled * side.length; i++) offsets.push(offsets[i - filled] + side[key]);
  }
  return offsets;
}
function planMoves(sides, bytes, writes) {
  if (sides.every(({ dense, staged }) => dense === staged)) return [];
  const [to, from] = (
    /** @type {('dense' | 'staged')[]} */
    writes ? ["staged", "dense"] : ["dense", "staged"]
  );
  const [inner, ...others] = sides.slice().sort((a, b) => Math.abs(a[to]) - Math.abs(b[to]));
  const crossing = inner[from] !== 0 && inner[from] !== 1 && others.find((side) => side[from] === 1);
  const pixels = inner.length * bytes < VECTOR_BYTES && others[0]?.length >= LONG_AXIS && others[0];
  const second = crossing || pixels;
  others.sort((a, b) => Number(b === second) - Number(a === second) || b.length - a.length);
  const box = [inner, others[0], others[1]].flatMap(
    (side) => side ? [side.length, side[to] * bytes, side[from] * bytes] : [1, 0, 0]
  );
  const sources = listOffsets(others.slice(2), from);
  return listOffsets(others.slice(2), to).map((target, i) => [target * bytes, sources[i] * bytes, bytes, ...box]);
}
function cutPieces(sides, joins) {
  let span = 1;
  let elements = 1;
  let low = 0;
  let taken = 0;
  for (; taken < sides.length && joins(sides[taken], span, elements); taken++) {
    const { length, stride } = sides[taken];
    sides[taken].staged = stride;
    span += (length - 1) * Math.abs(stride);
    low += (length - 1) * Math.min(0, stride);
    elements *= length;
  }
  const outer = sides.slice(taken).sort((a, b) => a.dense - b.dense);
  let total = span;
  for (const side of outer) {
    side.staged = total;
    total *= side.length;
  }
  return { span, low, outer, total, hasGaps: span > elements };
}
function isNested(sides) {
  let span = 1;
  return sides.every(({ length, stride }) => Math.abs(stride) >= span && (span += (length - 1) * Math.abs(stride)));
}
function planTransfer(lengths, strides, { bytes, writes, isResident, isShared: isShared2 }, stagingBytes) {
  const sides = [];
  let size = 1;
  lengths.forEach((length, axis) => {
    const last = sides[sides.length - 1];
    if (length === 1) return;
    if (last && strides[axis] === last.stride * last.length) last.length *= length;
    else sides.push({ length, stride: strides[axis], dense: size, staged: strides[axis] });
    size *= length;
  });
  if (isResident || sides.every(({ stride, dense }) => stride === dense)) {
    return {
      size,
      pieceLength: size,
      pieces: [0],
      hasGaps: false,
      firstStaged: 0,
      moves: planMoves(sides, bytes, writes)
    };
  }
  const walked = sides.filter(({ stride }) => stride !== 0).sort((a, b) => Math.abs(a.stride) - Math.abs(b.stride));
  const mayTakeGaps = !writes || !isShared2 && isNested(walked);
  const ways = [
    () => cutPieces(
      walked,
      ({ stride }, span2, elements) => mayTakeGaps && (Math.abs(stride) - span2) * bytes <= MOST_GAP_BYTES * Math.min(elements, 32)
    ),
    () => cutPieces(walked, ({ stride }, span2) => Math.abs(stride) === span2),
    () => cutPieces(sides, ({ stride, dense }) => stride === dense)
  ];
  let way = mayTakeGaps ? 0 : 1;
  let cut = ways[way]();
  while (cut.total * bytes > stagingBytes && ++way < ways.length) cut = ways[way]();
  const { span, low, outer, hasGaps } = cut;
  const pieces = listOffsets(outer, "stride", low);
  return { size, pieceLength: span, pieces, hasGaps, firstStaged: -low, moves: planMoves(sides, bytes, writes) };
}

// runtime/heap.js
var LONG_PIECE = 48;
var wordsLike = (like, data, bytes) => new /** @type {any} */
like.constructor(bufferOf(data), byteOffsetOf(data), bytes / like.BYTES_PER_ELEMENT);
function copyPiece(target, to, source, from, count) {
  if (count >= LONG_PIECE) target.set(source.subarray(from, from + count), to);
  else for (let i = 0; i < count; i++) target[to + i] = source[from + i];
}
var Heap = class {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {string} className
   */
  constructor({ buffer, words }, className) {
    const Storage = (
      /** @type {any} */
      globalThis[className]
    );
    this.items = new Storage(buffer, 0, words[1].length / Storage.BYTES_PER_ELEMENT);
    this.part = this.items;
    this.address = this.length = -1;
  }
  /** @type {(address: number, length: number, data: unknown, index: number) => void} Both numbers count items. */
  copyOut(address, length, data, index) {
    if (address !== this.address || length !== this.length) {
      const start = (this.address = address) / this.items.BYTES_PER_ELEMENT;
      this.part = this.items.subarray(start, start + (this.length = length));
    }
    set.call(data, this.part, index);
  }
};

// runtime/port.js
var UNBOUND = 0;
var NUMBER = 1;
var WHOLE = 2;
var STAGED = 3;
var RESIDENT = 4;
var OUTSIDE = 5;
var OUTSIDE_SHARED = 6;
var LEAST_STAGED_BYTES = 1 << 13;
var MOST_STAGED_BYTES = 1 << 17;
var elementAt = ({ pieces, pieceLength }, offset, at) => offset + pieces[Math.floor(at / pieceLength)] + at % pieceLength;
var Port = class {
  /**
   * @param {import('./executor.js').Executor} executor
   * @param {import('../schedule/job.js').Operand} operand
   * @param {number} staging The address of the staging area.
   */
  constructor(executor, operand, staging) {
    const { slot, extent, isKept, writes, isInArena, storage, bytes, strides, wholeLength, repeatsSlot } = operand;
    const { machine, job, values } = executor;
    this.executor = executor;
    this.values = values;
    if (repeatsSlot) values[repeatsSlot] = operand.repeats;
    this.slot = slot;
    this.register = values[slot];
    this.staging = staging;
    this.extent = extent;
    this.isKept = isKept;
    this.writes = writes;
    this.isInArena = isInArena;
    this.bytes = bytes;
    this.strides = strides;
    this.isHeld = operand.isHeld;
    this.wholeLength = wholeLength;
    this.heap = new Heap(machine, storage);
    this.items = this.heap.items;
    this.itemBytes = this.items.BYTES_PER_ELEMENT;
    this.parts = bytes / this.itemBytes;
    this.registerIndex = this.register / this.itemBytes | 0;
    const mostStagedBytes = Math.min(MOST_STAGED_BYTES, job.stagingBytes, LEAST_STAGED_BYTES + 16 * job.size * bytes);
    this.mostStaged = job.blocks === 1 ? mostStagedBytes / this.itemBytes : 0;
    this.inside = machine.words[Math.min(bytes, 4)];
    this.transfers = [];
    this.reach = UNBOUND;
    this.data = null;
    this.dataLength = 0;
    this.outside = this.inside;
    this.first = 0;
    this.start = 0;
    this.keptOffset = -1;
    this.keptCuts = 0;
  }
  /** @param {number} value */
  bindNumber(value) {
    this.data = value;
    this.reach = NUMBER;
  }
  /** @type {(data: Storage, first: number, length: number) => void} */
  bind(data, first, length) {
    this.data = data;
    this.first = first;
    this.dataLength = length;
    const isWhole = !this.isInArena && (length === this.wholeLength || this.writes && this.wholeLength > 0);
    this.reach = isWhole ? WHOLE : this.reachOf(data);
  }
  /** So that no caller's array is kept alive. */
  release() {
    this.data = null;
    if (this.reach >= OUTSIDE) this.outside = this.inside;
  }
  /** @param {Storage} data */
  reachOf(data) {
    const isResident = this.isInArena && bufferOf(data) === this.executor.machine.buffer;
    this.keptOffset = -1;
    this.start = isResident ? byteOffsetOf(data) : this.staging;
    if (isResident) return RESIDENT;
    const isWrittenShared = this.writes && isShared(bufferOf(data));
    if (this.dataLength <= this.mostStaged && !isWrittenShared) return STAGED;
    this.outside = wordsLike(this.inside, data, this.dataLength * this.itemBytes);
    return isWrittenShared ? OUTSIDE_SHARED : OUTSIDE;
  }
  /** Of the current block. */
  get offset() {
    const { strides } = this;
    let offset = this.first;
    for (let axis = 0; axis < strides.length; axis++) offset += this.executor.starts[axis] * strides[axis];
    return offset;
  }
  /** Of the current block. */
  get transfer() {
    return this.transfers[this.reach]?.[this.executor.cuts] ?? this.planTransfer();
  }
  planTransfer() {
    var _a;
    const { executor, isHeld, reach, bytes, writes } = this;
    const { stagingBytes } = executor.job;
    const lengths = executor.lengths.map((length, axis) => isHeld[axis] ? length : 1);
    const operand = { bytes, writes, isResident: reach <= RESIDENT, isShared: reach === OUTSIDE_SHARED };
    return ((_a = this.transfers)[reach] ?? (_a[reach] = []))[executor.cuts] = planTransfer(lengths, this.strides, operand, stagingBytes);
  }
  /** Where kernels can write the block as it lies, or 0. They write whole granules, and what follows may be in use. */
  directAddress() {
    if (this.reach !== RESIDENT) return 0;
    const { moves, size } = this.transfer;
    return moves.length === 0 && size % GRANULE === 0 ? this.start + this.offset * this.bytes : 0;
  }
  load() {
    const { reach } = this;
    this.values[this.slot] = this.register;
    if (reach === WHOLE) set.call(this.items, this.data, this.registerIndex);
    else if (reach === NUMBER) this.items[this.registerIndex] = /** @type {number} */
    this.data;
    else if (reach !== UNBOUND) this.loadBlock();
  }
  loadBlock() {
    const { reach, register, staging, bytes, offset, transfer } = this;
    const isDense = transfer.moves.length === 0;
    const address = this.start + offset * bytes;
    if (reach === RESIDENT && isDense && this.extent !== UNIFORM) return void (this.values[this.slot] = address);
    if (this.isKept && offset === this.keptOffset && this.executor.cuts === this.keptCuts) return;
    this.keptOffset = offset;
    this.keptCuts = this.executor.cuts;
    if (reach === STAGED) set.call(this.items, this.data, staging / this.itemBytes);
    if (reach <= RESIDENT) return this.move(transfer, register, address);
    this.copyPieces(offset, transfer, isDense ? register : staging, false);
    if (!isDense) this.move(transfer, register, staging + transfer.firstStaged * bytes);
  }
  store() {
    let address = this.values[this.slot];
    if (address !== this.register && (this.reach === WHOLE || this.reach >= OUTSIDE)) {
      this.move({ moves: [], size: this.transfer.size }, this.register, address);
      address = this.register;
    }
    if (this.reach === WHOLE) this.heap.copyOut(address, this.wholeLength, this.data, this.first * this.parts);
    else if (this.reach !== UNBOUND) this.storeBlock(address);
  }
  /** @param {number} address */
  storeBlock(address) {
    const { reach, staging, bytes, offset, transfer } = this;
    if (reach <= RESIDENT) {
      if (reach === STAGED) set.call(this.items, this.data, staging / this.itemBytes);
      this.move(transfer, this.start + offset * bytes, address);
      if (reach === STAGED) this.heap.copyOut(staging, this.dataLength, this.data, 0);
    } else if (transfer.moves.length === 0) {
      this.copyPieces(offset, transfer, address, true);
    } else {
      if (transfer.hasGaps) this.copyPieces(offset, transfer, staging, false);
      this.move(transfer, staging + transfer.firstStaged * bytes, address);
      this.copyPieces(offset, transfer, staging, true);
    }
  }
  /**
   * Copies all blocks at once from another port's data, where both have them in a row. A long copy spares the cache.
   * @param {Port} source
   */
  takeAllFrom(source) {
    const isInARow = this.strides.length === 1 && this.strides[0] === 1 && source.strides[0] === 1;
    if (!isInARow || this.reach < OUTSIDE || source.reach < OUTSIDE) return false;
    const words = this.bytes / this.outside.BYTES_PER_ELEMENT;
    copyPiece(this.outside, this.first * words, source.outside, source.first * words, this.executor.job.size * words);
    return true;
  }
  /**
   * Copies the block straight from another port's data, where both have it in long pieces.
   * @param {Port} source
   */
  takeFrom(source) {
    const { data, reach, parts } = this;
    if (source.items.constructor !== this.items.constructor) return false;
    if (reach === WHOLE && source.reach === WHOLE) {
      set.call(data, source.data, this.first * parts);
      return true;
    }
    if (reach < OUTSIDE || source.reach < OUTSIDE || this.executor.job.blocks === 1) return false;
    const [read, written] = [source.transfer, this.transfer];
    const length = Math.min(read.pieceLength, written.pieceLength);
    if (read.moves.length + written.moves.length > 0 || length < LONG_PIECE) return false;
    const words = this.bytes / this.outside.BYTES_PER_ELEMENT;
    for (let at = 0, first = source.offset, { offset } = this; at < read.size; at += length) {
      copyPiece(
        this.outside,
        elementAt(written, offset, at) * words,
        source.outside,
        elementAt(read, first, at) * words,
        length * words
      );
    }
    return true;
  }
  /** @type {(transfer: Pick<Transfer, 'moves' | 'size'>, to: number, from: number) => void} */
  move({ moves, size }, to, from) {
    const { bytes } = this;
    const { move } = this.executor.machine.kernels;
    if (moves.length === 0) move(to, from, bytes, size, bytes, bytes, 1, 0, 0, 1, 0, 0);
    for (let i = 0; i < moves.length; i++) {
      const m = moves[i];
      move(to + m[0], from + m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9], m[10], m[11]);
    }
  }
  /**
   * @param {number} offset
   * @param {Transfer} transfer
   * @param {number} address Where the pieces lie end to end.
   * @param {boolean} isOutward
   */
  copyPieces(offset, { pieces, pieceLength }, address, isOutward) {
    const { inside, outside } = this;
    const wordBytes = inside.BYTES_PER_ELEMENT;
    const perElement = this.bytes / wordBytes;
    const words = pieceLength * perElement;
    for (let piece = 0, near = address / wordBytes; piece < pieces.length; piece++, near += words) {
      const far = (offset + pieces[piece]) * perElement;
      if (isOutward) copyPiece(outside, far, inside, near, words);
      else copyPiece(inside, near, outside, far, words);
    }
  }
};

// runtime/executor.js
var Executor = class {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {import('../schedule/job.js').Job} job
   * @param {number} start Of the frame.
   */
  constructor(machine, job, start) {
    const { program, registerStarts, stateStarts } = job;
    this.job = job;
    this.machine = machine;
    this.words = machine.words[4];
    this.scratch = start + job.scratchStart;
    this.values = Int32Array.from(program.slots, (slot) => slot < 0 ? -1 - slot : start + registerStarts[slot]);
    this.states = program.states.map(({ slot }, k) => (this.values[slot] = start + stateStarts[k]) >> 2);
    this.setupKernels = program.setup.map(({ kernel }) => machine.kernels[kernel]);
    this.kernels = program.steps.map(({ kernel }) => machine.kernels[kernel]);
    this.block = -1;
    this.starts = job.axes.map(() => 0);
    this.lengths = job.axes.map(() => 0);
    this.cuts = this.size = this.rows = this.length = this.width = this.position = this.innerRows = 0;
    this.ports = job.operands.map((operand) => new Port(this, operand, start));
    this.outputs = this.ports.filter(({ writes }) => writes);
    this.uniforms = this.ports.filter(({ extent }) => extent === UNIFORM);
    this.inputs = this.ports.filter(({ writes, extent }) => !writes && extent !== UNIFORM);
    this.isCopy = program.steps.length === 0 && this.inputs.length === 1;
  }
  /** @type {(steps: import('../schedule/program.js').Step[], kernels: Function[], size: number, columns: number) => void} */
  call(steps, kernels, size, columns) {
    const { values } = this;
    for (let i = 0; i < steps.length; i++) {
      const { extent, out, a, b, c, d, e, f } = steps[i];
      const count = extent === BLOCK ? size : extent === COLUMN ? columns : GRANULE;
      kernels[i](count, values[out], values[a], values[b], values[c], values[d], values[e], values[f]);
    }
  }
  /** @param {number[]} tables Their addresses. */
  begin(tables) {
    const { uniforms, job } = this;
    const { tableSlots, setup } = job.program;
    for (let k = 0; k < uniforms.length; k++) uniforms[k].load();
    for (let k = 0; k < tableSlots.length; k++) this.values[tableSlots[k]] = tables[k];
    if (setup.length > 0) this.call(setup, this.setupKernels, job.blockSize, job.columns);
    if (this.states.length > 0) this.clearTotals();
  }
  clearTotals() {
    const { words, states } = this;
    for (let k = 0; k < states.length; k++) {
      words[states[k] + WHOLE_LENGTH] = this.job.wholeLength;
      words[states[k] + IS_FRESH] = 1;
      words[states[k] + DOUBTS] = 0;
    }
  }
  /** @param {number} block */
  measure(block) {
    const { starts, lengths, job } = this;
    this.block = block;
    this.cuts = this.position = this.innerRows = 0;
    this.rows = this.length = this.width = 1;
    for (let i = 0, whole = 1; i < job.walk.length; i++) {
      const index = job.walk[i];
      const axis = job.axes[index];
      const start = starts[index] = block % axis.parts * axis.box;
      const taken = lengths[index] = Math.min(axis.box, axis.length - start);
      block = block / axis.parts | 0;
      if (taken < axis.box) this.cuts |= 1 << index;
      if (axis.role === INNER) this.width *= taken;
      else if (axis.role === OUTER) {
        this.rows *= taken;
        this.innerRows || (this.innerRows = taken);
      } else {
        this.length *= taken;
        this.position += start * whole;
        whole *= axis.length;
      }
    }
    this.size = this.rows * this.length * this.width;
  }
  /** @param {number} block Becomes the current one. */
  load(block) {
    const { inputs } = this;
    if (block !== this.block) this.measure(block);
    for (let k = 0; k < inputs.length; k++) inputs[k].load();
  }
  compute() {
    const { words, states } = this;
    for (let k = 0; k < states.length; k++) {
      words[states[k] + ROWS] = this.rows;
      words[states[k] + LENGTH] = this.length;
      words[states[k] + WIDTH] = this.width;
      words[states[k] + POSITION] = this.position;
      words[states[k] + INNER_ROWS] = this.innerRows || 1;
    }
    this.call(this.job.program.steps, this.kernels, this.size, this.rows * this.width);
  }
  store() {
    for (let k = 0; k < this.outputs.length; k++) this.outputs[k].store();
  }
  /** @param {number} block It is loaded, computed and stored, but a lone result goes straight to its place where it can. */
  run(block) {
    const { outputs, values } = this;
    const port2 = outputs[0];
    if (block !== this.block) this.measure(block);
    if (this.isCopy && port2.takeFrom(this.inputs[0])) return;
    this.load(block);
    const address = port2.isInArena && outputs.length === 1 && this.kernels.length > 0 ? port2.directAddress() : 0;
    if (address) values[port2.slot] = address;
    this.compute();
    if (address) values[port2.slot] = port2.register;
    else this.store();
  }
  /** @type {(first: number, end?: number) => void} Computes blocks without storing them: terms, or a routine's streams. */
  advance(first, end = first + 1) {
    for (let block = first; block < end; block++) {
      this.load(block);
      this.compute();
    }
  }
  /** @param {number} stream Gives the address of its current block. */
  addressOf(stream) {
    return this.values[this.job.program.outputs[stream]] >>> 0;
  }
  get hasDoubts() {
    return this.states.some((state) => this.words[state + DOUBTS] !== 0);
  }
  /** @param {number} first The first block of some long columns. */
  runColumns(first) {
    const end = first + this.job.blocksPerColumn;
    this.advance(first, end);
    if (this.hasDoubts) this.advance(first, end);
    this.store();
  }
  runAll() {
    const { blocks, blocksPerColumn, isAccumulating } = this.job;
    if (this.isCopy && this.outputs[0].takeAllFrom(this.inputs[0])) return;
    if (isAccumulating) for (let first = 0; first < blocks; first += blocksPerColumn) this.runColumns(first);
    else for (let block = 0; block < blocks; block++) this.run(block);
  }
};

// runtime/memory.js
var PAGE_BYTES = 65536;
var MODULE_BYTES = 4 * PAGE_BYTES;
var TABLE_BYTES = 13 * PAGE_BYTES;
var FRAME_BYTES = 40 * PAGE_BYTES;
var WORKER_BYTES = 24 * PAGE_BYTES;
var STACK_BYTES = PAGE_BYTES;
var kernelsIn = (module, memory) => (
  /** @type {Kernels} */
  new WebAssembly.Instance(module, { env: { memory } }).exports
);
var wordsOf = (buffer, end) => ({
  1: new Uint8Array(buffer, 0, end),
  2: new Uint16Array(buffer, 0, end / 2),
  4: new Uint32Array(buffer, 0, end / 4)
});

// threads/control.js
var LINE_WORDS = 32;
var NEXT = 0;
var STATE = 0;
var COMPUTED = 1;
var LENT = 16;
var LENT_BLOCKS = 17;
var POSTED = 0;
var WORKING = 1;
var LEFT = 2;
var OPEN = 0;
var WRITING = 1;
var WRITTEN = 2;
var wordsOfSeat = (control, seat) => new Int32Array(control, 4 * LINE_WORDS * (seat + 1), LINE_WORDS);
var blockStates = (control, blocks) => new Uint8Array(control, control.byteLength - blocks);

// threads/host.js
var nodeThreads = () => globalThis.process?.getBuiltinModule?.("node:worker_threads");

// threads/task.js
function bound(executor, places, tables) {
  places.forEach((place, k) => {
    const port2 = executor.ports[k];
    if (typeof place === "number") return port2.bindNumber(place);
    if (!place) return;
    const Storage = (
      /** @type {import('../tensor/typed-arrays.js').StorageClass} */
      port2.items.constructor
    );
    const data = new Storage(
      place.buffer ?? executor.machine.buffer,
      place.byteOffset,
      place.byteLength / port2.itemBytes
    );
    port2.bind(data, place.first, data.length);
  });
  executor.begin(tables);
  return executor;
}

// threads/lanewise-worker.js
var IDLE_MS = 1e3;
var LINE_BYTES = 64;
var port = nodeThreads()?.parentPort ?? /** @type {any} */
self;
var machines = /* @__PURE__ */ new Map();
function machineFor({ engine, module, memory, framesEnd }) {
  let machine = machines.get(engine);
  if (!machine) {
    machine = { kernels: kernelsIn(module, memory), buffer: memory.buffer, words: wordsOf(memory.buffer, framesEnd) };
    machines.set(engine, machine);
    setTimeout(() => machines.delete(engine), IDLE_MS);
  }
  return machine;
}
function claimBlocks({ control, end, job }, own, executor) {
  const counter = wordsOfSeat(control, -1);
  const states = job.isAccumulating ? null : blockStates(control, job.blocks);
  for (let block; (block = Atomics.add(counter, NEXT, 1)) < end; ) {
    executor.advance(block);
    if (states && Atomics.compareExchange(states, block, OPEN, WRITING) !== OPEN) continue;
    if (states) {
      executor.store();
      Atomics.store(states, block, WRITTEN);
    }
    Atomics.add(own, COMPUTED, 1);
  }
}
function dirtyInputs({ machine, inputs, size }) {
  const memory = machine.words[1];
  for (const { data, extent, isKept, register, bytes } of inputs) {
    if (data !== null || extent !== BLOCK || isKept) continue;
    for (let at = register; at < register + size * bytes; at += LINE_BYTES) memory[at] |= 0;
  }
}
function computeLentBlocks({ frames }, own, executorAt) {
  const executors = [];
  for (let computed = 0, lent; (lent = Atomics.load(own, LENT)) >= 0; ) {
    if (lent === computed) {
      Atomics.wait(own, LENT, lent);
      continue;
    }
    const frame = computed % frames;
    const executor = executors[frame] ?? (executors[frame] = executorAt(frame));
    executor.advance(own[LENT_BLOCKS + frame]);
    dirtyInputs(executor);
    Atomics.store(own, COMPUTED, ++computed);
  }
}
function serve(order) {
  const { job, places, tables, start, frames } = order;
  const machine = machineFor(order);
  const own = wordsOfSeat(order.control, order.seat);
  if (Atomics.compareExchange(own, STATE, POSTED, WORKING) !== POSTED) return;
  try {
    machine.kernels._emscripten_stack_restore(start + STACK_BYTES);
    const executorAt = (frame) => bound(new Executor(machine, job, start + STACK_BYTES + frame * job.frameBytes), places, tables);
    if (frames > 0) computeLentBlocks(order, own, executorAt);
    else claimBlocks(order, own, executorAt(0));
  } finally {
    Atomics.store(own, STATE, LEFT);
  }
}
var receive = (order) => order ? serve(order) : port.postMessage("ready");
if (port.on) port.on("message", receive);
else port.onmessage = (event) => receive(event.data);
