/** @type {{ name: string, note: string, state: Partial<import('./state.js').State> }[]} */
export const PRESETS = [
  {
    name: 'Broadcast',
    note: 'A column of bases meets a row of exponents. Neither is copied to fill the grid.',
    state: {},
  },
  {
    name: 'A tie Math.pow misrounds',
    note:
      'The first power is a near-tie: so close to halfway between two float32 values that the nearest double is exactly ' +
      'halfway, and Math.fround then takes the wrong side. The second, 4097², is a true tie and goes to even.',
    state: { x: '[386013, 4097]', y: '[2.900390625, 2]' },
  },
  {
    name: 'axis',
    note: 'With axis 1, y lines up with the middle axis of x and scales its rows. Without it, these shapes do not fit.',
    state: { op: 'mul', dtype: 'int32', xShape: '2, 3, 4', x: '', y: '[1, 10, 100]', axis: '1' },
  },
  {
    name: 'Complex mul',
    note: 'Each multiplication by i is a quarter turn.',
    state: { op: 'mul', dtype: 'complex64', x: '[[1+2i], [3-4i], [0.5i]]', y: '[i, -1, 3+4i]' },
  },
  {
    name: 'Change flags',
    note: 'Values are compared, not bits: NaN differs from itself, and -0 equals 0.',
    state: { op: 'adjacentDifference', dtype: 'float16', x: '7, 7, 9, NaN, NaN, 0, -0' },
  },
  {
    name: 'An exact sum',
    note: 'Added from left to right in float32, the 1 would vanish beside 1e30. Here each sum is exact, then rounded once.',
    state: { op: 'sum', x: '[[1e30, 1, -1e30], [0.1, 0.2, 0.3]]', axis: '1' },
  },
  {
    name: 'To float8',
    note: 'e4m3fn has 3 bits of fraction and no infinity. Past 448 it gives NaN, unless the cast saturates.',
    state: { op: 'cast', x: '[3.14159265, 0.1, 17, 448, 1000]', to: 'float8_e4m3fn' },
  },
  {
    name: 'To bfloat16',
    note: 'bfloat16 keeps the exponent of a float32, and rounds its fraction to 7 bits.',
    state: { op: 'cast', x: '3.14159265, 0.1, 257, 259, 1e38' },
  },
  {
    name: 'Top two',
    note: 'The two largest of each row, best first. A star marks the one that was picked.',
    state: { op: 'topk', x: '[[3, 9, 1, 9], [8, 2, 7, 4]]', k: '2' },
  },
  {
    name: 'Mirror',
    note: 'A reflected border, as before a convolution. The edge itself is not repeated.',
    state: { op: 'pad', dtype: 'int32', x: '[[1, 2, 3], [4, 5, 6]]', widths: '[[1, 0], [2, 2]]', mode: 'reflect' },
  },
  {
    name: 'Exact dot',
    note: 'The products are summed exactly, so the 1 survives between two that cancel. A loop in doubles gives 0.',
    state: { op: 'vecdot', x: '[[1e20, 1, -1e20], [1, 2, 3]]', y: '[1, 1, 1]' },
  },
];
