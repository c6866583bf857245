import { readFlag, readInteger, readOptions, readShape, readType } from '../arguments/options.js';
import { arenaEngines, Engine } from '../runtime/engine.js';
import { hasSharedMemory, mainEngine, sharedModule } from '../runtime/loader.js';
import { MOST_WORKERS, WORKER_BYTES } from '../runtime/memory.js';
import { formatShape } from '../tensor/describe.js';
import { checkedSize } from '../tensor/shapes.js';
import { Tensor } from '../tensor/tensor.js';

/** A 32-bit memory, less room for the module's own data and for the caller's frame. */
const MOST_BYTES = 2 ** 32 - 2 ** 22;
/** Vector loads from a tensor that starts on a cache line never straddle two. */
const CACHE_LINE = 64;
/** Spare room for alignment, so that tensors whose bytes add up to byteLength fit. */
const PADDING_BYTES = 1 << 18;

/**
 * Undefined where there is no shared memory, or no compiling the module for it.
 * @param {number} capacity
 */
function sharedEngine(capacity) {
  let module;
  try {
    module = hasSharedMemory() && sharedModule();
  } catch {
    return undefined;
  }
  // The largest arenas leave room for fewer workers' frames.
  const workers = Math.min(MOST_WORKERS, Math.floor((MOST_BYTES - capacity) / WORKER_BYTES));
  return module ? new Engine(module, { isShared: true, workers, arenaBytes: capacity + PADDING_BYTES }) : undefined;
}

/**
 * @param {number} byteLength
 * @param {unknown} [options]
 */
export function createArena(byteLength, options) {
  const capacity = readInteger('createArena', 'byteLength', byteLength, 0);
  if (capacity > MOST_BYTES) {
    throw new RangeError(`createArena: byteLength is ${capacity}; an arena holds at most ${MOST_BYTES} bytes`);
  }
  const { shared } = readOptions('createArena', options, ['shared']);
  const { module } = mainEngine();
  const engine =
    (readFlag('createArena', 'shared', shared) && sharedEngine(capacity)) ||
    new Engine(module, { arenaBytes: capacity + PADDING_BYTES });
  arenaEngines.set(engine.buffer, engine);
  let used = 0;
  let end = 0;

  return {
    /**
     * @param {readonly number[]} shape
     * @param {import('../tensor/dtypes.js').Dtype} dtype
     */
    alloc(shape, dtype) {
      const ownShape = readShape('alloc', 'shape', shape);
      const type = readType('alloc', 'dtype', dtype);
      const size = checkedSize('alloc', 'the tensor', ownShape);
      const bytes = size * type.bytes;
      const hasPadding = end - used < PADDING_BYTES / 4;
      const alignment = hasPadding ? CACHE_LINE : type.Storage.BYTES_PER_ELEMENT;
      const start = Math.ceil(end / alignment) * alignment;
      const room = Math.min(capacity - used, capacity + PADDING_BYTES - start);
      if (bytes > room) {
        throw new RangeError(
          `alloc: ${type.name} ${formatShape(ownShape)} takes ${bytes} bytes, and the arena has ${Math.max(0, room)} ` +
            `of ${capacity} left; create a larger one`,
        );
      }
      used += bytes;
      end = start + bytes;
      const data = new type.Storage(engine.buffer, engine.arenaStart + start, size * type.parts);
      return new Tensor(data, ownShape, type.name, size);
    },
  };
}
