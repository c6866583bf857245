import type { Chosen, Computed, KeptMemory, MemoryOf, Own, Promoted, Result, Stored } from './inference.cjs';
import type { Out, OutOption } from './options.cjs';
import type { Bytes, Computable, Dtype, Operand, Tensor, TypedArray } from './tensor.cjs';

export * from './arithmetic.cjs';
export * from './assemble.cjs';
export * from './bitwise.cjs';
export * from './comparisons.cjs';
export * from './functions.cjs';
export * from './picks.cjs';
export * from './products.cjs';
export * from './reductions.cjs';
export * from './select.cjs';
export * from './series.cjs';
export * from './softmax.cjs';
export * from './views.cjs';
export type { DataOf, Dtype, Float8, Operand, Tensor, TensorLike, TensorView } from './tensor.cjs';

/**
 * Makes a tensor. A typed array that is the dtype's storage is adopted without a copy, so a Uint16Array labelled
 * `float16` holds bits. Anything else is converted by value, and a view is copied in row-major order.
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
): Tensor<Chosen<NoInfer<D>, Stored<X>>, KeptMemory<X, Chosen<NoInfer<D>, Stored<X>>>>;

/** Reads little-endian bytes, at any offset, as a tensor. They are copied only if they are misaligned. */
export function fromBytes<D extends Dtype, B extends Bytes = Bytes>(
  bytes: B,
  options: {
    /** What the bytes hold. */
    dtype: D;
    /** By default, one axis that takes all the bytes. */
    shape?: ArrayLike<number>;
  },
): Tensor<D, MemoryOf<B>>;

/**
 * Converts to another dtype, rounding once. Float to integer saturates and takes NaN to 0; integer to integer keeps the
 * low bits, unless `out` is a canvas array. Complex to real or bool is a TypeError.
 */
export function cast<D extends Dtype, O extends Out = never>(
  x: Operand,
  dtype: D,
  options?: OutOption<O, D> & {
    /** How a float becomes an integer: toward zero (the default), or to the nearest with ties to even. */
    rounding?: 'trunc' | 'nearest';
    /** Whether what overflows a float dtype becomes its largest finite value. */
    saturate?: boolean;
  },
): Result<D, NoInfer<O>>;

/**
 * Gives a function that returns what `fn` returns, bit for bit, only sooner: the operations that `fn` calls are computed
 * together, block by block. `fn` runs at every call. It must not be async.
 * @example const scale = fuse((x, gain) => add(mul(x, gain), 1));
 */
export function fuse<F extends (...parameters: any[]) => unknown>(fn: F): F;

/** What a compiled function takes. */
type Argument = Operand | string | null | undefined;

/**
 * For hot loops over short vectors. Gives the bits that `fn` gives, but runs `fn` only when the form of the arguments is
 * new: their dtypes, shapes and strides, which of them are the same, and the values of those that are plain. Typed arrays
 * and tensors reach `fn` as tensors whose elements cannot be read.
 * @example const softClip = compile((x, out) => void mul(tanh(mul(x, 2.5)), 0.8, { out }));
 */
export function compile<F extends (...parameters: any[]) => unknown>(
  fn: F & (Parameters<F>[number] extends Argument ? unknown : never),
): F;

/** The dtype of a bare typed array, or undefined for anything else. A Uint16Array is `uint16`. */
export function dtypeOf<X>(array: X): X extends TypedArray ? Own<X> : Dtype | undefined;

/** The dtype that arithmetic on `dtype` is done in: float32 for the halves and float8, and otherwise itself. */
export function computeDtype<D extends Dtype>(dtype: D): Computed<D>;

/** The dtype that two dtypes promote to, as in NumPy. float8, and uint64 with a signed integer, are a TypeError. */
export function resultDtype<A extends Dtype, B extends Dtype>(a: A, b: B): Promoted<A & Computable, B & Computable>;

/** The shape that two shapes broadcast to, as in NumPy. Shapes that do not are a RangeError. */
export function broadcastShapes(a: ArrayLike<number>, b: ArrayLike<number>): number[];

/** A WebAssembly memory of fixed size. It is collected with the last of its tensors. */
export interface Arena<out Memory = any> {
  /** A zeroed tensor inside the arena. A full arena is a RangeError. */
  alloc<D extends Dtype>(shape: ArrayLike<number>, dtype: D): Tensor<D, Memory>;
}

/** Reserves WebAssembly memory for tensors, which may be shared with threads. */
export function createArena(
  byteLength: number,
  options:
    | {
        /** Whether it lies in a SharedArrayBuffer, where the threads of `setThreads` work on it with no copies. */
        shared?: boolean;
      }
    | undefined,
): Arena;

/**
 * Reserves WebAssembly memory for tensors. Operands and `out` in one arena are computed where they lie, with no copies.
 * @param byteLength The bytes of all its tensors together; at most 4 GiB less 4 MiB.
 */
export function createArena(byteLength: number): Arena<'unshared'>;

/** A `WebAssembly.Module`, which TypeScript declares only along with the DOM. */
type CompiledModule = object;

/**
 * Replaces the embedded module, at once. Only hosts that forbid compiling from bytes, or that lack SIMD, need this.
 * @param moduleOrBytes `lanewise/simd.wasm` or `lanewise/scalar.wasm`, compiled or as bytes.
 */
export function init(moduleOrBytes: CompiledModule | Bytes): void;

export {};
