// Arithmetic on two or three operands.
import type { Common, Floored, Power, Quotient, Result, Wrapping } from './inference.cjs';
import type { ArithmeticOptions, BinaryOptions, Out } from './options.cjs';
import type { Complex, Computable, Float, Operand, Tensor } from './tensor.cjs';

/**
 * Raises `base` to `exponent`, with broadcasting and C's special values. It is correctly rounded for float32, float16
 * and bfloat16, and under 1 ULP for float64. Integers give floats; complex is a TypeError.
 * @example pow(Float32Array.of(1, 4, 9), 0.5).data // Float32Array [1, 2, 3]
 */
export function pow<X extends Operand, Y extends Operand, D extends Float = never, O extends Out = never>(
  base: X,
  exponent: Y,
  options?: BinaryOptions<D, O, Power<X, Y, D>>,
): Result<Power<X, Y, NoInfer<D>>, NoInfer<O>>;

/** `pow` with one exponent: a number, or a one-element tensor of any rank. The result has the shape of `x`. */
export function pows<X extends Operand, Y extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  exponent: Y,
  options?: ArithmeticOptions<D, O, Power<X, Y, D>>,
): Result<Power<X, Y, NoInfer<D>>, NoInfer<O>>;

/** x × y, with broadcasting; AND for bools. Integers wrap, but a canvas array or a plain array widens them. */
export function mul<X extends Operand, Y extends Operand, D extends Computable = never, O extends Out = never>(
  x: X,
  y: Y,
  options?: BinaryOptions<D, O, Wrapping<X, Y, D>>,
): Result<Wrapping<X, Y, NoInfer<D>>, NoInfer<O>>;

/** x + y, with broadcasting; OR for bools. Integers wrap, but a canvas array or a plain array widens them. */
export function add<X extends Operand, Y extends Operand, D extends Computable = never, O extends Out = never>(
  x: X,
  y: Y,
  options?: BinaryOptions<D, O, Wrapping<X, Y, D>>,
): Result<Wrapping<X, Y, NoInfer<D>>, NoInfer<O>>;

/** x − y, with broadcasting; not for two bools. Integers wrap, but a canvas array or a plain array widens them. */
export function sub<
  X extends Operand,
  Y extends Operand,
  D extends Exclude<Computable, 'bool'> = never,
  O extends Out = never,
>(x: X, y: Y, options?: BinaryOptions<D, O, Wrapping<X, Y, D>>): Result<Wrapping<X, Y, NoInfer<D>>, NoInfer<O>>;

/** x ÷ y, with broadcasting. Integers give floats: float32 up to 16 bits, else float64. */
export function div<X extends Operand, Y extends Operand, D extends Float | Complex = never, O extends Out = never>(
  x: X,
  y: Y,
  options?: BinaryOptions<D, O, Quotient<X, Y, D>>,
): Result<Quotient<X, Y, NoInfer<D>>, NoInfer<O>>;

/** ⌊x ÷ y⌋, with broadcasting, as NumPy's `floor_divide`. It is exact for integers, and an integer by zero gives 0. */
export function floorDiv<
  X extends Operand,
  Y extends Operand,
  D extends Exclude<Computable, Complex> = never,
  O extends Out = never,
>(x: X, y: Y, options?: BinaryOptions<D, O, Floored<X, Y, D>>): Result<Floored<X, Y, NoInfer<D>>, NoInfer<O>>;

/** What `floorDiv` leaves, with the sign of `y`, as NumPy's `remainder`. An integer by zero gives 0. */
export function mod<
  X extends Operand,
  Y extends Operand,
  D extends Exclude<Computable, Complex> = never,
  O extends Out = never,
>(x: X, y: Y, options?: BinaryOptions<D, O, Floored<X, Y, D>>): Result<Floored<X, Y, NoInfer<D>>, NoInfer<O>>;

/** The lesser of each pair, with broadcasting. NaN propagates, -0 is below +0, and complex is a TypeError. */
export function minimum<
  X extends Operand,
  Y extends Operand,
  D extends Exclude<Computable, Complex> = never,
  O extends Out = never,
>(x: X, y: Y, options?: BinaryOptions<D, O, Common<X, Y, D>>): Result<Common<X, Y, NoInfer<D>>, NoInfer<O>>;

/** The greater of each pair, with broadcasting. NaN propagates, +0 is above -0, and complex is a TypeError. */
export function maximum<
  X extends Operand,
  Y extends Operand,
  D extends Exclude<Computable, Complex> = never,
  O extends Out = never,
>(x: X, y: Y, options?: BinaryOptions<D, O, Common<X, Y, D>>): Result<Common<X, Y, NoInfer<D>>, NoInfer<O>>;

/** `minimum(maximum(x, low), high)`. All three broadcast. */
export function clamp<
  X extends Operand,
  Low extends Operand,
  High extends Operand,
  D extends Exclude<Computable, Complex> = never,
  O extends Out = never,
>(
  x: X,
  low: Low,
  high: High,
  options?: ArithmeticOptions<D, O, Common<Tensor<Common<X, Low, never>>, High, D>>,
): Result<Common<Tensor<Common<X, Low, never>>, High, NoInfer<D>>, NoInfer<O>>;

/**
 * The angle of the point (x, y), from −π to π, with broadcasting. Correctly rounded for float32 and halves, and
 * within 2 ULP for float64.
 */
export function atan2<Y extends Operand, X extends Operand, D extends Float = never, O extends Out = never>(
  y: Y,
  x: X,
  options?: BinaryOptions<D, O, Power<Y, X, D>>,
): Result<Power<Y, X, NoInfer<D>>, NoInfer<O>>;

/**
 * √(x² + y²), without overflow on the way, with broadcasting. Correctly rounded for float32 and halves, and
 * within 1 ULP for float64.
 */
export function hypot<X extends Operand, Y extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  y: Y,
  options?: BinaryOptions<D, O, Power<X, Y, D>>,
): Result<Power<X, Y, NoInfer<D>>, NoInfer<O>>;

export {};
