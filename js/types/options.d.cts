// Options that many calls share.
import type { TensorLike, TypedArray } from './tensor.cjs';

export type Out = TensorLike | TypedArray;

export interface OutOption<O> {
  /** Is filled and returned. It has the result's dtype and shape, and may be an input or overlap one. */
  out?: O;
}

interface AxisOption {
  /** The axis of the other operand at which the one of lower rank starts. The default, -1, aligns their last axes. */
  axis?: number;
}

export interface ArithmeticOptions<D, O> extends OutOption<O> {
  /** The dtype that the operands are cast to, and that the result has. */
  dtype?: D;
}

export interface BinaryOptions<D, O> extends ArithmeticOptions<D, O>, AxisOption {}
export interface ComparisonOptions<O> extends OutOption<O>, AxisOption {}

export {};
