import * as lanewise from '../../../js/dist/index.js';
import { exponentSequence } from '../cases/jobs.js';

function call({ op, to, axis, varies }, [x, y], out) {
  const options = axis === undefined ? out && { out } : { axis, out };
  if (to) return () => lanewise.cast(x, to, options);
  if (!y) return op === 'uniqueConsecutive' ? () => lanewise[op](x).values : () => lanewise[op](x, options);
  if (y.shape?.length !== 0) return () => lanewise[op](x, y, options);
  const exponent = varies ? exponentSequence(y.data[0]) : () => y.data[0];
  return () => lanewise[op](x, exponent(), options);
}

const isBare = ({ data, shape, dtype }) => shape.length === 1 && lanewise.dtypeOf(data) === dtype;

export const onArrays = (job) =>
  call(
    job,
    job.inputs.map((input) => (isBare(input) ? input.data : input)),
  );

/** Copies of the tensors, in one new arena of `library`. */
export function copyToArena(tensors, options, library = lanewise) {
  const bytes = tensors.reduce((sum, { data }) => sum + data.byteLength + 64, 0);
  const arena = library.createArena(bytes, options);
  return tensors.map((source) => {
    const copy = arena.alloc(source.strides ? [source.data.length] : source.shape, source.dtype);
    copy.data.set(source.data);
    return source.strides ? { ...source, data: copy.data } : copy;
  });
}

export function inArena(job, expected) {
  const tensors = copyToArena([...job.inputs, expected]);
  const out = tensors.pop();
  out.data.fill(expected.data instanceof BigInt64Array ? 0n : 0);
  return call(job, tensors, out);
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
