// Generated from js/ by `make dist`.
import {
  BLOCK,
  Blocks,
  Engine,
  Input,
  Plain,
  TYPES,
  Tensor,
  View,
  adapt,
  arenaEngines,
  asStorage,
  assertIntact,
  bareType,
  broadcast,
  broadcastShapes,
  bufferOf,
  checkedSize,
  commonType,
  computeDtype,
  computeType,
  copyIfOverlapping,
  describe,
  dtypeOf,
  engineFor,
  evaluate,
  fits,
  formatShape,
  fromBytes,
  hold,
  init,
  isValue,
  lengthOf,
  mainEngine,
  ownType,
  promote,
  readInteger,
  readLast,
  readOperand,
  readOptions,
  readPlain,
  readShape,
  readType,
  readView,
  realType,
  resultDtype,
  resultOf,
  runFresh,
  runInto,
  sameShape,
  startAtAxis,
  typeOfSize
} from "./core.js";

// arena.js
var MOST_BYTES = 2 ** 32 - 2 ** 22;
var CACHE_LINE = 64;
var PADDING_BYTES = 1 << 18;
function createArena(byteLength) {
  const capacity = readInteger("createArena", "byteLength", byteLength, 0);
  if (capacity > MOST_BYTES) {
    throw new RangeError(`createArena: byteLength is ${capacity}; an arena holds at most ${MOST_BYTES} bytes`);
  }
  const engine = new Engine(mainEngine().module, capacity + PADDING_BYTES);
  arenaEngines.set(engine.buffer, engine);
  let used = 0;
  let end = 0;
  return {
    /**
     * @param {readonly number[]} shape
     * @param {import('./dtypes.js').Dtype} dtype
     */
    alloc(shape, dtype) {
      const ownShape = readShape("alloc", "shape", shape);
      const type = readType("alloc", "dtype", dtype);
      const size = checkedSize("alloc", "the tensor", ownShape);
      const bytes = size * type.bytes;
      const hasPadding = end - used < PADDING_BYTES / 4;
      const alignment = hasPadding ? CACHE_LINE : type.Storage.BYTES_PER_ELEMENT;
      const start = Math.ceil(end / alignment) * alignment;
      if (used + bytes > capacity || start + bytes > capacity + PADDING_BYTES) {
        throw new RangeError(
          `alloc: ${type.name} ${formatShape(ownShape)} takes ${bytes} bytes, and the arena has ${capacity - used} of ${capacity} left; create a larger one`
        );
      }
      used += bytes;
      end = start + bytes;
      const data = new type.Storage(engine.buffer, engine.arenaStart + start, size * type.parts);
      return new Tensor(data, ownShape, type.name, size);
    }
  };
}

// runtime/conversions.js
var hasKernel = (name) => name in mainEngine().kernels;
var step = (from, to) => `${from.name}_to_${to.name}`;
function betweenIntegers(from, to) {
  if (from.bytes === to.bytes) return [];
  const source = from.bytes < to.bytes ? from : typeOfSize("uint", from.bytes);
  const next = typeOfSize(source.kind, from.bytes < to.bytes ? from.bytes * 2 : from.bytes / 2);
  return [step(source, next), ...betweenIntegers(next, to)];
}
function integerToFloat(from, to) {
  if (from.bytes < 4) {
    const exact = to.isHalf ? TYPES.float32 : to;
    return [...betweenIntegers(from, TYPES.int32), step(TYPES.int32, exact), ...route(exact, to)];
  }
  return [`${from.name}_to_float64${from.bytes === 8 ? "_odd" : ""}`, ...route(TYPES.float64, to)];
}
function floatToInteger(from, to) {
  if (to.bytes === 8) return [...route(from, TYPES.float64), step(TYPES.float64, to)];
  const clamps = to.bytes === 2 ? [`int32_clamp_${to.name}`] : ["int32_clamp_int16", `int16_clamp_${to.name}`];
  return [step(from, TYPES.int32), ...clamps];
}
function route(from, to, toNearest = false) {
  if (from.kind === "bool") return ["uint8_to_bool", ...to === from ? [] : route(TYPES.uint8, to)];
  if (from === to) return [];
  if (to.kind === "bool") return [step(from.kind === "int" ? typeOfSize("uint", from.bytes) : from, to)];
  if (from.isHalf) return [step(from, TYPES.float32), ...route(TYPES.float32, to, toNearest)];
  if (toNearest && to.isExact && !from.isExact) return [`nearest_${from.name}`, ...route(from, to)];
  if (hasKernel(step(from, to))) return [step(from, to)];
  if (to.kind === "complex") return [...route(from, realType(to)), step(realType(to), to)];
  if (from.isExact) return to.isExact ? betweenIntegers(from, to) : integerToFloat(from, to);
  return to.isExact ? floatToInteger(from, to) : ["float64_to_float32_odd", step(TYPES.float32, to)];
}

