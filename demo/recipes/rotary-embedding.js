// Rotary position embedding: each pair of a query's or a key's features is turned by an angle that grows with the
// token's position. Feature i is paired with feature i + width / 2.
import { fileURLToPath } from 'node:url';
import { add, arange, cast, cos, div, fuse, mul, pow, reshape, sin, slice, tensor } from 'lanewise';

/** @import { Tensor } from 'lanewise' */

/**
 * float32 tables of shape [tokens, width / 2]. The angles are float64, since float32 would be up to 0.03 radians off at
 * position 1,000,000.
 * @param {ArrayLike<number>} positions
 * @param {number} width
 */
export function rotaryTables(positions, width, base = 10_000) {
  if (width % 2 !== 0)
    throw new RangeError(`rotaryTables: width is ${width}; features turn in pairs, so it must be even`);
  const exponents = div(arange(width / 2), -width / 2);
  const angles = mul(reshape(Float64Array.from(positions), [-1, 1]), pow(base, exponents));
  return { cosines: cast(cos(angles), 'float32'), sines: cast(sin(angles), 'float32') };
}

const SIGNS = tensor([[-1], [1]], { dtype: 'float32' });

/** `x` is [..., tokens, width]. The result has its shape and dtype. */
export const rotate = fuse((/** @type {Tensor} */ x, /** @type {Tensor} */ cosines, /** @type {Tensor} */ sines) => {
  const [tokens, width] = x.shape.slice(-2);
  const halves = reshape(x, [-1, tokens, 2, width / 2]);
  const partners = slice(halves, null, null, [null, null, -1]);
  const forBoth = (/** @type {Tensor} */ table) => reshape(table, [tokens, 1, width / 2]);
  const turned = add(mul(halves, forBoth(cosines)), mul(partners, mul(forBoth(sines), SIGNS)));
  return reshape(cast(turned, x.dtype), x.shape);
});

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { cosines, sines } = rotaryTables([0, 1, 1_000_000], 4);
  const queries = tensor(new Float32Array(12).fill(1), { shape: [3, 4] });
  console.log('at positions 0, 1 and 1,000,000:', rotate(queries, cosines, sines).toArray());
}
