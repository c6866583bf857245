// Putting tensors together.
import type { Chosen, Joined, KeptMemory, Result, Stored } from './inference.cjs';
import type { Out, OutOption } from './options.cjs';
import type { Dtype, Fresh, Operand, TensorView } from './tensor.cjs';

/**
 * Joins tensors end to end along an axis that they have. They are promoted to one dtype, to which plain values adapt.
 * @example concat([[1, 2], [3]]).data // Float64Array [1, 2, 3]
 */
export function concat<const List extends readonly Operand[], O extends Out = never>(
  list: List,
  options?: OutOption<O, Joined<List>> & {
    /** The first by default. A negative one counts from the end, and `null` flattens each part. */
    axis?: number | null;
  },
): Result<Joined<List>, NoInfer<O>>;

/**
 * Joins tensors of one shape along a new axis.
 * @example stack([[1, 2], [3, 4]], { axis: -1 }).toArray() // [[1, 3], [2, 4]]
 */
export function stack<const List extends readonly Operand[], O extends Out = never>(
  list: List,
  options?: OutOption<O, Joined<List>> & {
    /** Where the new axis is in the result; first by default. */
    axis?: number;
  },
): Result<Joined<List>, NoInfer<O>>;

/**
 * Adds elements before and after each axis. `widths` has one `[before, after]` for each, or is one number for all.
 * @example pad([1, 2, 3], [[2, 0]], { mode: 'reflect' }).data // Float64Array [3, 2, 1, 2, 3]
 */
export function pad<X extends Operand, O extends Out = never>(
  x: X,
  widths: number | readonly ArrayLike<number>[] | readonly [before: number, after: number],
  options?: OutOption<O, Stored<X>> & {
    /** What is added: a value (the default), the nearest element, or the mirror image without that element. */
    mode?: 'constant' | 'edge' | 'reflect';
    /** For `'constant'`; 0 by default. */
    value?: Operand;
  },
): Result<Stored<X>, NoInfer<O>>;

/**
 * Broadcasts `source` into a tensor or view, and returns that. A tensor's dtype must promote to the target's.
 * @example assign(slice(rgba, null, 3), 255)
 */
export function assign<Target extends Out>(target: Target, source: Operand): Target;

/**
 * A tensor whose elements all have one value.
 * @example full([2, 3], 0, { dtype: 'float32' })
 */
export function full<X extends Operand, D extends Dtype = never>(
  shape: number | ArrayLike<number>,
  value: X,
  options?: {
    /** By default the value's own: float64 for a number, int64 for a bigint and bool for a boolean. */
    dtype?: D;
  },
): Fresh<Chosen<NoInfer<D>, Stored<X>>>;

/**
 * The whole numbers from 0 to `count` - 1.
 * @example arange(3).data // Int32Array [0, 1, 2]
 */
export function arange<D extends Dtype = never>(
  count: number,
  options?: {
    /** int32 by default. */
    dtype?: D;
  },
): Fresh<Chosen<NoInfer<D>, 'int32'>>;

/**
 * A view of sliding windows, which run along a new last axis. It cannot be an `out`.
 * @example windows([1, 2, 3, 4, 5], 3, { step: 2 }).toArray() // [[1, 2, 3], [3, 4, 5]]
 */
export function windows<X extends Operand>(
  x: X,
  length: number,
  options?: {
    /** From one window to the next; 1 by default. */
    step?: number;
    /** The last by default. A negative one counts from the end. */
    axis?: number;
  },
): TensorView<Stored<X>, KeptMemory<X>>;

export {};
