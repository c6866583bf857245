// The arguments of takeAlongAxis and put.

export function drawTakeAlongAxis(x, c) {
  const { random } = c;
  const axis = c.axis(x);
  const own = ((axis ?? -1) + x.shape.length) % x.shape.length;
  const shape = x.shape.map((n, k) =>
    k === own ? random.pick([1, 2, 3, n]) : random.pick([n, n, 1, n === 1 ? 2 : n]),
  );
  return [x, c.indexTensor(shape), { axis }];
}

/** Earlier tensors serve as indices and values, so that these overlap the target. */
export function drawPut(x, c) {
  const { random } = c;
  const earlier = random.pick(c.usable.filter(({ dtype }) => /int/.test(dtype)));
  const indices = (random.below(4) === 0 && earlier) || c.indices();
  const fitting = c.usable.filter(({ dtype, shape }) => dtype === x.dtype && String(shape) === String(indices.shape));
  const values = random.pick([
    () => c.number(),
    () => c.partner(indices),
    () => random.pick(fitting) ?? c.tensor(indices.shape, x.dtype),
  ]);
  return [x, indices, values()];
}
