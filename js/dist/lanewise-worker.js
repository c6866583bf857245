// Generated from js/ by `make dist`.
// compile/program.js
var UNIFORM = 0;
var COLUMN = 1;
var BLOCK = 2;
var ALONG_SLOT = 1;

// compile/blocks.js
var INNER = 0;
var ALONG = 1;
var OUTER = 2;
var GRANULE = 16;

// compile/job.js
var SLACK = 576;
var STAGING_BYTES = 1 << 18;
var CACHED_BYTES = 3 << 16;
var COLUMN_BYTES = 2048 * 4;
var registerSize = (count, elementBytes) => (count + GRANULE - 1 & -GRANULE) * elementBytes + (count > GRANULE ? SLACK : 64);

// runtime/along.js
var ALONG_BYTES = 1 << 16;
var DIGIT_BYTES = 9 << 16;
var ROWS = 0;
var LENGTH = 1;
var WIDTH = 2;
var POSITION = 3;
var WHOLE_LENGTH = 4;
var IS_FRESH = 5;
var DOUBTS = 6;

// runtime/frame.js
var Frame = class {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {import('../compile/program.js').Program} program
   * @param {number[]} tables Their addresses.
   * @param {number} start
   * @param {number} blockSize The most elements in a block.
   * @param {number} columns
   */
  constructor(machine, program, tables, start, blockSize, columns) {
    const { slots, registerBytes, registerExtents, tableSlots } = program;
    this.machine = machine;
    this.program = program;
    this.setupKernels = program.setup.map(({ kernel }) => machine.kernels[kernel]);
    this.kernels = program.steps.map(({ kernel }) => machine.kernels[kernel]);
    this.counts = [GRANULE, columns, blockSize];
    const registers = [];
    let end = start;
    for (let register = 0; register < registerBytes.length; register++) {
      registers.push(end);
      end += registerSize(this.counts[registerExtents[register]], registerBytes[register]);
    }
    this.values = [];
    for (const slot of slots) this.values.push(slot < 0 ? -1 - slot : registers[slot]);
    for (let k = 0; k < tables.length; k++) this.values[tableSlots[k]] = tables[k];
    this.values[ALONG_SLOT] = this.end = end;
  }
  /**
   * @param {import('../compile/program.js').Step[]} steps
   * @param {Function[]} kernels
   */
  run(steps, kernels) {
    const { counts, values } = this;
    for (let i = 0; i < steps.length; i++) {
      const { extent, out, a, b, c, d, e, f } = steps[i];
      kernels[i](counts[extent], values[out], values[a], values[b], values[c], values[d], values[e], values[f]);
    }
  }
  setUp() {
    this.run(this.program.setup, this.setupKernels);
  }
  /**
   * @param {number} size
   * @param {number} columns
   */
  computeBlock(size, columns) {
    this.counts[BLOCK] = size;
    this.counts[COLUMN] = columns;
    this.run(this.program.steps, this.kernels);
  }
  /**
   * The whole program, as one block and one column.
   * @param {number} size
   */
  computeAlone(size) {
    this.counts[BLOCK] = size;
    this.setUp();
    this.run(this.program.steps, this.kernels);
  }
  /** Kernels fill theirs at their first call, which threads must not race to make. */
  fillConstantTables() {
    this.computeBlock(0, 0);
  }
  /** @param {number} wholeLength */
  beginAlong(wholeLength) {
    const words = this.machine.words[4];
    const at = this.values[ALONG_SLOT] / 4;
    words[at + WHOLE_LENGTH] = wholeLength;
    words[at + IS_FRESH] = 1;
    words[at + DOUBTS] = 0;
  }
  /**
   * @param {number} rows
   * @param {number} length
   * @param {number} width
   * @param {number} position
   */
  describeBlock(rows, length, width, position) {
    const words = this.machine.words[4];
    const at = this.values[ALONG_SLOT] / 4;
    words[at + ROWS] = rows;
    words[at + LENGTH] = length;
    words[at + WIDTH] = width;
    words[at + POSITION] = position;
  }
  /**
   * Adds another frame's totals to this one's, where the program ends in a reduction.
   * @param {number} distance From this frame to that one.
   */
  absorb(distance) {
    const { values } = this;
    const [{ kernel, b, c }] = this.program.steps.slice(-1);
    this.machine.kernels[kernel](1, values[b] + distance, 0, values[b], values[c]);
  }
  get hasDoubts() {
    return this.machine.words[4][this.values[ALONG_SLOT] / 4 + DOUBTS] !== 0;
  }
};

