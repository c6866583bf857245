// A job is a program with its blocks planned and its frame laid out.
import { ALONG_BYTES, GRANULE, MOST_COLUMNS, SAME_INNER_ROWS, SAME_OUTER_ROWS } from '../../wasm/constants.js';
import { ALONG, blockCount, boxSize, cutAlong, cutElementwise, lengthOfAll, orderAxes, OUTER } from './blocks.js';
import { BLOCK, COLUMN, UNIFORM } from './program.js';

/**
 * @typedef {import('./program.js').Program} Program
 * @typedef {object} Operand Of a job.
 * @property {number} slot
 * @property {number} extent
 * @property {boolean} isKept
 * @property {boolean} writes
 * @property {boolean} isInArena
 * @property {string} storage The class of its data.
 * @property {number} bytes Per element.
 * @property {number[]} strides Along the job's axes.
 * @property {boolean[]} isHeld For each of those, whether its register has more than one element along it.
 * @property {number} repeats The `Repeats` of along.h.
 * @property {number | undefined} repeatsSlot
 * @property {number} wholeLength That of data which is just what its register holds; -1 if none is.
 * @typedef {object} Job Plain data, like its program.
 * @property {Program} program
 * @property {Operand[]} operands The outputs, and then the inputs.
 * @property {import('./blocks.js').Axis[]} axes
 * @property {number[]} walk The axes in the order that blocks go through them. Those of a column come in a row.
 * @property {number} size
 * @property {boolean} isScan Whether each block needs the one before.
 * @property {boolean} isAccumulating Whether results come only after several blocks.
 * @property {number} wholeLength Of a column.
 * @property {number} blocks
 * @property {number} blocksPerColumn Over 1 where a block cannot hold whole columns.
 * @property {number} blockSize
 * @property {number} columns In a block.
 * @property {number} stagingBytes The frame starts with this area.
 * @property {number[]} registerStarts
 * @property {number[]} stateStarts
 * @property {number} scratchStart
 * @property {number} frameBytes
 * @typedef {object} Along How a job works along axes.
 * @property {boolean[]} axes
 * @property {boolean} isOrdered
 * @property {boolean} reduces
 * @property {number} mostColumns
 * @property {boolean} needsWholeColumns
 */

/** Kernels run past a block's end, and registers a multiple of 4 KiB apart would share cache sets. */
export const SLACK = 576;
const STAGING_BYTES = 1 << 18;
/** The sides of squares that fit there, by the size of an element. Rows of a power of two would share cache sets. */
const TILE = 240;
const WIDE_TILE = 176;

/** Registers of about this size together stay in the second cache. Fitting the first costs more in calls than it gains. */
const CACHED_BYTES = 3 << 16;
const LEAST_WANTED = 4096;
const MOST_WANTED = 16384;
/** For a cheap step that touches no register. Engines optimise a kernel only between calls. */
const RESIDENT_WANTED = 65536;
/** Columns longer than this are reduced block by block, unless later steps need them whole. */
export const MOST_WHOLE = 32768;

/** @type {(count: number, elementBytes: number) => number} */
const registerSize = (count, elementBytes) =>
  ((count + GRANULE - 1) & -GRANULE) * elementBytes + (count > GRANULE ? SLACK : 64);

/**
 * @param {Program} program
 * @param {import('./layouts.js').Place[]} places
 * @param {import('./blocks.js').Axis[]} axes
 * @returns {Operand[]}
 */
function listOperands({ outputs, inputs, slots, registers }, places, axes) {
  const written = places.length - inputs.length;
  return places.map(({ type, isInArena }, k) => {
    const slot = k < written ? outputs[k] : inputs[k - written];
    const { extent, isKept, repeatsSlot } = registers[slots[slot]];
    const [inner, ...outer] = repeatsSlot ? axes.filter(({ role }) => role === OUTER) : [];
    const repeats =
      (inner?.strides[k] === 0 ? SAME_INNER_ROWS : 0) |
      (inner && outer.every(({ strides, box }) => strides[k] === 0 || box === 1) ? SAME_OUTER_ROWS : 0);
    const isHeld = axes.map((axis) =>
      extent === BLOCK
        ? !(axis.role === OUTER && repeats & (axis === inner ? SAME_INNER_ROWS : SAME_OUTER_ROWS))
        : extent === COLUMN && axis.role !== ALONG,
    );
    const held = axes.filter((_, axis) => isHeld[axis]);
    const isWhole = held.every(({ strides }, at) => strides[k] === lengthOfAll(held.slice(0, at)));
    const wholeLength = isWhole && (extent === UNIFORM || blockCount(axes) === 1) ? lengthOfAll(held) * type.parts : -1;
    const strides = axes.map((axis) => axis.strides[k]);
    const { bytes, Storage } = type;
    return {
      slot,
      extent,
      isKept,
      writes: k < written,
      isInArena,
      storage: Storage.name,
      bytes,
      strides,
      isHeld,
      repeats,
      repeatsSlot,
      wholeLength,
    };
  });
}

