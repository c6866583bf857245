// Operations that reduce axes to one value.
import type { Averaged, Chosen, Own, Result, Summed } from './inference.cjs';
import type { ArithmeticOptions, Out, OutOption } from './options.cjs';
import type { Complex, Computable, Float, Operand } from './tensor.cjs';

type ReductionOptions<Axis, O, R> = OutOption<O, R> & {
  /** What to reduce; every axis by default. A negative one counts from the end. */
  axis?: Axis;
  /** Whether reduced axes stay, with length 1. */
  keepdims?: boolean;
};

type Axes = number | readonly number[];

type SumOptions<D, O, R> = ReductionOptions<Axes, O, R> & ArithmeticOptions<D, O, R>;

/**
 * The sum. Floats keep their dtype and are correctly rounded, so order, layout and threads cannot matter. Integers and
 * bools give int64, and unsigned integers uint64.
 */
export function sum<X extends Operand, D extends Computable = never, O extends Out = never>(
  x: X,
  options?: SumOptions<D, O, Chosen<D, Summed<Own<X>>>>,
): Result<Chosen<NoInfer<D>, Summed<Own<X>>>, NoInfer<O>>;

/** The exact sum over the count, rounded once. Floats keep their dtype; integers and bools give float64. */
export function mean<X extends Operand, D extends Float | Complex = never, O extends Out = never>(
  x: X,
  options?: SumOptions<D, O, Chosen<D, Averaged<Own<X>>>>,
): Result<Chosen<NoInfer<D>, Averaged<Own<X>>>, NoInfer<O>>;

/** The greatest element, by the rules of `maximum`. An empty axis is a RangeError. */
export function max<X extends Operand, O extends Out = never>(
  x: X,
  options?: ReductionOptions<Axes, O, Exclude<Own<X>, Complex>>,
): Result<Exclude<Own<X>, Complex>, NoInfer<O>>;

/** The least element, by the rules of `minimum`. An empty axis is a RangeError. */
export function min<X extends Operand, O extends Out = never>(
  x: X,
  options?: ReductionOptions<Axes, O, Exclude<Own<X>, Complex>>,
): Result<Exclude<Own<X>, Complex>, NoInfer<O>>;

/** The index of the greatest element, along one axis or in the flattening: the first of equals, or the first NaN. */
export function argmax<O extends Out = never>(
  x: Operand,
  options?: ReductionOptions<number, O, 'int32'>,
): Result<'int32', NoInfer<O>>;

/** The index of the least element, along one axis or in the flattening: the first of equals, or the first NaN. */
export function argmin<O extends Out = never>(
  x: Operand,
  options?: ReductionOptions<number, O, 'int32'>,
): Result<'int32', NoInfer<O>>;

export {};
