// Reading and writing elements by index.
import type { Result, Stored } from './inference.cjs';
import type { Out, OutOption } from './options.cjs';
import type { Operand } from './tensor.cjs';

/**
 * The elements at `indices`, as NumPy's `take`. An index out of range is a RangeError, and a mask a TypeError.
 * @example take(palette, classes, { axis: 0 }) // a row of the palette for each pixel
 */
export function take<X extends Operand, O extends Out = never>(
  x: X,
  indices: Operand,
  options?: OutOption<O, Stored<X>> & {
    /** A negative one counts from the end. By default `x` is flattened. */
    axis?: number;
  },
): Result<Stored<X>, NoInfer<O>>;

/**
 * Picks from each row of `x` by that row's own indices, as NumPy's `take_along_axis`. Both have as many axes, and the
 * other axes broadcast.
 * @example takeAlongAxis([[1, 2], [3, 4]], [[1], [0]]).toArray() // [[2], [3]]
 */
export function takeAlongAxis<X extends Operand, O extends Out = never>(
  x: X,
  indices: Operand,
  options?: OutOption<O, Stored<X>> & {
    /** The last by default. A negative one counts from the end, and `null` flattens `x`. */
    axis?: number | null;
  },
): Result<Stored<X>, NoInfer<O>>;

/**
 * Writes `values` into `target` at row-major `indices`, and returns `target`. The values broadcast to the indices, and
 * the last of equal indices wins. If an index is out of range, that is a RangeError and nothing is written.
 * @example put(logits, bannedTokens, -Infinity)
 */
export function put<T extends Out>(target: T, indices: Operand, values: Operand): T;

export {};
