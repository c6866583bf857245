// What calls take and give.

interface StorageByDtype {
  bool: Uint8Array;
  int8: Int8Array;
  int16: Int16Array;
  int32: Int32Array;
  int64: BigInt64Array;
  uint8: Uint8Array;
  uint16: Uint16Array;
  uint32: Uint32Array;
  uint64: BigUint64Array;
  float16: Uint16Array;
  bfloat16: Uint16Array;
  float32: Float32Array;
  float64: Float64Array;
  complex64: Float32Array;
  complex128: Float64Array;
  float8_e4m3fn: Uint8Array;
  float8_e5m2: Uint8Array;
}

// Before 5.7 typed arrays take no type argument. These then have no constructor, and the plain array serves.
interface OfAnyBuffer {
  // @ts-ignore
  Int8Array: typeof Int8Array<any>;
  // @ts-ignore
  Int16Array: typeof Int16Array<any>;
  // @ts-ignore
  Int32Array: typeof Int32Array<any>;
  // @ts-ignore
  BigInt64Array: typeof BigInt64Array<any>;
  // @ts-ignore
  Uint8Array: typeof Uint8Array<any>;
  // @ts-ignore
  Uint8ClampedArray: typeof Uint8ClampedArray<any>;
  // @ts-ignore
  Uint16Array: typeof Uint16Array<any>;
  // @ts-ignore
  Uint32Array: typeof Uint32Array<any>;
  // @ts-ignore
  BigUint64Array: typeof BigUint64Array<any>;
  // @ts-ignore
  Float32Array: typeof Float32Array<any>;
  // @ts-ignore
  Float64Array: typeof Float64Array<any>;
}

/** Web APIs accept these as arrays of an ordinary ArrayBuffer, and a variable that holds one can be given any other. */
type Unshared<Data extends TypedArray & { [Symbol.toStringTag]: keyof OfAnyBuffer }> =
  OfAnyBuffer[Data[typeof Symbol.toStringTag]] extends new (...args: any) => infer OfAny ? OfAny : Data;

type UnsharedByDtype = { [D in Dtype]: Unshared<StorageByDtype[D]> };

type DataIn<D extends Dtype, Memory> = [Memory & 'shared'] extends [never]
  ? Memory extends 'canvas'
    ? Unshared<Uint8ClampedArray>
    : UnsharedByDtype[D]
  : DataOf<D>;

/** The name of any element type, float8 included. */
export type Dtype = keyof StorageByDtype;

/** The dtypes that are only stored. To compute with them, pass the `dtype` option. */
export type Float8 = 'float8_e4m3fn' | 'float8_e5m2';

/** The name of an element type that operations compute in. */
export type Computable = Exclude<Dtype, Float8>;

/** The typed array that stores a dtype. Halves and float8 are raw bits, and complex numbers are interleaved re, im. */
export type DataOf<D extends Dtype> = StorageByDtype[D];

export type Signed = 'int8' | 'int16' | 'int32' | 'int64';
export type Half = 'float16' | 'bfloat16';
export type Float = Half | 'float32' | 'float64';
export type Complex = 'complex64' | 'complex128';

type ElementOf<D extends Dtype> = D extends 'bool'
  ? boolean
  : D extends 'int64' | 'uint64'
    ? bigint
    : D extends Complex
      ? [re: number, im: number]
      : number;

type Nested<T> = T | Nested<T>[];
export type ReadonlyNested<T> = T | readonly ReadonlyNested<T>[];

/**
 * An array of one dtype. It is garbage-collected: there is nothing to dispose of.
 * @typeParam Memory `'unshared'` where `data` is known not to lie in a SharedArrayBuffer, as in a fresh result, and
 * `'canvas'` where it is a Uint8ClampedArray. The default is `any`, so that one variable can hold tensors of each kind.
 * @typeParam Layout `'view'` where it is known to be one; see `TensorView`.
 */
