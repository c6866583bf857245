// Arguments for the kernels of take, takeAlongAxis and put.
export function pickCalls({ random, buffer, repeated, bytes }) {
  const below = (count, length) => repeated('uint32', count, () => random.below(length));
  // The last index of some calls is out of range.
  const check = (dtype, lowest) => (count) => {
    const index = (_, i) => (count === 37 && i === 36 ? 200 : lowest + random.below(200 - lowest));
    const indices = repeated(dtype, count, dtype === 'float64' ? index : (_, i) => BigInt(index(_, i)));
    return [count, buffer('uint32', count), indices, 200, -lowest + 0];
  };
  return {
    check_indices_8: check('uint8', 0),
    check_indices_32: check('int32', -200),
    check_indices_64: check('int64', -200),
    check_indices_float64: check('float64', -200),
    locate(count, repeats = count > 20 ? 6 : 1) {
      const places = buffer('float64', 15, [0, 0, 9000, 3, -1, 2, 4, 5, 0, 300, 10, 4, 7, 50, -100]);
      return [
        count,
        buffer('uint32', count),
        below(Math.ceil((count + (7 % repeats)) / repeats), 200),
        places,
        4,
        2,
        7,
        repeats,
      ];
    },
    gather(count, size = { 1: 40, 16: 9, 37: 3 }[count] ?? 17) {
      return [
        count,
        { ...bytes(count * size + 15), checked: count * size },
        below(count, 50),
        bytes(49 * 2 + size + 15),
        size,
        2,
      ];
    },
    scatter(count, size = { 1: 1, 16: 2, 37: 16 }[count] ?? 4) {
      return [count, bytes(50 * size), below(count, 50), bytes(count * size), size];
    },
  };
}
