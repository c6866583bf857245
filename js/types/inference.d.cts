// The dtype of a result, worked out from the types of the arguments. Where they do not tell, it is a union.
import type {
  AnyDtype,
  Complex,
  Dtype,
  DtypeByClass,
  Float,
  Float8,
  Fresh,
  Half,
  ReadonlyNested,
  Signed,
  Tensor,
} from './tensor.cjs';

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

/** Labels of ONNX Runtime and transformers.js that every call refuses, so that no result comes of them. */
type Refused = 'string' | 'int4' | 'uint4';

/** The dtype that an operand has on its own, where that is one to compute in. */
export type Own<X> = DtypeIn<X, never>;

/** The dtype that an operand has on its own, float8 included. */
export type Stored<X> = DtypeIn<X, Float8>;

type DtypeIn<X, Also extends Float8> = X extends {
  readonly [Symbol.toStringTag]: infer Class extends keyof DtypeByClass;
}
  ? DtypeByClass[Class]
  : X extends { readonly dtype: infer D } | { readonly type: infer D }
    ? D extends Dtype | Also
      ? D
      : D extends Refused | Float8
        ? never
        : Dtype
    : X extends ReadonlyNested<number>
      ? 'float64'
      : X extends ReadonlyNested<bigint>
        ? 'int64'
        : X extends ReadonlyNested<boolean>
          ? 'bool'
          : Dtype;

type Plain = ReadonlyNested<number> | ReadonlyNested<bigint>;

type BoolAs<D extends Dtype, Instead extends Dtype> = D extends 'bool' ? Instead : D;

/** A plain value adapts to the other operand, except that beside bools it gives `BesideBool`. */
type Meeting<X, Y, BesideBool extends Dtype> = X extends Plain
  ? Y extends Plain
    ? Promoted<Own<X>, Own<Y>>
    : BoolAs<Own<Y>, BesideBool>
  : Y extends Plain
    ? BoolAs<Own<X>, BesideBool>
    : Promoted<Own<X>, Own<Y>>;

type AsFloat<D extends Dtype> = D extends Float | Complex
  ? D
  : D extends 'bool' | 'int8' | 'uint8' | 'int16' | 'uint16'
    ? 'float32'
    : 'float64';

/** The `dtype` option if there is one. */
export type Chosen<Option extends AnyDtype, Otherwise extends AnyDtype> = [Option] extends [never] ? Otherwise : Option;

export type Common<X, Y, Option extends Dtype> = Chosen<Option, Meeting<X, Y, Own<Extract<X | Y, Plain>>>>;
export type Quotient<X, Y, Option extends Dtype> = Chosen<Option, AsFloat<Meeting<X, Y, 'bool'>>>;
export type Power<X, Y, Option extends Dtype> = Exclude<Quotient<X, Y, Option>, Complex>;
export type Floored<X, Y, Option extends Dtype> = Chosen<Option, BoolAs<Exclude<Common<X, Y, never>, Complex>, 'int8'>>;
export type Inexact<X, Option extends Dtype> = Chosen<Option, Exclude<AsFloat<Own<X>>, Complex>>;
export type Summed<D extends Dtype> = D extends Float | Complex ? D : D extends Signed | 'bool' ? 'int64' : 'uint64';
export type Averaged<D extends Dtype> = D extends Float | Complex ? D : 'float64';
export type Computed<D extends Dtype> = D extends Half ? 'float32' : D;
export type Real<D extends Dtype> = D extends 'complex64' ? 'float32' : D extends 'complex128' ? 'float64' : D;

type Unshared =
  ReadonlyNested<number | bigint | boolean> | ArrayBuffer | InArrayBuffer | { readonly data: InArrayBuffer };
type InArrayBuffer = { readonly buffer: ArrayBuffer };

/** The `Memory` of a tensor that may lie where `X` does. */
export type MemoryOf<X> = [X] extends [Unshared] ? 'unshared' : any;

type Strided = { readonly strides: object } | { readonly stride: Iterable<number> } | { readonly offset: number };

/** A strided `out` is itself what a call returns. */
export type Result<D extends AnyDtype, Out> = [Out] extends [never]
  ? Fresh<D>
  : Out extends Strided
    ? Out
    : Tensor<D, MemoryOf<Out>>;

export {};
