/** A seeded stream of 32-bit words, with the usual things made from it. */
export function seeded(seed) {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  const word = () => {
    let mixed = (counter = (counter + 0x9e3779b9) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (mixed ^ (mixed >>> 16)) >>> 0;
  };
  const unit = () => (word() * 2 ** 21 + (word() >>> 11)) / 2 ** 53;
  const below = (limit) => Math.floor(unit() * limit);
  return {
    word,
    unit,
    below,
    between: (low, high) => low + (high - low) * unit(),
    pick: (items) => items[below(items.length)],
    bytes(length) {
      const bytes = new Uint8Array(length);
      for (let i = 0; i < length; i++) bytes[i] = word();
      return bytes;
    },
  };
}
