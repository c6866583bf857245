import type { Chosen, Common, Computed, Own, Power, Promoted, Quotient, Real, Result } from './inference.cjs';
import type { Bytes, Complex, Dtype, Float, Operand, Tensor, TensorLike, TypedArray } from './tensor.cjs';

export type { DataOf, Dtype, Operand, Tensor, TensorLike } from './tensor.cjs';

type Out = TensorLike | TypedArray;

interface OutOption<O> {
  /** Is filled and returned. It has the result's dtype and shape, and may be an input or overlap one. */
  out?: O;
}

interface AxisOption {
  /** The axis of the other operand at which the one of lower rank starts. The default, -1, aligns their last axes. */
  axis?: number;
}

interface ArithmeticOptions<D, O> extends OutOption<O> {
  /** The dtype that the operands are cast to, and that the result has. */
  dtype?: D;
}

interface BinaryOptions<D, O> extends ArithmeticOptions<D, O>, AxisOption {}
interface ComparisonOptions<O> extends OutOption<O>, AxisOption {}

/**
 * Makes a tensor. A typed array that is the dtype's storage is adopted without a copy, so a Uint16Array labelled
 * `float16` holds bits. Anything else is converted by value.
 * @example tensor([[1, 2], [3, 4]], { dtype: 'bfloat16' })
 */
export function tensor<X extends Operand, D extends Dtype = never>(
  source: X,
  options?: {
    /** By default the source's own: float64 for numbers, int64 for bigints and bool for booleans. */
    dtype?: D;
    /** By default the source's own. It must have as many elements. */
    shape?: ArrayLike<number>;
  },
): Tensor<Chosen<NoInfer<D>, Own<X>>>;

/** Reads little-endian bytes, at any offset, as a tensor. They are copied only if they are misaligned. */
export function fromBytes<D extends Dtype>(
  bytes: Bytes,
  options: {
    /** What the bytes hold. */
    dtype: D;
    /** By default, one axis that takes all the bytes. */
    shape?: ArrayLike<number>;
  },
): Tensor<D>;

/**
 * Converts to another dtype, rounding once. Float to integer saturates and takes NaN to 0; integer to integer keeps the
 * low bits. Complex to real or bool is a TypeError.
 */
export function cast<D extends Dtype, O extends Out = never>(
  x: Operand,
  dtype: D,
  options?: OutOption<O> & {
    /** How a float becomes an integer: toward zero (the default), or to the nearest with ties to even. */
    rounding?: 'trunc' | 'nearest';
  },
): Result<D, NoInfer<O>>;

/**
 * Raises `base` to `exponent`, with broadcasting and C's special values. It is correctly rounded for float32, float16
 * and bfloat16, and under 1 ULP for float64. Integers give floats; complex is a TypeError.
 * @example pow(Float32Array.of(1, 4, 9), 0.5).data // Float32Array [1, 2, 3]
 */
export function pow<X extends Operand, Y extends Operand, D extends Float = never, O extends Out = never>(
  base: X,
  exponent: Y,
  options?: BinaryOptions<D, O>,
): Result<Power<X, Y, NoInfer<D>>, NoInfer<O>>;

/** `pow` with one exponent: a number, or a one-element tensor of any rank. The result has the shape of `x`. */
export function pows<X extends Operand, Y extends Operand, D extends Float = never, O extends Out = never>(
  x: X,
  exponent: Y,
  options?: ArithmeticOptions<D, O>,
): Result<Power<X, Y, NoInfer<D>>, NoInfer<O>>;

/** x × y, with broadcasting. Integers wrap, and for bools it is AND. */
export function mul<X extends Operand, Y extends Operand, D extends Dtype = never, O extends Out = never>(
  x: X,
  y: Y,
  options?: BinaryOptions<D, O>,
): Result<Common<X, Y, NoInfer<D>>, NoInfer<O>>;

/** x + y, with broadcasting. Integers wrap, and for bools it is OR. */
export function add<X extends Operand, Y extends Operand, D extends Dtype = never, O extends Out = never>(
  x: X,
  y: Y,
  options?: BinaryOptions<D, O>,
): Result<Common<X, Y, NoInfer<D>>, NoInfer<O>>;

/** x − y, with broadcasting. Integers wrap; two bools are a TypeError. */
export function sub<
  X extends Operand,
  Y extends Operand,
  D extends Exclude<Dtype, 'bool'> = never,
  O extends Out = never,
>(x: X, y: Y, options?: BinaryOptions<D, O>): Result<Common<X, Y, NoInfer<D>>, NoInfer<O>>;

/** x ÷ y, with broadcasting. Integers give floats: float32 up to 16 bits, else float64. */
export function div<X extends Operand, Y extends Operand, D extends Float | Complex = never, O extends Out = never>(
  x: X,
  y: Y,
  options?: BinaryOptions<D, O>,
): Result<Quotient<X, Y, NoInfer<D>>, NoInfer<O>>;

/** The lesser of each pair, with broadcasting. NaN propagates, -0 is below +0, and complex is a TypeError. */
export function minimum<
  X extends Operand,
  Y extends Operand,
  D extends Exclude<Dtype, Complex> = never,
  O extends Out = never,
