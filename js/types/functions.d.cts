// Functions of one operand.
import type { Chosen, Inexact, Negated, Own, Real, Result } from './inference.cjs';
import type { ArithmeticOptions, Out } from './options.cjs';
import type { Computable, Float, Operand } from './tensor.cjs';

/** eˣ. Correctly rounded for float32 and halves, and within 1 ULP for float64. */
export function exp<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** 2ˣ. Correctly rounded for float32 and halves, and within 1 ULP for float64. */
export function exp2<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** eˣ − 1. Correctly rounded for float32 and halves, and within 1 ULP for float64. */
export function expm1<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** The natural logarithm. Correctly rounded for float32 and halves, and within 1 ULP for float64. */
export function log<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** The logarithm to base 2. Correctly rounded for float32 and halves, and within 1 ULP for float64. */
export function log2<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** The logarithm to base 10. Correctly rounded for float32 and halves, and within 1 ULP for float64. */
export function log10<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** log(1 + x). Correctly rounded for float32 and halves, and within 1 ULP for float64. */
export function log1p<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** The square root. Correctly rounded for float32 and halves, and within 1 ULP for float64. */
export function sqrt<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** The hyperbolic tangent. Correctly rounded for float32 and halves, and within 3 ULP for float64. */
export function tanh<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** 1 ÷ (1 + e⁻ˣ). Correctly rounded for float32 and halves, and within 3 ULP for float64. */
export function sigmoid<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** The sine, of radians. Correctly rounded for float32 and halves, and within 1 ULP for float64. */
export function sin<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** The cosine, of radians. Correctly rounded for float32 and halves, and within 1 ULP for float64. */
export function cos<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** The tangent, of radians. Correctly rounded for float32 and halves, and within 1 ULP for float64. */
export function tan<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** The arcsine, from −π/2 to π/2. Correctly rounded for float32 and halves, and within 1 ULP for float64. */
export function asin<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** The arccosine, from 0 to π. Correctly rounded for float32 and halves, and within 1 ULP for float64. */
export function acos<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** The arctangent, from −π/2 to π/2. Correctly rounded for float32 and halves, and within 1 ULP for float64. */
export function atan<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** The error function. Correctly rounded for float32 and halves, and within 2 ULP for float64. */
export function erf<X extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Inexact<X, D>>,
): Result<Inexact<X, NoInfer<D>>, NoInfer<O>>;

/** The absolute value. For complex it is the magnitude: real, within 1 ULP, and without overflow on the way. */
export function abs<X extends Operand, D extends Computable = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Real<Chosen<D, Own<X>>>>,
): Result<Real<Chosen<NoInfer<D>, Own<X>>>, NoInfer<O>>;

/** −x, in the same dtype. Integers wrap, but a canvas array gives float32. */
export function neg<X extends Operand, D extends Computable = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Negated<X, D>>,
): Result<Negated<X, NoInfer<D>>, NoInfer<O>>;

/** -1, 0 or 1, in the same dtype. NaN stays NaN. */
export function sign<X extends Operand, D extends Computable = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Chosen<D, Own<X>>>,
): Result<Chosen<NoInfer<D>, Own<X>>, NoInfer<O>>;

/** Rounds down, and keeps the dtype. */
export function floor<X extends Operand, D extends Computable = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Chosen<D, Own<X>>>,
): Result<Chosen<NoInfer<D>, Own<X>>, NoInfer<O>>;

/** Rounds up, and keeps the dtype. */
export function ceil<X extends Operand, D extends Computable = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Chosen<D, Own<X>>>,
): Result<Chosen<NoInfer<D>, Own<X>>, NoInfer<O>>;

/** Rounds to the nearest whole number, with ties to even, and keeps the dtype. */
export function round<X extends Operand, D extends Computable = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O, Chosen<D, Own<X>>>,
): Result<Chosen<NoInfer<D>, Own<X>>, NoInfer<O>>;

export {};
