// Awkward layouts. `run` is timed against `base`, on the same tensors. `element(i, ...arrays)` is what `run` gives at
// the row-major index i.
import { add, cast, mul, reshape, slice, tensor, transpose } from '../../../js/dist/index.js';
import { readNpy, writeNpy } from '../../../js/dist/io.js';
import { bases, operand, random, tiled, whole, zeros } from './operands.js';

function transposes(side) {
  const matrix = tiled(bases, [side, side]);
  const across = (i) => (i % side) * side + Math.floor(i / side);
  const product = {
    against: 'contiguous',
    inputs: [matrix, matrix, zeros([side, side])],
    base: (x, y, out) => mul(x, y, { out }),
  };
  const copy = { inputs: [matrix], element: (i, x) => x[across(i)] };
  return [
    {
      ...product,
      name: 'mul, all column-major',
      run: (x, y, out) => mul(transpose(x), transpose(y), { out: transpose(out) }),
      element: (i, x, y) => x[across(i)] * y[across(i)],
    },
    {
      ...product,
      name: 'mul, one transposed operand',
      run: (x, y, out) => mul(transpose(x), y, { out }),
      element: (i, x, y) => x[across(i)] * y[i],
    },
    {
      ...copy,
      name: 'tensor of a transpose',
      against: 'a contiguous copy',
      run: (x) => tensor(transpose(x)),
      base: (x) => x.data.slice(),
    },
    {
      ...copy,
      name: 'writeNpy of a transpose',
      against: 'contiguous',
      run: (x) => writeNpy(transpose(x)),
      base: (x) => writeNpy(x),
      read: readNpy,
    },
  ];
}

function sharedSpans(side) {
  const column = (matrix, k) => slice(matrix, null, k);
  const addColumns = (matrix, target) => add(column(matrix, 0), column(matrix, 1), { out: column(target, 2) });
  const columnsOf = (name, shape) => ({
    name,
    against: 'a separate out',
    inputs: [tiled(bases, shape), zeros(shape)],
    run: (matrix) => addColumns(matrix, matrix),
    base: addColumns,
    element: (i, x) => x[i * shape[1]] + x[i * shape[1] + 1],
  });
  const rgb = (image) => slice(image, null, null, [0, 3]);
  const premultiply = (image, target) => mul(rgb(image), slice(image, null, null, [3, 4]), { out: rgb(target) });
  // An alpha of ±1 keeps repeated products from underflowing.
  const pixels = operand(() => (random() < 0.5 ? -1 : 1));
  return [
    columnsOf('two columns into a third', [side, side]),
    columnsOf('two columns into a third, rows of 4', [(side * side) / 4, 4]),
    {
      name: 'RGB × alpha in place',
      against: 'a separate out',
      inputs: [tiled(pixels, [side, side, 4]), zeros([side, side, 4])],
      run: (image) => premultiply(image, image),
      base: premultiply,
      element: (i, x) => x[4 * Math.floor(i / 3) + (i % 3)] * x[4 * Math.floor(i / 3) + 3],
    },
  ];
}

function channelOrders(side, channels, dtype) {
  const pixels = side * side;
  const [interleaved, planar] = [
    [side, side, channels],
    [channels, side, side],
  ];
  const move = (name, from, to, axes, source) => ({
    name: `${name}, ${channels} × ${dtype}`,
    against: 'a contiguous cast',
    inputs: [tiled(whole(0, 255), from, dtype), zeros(to, dtype)],
    run: (x, out) => cast(transpose(x, axes), dtype, { out }),
    base: (x, out) => cast(reshape(x, to), dtype, { out }),
    element: (i, x) => x[source(i)],
  });
  return [
    move('to planar', interleaved, planar, [2, 0, 1], (i) => (i % pixels) * channels + Math.floor(i / pixels)),
    move('to interleaved', planar, interleaved, [1, 2, 0], (i) => (i % channels) * pixels + Math.floor(i / channels)),
  ];
}

const plainArray = (side) => ({
  name: 'tensor of a plain Array',
  against: 'new Float32Array',
  hasNoArena: true,
  inputs: [
    () => {
      const values = [];
      for (const value of tiled(bases, [side * side])().data) values.push(value);
      return values;
    },
  ],
  run: (values) => tensor(values, { dtype: 'float32' }),
  base: (values) => new Float32Array(values),
  element: (i, values) => values[i],
});

// Rows that are a power of two apart compete for the same cache sets.
export const LAYOUTS = [2000, 2048].flatMap((side) =>
  [
    ...transposes(side),
    ...sharedSpans(side),
    ...[3, 4].flatMap((channels) => ['uint8', 'uint16', 'float32'].flatMap((t) => channelOrders(side, channels, t))),
    plainArray(side),
  ].map((layout) => ({ ...layout, name: `${layout.name}, ${side}²` })),
);
