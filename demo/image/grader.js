// The image lab's arithmetic: pixels ^ gamma × gain, over planes of shape [3, height, width].
import { cast, createArena, div, mul, pow } from 'lanewise';

/** @typedef {{ gamma: number[], gain: number[] }} Look One value for each of red, green and blue. */
/** @typedef {'float32' | 'float16' | 'bfloat16'} PixelDtype */
/** @typedef {ReturnType<typeof createGrader>} Grader */

// Three float tensors of up to 4 bytes an element and one of bytes, with room for their alignment.
const ARENA_BYTES_PER_ELEMENT = 13;
const ARENA_SLACK = 1024;

/** @param {ImageData} picture */
function toPlanes({ data, width, height }) {
  const area = width * height;
  const planes = new Uint8Array(3 * area);
  for (let channel = 0; channel < 3; channel++) {
    for (let pixel = 0; pixel < area; pixel++) planes[channel * area + pixel] = data[4 * pixel + channel];
  }
  return planes;
}

/**
 * Every tensor lives in one arena, so that a frame copies and allocates nothing.
 * @param {ImageData} picture
 * @param {PixelDtype} dtype
 */
export function createGrader(picture, dtype) {
  const shape = [3, picture.height, picture.width];
  const levels = toPlanes(picture);
  const arena = createArena(levels.length * ARENA_BYTES_PER_ELEMENT + ARENA_SLACK);
  const pixels = arena.alloc(shape, dtype);
  const graded = arena.alloc(shape, dtype);
  const scaled = arena.alloc(shape, 'float32');
  const bytes = arena.alloc(shape, 'uint8');
  cast(div({ data: levels, shape, dtype: 'uint8' }, 255), dtype, { out: pixels });

  return {
    picture,
    dtype,
    levels,
    graded,

    /** @param {Look} look */
    grade({ gamma, gain }) {
      pow(pixels, gamma, { axis: 0, out: graded });
      mul(graded, gain, { axis: 0, out: graded });
    },

    /**
     * Writes the graded planes as RGBA, with the picture's own alpha.
     * @param {ImageData} frame
     */
    paint(frame) {
      mul(graded, 255, { dtype: 'float32', out: scaled });
      cast(scaled, 'uint8', { rounding: 'nearest', out: bytes });
      interleave(/** @type {Uint8Array} */ (bytes.data), picture, frame);
    },
  };
}

/**
 * @param {Uint8Array} planes
 * @param {ImageData} picture
 * @param {ImageData} frame
 */
function interleave(planes, picture, frame) {
  const source = new Int32Array(picture.data.buffer);
  const target = new Int32Array(frame.data.buffer);
  const area = target.length;
  for (let pixel = 0; pixel < area; pixel++) {
    const color = planes[pixel] | (planes[area + pixel] << 8) | (planes[2 * area + pixel] << 16);
    target[pixel] = color | (source[pixel] & 0xff000000);
  }
}
