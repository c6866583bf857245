// The two ends of a vision model: pad a picture to its square input, and read a mask and boxes from its output.
import { fileURLToPath } from 'node:url';
import {
  add,
  argmax,
  clamp,
  compress,
  concat,
  div,
  fuse,
  greater,
  max,
  mul,
  pad,
  reshape,
  slice,
  sub,
  take,
  tensor,
  transpose,
} from 'lanewise';

/**
 * @import { Tensor } from 'lanewise'
 * @typedef {{ width: number, height: number }} Size
 */

const GREY = 114 / 255;

/** float32 planes from 0 to 1, of shape [1, 3, side, side]. The picture is at the top left, so positions stay the same. */
export const toInput = fuse(
  /**
   * @param {Size & { data: Uint8ClampedArray }} picture An ImageData.
   * @param {number} side
   */
  ({ data, width, height }, side) => {
    if (width > side || height > side)
      throw new RangeError(`toInput: the picture is ${width}×${height}; draw it at most ${side}×${side} first`);
    const rgb = slice(reshape(data, [1, height, width, 4]), null, null, null, [0, 3]);
    const planes = div(transpose(rgb, [0, 3, 1, 2]), 255);
    const after = [0, 0, side - height, side - width].map((count) => [0, count]);
    return pad(planes, after, { value: GREY });
  },
);

/**
 * The colour of each pixel's best class, as the bytes of an ImageData of the picture's size.
 * @param {Tensor} scores Of shape [1, classes, side, side].
 * @param {Size} picture
 * @param {Tensor<'uint8'>} palette RGBA, of shape [classes, 4].
 */
export function toMask(scores, { width, height }, palette) {
  const classes = argmax(slice(scores, 0, null, [0, height], [0, width]), { axis: 0 });
  const bytes = new Uint8ClampedArray(4 * width * height);
  take(palette, classes, { axis: 0, out: bytes });
  return bytes;
}

/**
 * The candidates whose best score is over the threshold. `corners` is [count, 4]: left, top, right and bottom, within
 * the picture. Boxes that overlap are all kept.
 * @param {Tensor} output Of shape [1, 4 + classes, candidates]: centre x and y, width, height, and each class's score.
 * @param {Size} picture
 * @param {number} threshold
 */
export function toBoxes(output, { width, height }, threshold) {
  const isFound = greater(max(slice(output, 0, [4]), { axis: 0 }), threshold);
  const found = transpose(compress(isFound, slice(output, 0), { axis: 1 }));
  const [centres, sizes, scores] = [slice(found, null, [0, 2]), slice(found, null, [2, 4]), slice(found, null, [4])];
  const reach = mul(sizes, 0.5);
  const corners = concat([sub(centres, reach), add(centres, reach)], { axis: 1 });
  return {
    corners: clamp(corners, 0, [width, height, width, height]),
    scores: max(scores, { axis: 1 }),
    classes: argmax(scores, { axis: 1 }),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const picture = { width: 2, height: 1, data: Uint8ClampedArray.of(255, 0, 0, 255, 0, 0, 255, 255) };
  const input = toInput(picture, 2);
  console.log('input:', slice(input, 0).toArray());

  // In place of a model, a pixel's class is its brightest channel.
  const palette = tensor([200, 0, 0, 128, 0, 200, 0, 128, 0, 0, 200, 128], { dtype: 'uint8', shape: [3, 4] });
  console.log('mask:', toMask(input, picture, palette));

  const output = tensor([50, 10, 40, 10, 20, 4, 100, 4, 0.25, 0.125, 0.75, 0], { dtype: 'float32', shape: [1, 6, 2] });
  const { corners, scores, classes } = toBoxes(output, { width: 640, height: 480 }, 0.5);
  console.log('boxes:', corners.toArray(), 'scores:', scores.toArray(), 'classes:', classes.toArray());
}
