// Operations that look at neighbours.
import type { Chosen, Differenced, Own, Result, Summed } from './inference.cjs';
import type { ArithmeticOptions, Out, OutOption } from './options.cjs';
import type { Computable, Dtype, Fresh, Operand, Tensor } from './tensor.cjs';

/**
 * Flags changes, and **does not subtract** (`diff` does): 1 where an element differs from the one before it in
 * row-major order, else 0. NaN differs from itself, and -0 equals +0.
 * @example adjacentDifference([7, 7, 9]).data // Int32Array [0, 0, 1]
 */
export function adjacentDifference<D extends 'int32' | 'int64' = never, O extends Out = never>(
  x: Operand,
  options?: OutOption<O, Chosen<D, 'int32'>> & {
    /** Of the flags; int32 by default. */
    dtype?: D;
    /** One value to compare the first element with, such as the last of the previous chunk. */
    prepend?: Operand;
  },
): Result<Chosen<NoInfer<D>, 'int32'>, NoInfer<O>>;

/**
 * Subtracts each element from the next along an axis, as NumPy's `diff`. Integers wrap, but a canvas array gives
 * float32, and plain numbers as edges widen bools and narrow integers.
 * @example diff([7, 7, 9]).data // Float64Array [0, 2]
 */
export function diff<
  X extends Operand,
  O extends Out = never,
  Before extends Operand = never,
  After extends Operand = never,
  N extends number = 1,
>(
  x: X,
  options?: OutOption<O, Differenced<X, Before | After, N>> & {
    /** How many times to take the difference; 1 by default. */
    n?: N;
    /** The last by default. A negative one counts from the end. */
    axis?: number;
    /** A value or a tensor to put before `x` along the axis. A tensor's dtype must promote to the result's. */
    prepend?: Before;
    /** A value or a tensor to put after `x` along the axis. A tensor's dtype must promote to the result's. */
    append?: After;
  },
): Result<Differenced<X, NoInfer<Before | After>, NoInfer<N>>, NoInfer<O>>;

/** The runs of equal neighbours that `uniqueConsecutive` finds. */
export interface Runs<D extends Dtype = Dtype, out Memory = any> {
  /** The first element of each run. */
  values: Tensor<D, Memory>;
  /** The length of each run. */
  counts: Tensor<'int32', Memory>;
  /** The row-major index at which each run starts. */
  starts: Tensor<'int32', Memory>;
}

interface Inverse {
  /** The run that each element is in, in the shape of `x`. */
  inverse: Fresh<'int32'>;
}

/** Finds the runs of equal neighbours in row-major order, by the rule of `adjacentDifference`. */
export function uniqueConsecutive<X extends Operand, WithInverse extends boolean = false>(
  x: X,
  options?: {
    /** Whether to give `inverse` too. */
    inverse?: WithInverse;
  },
): NoInfer<WithInverse> extends true ? Runs<Own<X>, 'unshared'> & Inverse : Runs<Own<X>, 'unshared'> & Partial<Inverse>;

/**
 * Running totals along an axis, which undo `diff`. Dtypes are as for `sum`. Floats keep a float64 total from left to
 * right, rounded for each element.
 */
export function cumsum<X extends Operand, D extends Computable = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Chosen<D, Summed<Own<X>>>> & {
    /** A negative one counts from the end. By default `x` is flattened. */
    axis?: number;
  },
): Result<Chosen<NoInfer<D>, Summed<Own<X>>>, NoInfer<O>>;

export {};