// runtime/program.js
var Program = class {
  /**
   * @param {string[][]} before For each input, the kernels that convert it.
   * @param {string} kernel
   * @param {string[]} after
   * @param {Type} type Of the result.
   */
  constructor(before, kernel, after, type) {
    this.before = before;
    this.kernel = kernel;
    this.after = after;
    this.type = type;
    this.threadedInputBytes = null;
  }
};
var sourceRoute = ({ from, via }, to) => [...route(from, via), ...via === to ? [] : route(via, to)];
function elementwiseProgram(name, sources, type, resultType2) {
  const isFused = sources.every(({ via }) => via === type) && hasKernel(`${name}_${type.name}`);
  const kernelType = isFused ? type : computeType(type);
  const before = sources.map((source) => sourceRoute(source, kernelType));
  const after = resultType2 || kernelType === type ? [] : route(kernelType, type);
  return new Program(before, `${name}_${kernelType.name}`, after, resultType2 ?? type);
}
function castProgram(from, to, toNearest) {
  const chain = route(from, to, toNearest);
  const last = chain.pop() ?? `copy_${to.bytes * 8}`;
  return new Program([chain], last, [], to);
}

// ops/resolve.js
function requestedType(call, dtype, operands) {
  const type = readType(call, "dtype", dtype);
  for (const operand of operands) {
    if (operand instanceof Plain) continue;
    const { kind, name, isExact } = operand.type;
    if (kind === "complex" && type.kind !== "complex") {
      throw new TypeError(`${call}: dtype is ${type.name}, but an operand is ${name}; use a complex dtype`);
    }
    if (type.isExact && !isExact) {
      throw new TypeError(`${call}: dtype is ${type.name}, but an operand is ${name}; round it with cast first`);
    }
  }
  return type;
}
function meetingType(call, a, b) {
  if (!(a instanceof Plain)) return b instanceof Plain ? a.type : promote(call, a.type, b.type);
  return b instanceof Plain ? promote(call, a.defaultType, b.defaultType) : b.type;
}
function arithmeticType(call, a, b) {
  const type = meetingType(call, a, b);
  if (type !== TYPES.bool) return type;
  return a instanceof Plain ? a.defaultType : b instanceof Plain ? b.defaultType : type;
}
var heldType = (operand, type) => operand instanceof Plain ? computeType(type) : type;
var toView = (call, name, operand, type) => operand instanceof Plain ? adapt(call, name, operand, computeType(type)) : operand;
function align(call, pair, axisOption) {
  const axis = axisOption === void 0 ? -1 : readInteger(call, "axis", axisOption, -1);
  if (axis >= 0 && !sameShape(pair[0].shape, pair[1].shape)) {
    const lower = pair[0].shape.length < pair[1].shape.length ? 0 : 1;
    pair[lower] = pair[lower].withTrailingOnes(startAtAxis(call, pair[lower].shape, pair[1 - lower].shape, axis));
  }
  return broadcast(call, pair[0].shape, pair[1].shape);
}

// ops/abs.js
function abs(xArgument, options) {
  const call = "abs";
  const { out, dtype } = readOptions(call, options, ["out", "dtype"]);
  const operand = readOperand(call, "x", xArgument);
  const type = dtype === void 0 ? ownType(operand) : requestedType(call, dtype, [operand]);
  const x = toView(call, "x", operand, type);
  const program = type.kind === "uint" || type.kind === "bool" ? castProgram(x.type, type) : new Program([route(x.type, type)], `abs_${type.name}`, [], realType(type));
  return evaluate(call, program, x.shape, [x], out);
}

