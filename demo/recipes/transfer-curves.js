// Convert RGBA pixels between encoded values and linear light. No curve touches alpha.
import { fileURLToPath } from 'node:url';
import {
  add,
  cast,
  clamp,
  div,
  fuse,
  lessEqual,
  maximum,
  mul,
  pow,
  reshape,
  slice,
  sub,
  tensor,
  where,
} from 'lanewise';

/** @import { Tensor } from 'lanewise' */

const IS_COLOUR = [true, true, true, false];

// The constants of SMPTE ST 2084.
const PQ = { m1: 2610 / 16384, m2: 2523 / 32, c1: 107 / 128, c2: 2413 / 128, c3: 299 / 16, peakNits: 10000 };

/** Decodes the RGBA bytes of an ImageData to float32 light from 0 to 1, of shape [pixels, 4]. Alpha is only rescaled. */
export const srgbToLinear = fuse((/** @type {Uint8Array | Uint8ClampedArray} */ bytes) => {
  const rgba = div(reshape(bytes, [-1, 4]), 255);
  const curve = pow(div(add(rgba, 0.055), 1.055), 2.4);
  const light = where(lessEqual(rgba, 0.04045), div(rgba, 12.92), curve);
  return where(IS_COLOUR, light, rgba);
});

/** Encodes linear RGBA, of shape [..., 4], as sRGB bytes. Values outside 0 to 1 saturate. */
export const linearToSrgb = fuse((/** @type {Tensor} */ rgba) => {
  const curve = sub(mul(pow(rgba, 1 / 2.4), 1.055), 0.055);
  const encoded = where(lessEqual(rgba, 0.0031308), mul(rgba, 12.92), curve);
  return cast(mul(where(IS_COLOUR, encoded, rgba), 255), 'uint8', { rounding: 'nearest' });
});

/** Decodes a float16 PQ (HDR10) image of shape [height, width, 4] to nits, in place. Alpha keeps its bits. */
export const decodePq = fuse((/** @type {Tensor} */ image) => {
  const rgb = slice(image, null, null, [0, 3]);
  // Both subtractions cancel most of their digits, so work in float64 and round once at the end.
  const root = pow(clamp(cast(rgb, 'float64'), 0, 1), 1 / PQ.m2);
  const ratio = div(maximum(sub(root, PQ.c1), 0), sub(PQ.c2, mul(root, PQ.c3)));
  cast(mul(pow(ratio, 1 / PQ.m1), PQ.peakNits), image.dtype, { out: rgb });
  return image;
});

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const pixel = Uint8ClampedArray.of(10, 128, 255, 51);
  const linear = srgbToLinear(pixel);
  console.log('sRGB:', [...pixel]);
  console.log('linear:', linear.toArray());
  console.log('sRGB again:', linearToSrgb(linear).toArray());

  const hdrPixel = tensor([0.25, 0.5, 1, 0.75], { dtype: 'float16', shape: [1, 1, 4] });
  console.log('PQ:', hdrPixel.toArray());
  console.log('nits:', decodePq(hdrPixel).toArray());
}
