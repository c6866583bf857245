import type { Chosen } from './inference.cjs';
import type { Bytes, Dtype, Tensor, TensorLike, TypedArray } from './tensor.cjs';

/** A Uint8Array of an ordinary ArrayBuffer, spelled so that TypeScript before 5.7 reads it too. */
type FileBytes = ReturnType<Uint8Array['slice']>;

type ByName<T> = ReadonlyMap<string, T> | Readonly<Record<string, T>>;

/** A tensor of a dtype that lanewise lacks, as the file has it. */
export interface RawTensor {
  /** The file's spelling, such as `F8_E4M3`. */
  dtype: string;
  /** The length of each axis. */
  shape: number[];
  /** The elements, undecoded. */
  bytes: Uint8Array;
}

/** What a safetensors file holds. */
export interface Safetensors {
  /** By name, in the order of their data in the file. */
  tensors: Map<string, Tensor>;
  /** Empty if the file has none. */
  metadata: Record<string, string>;
  /** The tensors of dtypes that lanewise lacks, such as FP8. `writeSafetensors` takes them back. */
  unsupported: Map<string, RawTensor>;
}

/**
 * Reads a safetensors file. Its tensors are views of `bytes`; only misaligned ones are copied.
 * @param bytes The whole file.
 * @throws RangeError if it is truncated or inconsistent.
 */
export function readSafetensors(bytes: Bytes): Safetensors;

/**
 * Writes a safetensors file, with every tensor aligned so that it can be read without a copy.
 * @param tensors By name. The format has no complex128.
 * @returns The whole file.
 */
export function writeSafetensors(
  tensors: ByName<TensorLike | TypedArray | RawTensor>,
  metadata?: ByName<string>,
): FileBytes;

/**
 * Reads a NumPy .npy file. The tensor is a view of `bytes`, unless they are misaligned, big-endian or in Fortran order.
 * @param bytes The whole file.
 * @throws RangeError if it is truncated or inconsistent, and TypeError if lanewise lacks its dtype.
 */
export function readNpy<D extends Dtype = never>(
  bytes: Bytes,
  options?: {
    /** What a file of raw elements holds: bfloat16 is saved as `<V2`. For any other file, the file's own dtype. */
    dtype?: D;
  },
): Tensor<Chosen<NoInfer<D>, Dtype>>;

/**
 * Writes a NumPy .npy file: version 1.0, little-endian and row-major. bfloat16 is saved as `<V2`.
 * @returns The whole file.
 */
export function writeNpy(tensor: TensorLike | TypedArray): FileBytes;

export {};