// ops/pow-program.js
function powProgram([base, exponent], type, hasOneExponent) {
  const wide = computeType(type);
  let kernel = `pow_${type.name}`;
  let inputTypes = [type, type];
  if (hasOneExponent && base.via === type && wide.bytes === 4) {
    kernel = `pows_${type.name}`;
    inputTypes = [type, wide];
  } else if (base.via !== type || exponent.via !== type) {
    kernel = `pow_float32_to_${type.name}`;
    inputTypes = [wide, wide];
  }
  const before = [sourceRoute(base, inputTypes[0]), sourceRoute(exponent, inputTypes[1])];
  const program = new Program(before, kernel, [], type);
  if (!type.isHalf || !kernel.startsWith("pows")) program.threadedInputBytes = inputTypes.map(({ bytes }) => bytes);
  return program;
}

// ops/arithmetic.js
function resultType({ call, floatsOnly, refuses }, x, y, dtype) {
  let type = dtype === void 0 ? (floatsOnly ? meetingType : arithmeticType)(call, x, y) : requestedType(call, dtype, [x, y]);
  if (floatsOnly && type.isExact) {
    if (dtype !== void 0) {
      throw new TypeError(`${call}: dtype is ${type.name}, but the result is a float; cast the result instead`);
    }
    type = type.bytes <= 2 ? TYPES.float32 : TYPES.float64;
  }
  const remedy = refuses?.[type.kind];
  if (remedy) throw new TypeError(`${call}: ${type.name} is not supported; ${remedy}`);
  return type;
}
function define(row) {
  const { call, takesOneY, program: buildProgram } = row;
  const [xName, yName] = row.names ?? ["x", "y"];
  const known = takesOneY ? ["out", "dtype"] : ["out", "dtype", "axis"];
  const programs = /* @__PURE__ */ new Map();
  const operation = (xArgument, yArgument, options) => {
    const { out, dtype, axis } = readOptions(call, options, known);
    const x = readOperand(call, xName, xArgument);
    const y = readOperand(call, yName, yArgument);
    if (takesOneY && y.size !== 1) {
      throw new RangeError(`${call}: ${yName} has shape ${formatShape(y.shape)}; give one element, or use pow`);
    }
    const type = resultType(row, x, y, dtype);
    const inputs = [toView(call, xName, x, type), toView(call, yName, y, type)];
    if (takesOneY) inputs[1] = inputs[1].first();
    const shape = align(call, inputs, axis);
    const xSource = { from: inputs[0].type, via: heldType(x, type) };
    const ySource = { from: inputs[1].type, via: heldType(y, type) };
    const isOneY = y.size === 1;
    const sourcesKey = xSource.from.id << 12 | xSource.via.id << 8 | ySource.from.id << 4 | ySource.via.id;
    const key = sourcesKey << 5 | type.id << 1 | Number(isOneY);
    let program = programs.get(key);
    if (!program) {
      program = buildProgram?.([xSource, ySource], type, isOneY) ?? elementwiseProgram(call, [xSource, ySource], type);
      programs.set(key, program);
    }
    return evaluate(call, program, shape, inputs, out);
  };
  return Object.defineProperty(operation, "name", { value: call });
}
var NOT_COMPLEX = { complex: "pass real values, such as those of abs" };
var POWER = { floatsOnly: true, refuses: NOT_COMPLEX, program: powProgram };
var pow = define({ ...POWER, call: "pow", names: ["base", "exponent"] });
var pows = define({ ...POWER, call: "pows", names: ["x", "exponent"], takesOneY: true });
var mul = define({ call: "mul" });
var add = define({ call: "add" });
var sub = define({ call: "sub", refuses: { bool: "use notEqual, or pass a dtype such as 'int8'" } });
var div = define({ call: "div", floatsOnly: true });
var minimum = define({ call: "minimum", refuses: NOT_COMPLEX });
var maximum = define({ call: "maximum", refuses: NOT_COMPLEX });

// ops/cast.js
function castView(call, x, type, toNearest, out) {
  if (x.type.kind === "complex" && type.kind !== "complex") {
    throw new TypeError(`${call}: ${x.type.name} to ${type.name} would drop the imaginary part; use abs, or a view`);
  }
  return evaluate(call, castProgram(x.type, type, toNearest), x.shape, [x], out);
}
function holdForCast(plain, type) {
  if (plain.defaultType !== TYPES.int64 || type.kind === "bool") return hold(plain, TYPES.float64);
  return hold(plain, type.isExact ? TYPES.int64 : type);
}
function cast(xArgument, dtype, options) {
  const call = "cast";
  const { out, rounding = "trunc" } = readOptions(call, options, ["out", "rounding"]);
  const type = readType(call, "dtype", dtype);
  if (rounding !== "trunc" && rounding !== "nearest") {
    const Fault = typeof rounding === "string" ? RangeError : TypeError;
    throw new Fault(`${call}: rounding is ${describe(rounding)}; use 'trunc' or 'nearest'`);
  }
  const x = readOperand(call, "x", xArgument);
  return castView(call, x instanceof Plain ? holdForCast(x, type) : x, type, rounding === "nearest", out);
}

