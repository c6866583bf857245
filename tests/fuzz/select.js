// The rows of topk, nonzero, compress and bincount. See operations.js.
import { binned, compressed, nonzeroIndices, top } from '../reference/select.js';

const OPEN = { family: 'select', hasOut: false, needsValues: true };

function drawIds(length, c) {
  // Operands may overlap, and another's bytes under wider ids would ask for billions of bins.
  const dtype = c.random.pick(['uint8', 'uint8', 'bool', 'uint16', 'int8', 'int16']);
  const style = c.random.below(8) ? 'id' : 'index';
  return c.tensor([length], dtype, { values: { style, variety: 64, seed: c.random.below(1e6) } });
}

export const SELECT = {
  topk: {
    family: 'select',
    hasOut: false,
    weight: 2,
    parts: ['values', 'indices'],
    draw(x, c) {
      const axis = c.axis(x);
      const length = x.shape.at(axis ?? -1) ?? 0;
      const k = Math.min(length, c.random.pick([1, 2, 17, length, length, c.random.below(length + 1)]));
      return [x, k, { axis, largest: c.random.pick([undefined, false]) }];
    },
    reference(dtype, x, k, options) {
      // The dtype tells which part is meant, unless both have it.
      if (x.dtype === 'int32') return undefined;
      const { shape, values, indices } = top(x, k, options);
      return { shape, values: dtype === 'int32' ? indices : values };
    },
  },
  nonzero: { ...OPEN, parts: [0], draw: (x) => [x], reference: (_, x) => ({ values: nonzeroIndices(x)[0] }) },
  compress: {
    ...OPEN,
    draw(x, c) {
      const axis = c.axis(x);
      const shape = axis === undefined ? x.shape : [x.shape.at(axis)];
      const earlier = c.usable.find((other) => other.dtype === 'bool' && String(other.shape) === String(shape));
      return [earlier ?? c.tensor(shape, 'bool'), x, { axis }];
    },
    reference: (_, mask, x, { axis }) => compressed(mask.values, x, axis),
  },
  bincount: {
    ...OPEN,
    draw(x, c) {
      const length = x.shape.at(-1) ?? 1;
      const weights = c.random.below(3) ? (x.shape.length === 1 ? x : c.tensor([length])) : undefined;
      return [drawIds(length, c), { weights, minlength: c.rarely(9) }];
    },
    reference: (dtype, ids, { weights, minlength }) => binned(dtype, ids.values, weights?.values, minlength),
  },
};
