// The dtype of a result, worked out from the types of the arguments. Where they do not tell, it is a union.
import type {
  Complex,
  Computable,
  DataOf,
  Dtype,
  DtypeByClass,
  Float,
  Float8,
  Fresh,
  Half,
  ReadonlyNested,
  Signed,
  Tensor,
  TypedArray,
} from './tensor.cjs';

type FromFloat64 = 'float64' | 'complex128';
type FromFloat32 = 'float32' | 'complex64' | FromFloat64;

/** The dtypes that each one can be promoted to. */
interface Wider {
  bool: Computable;
  int8: Signed | Float | Complex;
  int16: 'int16' | 'int32' | 'int64' | FromFloat32;
  int32: 'int32' | 'int64' | FromFloat64;
  int64: 'int64' | FromFloat64;
  uint8: Exclude<Computable, 'bool' | 'int8'>;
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

type Narrowest<Set, Order = NarrowestFirst> = Order extends [infer First extends Computable, ...infer Rest]
  ? First extends Set
    ? First
    : Narrowest<Set, Rest>
  : never;

export type Promoted<A extends Computable, B extends Computable> = A extends unknown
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
    ? D extends Computable | Also
      ? D
      : D extends Refused | Float8
        ? never
        : Computable | Also
    : X extends ReadonlyNested<number>
      ? 'float64'
      : X extends ReadonlyNested<bigint>
        ? 'int64'
        : X extends ReadonlyNested<boolean>
          ? 'bool'
          : Computable | Also;

type Numbers = ReadonlyNested<number>;
type Plain = Numbers | ReadonlyNested<bigint>;

type Clamped = { readonly [Symbol.toStringTag]: 'Uint8ClampedArray' };
type Canvas = Clamped | { readonly data: Clamped };

type BoolAs<D extends Computable, Instead extends Computable> = D extends 'bool' ? Instead : D;

/** A plain value adapts to the other operand, except that beside bools it gives `BesideBool`. */
type Meeting<X, Y, BesideBool extends Computable> = X extends Plain
  ? Y extends Plain
    ? Promoted<Own<X>, Own<Y>>
    : BoolAs<Own<Y>, BesideBool>
  : Y extends Plain
    ? BoolAs<Own<X>, BesideBool>
    : Promoted<Own<X>, Own<Y>>;

type AsFloat<D extends Computable> = D extends Float | Complex
  ? D
  : D extends 'bool' | 'int8' | 'uint8' | 'int16' | 'uint16'
    ? 'float32'
    : 'float64';

/** Bytes become float32 if one of `Operands` is a canvas array, and narrow integers widen if there are `Wideners`. */
type Roomy<D extends Computable, Operands, Wideners> = D extends Float | Complex | 'int64' | 'uint64'
  ? D
  : [D, [Extract<Operands, Canvas>] extends [never] ? false : true] extends ['uint8', true]
    ? 'float32'
    : [Wideners] extends [never]
      ? D
      : Promoted<D, 'int32'>;

/** The `dtype` option if there is one. */
export type Chosen<Option extends Dtype, Otherwise extends Dtype> = [Option] extends [never] ? Otherwise : Option;

export type Common<X, Y, Option extends Computable> = Chosen<Option, Meeting<X, Y, Own<Extract<X | Y, Plain>>>>;
export type Wrapping<X, Y, Option extends Computable> = Chosen<
  Option,
  X extends unknown
    ? Y extends unknown
      ? Roomy<Common<X, Y, never>, X | Y, Extract<X | Y, readonly Numbers[]>>
      : never
    : never
>;
export type Negated<X, Option extends Computable> = Chosen<Option, X extends Canvas ? 'float32' : Own<X>>;
export type Differenced<X, Edges, Order> = X extends unknown
  ? Roomy<Own<X>, X, Order extends 0 ? never : Extract<Edges, Own<X> extends 'bool' ? Plain : Numbers>>
  : never;
export type Quotient<X, Y, Option extends Computable> = Chosen<Option, AsFloat<Meeting<X, Y, 'bool'>>>;
export type Power<X, Y, Option extends Computable> = Exclude<Quotient<X, Y, Option>, Complex>;
export type Floored<X, Y, Option extends Computable> = Chosen<
  Option,
  BoolAs<Exclude<Common<X, Y, never>, Complex>, 'int8'>
>;
export type Inexact<X, Option extends Computable> = Chosen<Option, Exclude<AsFloat<Own<X>>, Complex>>;
export type Summed<D extends Computable> = D extends Float | Complex
  ? D
  : D extends Signed | 'bool'
    ? 'int64'
    : 'uint64';
export type Averaged<D extends Computable> = D extends Float | Complex ? D : 'float64';
export type Computed<D extends Dtype> = D extends Half | Float8 ? 'float32' : D;
export type Real<D extends Computable> = D extends 'complex64' ? 'float32' : D extends 'complex128' ? 'float64' : D;

type Unshared =
  ReadonlyNested<number | bigint | boolean> | ArrayBuffer | InArrayBuffer | { readonly data: InArrayBuffer };
type InArrayBuffer = { readonly buffer: ArrayBuffer };

/** The `Memory` of a tensor that may lie where `X` does. */
export type MemoryOf<X> = [X] extends [Unshared] ? 'unshared' : any;

/** The same for a tensor of dtype `D` that keeps the class of a canvas array. */
export type KeptMemory<X, D extends Dtype = Stored<X>> = [X, D] extends [Canvas, 'uint8'] ? 'canvas' : MemoryOf<X>;

type Strided = { readonly strides: object } | { readonly stride: Iterable<number> } | { readonly offset: number };

/** A canvas array holds its result as bytes, except that a bare one is also the storage of bools. */
type Filled<D extends Dtype, Out> = Out extends Canvas
  ? [D, Out] extends ['bool', Clamped]
    ? Tensor<'bool', MemoryOf<Out>>
    : Tensor<'uint8', 'canvas'>
  : Tensor<D, MemoryOf<Out>>;

/** A strided `out` is itself what a call returns. */
export type Result<D extends Dtype, Out> = [Out] extends [never]
  ? Fresh<D>
  : Out extends Strided
    ? Out
    : Filled<D, Out>;

type StoredIn<Class> = { [D in Dtype]: DataOf<D>[typeof Symbol.toStringTag] extends Class ? D : never }[Dtype];

/** The dtypes of the results that `Out` may be able to take. */
export type Taken<Out> = Out extends Canvas
  ? Exclude<Dtype, Complex>
  : Out extends TypedArray
    ? Stored<Out> | StoredIn<Out[typeof Symbol.toStringTag]>
    : Stored<Out>;

export {};