// runtime/runs.js
function forEachFlagged(engine, program, x, flags, visit) {
  const blocks = new Blocks(x.shape, [x], BLOCK, engine.granule);
  const input = new Input(engine, blocks, 0, x, x.type.kind === "bool" ? program.before[0] : []);
  const chain = x.type.kind === "bool" ? [] : program.before[0];
  for (let start = 0; blocks.next(); start += blocks.rows * blocks.rowSize) {
    const count = blocks.rows * blocks.rowSize;
    const elements = input.load(blocks.offsets[0], blocks.rows);
    engine.kernels[program.kernel](count, flags, engine.convert(chain, count, elements, engine.slots[3]));
    if (start === 0) engine.heaps[TYPES.int32.id][flags / 4] = 1;
    visit(count, start, elements);
  }
}
function findRuns(program, x, withInverse) {
  const engine = engineFor([x]);
  const { kernels } = engine;
  const { front: flags, offsets: positions } = engine.slots[1];
  const { front: scratch } = engine.slots[2];
  const keepScratch = ({ data, type: { bytes } }, offset, count) => new Uint8Array(bufferOf(data), offset * bytes, count * bytes).set(
    engine.bytes.subarray(scratch, scratch + count * bytes)
  );
  let total = 0;
  if (x.size > 0) forEachFlagged(engine, program, x, flags, (count) => total += kernels.count_flags(count, flags));
  const values = View.allocate(x.type, [total], total);
  const starts = View.allocate(TYPES.int32, [total], total);
  const inverse = withInverse ? View.allocate(TYPES.int32, x.shape, x.size) : void 0;
  if (x.size === 0) return { values, starts, inverse };
  let found = 0;
  forEachFlagged(engine, program, x, flags, (count, start, elements) => {
    if (inverse) {
      kernels.running_total(count, scratch, flags, found - 1);
      keepScratch(inverse, start, count);
    }
    const runs = kernels.flagged_positions(count, positions, flags);
    kernels.gather_runs(runs, scratch, elements, positions, 1, x.type.bytes);
    keepScratch(values, found, runs);
    kernels.shift_positions(runs, scratch, positions, start);
    keepScratch(starts, found, runs);
    found += runs;
  });
  return { values, starts, inverse };
}

// ops/compare.js
var PAIR = { ...TYPES.complex128 };
function holdAsPairs({ values, shape, size }) {
  const view = View.allocate(PAIR, shape, size);
  values.forEach((value, i) => {
    const nearest = Math.max(-Number.MAX_VALUE, Math.min(Number(value), Number.MAX_VALUE));
    view.data[2 * i] = nearest;
    view.data[2 * i + 1] = Number(BigInt(value) - BigInt(nearest));
  });
  return view;
}
var roundingType = (operand, other) => operand instanceof Plain && other instanceof View && !other.type.isExact ? other.type : void 0;
function comparable(operand, other) {
  if (operand instanceof View) return operand;
  const type = other instanceof View ? other.type : operand.defaultType;
  if (!type.isExact || operand.values.every((value) => fits(value, type))) return hold(operand, type);
  return typeof operand.values[0] === "bigint" ? holdAsPairs(operand) : hold(operand, TYPES.float64);
}
var isLong = (type) => type.isExact && type.bytes === 8;
function comparisonProgram(kernel, a, b, rounding) {
  const type = rounding ?? commonType(a, b);
  const wouldRound = type === TYPES.float64 && (isLong(a) || isLong(b));
  if (!type || wouldRound || a === PAIR || b === PAIR) {
    const before = [a, b].map((from) => {
      if (from === PAIR) return [];
      return isLong(from) ? [`${from.name}_to_pair`] : route(from, TYPES.complex128);
    });
    return new Program(before, `${kernel}_complex128`, [], TYPES.bool);
  }
  const sources = [a, b].map((from) => ({ from, via: type }));
  return elementwiseProgram(kernel, sources, type === TYPES.complex64 ? TYPES.complex128 : type, TYPES.bool);
}
function prepareComparison(kernel, x, y) {
  const inputs = [comparable(x, y), comparable(y, x)];
  const rounding = roundingType(x, y) ?? roundingType(y, x);
  return { inputs, program: comparisonProgram(kernel, inputs[0].type, inputs[1].type, rounding) };
}
function define2(call, kernel, isMirrored) {
  const operation = (x, y, options) => {
    const { out, axis } = readOptions(call, options, ["out", "axis"]);
    const { inputs, program } = prepareComparison(kernel, readOperand(call, "x", x), readOperand(call, "y", y));
    const shape = align(call, inputs, axis);
    if (isMirrored) {
      inputs.reverse();
      program.before.reverse();
    }
    return evaluate(call, program, shape, inputs, out);
  };
  return Object.defineProperty(operation, "name", { value: call });
}
var equal = define2("equal", "equal");
var notEqual = define2("notEqual", "not_equal");
var less = define2("less", "less");
var lessEqual = define2("lessEqual", "less_equal");
var greater = define2("greater", "less", true);
var greaterEqual = define2("greaterEqual", "less_equal", true);

