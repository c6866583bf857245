// Every float32, cast to each float8.
import { cast } from 'lanewise';
import { FLOAT8, nearestCode } from '../reference/float8.js';

const BATCH = 1 << 20;

function checkBatch(dtype, batch) {
  const bits = new Uint32Array(BATCH);
  for (let i = 0; i < BATCH; i++) bits[i] = batch * BATCH + i;
  const floats = new Float32Array(bits.buffer);
  const { data } = cast(floats, dtype);
  const { values } = FLOAT8[dtype];

  // Rounding never goes back as the bits go up, so a stretch whose two ends have one code has it throughout.
  (function checkStretch(first, last) {
    const code = nearestCode(dtype, floats[first]);
    if (code !== nearestCode(dtype, floats[last])) {
      const middle = (first + last) >> 1;
      checkStretch(first, middle);
      checkStretch(middle + 1, last);
      return;
    }
    for (let i = first; i <= last; i++) {
      if (data[i] === code || Object.is(values[data[i]], values[code])) continue;
      throw new Error(`misrounded: ${floats[i]} to ${dtype} gave ${values[data[i]]}, not ${values[code]}`);
    }
  })(0, BATCH - 1);
  return BATCH;
}

export const FLOAT8_PARTS = Object.keys(FLOAT8).map((dtype) => ({
  name: `cast-to-${dtype}`,
  batches: 2 ** 32 / BATCH,
  run: (batch) => checkBatch(dtype, batch),
}));
