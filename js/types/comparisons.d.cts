// Comparisons, and choosing by their result.
import type { Common, Result } from './inference.cjs';
import type { ArithmeticOptions, ComparisonOptions, Out } from './options.cjs';
import type { Computable, Operand } from './tensor.cjs';

/** x = y as bools, with broadcasting. NaN equals nothing, and integers compare exactly. */
export function equal<O extends Out = never>(
  x: Operand,
  y: Operand,
  options?: ComparisonOptions<O>,
): Result<'bool', NoInfer<O>>;

/** x ≠ y as bools, with broadcasting. NaN differs from everything, and integers compare exactly. */
export function notEqual<O extends Out = never>(
  x: Operand,
  y: Operand,
  options?: ComparisonOptions<O>,
): Result<'bool', NoInfer<O>>;

/** x < y as bools, with broadcasting. False beside NaN; complex numbers are ordered by re, then im. */
export function less<O extends Out = never>(
  x: Operand,
  y: Operand,
  options?: ComparisonOptions<O>,
): Result<'bool', NoInfer<O>>;

/** x ≤ y as bools, with broadcasting. False beside NaN; complex numbers are ordered by re, then im. */
export function lessEqual<O extends Out = never>(
  x: Operand,
  y: Operand,
  options?: ComparisonOptions<O>,
): Result<'bool', NoInfer<O>>;

/** x > y as bools, with broadcasting. False beside NaN; complex numbers are ordered by re, then im. */
export function greater<O extends Out = never>(
  x: Operand,
  y: Operand,
  options?: ComparisonOptions<O>,
): Result<'bool', NoInfer<O>>;

/** x ≥ y as bools, with broadcasting. False beside NaN; complex numbers are ordered by re, then im. */
export function greaterEqual<O extends Out = never>(
  x: Operand,
  y: Operand,
  options?: ComparisonOptions<O>,
): Result<'bool', NoInfer<O>>;

/** Takes `x` where `condition` is true or non-zero, and `y` elsewhere. All three broadcast. */
export function where<X extends Operand, Y extends Operand, D extends Computable = never, O extends Out = never>(
  condition: Operand,
  x: X,
  y: Y,
  options?: ArithmeticOptions<D, O, Common<X, Y, D>>,
): Result<Common<X, Y, NoInfer<D>>, NoInfer<O>>;

export {};
