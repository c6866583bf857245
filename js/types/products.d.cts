// Sums of products.
import type { Chosen, Common, Computed, Promoted, Result, Stored, Summed } from './inference.cjs';
import type { Out, OutOption } from './options.cjs';
import type { Complex, Computable, Operand, ReadonlyNested } from './tensor.cjs';

/** Halves and float8 count as float32. */
type Widened<X> = X extends ReadonlyNested<number | bigint | boolean> ? X : { dtype: Computed<Stored<X>> };

/** Plain numbers may be negative, whatever they meet. */
type BesideNumbers<D extends Computable, Operands> = [Extract<Operands, ReadonlyNested<number>>] extends [never]
  ? D
  : D extends 'uint8' | 'uint16' | 'uint32'
    ? Promoted<D, 'int32'>
    : D;

type Dotted<X, Y> = Exclude<Summed<BesideNumbers<Common<Widened<X>, Widened<Y>, never>, X | Y>>, Complex>;

/**
 * Broadcasts x and y, and sums their exact products along an axis, rounding once. Halves and float8 give float32,
 * integers and bools int64, and unsigned integers uint64.
 * @example vecdot([[1, 2], [3, 4]], [10, 1]) // [12, 34]
 */
export function vecdot<
  X extends Operand,
  Y extends Operand,
  D extends Exclude<Computable, Complex> = never,
  O extends Out = never,
>(
  x: X,
  y: Y,
  options?: OutOption<O, Chosen<D, Dotted<X, Y>>> & {
    /** Of the broadcast shape; the last by default. A negative one counts from the end. */
    axis?: number;
    /** Whether that axis stays, with length 1. */
    keepdims?: boolean;
    /** The dtype of the result. No tensor is rounded to it first. */
    dtype?: D;
  },
): Result<Chosen<NoInfer<D>, Dotted<X, Y>>, NoInfer<O>>;

export {};
