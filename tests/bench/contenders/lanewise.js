import * as lanewise from '../../../js/dist/index.js';
import { exponentSequence } from '../cases.js';

function call({ op, to, varies }, [x, y], out) {
  const options = out && { out };
  if (to) return () => lanewise.cast(x, to, options);
  if (!y) return op === 'uniqueConsecutive' ? () => lanewise[op](x).values : () => lanewise[op](x, options);
  if (y.shape?.length !== 0) return () => lanewise[op](x, y, options);
  const exponent = varies ? exponentSequence(y.data[0]) : () => y.data[0];
  return () => lanewise[op](x, exponent(), options);
}

const isBare = ({ shape, dtype }) => shape.length === 1 && !dtype.endsWith('16');

export const onArrays = (job) =>
  call(
    job,
    job.inputs.map((input) => (isBare(input) ? input.data : input)),
  );

export function inArena(job, expected) {
  const arena = lanewise.createArena([...job.inputs, expected].reduce((sum, { data }) => sum + data.byteLength, 0));
  const inputs = job.inputs.map((input) => {
    const { data } = arena.alloc([input.data.length], input.dtype);
    data.set(input.data);
    return { ...input, data };
  });
  return call(job, inputs, arena.alloc(expected.shape, expected.dtype));
}

/** An arena keeps the module that was in use when it was made. */
export function inScalarArena(job, expected, { simd, scalar }) {
  lanewise.init(scalar);
  const run = inArena(job, expected);
  lanewise.init(simd);
  return run;
}

/** Reads and writes as many bytes as the case must. */
export function plainCopy(job, expected) {
  const bytes = [...job.inputs, expected].reduce((sum, { data }) => sum + data.byteLength, 0) >> 1;
  const [from, to] = [new Uint8Array(bytes).fill(1), new Uint8Array(bytes).fill(2)];
  return () => to.set(from);
}
