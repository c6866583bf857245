// A job is a program with its blocks planned and its registers laid out.
import { ALONG, blockCount, boxSize, cutAlong, cutElementwise, GRANULE, lengthOfAll, orderAxes } from './blocks.js';
import { BLOCK, COLUMN } from './program.js';

/**
 * @typedef {import('./program.js').Program} Program
 * @typedef {object} Job Plain data, like its program. Operands are the outputs, and then the inputs.
 * @property {Program} program
 * @property {import('./blocks.js').Axis[]} axes
 * @property {number[]} walk The axes in the order that blocks go through them. Those of a column come in a row.
 * @property {number} size
 * @property {boolean} isAlong
 * @property {boolean} isScan Whether each block needs the one before.
 * @property {boolean} isAccumulating Whether results come only after several blocks.
 * @property {number} wholeLength Of a column.
 * @property {number} blocks
 * @property {number} blocksPerColumn Over 1 where a block cannot hold whole columns.
 * @property {number} blockSize
 * @property {number} columns In a block.
 * @property {number} stagingBytes
 * @property {number} frameBytes For the registers and the staging area, but not the state of along.h.
 */

/** Kernels run past a block's end, and registers a multiple of 4 KiB apart would share cache sets. */
export const SLACK = 576;
const STAGING_BYTES = 1 << 18;

/** Registers of about this size together stay in the second cache. Fitting the first costs more in calls than it gains. */
const CACHED_BYTES = 3 << 16;
const LEAST_WANTED = 4096;
const MOST_WANTED = 16384;
/** For a cheap step that touches no register. Engines optimise a kernel only between calls. */
const RESIDENT_WANTED = 65536;
/** Columns longer than this are reduced block by block, unless later steps need them whole. */
export const MOST_WHOLE = 32768;
/** As in along.h, times the 4 bytes of the narrowest element. */
const COLUMN_BYTES = 2048 * 4;

/**
 * @param {number} count
 * @param {number} elementBytes
 */
export const registerSize = (count, elementBytes) =>
  ((count + GRANULE - 1) & -GRANULE) * elementBytes + (count > GRANULE ? SLACK : 64);

/**
 * @param {Program} program
 * @param {number[]} shape
 * @param {import('../tensor/view.js').View[]} views Of the operands.
 * @param {import('./graph.js').Node[]} alongNodes
 * @param {{ room: number, isResident: boolean, wantsWholeColumns: boolean, hasOneColumn: boolean }} conditions `room` is in bytes.
 * @returns {Job}
 */
export function planJob(program, shape, views, alongNodes, { room, isResident, wantsWholeColumns, hasOneColumn }) {
  const { registerBytes, registerExtents, steps } = program;
  const alongNode = alongNodes.find(({ along }) => along?.isOrdered) ?? alongNodes[0];
  const axes = orderAxes(shape, views, alongNode?.along ?? null);
  const bytesAt = [0, 0, 0];
  registerBytes.forEach((bytes, register) => (bytesAt[registerExtents[register]] += bytes));
  const isDense = axes.length < 2 && (axes[0]?.strides ?? []).every((stride) => stride === 0 || stride === 1);
  const stagingBytes = isDense ? 0 : STAGING_BYTES;
  // Thousands of constants would leave no room for blocks. They get a larger frame instead.
  const spareBytes = Math.max(room / 4, room - stagingBytes - registerBytes.length * registerSize(2 * GRANULE, 16));
  let wanted = Math.min(MOST_WANTED, Math.max(LEAST_WANTED, 2 ** Math.floor(Math.log2(CACHED_BYTES / bytesAt[BLOCK]))));
  if (isResident && steps.length <= 1 && program.cost < 1 && (isDense || alongNode)) wanted = RESIDENT_WANTED;

  if (alongNode) {
    const mostColumns = COLUMN_BYTES / alongNodes.reduce((most, { inputs }) => Math.max(most, inputs[0].type.bytes), 4);
    const most = Math.max(
      (spareBytes - mostColumns * bytesAt[COLUMN]) / bytesAt[BLOCK],
      spareBytes / (bytesAt[BLOCK] + bytesAt[COLUMN]),
      GRANULE,
    );
    cutAlong(axes, wanted, most, wantsWholeColumns ? most : MOST_WHOLE, hasOneColumn ? 1 : mostColumns);
  } else {
    cutElementwise(axes, wanted, Math.max(GRANULE, spareBytes / bytesAt[BLOCK]));
  }

  for (const axis of axes) axis.parts = Math.ceil(axis.length / axis.box);
  const along = axes.filter(({ role }) => role === ALONG);
  const blockSize = boxSize(axes);
  const columns = blockSize / boxSize(along);
  const counts = [GRANULE, columns, blockSize];
  let frameBytes = stagingBytes + SLACK;
  registerBytes.forEach((bytes, register) => (frameBytes += registerSize(counts[registerExtents[register]], bytes)));
  const blocksPerColumn = blockCount(along);
  const reduces = !!alongNode?.kernel?.reduces;
  return {
    program,
    axes,
    walk: [...axes.keys()].sort((a, b) => Number(axes[b].role === ALONG) - Number(axes[a].role === ALONG)),
    size: lengthOfAll(axes),
    isAlong: !!alongNode,
    isScan: !!alongNode && !reduces,
    isAccumulating: reduces && blocksPerColumn > 1,
    wholeLength: lengthOfAll(along),
    blocks: blockCount(axes),
    blocksPerColumn,
    blockSize,
    columns,
    stagingBytes,
    frameBytes,
  };
}