// ops/changes.js
function readSeries(call, argument) {
  const operand = readOperand(call, "x", argument);
  const type = ownType(operand);
  if (type.kind === "complex") throw new TypeError(`${call}: x is ${type.name}; pass integers, floats or bools`);
  return toView(call, "x", operand, type);
}
var flagsProgram = (type) => elementwiseProgram("changes", [{ from: type, via: type }], type, TYPES.int32);
function adjacentDifference(xArgument, options) {
  const call = "adjacentDifference";
  const { out, dtype = "int32", prepend } = readOptions(call, options, ["out", "dtype", "prepend"]);
  const type = readType(call, "dtype", dtype);
  if (type !== TYPES.int32 && type !== TYPES.int64) {
    throw new TypeError(`${call}: dtype is ${type.name}; the flags are int32 or int64`);
  }
  const x = readSeries(call, xArgument);
  const previous = prepend === void 0 ? void 0 : readOperand(call, "prepend", prepend);
  if (previous && previous.size !== 1) {
    throw new RangeError(`${call}: prepend has shape ${formatShape(previous.shape)}; give one element`);
  }
  if (previous && ownType(previous).kind === "complex") {
    throw new TypeError(`${call}: prepend is complex; pass an integer, a float or a bool`);
  }
  const { size, target } = readLast(call, out, type, x.shape, previous instanceof View ? [x, previous] : [x]);
  const flags = target ?? View.allocate(type, x.shape, size);
  if (size === 0) return resultOf(flags, out);
  let firstFlag = 0;
  if (previous) {
    const { program: program2, inputs } = prepareComparison("not_equal", x.first(), previous);
    firstFlag = Number(runFresh(program2, [], 1, [inputs[0], inputs[1].first()]).data[0]);
  }
  const program = flagsProgram(x.type);
  program.after = route(TYPES.int32, type);
  program.type = type;
  runInto(program, flags, [x]);
  flags.data[flags.offset] = type === TYPES.int64 ? BigInt(firstFlag) : firstFlag;
  return resultOf(flags, out);
}
function runLengths(starts, end) {
  const { size, type } = starts;
  const counts = View.allocate(type, [size], size);
  if (size === 0) return counts;
  const source = { from: type, via: type };
  const neighbours = [starts.slice(0, 1, size - 1), starts.slice(0, 0, size - 1)];
  runInto(elementwiseProgram("sub", [source, source], type), counts.slice(0, 0, size - 1), neighbours);
  counts.data[size - 1] = end - Number(starts.data[size - 1]);
  return counts;
}
function uniqueConsecutive(xArgument, options) {
  const call = "uniqueConsecutive";
  const { inverse: withInverse = false } = readOptions(call, options, ["inverse"]);
  if (typeof withInverse !== "boolean") {
    throw new TypeError(`${call}: inverse is ${describe(withInverse)}; it must be true or false`);
  }
  const x = readSeries(call, xArgument);
  assertIntact(call, x);
  const { values, starts, inverse } = findRuns(flagsProgram(x.type), x, withInverse);
  const runs = { values: resultOf(values), counts: resultOf(runLengths(starts, x.size)), starts: resultOf(starts) };
  return inverse ? { ...runs, inverse: resultOf(inverse) } : runs;
}

