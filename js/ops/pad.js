// pad. Along each axis the result is a few stretches, and each choice of one for every axis is a part of an assembly.
import { readInteger } from '../arguments/options.js';
import { converted } from '../schedule/casts.js';
import { copied, loaded, nodeOf } from '../schedule/nodes.js';
import { describe, formatShape } from '../tensor/describe.js';
import { checkedSize, rowMajorStrides } from '../tensor/shapes.js';
import { fitted } from './fill.js';
import { constant, ownNode, reshaped } from './promotion.js';

/**
 * @typedef {import('../schedule/nodes.js').Node} Node
 * @typedef {object} Stretch
 * @property {number} at Where it starts in the result.
 * @property {number} length
 * @property {number} [from] Where it starts in x; none for the constant.
 * @property {number} step In x.
 * @property {number} times How often it comes, each time two lengths further from x.
 */

const CALL = 'pad';
const MODES = ['constant', 'edge', 'reflect'];
/** Where the axes together would make more parts, some are padded after the others. */
const MOST_PARTS = 81;

/** @type {(widths: unknown, shape: number[]) => number[][]} */
function readWidths(widths, shape) {
  const isFlatPair = shape.length === 1 && Array.isArray(widths) && widths.length === 2;
  const pairs = typeof widths === 'number' ? shape.map(() => [widths, widths]) : isFlatPair ? [widths] : widths;
  if (!Array.isArray(pairs) || pairs.length !== shape.length || pairs.some((pair) => pair?.length !== 2)) {
    const Fault = Array.isArray(pairs) ? RangeError : TypeError;
    throw new Fault(
      `${CALL}: widths is ${describe(widths)}, and x has shape ${formatShape(shape)}; give one [before, after] for each axis`,
    );
  }
  return pairs.map((pair, axis) => [0, 1].map((side) => readInteger(CALL, `widths[${axis}][${side}]`, pair[side], 0)));
}

/**
 * @param {number} length Of x's axis.
 * @param {number[]} widths
 * @param {unknown} mode
 * @returns {Stretch[]}
 */
function stretchesOf(length, [before, after], mode) {
  const last = length - 1;
  /** @type {(width: number, isBefore: boolean) => Stretch[]} */
  const side = (width, isBefore) => {
    /** @type {(distance: number, own: number) => number} Where a stretch starts that lies this far from x. */
    const at = (distance, own) => (isBefore ? before - distance - own : before + length + distance);
    if (mode !== 'reflect' || last < 1) {
      return [
        {
          at: at(0, width),
          length: width,
          from: mode === 'constant' ? undefined : isBefore ? 0 : last,
          step: 0,
          times: 1,
        },
      ];
    }
    // Away from x, the reflections run backwards and forwards in turn, each over all but one element.
    const whole = Math.floor(width / last);
    /** @type {(turn: number, own: number, times: number) => Stretch} */
    const reflection = (turn, own, times) => {
      const isBackwards = turn % 2 === 0;
      const from = isBefore ? (isBackwards ? own : last - own) : isBackwards ? last - 1 : 1;
      return {
        at: at((turn + (isBefore ? 2 * (times - 1) : 0)) * last, own),
        length: own,
        from,
        step: isBackwards ? -1 : 1,
        times,
      };
    };
    return [
      reflection(0, last, Math.ceil(whole / 2)),
      reflection(1, last, Math.floor(whole / 2)),
      reflection(whole, width % last, 1),
    ];
  };
  const middle = { at: before, length, from: 0, step: 1, times: 1 };
  return [...side(before, true), middle, ...side(after, false)].filter((stretch) => stretch.length * stretch.times > 0);
}

/**
 * @param {Node} x
 * @param {Node} value
 * @param {number[]} shape
 * @param {Stretch[][]} choices
 */
function assembled(x, value, shape, choices) {
  const [from, to] = [x.shape, shape].map(rowMajorStrides);
  const parts = choices.map((choice) => ({
    shape: choice.flatMap(({ times, length }) => [times, length]),
    strides: choice.flatMap(({ length }, axis) => [2 * length * to[axis], to[axis]]),
    offset: choice.reduce((sum, { at }, axis) => sum + at * to[axis], 0),
  }));
  const inputs = choices.map((choice, k) => {
    const offset = choice.reduce((sum, stretch, axis) => sum + Number(stretch.from) * from[axis], 0);
    const strides = choice.flatMap(({ step }, axis) => [0, step * from[axis]]);
    return Number.isNaN(offset)
      ? copied(value, x.type, parts[k].shape)
      : loaded(x, { shape: parts[k].shape, strides, offset });
  });
  return nodeOf(x.type, shape, inputs, { parts });
}

/** @type {import('./call.js').Family<{}>} */
export const PAD = {
  names: ['x'],
  setting: 'widths',
  options: ['mode', 'value', 'out'],
  operandOptions: ['value'],
  takesFloat8: true,
  build(_, [input, given], { widths: option, mode = 'constant' }) {
    if (!MODES.includes(/** @type {string} */ (mode))) {
      const Fault = typeof mode === 'string' ? RangeError : TypeError;
      throw new Fault(`${CALL}: mode is ${describe(mode)}; use 'constant', 'edge' or 'reflect'`);
    }
    if (given && mode !== 'constant') throw new TypeError(`${CALL}: value is for mode 'constant', not '${mode}'`);
    if (given && given.size !== 1)
      throw new RangeError(`${CALL}: value has shape ${formatShape(given.shape)}; give one element`);
    const own = ownNode(CALL, 'x', input);
    const { type } = own;
    const value = given
      ? reshaped(fitted(CALL, 'value', given, type), [])
      : constant(type, type.isExact && type.bytes === 8 ? 0n : 0);
    const widths = readWidths(option, own.shape);
    const shape = own.shape.map((length, axis) => widths[axis][0] + length + widths[axis][1]);
    if (mode !== 'constant' && own.shape.some((length, axis) => length === 0 && shape[axis] > 0)) {
      throw new RangeError(
        `${CALL}: x has shape ${formatShape(own.shape)}, and an empty axis has no edge; use mode 'constant'`,
      );
    }
    if (checkedSize(CALL, 'the result', shape) === 0 || own.size === 0) return copied(value, type, shape);

    let x = converted(own, type);
    for (let done = 0; done < shape.length;) {
      /** @type {Stretch[][]} */
      let choices = [[]];
      const lengths = x.shape.map((length, axis) => {
        const padded = stretchesOf(length, widths[axis], mode);
        const isNow = axis === done && choices.length * padded.length <= MOST_PARTS;
        const stretches = isNow ? padded : stretchesOf(length, [0, 0], mode);
        choices = choices.flatMap((choice) => stretches.map((stretch) => [...choice, stretch]));
        return isNow ? shape[done++] : length;
      });
      x = assembled(x, value, lengths, choices);
    }
    return x;
  },
};
