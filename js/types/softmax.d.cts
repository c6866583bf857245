// Turning scores into probabilities.
import type { Inexact, Result } from './inference.cjs';
import type { ArithmeticOptions, Out } from './options.cjs';
import type { Float, Operand } from './tensor.cjs';

type SoftmaxOptions<D, O, R> = ArithmeticOptions<D, O, R> & {
  /** The last by default. A negative one counts from the end. */
  axis?: number | ArrayLike<number> | null;
};

/** Probabilities that sum to 1 along an axis: `exp(x - max)` over its sum. Halves are computed in float32. */
export function softmax<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: SoftmaxOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** The logarithm of `softmax`, as `x - max` less the logarithm of the sum, which keeps what `softmax` would round to 0. */
export function logSoftmax<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: SoftmaxOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

export {};
