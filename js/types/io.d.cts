import type { Chosen } from './inference.cjs';
import type { Bytes, Dtype, Narrowable, Tensor, TensorLike, TypedArray } from './tensor.cjs';

/** A Uint8Array of an ordinary ArrayBuffer, spelled so that TypeScript before 5.7 reads it too. */
type FileBytes = ReturnType<Uint8Array['slice']>;

type ByName<T> = ReadonlyMap<string, T> | Readonly<Record<string, T>>;

/** A tensor as the file has it. */
export interface RawTensor {
  /** The file's spelling, such as `F8_E8M0`. */
  dtype: string;
  /** The length of each axis. */
  shape: number[];
  /** The elements, undecoded. */
  bytes: Uint8Array;
}

/** What a safetensors file holds. */
export interface Safetensors {
  /** By name, in the order of their data in the file. */
  tensors: Map<string, Narrowable>;
  /** Empty if the file has none. */
  metadata: Record<string, string>;
  /** The tensors of dtypes that lanewise lacks. `writeSafetensors` takes them back. */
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

/** What the header of a safetensors file says of a tensor. */
export interface Entry {
  /** A dtype of lanewise, or the file's spelling of one that lanewise lacks, such as `F8_E8M0`. */
  dtype: string;
  /** The length of each axis. */
  shape: number[];
}

interface BlobLike {
  readonly size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

interface FileHandleLike {
  readonly fd: number;
  stat(): Promise<{ size: number }>;
  read(buffer: Uint8Array, offset: number, length: number, position: number): Promise<{ bytesRead: number }>;
}

/** A file that is read in ranges, as over HTTP. */
export interface RangeReader {
  /** Of the whole file, in bytes. */
  readonly size: number;
  /** Gives exactly `length` bytes. A tensor is a view of them, unless they are misaligned. */
  read(offset: number, length: number): Bytes | PromiseLike<Bytes>;
}

/** A safetensors file whose header has been read. */
export interface SafetensorsFile {
  /** By name, in the order of their data in the file. */
  entries: Map<string, Entry>;
  /** Empty if the file has none. */
  metadata: Record<string, string>;
  /**
   * Reads one tensor. A dtype that lanewise lacks gives a RawTensor: say so with `read<RawTensor>(name)`.
   * @throws RangeError if there is no such tensor, or the file has changed size.
   */
  read<T extends Tensor | RawTensor = Narrowable>(name: string): Promise<NoInfer<T>>;
}

/**
 * Reads the header of a safetensors file of any size, so that its tensors can be read one by one.
 * @param source A Blob or File, a Node FileHandle, which stays yours to close, or a reader of ranges.
 * @throws RangeError if the file is truncated or inconsistent.
 */
export function openSafetensors(source: BlobLike | FileHandleLike | RangeReader): Promise<SafetensorsFile>;

type Loaded = TensorLike | TypedArray | RawTensor;

/**
 * Writes a safetensors file of any size in chunks, with one tensor in memory at a time. It can be iterated once.
 * @param entries The dtype and shape of each tensor, by name.
 * @param load Is called once for each tensor, the widest dtypes first. It may reuse its memory from call to call.
 */
export function streamSafetensors(
  entries: ByName<{ readonly dtype: string; readonly shape: ArrayLike<number> }>,
  load: (name: string) => Loaded | PromiseLike<Loaded>,
  metadata?: ByName<string>,
): AsyncIterableIterator<FileBytes>;

/**
 * Reads a NumPy .npy file. The tensor is a view of `bytes`, unless they are misaligned, big-endian or in Fortran order.
 * @param bytes The whole file.
 * @throws RangeError if it is truncated or inconsistent, and TypeError if lanewise lacks its dtype.
 */
export function readNpy(bytes: Bytes, options?: { dtype?: undefined }): Narrowable;

/** Reads a NumPy .npy file whose dtype is known, or that holds raw elements. */
export function readNpy<D extends Dtype = never>(
  bytes: Bytes,
  options?: {
    /** What a file of raw elements holds: bfloat16 and float8 are saved so. For any other file, the file's own dtype. */
    dtype?: D;
  },
): Tensor<Chosen<NoInfer<D>, Dtype>>;

/**
 * Writes a NumPy .npy file: version 1.0, little-endian and row-major. bfloat16 and float8 are saved as raw bytes.
 * @returns The whole file.
 */
export function writeNpy(tensor: TensorLike | TypedArray): FileBytes;

/** What a .npz file holds. */
export interface Npz {
  /** By name, in the order in which they were saved. */
  tensors: Map<string, Narrowable>;
  /** The members that are no tensor, such as strings and pickles, each with the reason. */
  unsupported: Map<string, string>;
}

/**
 * Reads what NumPy's `savez` and `savez_compressed` write.
 * @param bytes The whole file.
 * @throws RangeError if it is truncated or inconsistent, if a CRC is wrong, or if `dtypes` names no member.
 */
export function readNpz(
  bytes: Bytes,
  options?: {
    /** What the members of raw elements hold, by name: bfloat16 and float8 are saved so. */
    dtypes?: ByName<Dtype>;
  },
): Promise<Npz>;

export {};