// compile/transfer.js
var MOST_GAP_BYTES = 32;
var VECTOR_BYTES = 16;
var LONG_AXIS = 64;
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
var isShared = (buffer) => Object.prototype.toString.call(buffer) === "[object SharedArrayBuffer]";

// runtime/port.js
var LONG_PIECE = 48;
var Port = class {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {Place} place
   * @param {boolean} writes
   * @param {number} register Its address.
   * @param {number} staging The address of the staging area.
   * @param {number} stagingBytes
   * @param {Transfer[]} [transfers] By which axes of the block are cut short.
   */
  constructor(machine, { buffer, byteOffset, byteLength, bytes }, writes, register, staging, stagingBytes, transfers = []) {
    this.kernels = machine.kernels;
    this.bytes = bytes;
    this.writes = writes;
    this.register = register;
    this.staging = staging;
    this.stagingBytes = stagingBytes;
    this.isResident = buffer === machine.buffer;
    this.isShared = writes && !(buffer instanceof ArrayBuffer) && isShared(buffer);
    this.start = byteOffset;
    this.wordBytes = Math.min(bytes, 4);
    this.inside = machine.words[this.wordBytes];
    const Words = (
      /** @type {Uint8ArrayConstructor} */
      this.inside.constructor
    );
    this.outside = new Words(buffer, byteOffset, byteLength / this.wordBytes);
    this.transfers = transfers;
  }
  /**
   * @param {number} form
   * @param {number[]} lengths
   * @param {number[]} strides
   */
  plan(form, lengths, strides) {
    return this.transfers[form] = planTransfer(lengths, strides, this, this.stagingBytes);
  }
  /**
   * Where kernels can work on the block as it lies; 0 if nowhere.
   * @param {number} offset
   * @param {Transfer} transfer
   */
  directAddress(offset, transfer) {
    return this.isResident && transfer.moves.length === 0 ? this.start + offset * this.bytes : 0;
  }
  /**
   * @param {number} offset
   * @param {Transfer} transfer
   * @returns {number} The address of the block.
   */
  load(offset, transfer) {
    const { register, staging, bytes } = this;
    const isDense = transfer.moves.length === 0;
    if (this.isResident) {
      if (isDense) return this.start + offset * bytes;
      this.move(transfer, register, this.start + offset * bytes);
    } else {
      this.copyPieces(offset, transfer, isDense ? register : staging, false);
      this.move(transfer, register, staging + transfer.firstStaged * bytes);
    }
    return register;
  }
  /**
   * @param {number} offset
   * @param {Transfer} transfer
   * @param {number} register The address of the block.
   */
  store(offset, transfer, register) {
    const { staging, bytes } = this;
    const isDense = transfer.moves.length === 0;
    if (this.isResident) {
      const place = this.start + offset * bytes;
      if (isDense) this.copy(place, register, transfer.size);
      else this.move(transfer, place, register);
      return;
    }
    if (isDense && register >= this.inside.byteLength) {
      this.copy(this.register, register, transfer.size);
      register = this.register;
    }
    if (transfer.hasGaps) this.copyPieces(offset, transfer, staging, false);
    this.move(transfer, staging + transfer.firstStaged * bytes, register);
    this.copyPieces(offset, transfer, isDense ? register : staging, true);
  }
  /**
   * @param {number} to
   * @param {number} from
   * @param {number} count
   */
  copy(to, from, count) {
    const { bytes } = this;
    this.kernels.move(to, from, bytes, count, bytes, bytes, 1, 0, 0, 1, 0, 0);
  }
  /**
   * @param {Transfer} transfer
   * @param {number} to
   * @param {number} from
   */
  move({ moves }, to, from) {
    for (const m of moves)
      this.kernels.move(to + m[0], from + m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9], m[10], m[11]);
  }
  /**
   * @param {number} offset
   * @param {Transfer} transfer
   * @param {number} address Where the pieces lie end to end.
   * @param {boolean} isOutward
   */
  copyPieces(offset, { pieces, pieceLength }, address, isOutward) {
    const { inside, outside } = this;
    const perElement = this.bytes / this.wordBytes;
    const words = pieceLength * perElement;
    for (let piece = 0, near = address / this.wordBytes; piece < pieces.length; piece++, near += words) {
      const far = (offset + pieces[piece]) * perElement;
      if (words < LONG_PIECE && isOutward) for (let i = 0; i < words; i++) outside[far + i] = inside[near + i];
      else if (words < LONG_PIECE) for (let i = 0; i < words; i++) inside[near + i] = outside[far + i];
      else if (isOutward) outside.set(inside.subarray(near, near + words), far);
      else inside.set(outside.subarray(far, far + words), near);
    }
  }
};

