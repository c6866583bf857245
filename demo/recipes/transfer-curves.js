// Convert RGBA pixels between encoded values and linear light. The curves skip alpha through a strided view.
import { fileURLToPath } from 'node:url';
import { add, cast, div, lessEqual, maximum, minimum, mul, pow, sub, tensor, where } from 'lanewise';

/** @typedef {ReturnType<typeof tensor>} Tensor */

// The constants of SMPTE ST 2084.
const PQ = { m1: 2610 / 16384, m2: 2523 / 32, c1: 107 / 128, c2: 2413 / 128, c3: 299 / 16, peakNits: 10000 };

/**
 * The colour channels of interleaved RGBA pixels, without a copy.
 * @param {Tensor} rgba
 */
function rgbOf({ data, dtype, size }) {
  return { data, dtype, shape: [size / 4, 3], strides: [4, 1], offset: 0 };
}

/**
 * Decodes sRGB bytes to float32 linear light from 0 to 1. Alpha is only rescaled to that range.
 * @param {Uint8Array | Uint8ClampedArray} bytes RGBA, as in `ImageData.data`.
 */
export function srgbToLinear(bytes) {
  const rgba = div(bytes, 255);
  const rgb = rgbOf(rgba);
  const curve = pow(div(add(rgb, 0.055), 1.055), 2.4);
  where(lessEqual(rgb, 0.04045), div(rgb, 12.92), curve, { out: rgb });
  return rgba;
}

/**
 * Encodes linear light as sRGB bytes. Values outside 0 to 1 saturate.
 * @param {Tensor} linear RGBA.
 */
export function linearToSrgb(linear) {
  const rgba = mul(linear, 255);
  const rgb = rgbOf(linear);
  const curve = sub(mul(pow(rgb, 1 / 2.4), 1.055), 0.055);
  const encoded = where(lessEqual(rgb, 0.0031308), mul(rgb, 12.92), curve);
  mul(encoded, 255, { out: rgbOf(rgba) });
  return cast(rgba, 'uint8', { rounding: 'nearest' });
}

/**
 * Decodes a PQ (HDR10) image to nits, in place. Alpha keeps its bits.
 * @param {Tensor} image float16 RGBA.
 */
export function decodePq(image) {
  const rgb = rgbOf(image);
  // Both subtractions cancel most of their digits, so work in float64 and round once at the end.
  const signal = minimum(maximum(cast(rgb, 'float64'), 0), 1);
  const root = pow(signal, 1 / PQ.m2);
  const ratio = div(maximum(sub(root, PQ.c1), 0), sub(PQ.c2, mul(root, PQ.c3)));
  cast(mul(pow(ratio, 1 / PQ.m1), PQ.peakNits), image.dtype, { out: rgb });
  return image;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const pixel = Uint8ClampedArray.of(10, 128, 255, 51);
  const linear = srgbToLinear(pixel);
  console.log('sRGB:', [...pixel]);
  console.log('linear:', linear.toArray());
  console.log('sRGB again:', linearToSrgb(linear).toArray());

  const hdrPixel = tensor([0.25, 0.5, 1, 0.75], { dtype: 'float16' });
  console.log('PQ:', hdrPixel.toArray());
  console.log('nits:', decodePq(hdrPixel).toArray());
}
