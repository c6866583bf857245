/**
 * @typedef {{ data: unknown } & ({ shape: ArrayLike<number> } | { dims: ArrayLike<number> })
 *   & ({ dtype: string } | { type: string })
 *   & { strides?: ArrayLike<number>, stride?: ArrayLike<number>, offset?: number }} TensorObject
 */

/** @typedef {ArrayBufferView | TensorObject} Writable A tensor, a typed array, or another library's tensor or view. */

export {};
