// Views, which rearrange elements without copying them.
import type { KeptMemory, Stored } from './inference.cjs';
import type { Operand, TensorView } from './tensor.cjs';

type Bound = number | null | undefined;

/** All of an axis (`null`), one index, which drops the axis, or `[start, end, step]`, any part of which may be left out. */
export type SliceRange = null | number | readonly Bound[];

/**
 * A view of part of `x`, with one range for each leading axis. Negative values, clipping and errors are NumPy's.
 * @example slice(rgba, null, null, [0, 3]) // without the alpha channel
 */
export function slice<X extends Operand>(x: X, ...ranges: SliceRange[]): TensorView<Stored<X>, KeptMemory<X>>;

/** A view of `x` with its axes in the order given, or else reversed. */
export function transpose<X extends Operand>(x: X, axes?: ArrayLike<number>): TensorView<Stored<X>, KeptMemory<X>>;

/** `x` in another shape; one length may be -1. A view of a contiguous `x`; of any other a copy, which is no `out`. */
export function reshape<X extends Operand>(x: X, shape: ArrayLike<number>): TensorView<Stored<X>, KeptMemory<X>>;

export {};
