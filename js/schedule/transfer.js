// Plans how one block of an operand gets between its own layout and a dense register.
//
// Kernels reach only the engine's memory. An operand outside it is copied in pieces, each of which is contiguous and
// may take in gaps. Unless the pieces make up the dense block, they go to a staging area, and a kernel does the rest.
import { LONG_AXIS, VECTOR_BYTES } from '../../wasm/constants.js';

/**
 * @typedef {object} Side An axis of the block.
 * @property {number} length
 * @property {number} stride In the operand.
 * @property {number} dense The stride in the register.
 * @property {number} staged The stride where the kernel finds or leaves it.
 * @typedef {object} Transfer Counted in elements, except for `moves`.
 * @property {number} size
 * @property {number} pieceLength
 * @property {number[]} pieces Where each starts, from the block's first element.
 * @property {boolean} hasGaps
 * @property {number} firstStaged Where the block's first element is in the staging area.
 * @property {number[][]} moves Calls of the `move` kernel, with addresses as offsets. None if the block is dense.
 */

/** A gap of more bytes than this for each element beside it takes longer to copy than to skip. */
const MOST_GAP_BYTES = 32;

/**
 * Every sum of one multiple of each stride, the first varying fastest.
 * @template {string} Key
 * @param {Record<Key | 'length', number>[]} sides
 * @param {Key} key
 */
export function listOffsets(sides, key, start = 0) {
  const offsets = [start];
  for (const side of sides) {
    const filled = offsets.length;
    for (let i = filled; i < filled * side.length; i++) offsets.push(offsets[i - filled] + side[key]);
  }
  return offsets;
}

/**
 * @param {Side[]} sides
 * @param {number} bytes
 * @param {boolean} writes
 */
function planMoves(sides, bytes, writes) {
  if (sides.every(({ dense, staged }) => dense === staged)) return [];
  const [to, from] = /** @type {('dense' | 'staged')[]} */ (writes ? ['staged', 'dense'] : ['dense', 'staged']);
  const [inner, ...others] = sides.slice().sort((a, b) => Math.abs(a[to]) - Math.abs(b[to]));
  const crossing = inner[from] !== 0 && inner[from] !== 1 && others.find((side) => side[from] === 1);
  const pixels = inner.length * bytes < VECTOR_BYTES && others[0]?.length >= LONG_AXIS && others[0];
  const second = crossing || pixels;
  others.sort((a, b) => Number(b === second) - Number(a === second) || b.length - a.length);
  const box = [inner, others[0], others[1]].flatMap((side) =>
    side ? [side.length, side[to] * bytes, side[from] * bytes] : [1, 0, 0],
  );
  const sources = listOffsets(others.slice(2), from);
  return listOffsets(others.slice(2), to).map((target, i) => [target * bytes, sources[i] * bytes, bytes, ...box]);
}

/**
 * Takes the densest axes into a piece for as long as `joins` agrees, and lays the pieces end to end.
 * @param {Side[]} sides
 * @param {(side: Side, span: number, elements: number) => boolean} joins
 */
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

/**
 * Whether each axis steps over all of the denser ones. If not, one piece's gaps may be another's elements.
 * @param {Side[]} sides Densest first.
 */
function isNested(sides) {
  let span = 1;
  return sides.every(({ length, stride }) => Math.abs(stride) >= span && (span += (length - 1) * Math.abs(stride)));
}

/**
 * @param {number[]} lengths Of the block.
 * @param {number[]} strides
 * @param {{ bytes: number, writes: boolean, isResident: boolean, isShared: boolean }} operand
 * @param {number} stagingBytes
 * @returns {Transfer}
 */
export function planTransfer(lengths, strides, { bytes, writes, isResident, isShared }, stagingBytes) {
  /** @type {Side[]} */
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
      moves: planMoves(sides, bytes, writes),
    };
  }

  const walked = sides.filter(({ stride }) => stride !== 0).sort((a, b) => Math.abs(a.stride) - Math.abs(b.stride));
  // Writing a piece back rewrites its gaps too, which another thread may be using.
  const mayTakeGaps = !writes || (!isShared && isNested(walked));
  const ways = [
    () =>
      cutPieces(
        walked,
        ({ stride }, span, elements) =>
          mayTakeGaps && (Math.abs(stride) - span) * bytes <= MOST_GAP_BYTES * Math.min(elements, 32),
      ),
    () => cutPieces(walked, ({ stride }, span) => Math.abs(stride) === span),
    () => cutPieces(sides, ({ stride, dense }) => stride === dense),
  ];
  let way = mayTakeGaps ? 0 : 1;
  let cut = ways[way]();
  while (cut.total * bytes > stagingBytes && ++way < ways.length) cut = ways[way]();
  const { span, low, outer, hasGaps } = cut;
  const pieces = listOffsets(outer, 'stride', low);
  return { size, pieceLength: span, pieces, hasGaps, firstStaged: -low, moves: planMoves(sides, bytes, writes) };
}
