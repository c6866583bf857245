// The dtype of a result, worked out from the types of the arguments. Where they do not tell, it is a union.
import type { Complex, Dtype, DtypeByClass, Float, Half, ReadonlyNested, Signed, Tensor } from './tensor.cjs';

type FromFloat64 = 'float64' | 'complex128';
type FromFloat32 = 'float32' | 'complex64' | FromFloat64;

/** The dtypes that each one can be promoted to. */
interface Wider {
  bool: Dtype;
  int8: Signed | Float | Complex;
  int16: 'int16' | 'int32' | 'int64' | FromFloat32;
  int32: 'int32' | 'int64' | FromFloat64;
  int64: 'int64' | FromFloat64;
  uint8: Exclude<Dtype, 'bool' | 'int8'>;
  uint16: 'uint16' | 'uint32' | 'uint64' | 'int32' | 'int64' | FromFloat32;
  uint32: 'uint32' | 'uint64' | 'int64' | FromFloat64;
  uint64: 'uint64' | FromFloat64;
  float16: 'float16' | FromFloat32;
  bfloat16: 'bfloat16' | FromFloat32;
  float32: FromFloat32;
  float64: FromFloat64;
  complex64: Complex;
  complex128: 'complex128';
}

type Integers = ['int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', 'int64', 'uint64'];
type NarrowestFirst = ['bool', ...Integers, 'float16', 'bfloat16', 'float32', 'float64', 'complex64', 'complex128'];

type Narrowest<Set, Order = NarrowestFirst> = Order extends [infer First extends Dtype, ...infer Rest]
  ? First extends Set
    ? First
    : Narrowest<Set, Rest>
  : never;

export type Promoted<A extends Dtype, B extends Dtype> = A extends unknown
  ? B extends unknown
    ? Narrowest<Wider[A] & Wider[B]>
    : never
  : never;

/** The dtype that an operand has on its own. */
export type Own<X> = X extends { readonly [Symbol.toStringTag]: infer Class extends keyof DtypeByClass }
  ? DtypeByClass[Class]
  : X extends { readonly dtype: infer D } | { readonly type: infer D }
    ? D extends Dtype
      ? D
      : Dtype
    : X extends ReadonlyNested<number>
      ? 'float64'
      : X extends ReadonlyNested<bigint>
        ? 'int64'
        : X extends ReadonlyNested<boolean>
          ? 'bool'
          : Dtype;

type Plain = ReadonlyNested<number> | ReadonlyNested<bigint>;

/** A plain value adapts to the other operand, except that beside bools it gives `BesideBool`. */
type Adapted<D extends Dtype, BesideBool extends Dtype> = D extends 'bool' ? BesideBool : D;

type Meeting<X, Y, BesideBool extends Dtype> = X extends Plain
  ? Y extends Plain
    ? Promoted<Own<X>, Own<Y>>
    : Adapted<Own<Y>, BesideBool>
  : Y extends Plain
    ? Adapted<Own<X>, BesideBool>
    : Promoted<Own<X>, Own<Y>>;

type AsFloat<D extends Dtype> = D extends Float | Complex
  ? D
  : D extends 'bool' | 'int8' | 'uint8' | 'int16' | 'uint16'
    ? 'float32'
    : 'float64';

/** The `dtype` option if there is one. */
export type Chosen<Option extends Dtype, Otherwise extends Dtype> = [Option] extends [never] ? Otherwise : Option;

export type Common<X, Y, Option extends Dtype> = Chosen<Option, Meeting<X, Y, Own<Extract<X | Y, Plain>>>>;
export type Quotient<X, Y, Option extends Dtype> = Chosen<Option, AsFloat<Meeting<X, Y, 'bool'>>>;
export type Power<X, Y, Option extends Dtype> = Exclude<Quotient<X, Y, Option>, Complex>;
export type Computed<D extends Dtype> = D extends Half ? 'float32' : D;
export type Real<D extends Dtype> = D extends 'complex64' ? 'float32' : D extends 'complex128' ? 'float64' : D;

type Strided = { readonly strides: object } | { readonly stride: object } | { readonly offset: number };

/** A strided `out` is itself what a call returns. */
export type Result<D extends Dtype, Out> = [Out] extends [never] ? Tensor<D> : Out extends Strided ? Out : Tensor<D>;

export {};
