// GELU as it is defined, by erf, and not by the approximation with tanh.
import { fileURLToPath } from 'node:url';
import { add, cast, computeDtype, erf, fuse, mul, tensor } from 'lanewise';

/** @import { Tensor } from 'lanewise' */

/** x times the normal distribution's share below x. Halves are computed in float32, and rounded once at the end. */
export const gelu = fuse((/** @type {Tensor} */ x) => {
  const wide = cast(x, computeDtype(x.dtype));
  const share = mul(add(erf(mul(wide, Math.SQRT1_2)), 1), 0.5);
  return cast(mul(wide, share), x.dtype);
});

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const x = tensor([-3, -1, 0, 1, 3], { dtype: 'float32' });
  console.log('x:', x.toArray());
  console.log('GELU:', gelu(x).toArray());
}
