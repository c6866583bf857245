// What may lie in shared memory is not passed off as unshared.
import { createArena, fromBytes, mul, slice, tensor } from 'lanewise';

const shared = new Float32Array(new SharedArrayBuffer(16));
const inArena = createArena(64, { shared: true }).alloc([4], 'float32');
const results = [mul(shared, 2, { out: shared }), mul(shared, 2, { out: inArena })] as const;

// @ts-expect-error
export const a: ArrayBuffer = results[0].data.buffer;
// @ts-expect-error
export const b: ArrayBuffer = results[1].data.buffer;
// @ts-expect-error
export const c: ArrayBuffer = inArena.data.buffer;
// @ts-expect-error
export const d: ArrayBuffer = tensor(shared).data.buffer;
// @ts-expect-error
export const e: ArrayBuffer = slice(shared, [1]).data.buffer;
// @ts-expect-error
export const f: ArrayBuffer = fromBytes(shared.buffer, { dtype: 'int8' }).data.buffer;
