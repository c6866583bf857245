// Says in the page's words, and beside the right field, why lanewise refused a call.
import { formatList } from '../ui/format.js';
import { FieldError } from './fields.js';

/**
 * @param {'concat' | 'vecdot'} op
 * @param {import('./fields.js').Operand[]} operands
 * @param {import('./evaluate.js').Options['axis']} axis
 */
function explainPair(op, operands, axis) {
  const [x, y] = operands.map(({ tensor }) => tensor.shape);
  const shapers = operands.map(({ shapedBy }) => shapedBy);
  const rank = Math.max(x.length, y.length);
  if (rank === 0) return new FieldError('x', `x is a single value, with no axis for ${op} to work along.`);
  if (Number(axis) < -rank || Number(axis) >= rank)
    return new FieldError('axis', `The axes here are ${-rank} to ${rank - 1}.`);
  const rule =
    op === 'concat'
      ? `They need as many axes, and equal lengths on all but axis ${axis ?? 0}.`
      : 'From the right, each pair of lengths must be equal, or one of them 1.';
  return new FieldError(shapers[1], `Shapes ${formatList(x)} and ${formatList(y)} do not fit. ${rule}`, shapers);
}

/**
 * lanewise throws a TypeError for a wrong dtype, and a RangeError for a wrong shape, axis or value.
 * @param {unknown} error
 * @param {import('./state.js').State} state
 * @param {import('./fields.js').Operand[]} operands
 * @param {import('./evaluate.js').Options} options
 */
export function explainRefusal(error, { op, dtype, to }, operands, { axis, saturate }) {
  const [x, y] = operands.map(({ tensor }) => tensor);
  if (error instanceof TypeError) {
    if (op === 'cast' && x.dtype.startsWith('complex') && !to.startsWith('complex')) {
      return new FieldError('to', `${to} has no room for an imaginary part. Choose a complex dtype.`);
    }
    if (op === 'cast' && saturate) return new FieldError('saturate', `This is for casts to a float, not to ${to}.`);
    const dtypes = [...new Set(operands.map(({ tensor }) => tensor.dtype))].join(' with ');
    // An operand whose text names its dtype pays no heed to the menu.
    const culprit = x.dtype !== dtype ? 'x' : operands[1]?.name === 'y' && y.dtype !== dtype ? 'y' : 'dtype';
    const advice = dtypes.includes('float8')
      ? 'float8 is for storage: try cast.'
      : 'Choose another dtype or operation.';
    return new FieldError(culprit, `${op} does not work on ${dtypes}. ${advice}`);
  }
  if (!(error instanceof RangeError)) return error;

  if (op === 'pad') return new FieldError('mode', 'An empty axis has no edge to repeat or mirror. Choose constant.');
  if (op === 'concat' || op === 'vecdot') return explainPair(op, operands, axis);
  if (operands[1]?.name === 'y') {
    const shapes = `Shapes ${formatList(x.shape)} and ${formatList(y.shape)} do not fit`;
    const shapers = operands.map(({ shapedBy }) => shapedBy);
    if (axis !== undefined)
      return new FieldError('axis', `${shapes} when the shorter starts at axis ${axis}.`, shapers);
    return new FieldError(
      shapers[1],
      `${shapes}. From the right, each pair of lengths must be equal, or one of them 1.`,
      shapers,
    );
  }
  const rank = x.shape.length;
  const axes = [axis ?? []].flat();
  if (rank === 0 && (!['take', 'compress'].includes(op) || axes.length > 0))
    return new FieldError('x', `x is a single value, with no axis for ${op} to work along.`);
  if (axes.some((each) => each < -rank || each >= rank)) {
    return new FieldError('axis', `x has shape ${formatList(x.shape)}, so its axes are ${-rank} to ${rank - 1}.`);
  }
  const lengthAlong = x.shape.at(axes[0] ?? -1);
  if (op === 'topk') return new FieldError('k', `k can be at most ${lengthAlong}, the length of the axis.`);
  if (op === 'compress') {
    const needed =
      axes.length > 0 ? `[${lengthAlong}], as the axis has` : `${formatList(x.shape)}, as x has, or an axis`;
    return new FieldError('condition', `The condition has shape ${formatList(y.shape)}, but needs ${needed}.`);
  }
  if (x.size === 0) return new FieldError('x', `x is empty, so ${op} has nothing to choose from.`);
  if (op !== 'take') return new FieldError('axis', 'Name each axis only once.');
  const length = axes.length > 0 ? Number(x.shape.at(axes[0])) : x.size;
  return new FieldError('indices', `Indices run from ${-length} to ${length - 1} here.`);
}