// ops/create.js
var CALL = "tensor";
var notComplex = (type, found) => new TypeError(
  `${CALL}: source is ${found}; ${type.name} takes an interleaved ${type.Storage.name} or nested [re, im] pairs. For real values use cast`
);
function viewOfValues(plain, type) {
  if (type.kind === "complex") {
    const isEmptyList = plain.size === 0 && plain.shape[plain.shape.length - 1] === 0;
    if (!isEmptyList && plain.shape[plain.shape.length - 1] !== 2) {
      throw notComplex(type, `of shape ${formatShape(plain.shape)}`);
    }
    const shape = isEmptyList ? plain.shape : plain.shape.slice(0, -1);
    return new View(hold(plain, realType(type)).data, type, shape, plain.size / 2);
  }
  if (type.kind === "bool" && plain.defaultType !== type) return holdForCast(plain, type);
  const misfit = type.isExact ? plain.values.find((value) => !fits(value, type)) : void 0;
  if (misfit === void 0) return hold(plain, type);
  throw new RangeError(
    `${CALL}: source has ${describe(misfit)}, which ${type.name} does not hold; choose another dtype, or use cast`
  );
}
function viewOfArray(source, type) {
  const data = type && bareType(source) && asStorage(CALL, "source", source, type);
  if (type && data) {
    const size = lengthOf(data) / type.parts;
    if (Number.isInteger(size)) return new View(data, type, [size], checkedSize(CALL, "source", [size]));
    throw new RangeError(`${CALL}: source has the odd length ${size * 2}; ${type.name} takes pairs of re and im`);
  }
  const view = readView(CALL, "source", source);
  if (type?.kind === "complex" && view.type.kind !== "complex") throw notComplex(type, view.type.name);
  return view;
}
function tensor(source, options) {
  const { dtype, shape: givenShape } = readOptions(CALL, options, ["dtype", "shape"]);
  let type = dtype === void 0 ? void 0 : readType(CALL, "dtype", dtype);
  const shape = givenShape === void 0 ? void 0 : readShape(CALL, "shape", givenShape);
  const size = shape && checkedSize(CALL, "the tensor", shape);
  const plain = isValue(source) || Array.isArray(source) ? readPlain(CALL, "source", source) : void 0;
  const view = plain ? viewOfValues(plain, type ?? (type = plain.defaultType)) : viewOfArray(source, type);
  type ?? (type = view.type);
  if (shape && size !== view.size) {
    throw new RangeError(`${CALL}: source has ${view.size} elements, but shape ${formatShape(shape)} takes ${size}`);
  }
  const isAdoptable = view.type === type && view.strides === null && view.dataLength === view.size * type.parts;
  const { data } = isAdoptable ? view : castView(CALL, view, type);
  return new Tensor(data, shape ?? view.shape, type.name, view.size);
}

