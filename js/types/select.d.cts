// Operations that rank, filter and count.
import type { Own, Stored, Summed } from './inference.cjs';
import type { Dtype, Fresh, Operand, Tensor } from './tensor.cjs';

/** What `topk` finds. Both have the shape of `x`, with `k` along the axis. */
export interface Top<D extends Dtype = Dtype, out Memory = any> {
  /** The best first. */
  values: Tensor<D, Memory>;
  /** Where each lies along the axis. */
  indices: Tensor<'int32', Memory>;
}

/**
 * The `k` greatest elements along an axis, in order, and their indices. The first of equals comes first, and NaN is
 * greatest.
 * @example topk([3, 9, 1, 9], 2).indices.data // Int32Array [1, 3]
 */
export function topk<X extends Operand>(
  x: X,
  k: number,
  options?: {
    /** The last by default. A negative one counts from the end. */
    axis?: number;
    /** `false` gives the least elements, the least first. */
    largest?: boolean;
  },
): Top<Stored<X>, 'unshared'>;

/**
 * The indices of the elements that are not zero or false, in row-major order: one tensor for each axis.
 * @example nonzero([0, 5, 0, 7])[0].data // Int32Array [1, 3]
 */
export function nonzero(x: Operand): Fresh<'int32'>[];

/**
 * Keeps what lies where a bool `condition` is true.
 * @example compress([true, false, true], [7, 8, 9]).data // Float64Array [7, 9]
 */
export function compress<X extends Operand>(
  condition: Operand,
  x: X,
  options?: {
    /** The axis to filter, whose length `condition` has. Without it `condition` has the shape of `x`, and the result is flat. */
    axis?: number;
  },
): Fresh<Stored<X>>;

/**
 * Counts how often each integer from 0 up occurs in `ids`, or sums the weights of each as `sum` does.
 * @example bincount([0, 2, 2]).data // Int32Array [1, 0, 2]
 */
export function bincount<W extends Operand = never>(
  ids: Operand,
  options?: {
    /** One for each id. */
    weights?: W;
    /** The result has at least this many bins. */
    minlength?: number;
  },
): Fresh<[NoInfer<W>] extends [never] ? 'int32' : Summed<Own<NoInfer<W>>>>;

export {};
