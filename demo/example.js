// A first look at lanewise: `make example`.
import { cast, div, fuse, mul, pow, reshape, slice } from 'lanewise';

/** @import { Tensor } from 'lanewise' */

// The six operations run together, block by block, and write straight back into the pixels.
const expose = fuse((/** @type {Tensor} */ rgb, /** @type {number} */ gain) => {
  const light = mul(pow(div(rgb, 255), 2.2), gain);
  cast(mul(pow(light, 1 / 2.2), 255), 'uint8', { rounding: 'nearest', out: rgb });
});

// RGBA bytes, as in a canvas's ImageData: sky, leaf and skin.
const bytes = Uint8ClampedArray.of(98, 122, 157, 255, 87, 108, 67, 128, 194, 150, 130, 64);
const pixels = reshape(bytes, [-1, 4]);
const listPixels = () => /** @type {number[][]} */ (pixels.toArray()).map((pixel) => pixel.join(', '));

const before = listPixels();
expose(slice(pixels, null, [0, 3]), 2); // A view without alpha.

console.log('RGBA pixels, with twice the light:');
listPixels().forEach((after, i) => console.log(`  ${before[i].padEnd(17)} → ${after}`));