>(x: X, y: Y, options?: BinaryOptions<D, O>): Result<Common<X, Y, NoInfer<D>>, NoInfer<O>>;

/** The greater of each pair, with broadcasting. NaN propagates, +0 is above -0, and complex is a TypeError. */
export function maximum<
  X extends Operand,
  Y extends Operand,
  D extends Exclude<Dtype, Complex> = never,
  O extends Out = never,
>(x: X, y: Y, options?: BinaryOptions<D, O>): Result<Common<X, Y, NoInfer<D>>, NoInfer<O>>;

/** The absolute value. For complex it is the magnitude: real, within 1 ULP, and without overflow on the way. */
export function abs<X extends Operand, D extends Dtype = never, O extends Out = never>(
  x: X,
  options?: ArithmeticOptions<D, O>,
): Result<Real<Chosen<NoInfer<D>, Own<X>>>, NoInfer<O>>;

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
export function where<X extends Operand, Y extends Operand, D extends Dtype = never, O extends Out = never>(
  condition: Operand,
  x: X,
  y: Y,
  options?: ArithmeticOptions<D, O>,
): Result<Common<X, Y, NoInfer<D>>, NoInfer<O>>;

/**
 * Flags changes, and **does not subtract** (`diff` does): 1 where an element differs from the one before it in
 * row-major order, else 0. NaN differs from itself, and -0 equals +0.
 * @example adjacentDifference([7, 7, 9]).data // Int32Array [0, 0, 1]
 */
export function adjacentDifference<D extends 'int32' | 'int64' = never, O extends Out = never>(
  x: Operand,
  options?: OutOption<O> & {
    /** Of the flags; int32 by default. */
    dtype?: D;
    /** One value to compare the first element with, such as the last of the previous chunk. */
    prepend?: Operand;
  },
): Result<Chosen<NoInfer<D>, 'int32'>, NoInfer<O>>;

/**
 * Subtracts each element from the next along an axis, as NumPy's `diff`. It keeps the dtype, so unsigned integers wrap.
 * @example diff([7, 7, 9]).data // Float64Array [0, 2]
 */
export function diff<X extends Operand, O extends Out = never>(
  x: X,
  options?: OutOption<O> & {
    /** How many times to take the difference; 1 by default. */
    n?: number;
    /** The last by default. A negative one counts from the end. */
    axis?: number;
    /** A value or a tensor to put before `x` along the axis. Its dtype must promote to that of `x`. */
    prepend?: Operand;
    /** A value or a tensor to put after `x` along the axis. Its dtype must promote to that of `x`. */
    append?: Operand;
  },
): Result<Own<X>, NoInfer<O>>;

/** The runs of equal neighbours that `uniqueConsecutive` finds. */
export interface Runs<D extends Dtype = Dtype> {
  /** The first element of each run. */
  values: Tensor<D>;
  /** The length of each run. */
  counts: Tensor<'int32'>;
  /** The row-major index at which each run starts. */
  starts: Tensor<'int32'>;
}

interface Inverse {
  /** The run that each element is in, in the shape of `x`. */
  inverse: Tensor<'int32'>;
}

/** Finds the runs of equal neighbours in row-major order, by the rule of `adjacentDifference`. */
export function uniqueConsecutive<X extends Operand, WithInverse extends boolean = false>(
  x: X,
  options?: {
    /** Whether to give `inverse` too. */
    inverse?: WithInverse;
  },
): NoInfer<WithInverse> extends true ? Runs<Own<X>> & Inverse : Runs<Own<X>> & Partial<Inverse>;

/** The dtype of a bare typed array, or undefined for anything else. A Uint16Array is `uint16`. */
export function dtypeOf<X>(array: X): X extends TypedArray ? Own<X> : Dtype | undefined;

/** The dtype that arithmetic on `dtype` is done in: float32 for the halves, and otherwise itself. */
export function computeDtype<D extends Dtype>(dtype: D): Computed<D>;

/** The dtype that two dtypes promote to, as in NumPy. uint64 with a signed integer is a TypeError. */
export function resultDtype<A extends Dtype, B extends Dtype>(a: A, b: B): Promoted<A, B>;

/** The shape that two shapes broadcast to, as in NumPy. Shapes that do not are a RangeError. */
export function broadcastShapes(a: ArrayLike<number>, b: ArrayLike<number>): number[];

/** A WebAssembly memory of fixed size. It is collected with the last of its tensors. */
export interface Arena {
  /** A zeroed tensor inside the arena. A full arena is a RangeError. */
  alloc<D extends Dtype>(shape: ArrayLike<number>, dtype: D): Tensor<D>;
}

/**
 * Reserves WebAssembly memory for tensors. Operands and `out` in one arena are computed where they lie, with no copies.
 * @param byteLength The bytes of all its tensors together; at most 4 GiB less 4 MiB.
 */
export function createArena(byteLength: number): Arena;

/** A `WebAssembly.Module`, which TypeScript declares only along with the DOM. */
type CompiledModule = object;

/**
 * Replaces the embedded module, at once. Only hosts that forbid compiling from bytes, or that lack SIMD, need this.
 * @param moduleOrBytes `lanewise/simd.wasm` or `lanewise/scalar.wasm`, compiled or as bytes.
 */
export function init(moduleOrBytes: CompiledModule | Bytes): void;

export {};
