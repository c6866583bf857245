// Bitwise logic and shifts, for integers. The logic takes bools too.
import type { Chosen, Common, Floored, Own, Result } from './inference.cjs';
import type { ArithmeticOptions, BinaryOptions, Out } from './options.cjs';
import type { Complex, Computable, Float, Operand } from './tensor.cjs';

type Exact = Exclude<Computable, Float | Complex>;

/** The bits that are set in both; for bools, logical and. */
export function bitwiseAnd<X extends Operand, Y extends Operand, D extends Exact = never, O extends Out = never>(
  x: X,
  y: Y,
  options?: BinaryOptions<D, O, Common<X, Y, D>>,
): Result<Common<X, Y, NoInfer<D>>, NoInfer<O>>;

/** The bits that are set in either; for bools, logical or. */
export function bitwiseOr<X extends Operand, Y extends Operand, D extends Exact = never, O extends Out = never>(
  x: X,
  y: Y,
  options?: BinaryOptions<D, O, Common<X, Y, D>>,
): Result<Common<X, Y, NoInfer<D>>, NoInfer<O>>;

/** The bits that are set in just one; for bools, whether they differ. */
export function bitwiseXor<X extends Operand, Y extends Operand, D extends Exact = never, O extends Out = never>(
  x: X,
  y: Y,
  options?: BinaryOptions<D, O, Common<X, Y, D>>,
): Result<Common<X, Y, NoInfer<D>>, NoInfer<O>>;

/** Shifts the bits towards the high end. A count past the width, or below 0, gives 0. */
export function leftShift<X extends Operand, Y extends Operand, D extends Exact = never, O extends Out = never>(
  x: X,
  count: Y,
  options?: BinaryOptions<D, O, Floored<X, Y, D>>,
): Result<Floored<X, Y, NoInfer<D>>, NoInfer<O>>;

/** Shifts the bits towards the low end, keeping the sign. A count past the width, or below 0, shifts everything out. */
export function rightShift<X extends Operand, Y extends Operand, D extends Exact = never, O extends Out = never>(
  x: X,
  count: Y,
  options?: BinaryOptions<D, O, Floored<X, Y, D>>,
): Result<Floored<X, Y, NoInfer<D>>, NoInfer<O>>;

/** Flips every bit; for bools, logical not. */
export function bitwiseNot<X extends Operand, D extends Exact = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Chosen<D, Own<X>>>,
): Result<Chosen<NoInfer<D>, Own<X>>, NoInfer<O>>;

export {};