export interface Tensor<D extends Dtype = Dtype, out Memory = any, out Layout = any> {
  /** The elements in row-major order: halves and float8 as bits, complex as re, im. A view in another order throws. */
  readonly data: DataIn<D, Memory>;
  /** The length of each axis; `[]` for a single value. */
  readonly shape: number[];
  /** The type of the elements. */
  readonly dtype: Memory extends 'unshared' | 'canvas' ? D : never;
  /** The number of elements. */
  readonly size: number;
  /** Of a view: the span of memory that it reaches, which `strides` and `offset` count in. */
  readonly storage: Layout extends 'view' ? DataIn<D, Memory> : undefined;
  /** Of a view: the step along each axis, in elements. */
  readonly strides: Layout extends 'view' ? number[] : undefined;
  /** Of a view: where the first element is in `storage`, in elements. */
  readonly offset: Layout extends 'view' ? number : undefined;
  /** The values as nested arrays: halves decoded, 64-bit integers as bigint, complex as `[re, im]`. */
  toArray(): Nested<ElementOf<D>>;
  /** The one value of a tensor of size 1, decoded as by `toArray`. Any other size is a TypeError. */
  item(): ElementOf<D>;
  /** `item()`, for JavaScript's arithmetic and comparisons. A complex value is a TypeError. */
  valueOf(): ElementOf<Exclude<D, Complex>>;
  /** The value of a tensor of size 1, and otherwise what `console.log` prints in Node. */
  toString(): string;
  /** The values in row-major order, decoded as by `toArray`. */
  [Symbol.iterator](): IterableIterator<ElementOf<D>>;
}

/** A tensor in a new ArrayBuffer. */
export type Fresh<D extends Dtype> = Tensor<D, 'unshared'>;

/**
 * A tensor whose `data` a test of its `dtype` narrows. The last member has no dtype, so every test drops it; it is
 * there so that a plain `Tensor` can still be assigned to a variable of this type.
 */
export type Narrowable<D extends Dtype = Dtype> = { [One in D]: Tensor<One> }[D] | Tensor<D, string>;

/** Elements of another tensor, in that tensor's memory. A variable that holds a view can be given a result next. */
export type TensorView<D extends Dtype = Dtype, Memory = any> = Tensor<D, Memory, 'view'>;

export interface DtypeByClass {
  Int8Array: 'int8';
  Int16Array: 'int16';
  Int32Array: 'int32';
  BigInt64Array: 'int64';
  Uint8Array: 'uint8';
  Uint8ClampedArray: 'uint8';
  Uint16Array: 'uint16';
  Uint32Array: 'uint32';
  BigUint64Array: 'uint64';
  Float16Array: 'float16';
  Float32Array: 'float32';
  Float64Array: 'float64';
}

/** Any typed array. It is known by its tag, so that Float16Array needs no particular `lib` setting. */
export interface TypedArray {
  readonly [Symbol.toStringTag]: keyof DtypeByClass;
  readonly length: number;
}

/** stdlib's DataType, whose string is its name. */
interface DtypeObject {
  readonly byteLength: number;
  toString(): string;
}

/** A tensor, or another library's tensor or strided view. `strides` and `offset` count elements. */
export type TensorLike = {
  readonly data: object;
  readonly strides?: ArrayLike<number> | undefined;
  /** A method, as transformers.js has, is ignored. */
  readonly stride?: ArrayLike<number> | (() => unknown);
  readonly offset?: number | undefined;
} & ({ readonly shape: ArrayLike<number> } | { readonly dims: ArrayLike<number> }) &
  ({ readonly dtype: string | DtypeObject } | { readonly type: string });

/** A tensor, a typed array (rank 1), another library's tensor, a plain value, or nested arrays of plain values. */
export type Operand = TensorLike | TypedArray | ReadonlyNested<number | bigint | boolean>;

export type Bytes = ArrayBuffer | SharedArrayBuffer | ArrayBufferView;

export {};