/**
 * @param {Program} program
 * @param {number[]} shape
 * @param {import('./layouts.js').Place[]} places Of the operands.
 * @param {Along | undefined} along
 * @param {number} room For the frame, in bytes.
 * @param {number} scratchBytes
 * @returns {Job}
 */
export function planJob(program, shape, places, along, room, scratchBytes) {
  const { registers, steps, states } = program;
  const axes = orderAxes(shape, places, along);
  const size = lengthOfAll(axes);
  const bytesAt = [0, 0, 0];
  for (const { bytes, extent } of registers) bytesAt[extent] += bytes;
  const isDense = axes.length < 2 && (axes[0]?.strides ?? []).every((stride) => stride === 0 || stride === 1);
  const stagingBytes = isDense && size > MOST_WANTED ? 0 : STAGING_BYTES;
  const mostColumns = Math.min(along?.mostColumns ?? 0, MOST_COLUMNS / Math.max(1, states.length));
  const stateBytes = states.reduce((sum, { digitBytes }) => sum + ALONG_BYTES + digitBytes * mostColumns, 0);
  const fixedBytes = stagingBytes + scratchBytes + (along?.needsWholeColumns ? ALONG_BYTES : stateBytes);
  // Thousands of constants would leave no room for blocks. They get a larger frame instead.
  const spareBytes = Math.max(room / 4, room - fixedBytes - registers.length * registerSize(2 * GRANULE, 16));
  // A register without its repeats takes little of the cache.
  const sparedBytes = registers.reduce((sum, { bytes, repeatsSlot }) => sum + (repeatsSlot ? bytes : 0), 0);
  const cached = 2 ** Math.floor(Math.log2(CACHED_BYTES / (bytesAt[BLOCK] - sparedBytes)));
  let wanted = Math.min(sparedBytes ? RESIDENT_WANTED : MOST_WANTED, Math.max(LEAST_WANTED, cached));
  const isResident = !scratchBytes && places.every(({ isInArena, strides }) => isInArena || !strides.some(Boolean));
  if (isResident && steps.length <= 1 && program.cost < 1 && (isDense || along)) wanted = RESIDENT_WANTED;
  // One block takes whole arrays, which needs no views of them.
  if (size <= MOST_WANTED) wanted = MOST_WANTED;

  if (along) {
    const most = Math.max(
      (spareBytes - mostColumns * bytesAt[COLUMN]) / bytesAt[BLOCK],
      spareBytes / (bytesAt[BLOCK] + bytesAt[COLUMN]),
      GRANULE,
    );
    cutAlong(axes, wanted, most, along.needsWholeColumns ? most : MOST_WHOLE, mostColumns, sparedBytes > 0);
  } else {
    cutElementwise(
      axes,
      wanted,
      Math.max(GRANULE, spareBytes / bytesAt[BLOCK]),
      places.every(({ type }) => type.bytes <= 4) ? TILE : WIDE_TILE,
    );
  }

  for (const axis of axes) axis.parts = Math.ceil(axis.length / axis.box);
  const column = axes.filter(({ role }) => role === ALONG);
  const blockSize = boxSize(axes);
  const columns = blockSize / boxSize(column);
  const blocksPerColumn = blockCount(column);
  const counts = [GRANULE, columns, blockSize];
  let end = stagingBytes + SLACK;
  const reserve = (/** @type {number} */ bytes) => (end += 64 * Math.ceil(bytes / 64)) - 64 * Math.ceil(bytes / 64);
  return {
    program,
    operands: listOperands(program, places, axes),
    axes,
    walk: [...axes.keys()].sort((a, b) => Number(axes[b].role === ALONG) - Number(axes[a].role === ALONG)),
    size,
    isScan: !!along && !along.reduces,
    isAccumulating: !!along?.reduces && blocksPerColumn > 1,
    wholeLength: lengthOfAll(column),
    blocks: blockCount(axes),
    blocksPerColumn,
    blockSize,
    columns,
    stagingBytes,
    registerStarts: registers.map(({ bytes, extent }) => reserve(registerSize(counts[extent], bytes))),
    stateStarts: states.map(({ digitBytes }) =>
      reserve(ALONG_BYTES + (blocksPerColumn > 1 ? digitBytes * columns : 0)),
    ),
    scratchStart: reserve(scratchBytes),
    frameBytes: end,
  };
}