// ops/diff.js
var CALL2 = "diff";
var withLength = (shape, axis, length) => shape.map((own, at) => at === axis ? length : own);
function readEdge(name, argument, x, axis) {
  if (argument === void 0) return [];
  const operand = readOperand(CALL2, name, argument);
  const edge = operand instanceof Plain ? adapt(CALL2, name, operand, x.type, "cast x to a dtype that does") : operand;
  if (!(operand instanceof Plain) && commonType(edge.type, x.type) !== x.type) {
    throw new TypeError(`${CALL2}: ${name} is ${edge.type.name}, which x's ${x.type.name} may not hold; cast it first`);
  }
  if (edge.shape.length === 0) {
    const shape = withLength(x.shape, axis, 1);
    const strides = shape.map(() => 0);
    return [edge.derive(shape, checkedSize(CALL2, name, shape), strides)];
  }
  if (edge.shape.length === x.shape.length && x.shape.every((length, at) => at === axis || length === edge.shape[at])) {
    return [edge];
  }
  throw new RangeError(
    `${CALL2}: ${name} has shape ${formatShape(edge.shape)}; give one value, or the shape ${formatShape(x.shape)} with any length at axis ${axis}`
  );
}
function subtractNeighbours(out, pieces, axis) {
  const { type } = out;
  let filled = 0;
  const subtract = (later, earlier) => {
    const sources = [later, earlier].map((piece) => ({ from: piece.type, via: type }));
    const program = elementwiseProgram(type === TYPES.bool ? "not_equal" : "sub", sources, type);
    runInto(program, out.slice(axis, filled, later.shape[axis]), [later, earlier]);
    filled += later.shape[axis];
  };
  pieces.forEach((piece, index) => {
    const before = pieces[index - 1];
    if (before) subtract(piece.slice(axis, 0, 1), before.slice(axis, before.shape[axis] - 1, 1));
    subtract(piece.slice(axis, 1, piece.shape[axis] - 1), piece.slice(axis, 0, piece.shape[axis] - 1));
  });
}
function diff(xArgument, options) {
  const known = ["out", "n", "axis", "prepend", "append"];
  const { out, n = 1, axis: givenAxis = -1, prepend, append } = readOptions(CALL2, options, known);
  const order = readInteger(CALL2, "n", n, 0);
  const signedAxis = readInteger(CALL2, "axis", givenAxis);
  const operand = readOperand(CALL2, "x", xArgument);
  const type = ownType(operand);
  const x = toView(CALL2, "x", operand, type);
  if (order === 0) return evaluate(CALL2, castProgram(type, type), x.shape, [x], out);
  const rank = x.shape.length;
  if (signedAxis < -rank || signedAxis >= rank) {
    const remedy = rank === 0 ? "x needs at least one axis" : `use ${-rank} to ${rank - 1}`;
    throw new RangeError(`${CALL2}: axis is ${signedAxis}, and x has shape ${formatShape(x.shape)}; ${remedy}`);
  }
  const axis = (signedAxis + rank) % rank;
  let pieces = [...readEdge("prepend", prepend, x, axis), x, ...readEdge("append", append, x, axis)];
  const length = pieces.reduce((sum, piece) => sum + piece.shape[axis], 0);
  const shape = withLength(x.shape, axis, Math.max(0, length - order));
  const { size, target } = readLast(CALL2, out, type, shape, pieces);
  if (size === 0) return resultOf(target ?? View.allocate(type, shape, 0), out);
  pieces = pieces.filter((piece) => piece.size > 0);
  for (let taken = 1; taken < order; taken++) {
    const partialShape = withLength(x.shape, axis, length - taken);
    const partial = View.allocate(type, partialShape, checkedSize(CALL2, "the first difference", partialShape));
    subtractNeighbours(partial, pieces, axis);
    pieces = [partial];
  }
  const result = target ?? View.allocate(type, shape, size);
  subtractNeighbours(result, target ? pieces.map((piece) => copyIfOverlapping(piece, target)) : pieces, axis);
  return resultOf(result, out);
}

// ops/where.js
function where(conditionArgument, xArgument, yArgument, options) {
  const call = "where";
  const { out, dtype } = readOptions(call, options, ["out", "dtype"]);
  const given = readOperand(call, "condition", conditionArgument);
  const x = readOperand(call, "x", xArgument);
  const y = readOperand(call, "y", yArgument);
  const condition = given instanceof Plain ? hold(given, TYPES.float64) : given;
  if (condition.type.kind === "complex") {
    throw new TypeError(`${call}: condition is ${condition.type.name}; pass bools, such as those of notEqual`);
  }
  const type = dtype === void 0 ? arithmeticType(call, x, y) : requestedType(call, dtype, [x, y]);
  const choices = [toView(call, "x", x, type), toView(call, "y", y, type)];
  const shape = broadcast(call, condition.shape, broadcast(call, x.shape, y.shape));
  const toFlags = condition.type.bytes === 1 ? [] : route(condition.type, TYPES.bool);
  const before = [toFlags, ...choices.map((choice) => route(choice.type, type))];
  return evaluate(call, new Program(before, `where_${type.bytes * 8}`, [], type), shape, [condition, ...choices], out);
}
export {
  abs,
  add,
  adjacentDifference,
  broadcastShapes,
  cast,
  computeDtype,
  createArena,
  diff,
  div,
  dtypeOf,
  equal,
  fromBytes,
  greater,
  greaterEqual,
  init,
  less,
  lessEqual,
  maximum,
  minimum,
  mul,
  notEqual,
  pow,
  pows,
  resultDtype,
  sub,
  tensor,
  uniqueConsecutive,
  where
};