// runtime/executor.js
var ONE_ELEMENT = { size: 1, pieceLength: 1, pieces: [0], hasGaps: false, firstStaged: 0, moves: [] };
var Executor = class {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {Task} task
   * @param {number[]} tables Their addresses.
   * @param {number} start Of the frame.
   */
  constructor(machine, { job, places, outputs, transfers }, tables, start) {
    const { program, axes } = job;
    this.job = job;
    this.frame = new Frame(machine, program, tables, start + job.stagingBytes + SLACK, job.blockSize, job.columns);
    this.starts = axes.map(() => 0);
    this.lengths = axes.map(() => 0);
    this.form = 0;
    this.size = 0;
    this.columns = 0;
    this.outputs = [];
    this.inputs = [];
    places.forEach((place, k) => {
      if (!place) return;
      const slot = k < outputs ? program.outputs[k] : program.inputs[k - outputs];
      const port2 = new Port(
        machine,
        place,
        k < outputs,
        this.frame.values[slot],
        start,
        job.stagingBytes,
        transfers?.[k]
      );
      const extent = program.registerExtents[program.slots[slot]];
      if (extent === UNIFORM) return void (this.frame.values[slot] = port2.load(place.offset, ONE_ELEMENT));
      const strides = axes.map((axis) => axis.strides[k]);
      const isKept = program.keptRegisters.includes(program.slots[slot]);
      (k < outputs ? this.outputs : this.inputs).push({
        slot,
        port: port2,
        extent,
        strides,
        isKept,
        first: place.offset,
        offset: -1,
        form: -1
      });
    });
    this.frame.setUp();
    if (job.isAlong) this.frame.beginAlong(job.wholeLength);
  }
  /** @param {number} block */
  locate(block) {
    const { starts, lengths, job } = this;
    let width = 1;
    let length = 1;
    let rows = 1;
    let position = 0;
    let whole = 1;
    this.form = 0;
    for (let i = 0; i < job.walk.length; i++) {
      const index = job.walk[i];
      const axis = job.axes[index];
      const { parts } = axis;
      const start = starts[index] = block % parts * axis.box;
      const taken = lengths[index] = Math.min(axis.box, axis.length - start);
      block = block / parts | 0;
      if (taken < axis.box) this.form |= 1 << index;
      if (axis.role === INNER) width *= taken;
      else if (axis.role === OUTER) rows *= taken;
      else {
        length *= taken;
        position += start * whole;
        whole *= axis.length;
      }
    }
    this.columns = rows * width;
    this.size = rows * length * width;
    if (job.isAlong) this.frame.describeBlock(rows, length, width, position);
  }
  /** @param {Operand} operand */
  offsetOf({ first, strides }) {
    let offset = first;
    for (let axis = 0; axis < strides.length; axis++) offset += this.starts[axis] * strides[axis];
    return offset;
  }
  /** @param {Operand} operand */
  transferOf({ port: port2, extent, strides }) {
    const known = port2.transfers[this.form];
    if (known) return known;
    const { axes } = this.job;
    const lengths = this.lengths.map((length, axis) => extent === COLUMN && axes[axis].role === ALONG ? 1 : length);
    return port2.plan(this.form, lengths, strides);
  }
  /** @param {number} block */
  load(block) {
    this.locate(block);
    for (const input of this.inputs) {
      const offset = this.offsetOf(input);
      if (input.isKept && offset === input.offset && this.form === input.form) continue;
      input.offset = offset;
      input.form = this.form;
      this.frame.values[input.slot] = input.port.load(offset, this.transferOf(input));
    }
  }
  compute() {
    this.frame.computeBlock(this.size, this.columns);
  }
  store() {
    for (const output of this.outputs)
      output.port.store(this.offsetOf(output), this.transferOf(output), this.frame.values[output.slot]);
  }
  /**
   * All three, but a lone result goes straight to its place where it can.
   * @param {number} block
   */
  run(block) {
    this.load(block);
    const { outputs, frame } = this;
    const output = outputs[0];
    const transfer = this.transferOf(output);
    const { port: port2, slot } = output;
    const address = outputs.length === 1 && frame.kernels.length > 0 ? port2.directAddress(this.offsetOf(output), transfer) : 0;
    if (!address || transfer.size % GRANULE !== 0) {
      this.compute();
      return this.store();
    }
    frame.values[slot] = address;
    this.compute();
    frame.values[slot] = port2.register;
  }
  /**
   * Ends a reduction of long columns, whose other blocks are in the totals.
   * @param {number} first The first block of those columns.
   */
  finishColumns(first) {
    const last = first + this.job.blocksPerColumn - 1;
    this.accumulate(last, last + 1);
    if (this.frame.hasDoubts) this.accumulate(first, last + 1);
    this.store();
  }
  /**
   * @param {number} first
   * @param {number} end
   */
  accumulate(first, end) {
    for (let block = first; block < end; block++) {
      this.load(block);
      this.compute();
    }
  }
  runAll() {
    const { blocks, blocksPerColumn, isAccumulating } = this.job;
    if (!isAccumulating) for (let block = 0; block < blocks; block++) this.run(block);
    else {
      for (let first = 0; first < blocks; first += blocksPerColumn) {
        this.accumulate(first, first + blocksPerColumn - 1);
        this.finishColumns(first);
      }
    }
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
function claimBlocks({ control, end, task: { job } }, own, executor) {
  const counter = wordsOfSeat(control, -1);
  const states = job.isAccumulating ? null : blockStates(control, job.blocks);
  for (let block; (block = Atomics.add(counter, NEXT, 1)) < end; ) {
    executor.load(block);
    executor.compute();
    if (states && Atomics.compareExchange(states, block, OPEN, WRITING) !== OPEN) continue;
    if (states) {
      executor.store();
      Atomics.store(states, block, WRITTEN);
    }
    Atomics.add(own, COMPUTED, 1);
  }
}
function dirtyInputs({ job: { program }, places, outputs }, { frame, size }) {
  const bytes = frame.machine.words[1];
  program.inputs.forEach((slot, k) => {
    const register = program.slots[slot];
    if (places[outputs + k] || program.registerExtents[register] !== BLOCK || program.keptRegisters.includes(register))
      return;
    const end = frame.values[slot] + size * program.registerBytes[register];
    for (let at = frame.values[slot]; at < end; at += LINE_BYTES) bytes[at] |= 0;
  });
}
function computeLentBlocks({ frames, task }, own, executorAt) {
  const executors = [];
  for (let computed = 0, lent; (lent = Atomics.load(own, LENT)) >= 0; ) {
    if (lent === computed) {
      Atomics.wait(own, LENT, lent);
      continue;
    }
    const frame = computed % frames;
    const executor = executors[frame] ?? (executors[frame] = executorAt(frame));
    executor.load(own[LENT_BLOCKS + frame]);
    executor.compute();
    dirtyInputs(task, executor);
    Atomics.store(own, COMPUTED, ++computed);
  }
}
function serve(order) {
  const { task, tables, start, frames, frameBytes } = order;
  const machine = machineFor(order);
  const own = wordsOfSeat(order.control, order.seat);
  if (Atomics.compareExchange(own, STATE, POSTED, WORKING) !== POSTED) return;
  try {
    machine.kernels._emscripten_stack_restore(start + STACK_BYTES);
    for (const place of task.places) if (place) place.buffer ?? (place.buffer = machine.buffer);
    const executorAt = (frame) => new Executor(machine, task, tables, start + STACK_BYTES + frame * frameBytes);
    if (frames > 0) computeLentBlocks(order, own, executorAt);
    else claimBlocks(order, own, executorAt(0));
  } finally {
    Atomics.store(own, STATE, LEFT);
  }
}
var receive = (order) => order ? serve(order) : port.postMessage("ready");
if (port.on) port.on("message", receive);
else port.onmessage = (event) => receive(event.data);
