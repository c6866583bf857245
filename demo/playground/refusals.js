// Says in the page's words, and beside the right field, why lanewise refused a call.
import { formatList } from '../ui/format.js';
import { FieldError } from './fields.js';

/**
 * lanewise throws a TypeError for a wrong dtype, and a RangeError for a wrong shape, axis or value.
 * @param {unknown} error
 * @param {import('./state.js').State} state
 * @param {import('./fields.js').Operand[]} operands
 * @param {import('./evaluate.js').Options} options
 */
export function explainRefusal(error, { op, to }, operands, { axis }) {
  const [x, y] = operands.map(({ tensor }) => tensor);
  if (error instanceof TypeError) {
    if (op === 'cast') return new FieldError('to', `${to} has no room for an imaginary part. Choose a complex dtype.`);
    const dtypes = [...new Set(operands.map(({ tensor }) => tensor.dtype))].join(' with ');
    return new FieldError('dtype', `${op} does not work on ${dtypes}. Choose another dtype or operation.`);
  }
  if (!(error instanceof RangeError)) return error;

  if (y) {
    const shapes = `Shapes ${formatList(x.shape)} and ${formatList(y.shape)} do not fit`;
    if (axis !== undefined) return new FieldError('axis', `${shapes} when the shorter starts at axis ${axis}.`);
    return new FieldError('y', `${shapes}. From the right, each pair of lengths must be equal, or one of them 1.`);
  }
  const rank = x.shape.length;
  if (rank === 0) return new FieldError('x', `x is a single value, with no axis for ${op} to work along.`);
  return new FieldError('axis', `x has shape ${formatList(x.shape)}, so its axes are ${-rank} to ${rank - 1}.`);
}
