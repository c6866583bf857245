// Random arguments for any kernel, from its name. A buffer is { dtype, data }, with just the room the contract gives.
import { bytesOf, DTYPES, encode, realOf } from '../reference/dtypes.js';
import { randomValues } from '../reference/values.js';

const GRANULE = 16;
const BY_BITS = { 8: 'uint8', 16: 'uint16', 32: 'uint32', 64: 'uint64', 128: 'complex128' };

/** The dtypes of the result and of the inputs. */
function signature(name) {
  const words = name.replace(/float8_e\dm\d(fn)?/, 'uint8').split('_');
  const named = words.map((word) => (word === 'pair' ? 'complex128' : (BY_BITS[word] ?? word)));
  const [first, second] = named.filter((word) => DTYPES.includes(word));
  if (!first) return ['int32', 'int32'];
  if (second) return words[0] === 'pow' ? [second, first, first] : [second, first];
  if (/^(equal|not|less)$/.test(words[0])) return ['bool', first, first];
  const special = {
    abs: [realOf(first), first],
    changes: ['int32', first],
    copy: [first, first],
    nearest: [first, first],
    pows: [first, first, 'float32'],
    where: [first, 'bool', first, first],
  };
  return special[words[0]] ?? [first, first, first];
}

export function* callsOf(name, random) {
  const buffer = (dtype, length, values = randomValues(dtype, length, random)) => ({
    dtype,
    data: encode(dtype, values),
  });
  const repeated = (dtype, length, draw) => buffer(dtype, length, Array.from({ length }, draw));
  const bytes = (length) => buffer('uint8', length);

  for (const count of [1, 16, 37, 1000]) {
    const padded = Math.ceil(count / GRANULE) * GRANULE;
    const flags = () => repeated('int32', padded, () => random.below(2));
    const size = bytesOf(random.pick(Object.values(BY_BITS)));
    const run = random.pick([1, 2, 3, 40]);
    const offsets = repeated('int32', count, (_, i) => (count - 1 - i) * (run + 1));
    const spanBytes = (count * (run + 1) - 1) * size;
    const gathering = () => [count, bytes(count * run * size + 15), bytes(spanBytes + 15), offsets, run, size];
    const unusual = {
      lanewise_granule: () => [],
      is_direct_exponent: () => [buffer('float32', 1, [random.pick([2, 2.5])])],
      gather_runs: gathering,
      repeat_runs: gathering,
      scatter_runs: () => [count, bytes(spanBytes), bytes(count * run * size), offsets, run, size],
      repeat_first: () => [count, bytes(count * size + 15), size],
      count_flags: () => [count, flags()],
      flagged_positions: () => [count, buffer('int32', padded), flags()],
      running_total: () => [count, buffer('int32', padded), flags(), 5],
      shift_positions: () => [count, buffer('int32', padded), flags(), 5],
    };
    if (name in unusual) yield unusual[name]();
    else if (!name.startsWith('pows')) yield [count, ...signature(name).map((dtype) => buffer(dtype, padded))];
  }
  if (!name.startsWith('pow')) return;

  // Ordinary values, and enough of them that pows builds its tables.
  const [result, base, exponent] = signature(name);
  const isOne = name.startsWith('pows');
  for (const y of isOne ? [2, 3, 0.5, -0.5, -1, -2, 1, 2.25, -30] : [1.5]) {
    const count = y === 2.25 ? 140_000 : 2048;
    const ordinary = randomValues(base, 64, random).filter((value) => Math.abs(value) > 1e-3 && Math.abs(value) < 1e3);
    const x = repeated(base, count, (_, i) =>
      i < 1024 ? randomValues(base, 1, random)[0] : Math.abs(random.pick(ordinary)),
    );
    yield [count, repeated(result, count, () => 0), x, repeated(exponent, count, () => y)];
  }
}
