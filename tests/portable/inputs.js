// Fixed inputs. They are made by integer arithmetic and the four exact operations, on which all engines agree.
import { cast, fromBytes } from 'lanewise';
import { seeded } from '../reference/random.js';
import { bytesPerElement } from './dtypes.js';

const EDGES = [0, -0, 1, -1, 2, -2, 0.5, 3, 255, 65504, 1e-7, 1e-40, 5e-324, 3e38, 1e308, Infinity, -Infinity, NaN];

export function inputsFrom(seed) {
  const random = seeded(seed);
  function values(dtype, length, next) {
    const doubles = new Float64Array(length);
    for (let i = 0; i < length; i++) doubles[i] = next();
    return cast(doubles, dtype);
  }
  return {
    anyBits: (dtype, length) => fromBytes(random.bytes(length * bytesPerElement(dtype)), { dtype }),
    edges: (dtype, length) => values(dtype, length, () => random.pick(EDGES)),
    between: (dtype, length, low, high) =>
      values(dtype, length, () => low + ((high - low) * random.word()) / 0xffffffff),
  };
}
