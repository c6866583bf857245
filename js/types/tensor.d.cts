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
}

/** The name of an element type. */
export type Dtype = keyof StorageByDtype;

/** The typed array that stores a dtype. Halves are raw bits, and complex numbers are interleaved re, im. */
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

/** A row-major array of one dtype. It is garbage-collected: there is nothing to dispose of. */
export interface Tensor<D extends Dtype = Dtype> {
  /** The elements. Halves are raw bits, and complex numbers are interleaved re, im. */
  readonly data: DataOf<D>;
  /** The length of each axis; `[]` for a single value. */
  readonly shape: number[];
  /** The type of the elements. */
  readonly dtype: D;
  /** The number of elements. */
  readonly size: number;
  /** The values as nested arrays: halves decoded, 64-bit integers as bigint, complex as `[re, im]`. */
  toArray(): Nested<ElementOf<D>>;
}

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

/** A tensor, or another library's tensor or strided view. `strides` and `offset` count elements. */
export type TensorLike = {
  readonly data: object;
  readonly strides?: ArrayLike<number>;
  readonly stride?: ArrayLike<number>;
  readonly offset?: number;
} & ({ readonly shape: ArrayLike<number> } | { readonly dims: ArrayLike<number> }) &
  ({ readonly dtype: string } | { readonly type: string });

/** A tensor, a typed array (rank 1), another library's tensor, a plain value, or nested arrays of plain values. */
export type Operand = TensorLike | TypedArray | ReadonlyNested<number | bigint | boolean>;

export type Bytes = ArrayBuffer | SharedArrayBuffer | ArrayBufferView;

export {};
