// Every float32 pair whose power has at most 25 bits, and so is exact or a tie in float32 or a half, but for y = 0 and
// y = 1. Results a little past overflow and underflow are kept.

const isFloat = (value) => Math.fround(value) === value && value > 0 && value < Infinity;

/** x = j^(2^f) 2^e and y = n / 2^f, with j odd. Each case is one exponent and all of its bases. */
function* oddBases() {
  for (const roots of [1, 2, 4, 8]) {
    for (let n = roots === 1 ? 2 : 1; n <= 15; n += roots === 1 ? 1 : 2) {
      const bases = [];
      for (let j = 3; j ** n < 2 ** 25 && j ** roots < 2 ** 24; j += 2) {
        for (let e = -149; e < 128; e++) {
          const x = Number(BigInt(j) ** BigInt(roots)) * 2 ** e;
          const binade = (Math.log2(x) * n) / roots;
          if (e % roots === 0 && isFloat(x) && binade > -153 && binade < 130) bases.push(x);
        }
      }
      yield { bases, exponent: n / roots };
    }
  }
}

/** x = 2^e, with e y whole. */
function* powersOfTwo() {
  const basesByExponent = new Map();
  for (let e = -149; e < 128; e++) {
    for (let binade = -153; binade <= 130 && e !== 0; binade++) {
      const y = Math.fround(binade / e);
      if (y * e === binade) basesByExponent.set(y, [...(basesByExponent.get(y) ?? []), 2 ** e]);
    }
  }
  for (const [exponent, bases] of basesByExponent) yield { bases, exponent };
}

export const exactCases = () => [...oddBases(), ...powersOfTwo()];
