// Palettes, by a million bytes.
import { between, N, whole, zeros } from './operands.js';

const LOOPS = {
  1: () => (out, palette, pixels) => {
    for (let i = 0; i < pixels.length; i++) out[i] = palette[pixels[i]];
  },
  3: () => (out, palette, pixels) => {
    for (let i = 0, at = 0; i < pixels.length; i++, at += 3) {
      const entry = 3 * pixels[i];
      out[at] = palette[entry];
      out[at + 1] = palette[entry + 1];
      out[at + 2] = palette[entry + 2];
    }
  },
  // The best loop moves a pixel as one word.
  4: () => (out, palette, pixels) => {
    const [words, entries] = [out, palette].map(({ buffer }) => new Uint32Array(buffer));
    for (let i = 0; i < pixels.length; i++) words[i] = entries[pixels[i]];
  },
};

const palette = (name, entries, row, dtype) => ({
  name: `take, ${name}`,
  inputs: [between(0, 255)([entries, ...row], dtype), whole(0, entries - 1)([N], 'uint8')],
  out: zeros([N, ...row], dtype),
  lanewise:
    ({ take }) =>
    (table, pixels, out) =>
      take(table, pixels, { axis: 0, out }),
  loop: LOOPS[row[0] ?? 1],
  onnx: (node, table, pixels) => node('Gather', [table, node('Cast', [pixels], { to: 6 })]),
});

export const PICKS = [
  palette('256 float32 by bytes', 256, [], 'float32'),
  palette('256 RGB colours by bytes', 256, [3], 'uint8'),
  palette('256 RGBA colours by bytes', 256, [4], 'uint8'),
  palette('21 RGBA colours by bytes', 21, [4], 'uint8'),
];
