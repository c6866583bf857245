// Options that many calls share.
import type { Taken } from './inference.cjs';
import type { Dtype, TensorLike, TypedArray } from './tensor.cjs';

export type Out = TensorLike | TypedArray;

/**
 * `never` if `O` cannot take a result of dtype `R`, and otherwise `unknown`. It is a look-up, because in a generic
 * caller TypeScript resolves that by its constraint, where it would refuse a conditional type.
 */
type Fitting<O, R> = { fits: unknown }[[Taken<O> & R] extends [never] ? never : 'fits'];

/** Only there to be named in the compiler's message. */
interface OutOfDtype<R> {
  readonly dtypeOfTheResult: R;
}

/** `R` is the dtype of the result. The check stands apart, so that a union is inferred whole as `O`. */
export type OutOption<O, R = Dtype> = {
  /** Is filled and returned. It has the result's shape, and its dtype unless it is a canvas array. It may be an input. */
  out?: O;
} & { out?: NoInfer<Fitting<O, R> | OutOfDtype<R>> };

interface AxisOption {
  /** The axis of the other operand at which the one of lower rank starts. The default, -1, aligns their last axes. */
  axis?: number;
}

export type ArithmeticOptions<D, O, R = Dtype> = OutOption<O, R> & {
  /** The result's dtype. Operands are first cast to a float dtype; an integer one narrows only the result. */
  dtype?: D;
};

export type BinaryOptions<D, O, R = Dtype> = ArithmeticOptions<D, O, R> & AxisOption;
export type ComparisonOptions<O> = OutOption<O, 'bool'> & AxisOption;

export {};
