// Makes a failing sequence of programs smaller, for as long as it fails in the same way.
import { operandsOf, resolve } from './calls.js';
import { findFailure } from './check.js';

const MOST_TRIES = 400;

function* simpler(program) {
  const { inputs, calls, returns } = program;
  for (const [k, call] of [...calls.entries()].reverse()) {
    const [ref] = operandsOf(call);
    const bypass = (name) => (name === call.name ? ref : name);
    const rest = calls
      .toSpliced(k, 1)
      .map((other) => ({ ...other, args: resolve(other.args, (name) => ({ ref: bypass(name) })) }));
    yield { ...program, calls: rest, returns: returns.map(bypass) };
    if (call.out || call.isRead)
      yield { ...program, calls: calls.with(k, { ...call, out: undefined, isRead: undefined }) };
  }
  for (const k of returns.keys()) yield { ...program, returns: returns.toSpliced(k, 1) };
  const needed = [
    ...returns,
    ...calls.flatMap((call) => [call.out, ...operandsOf(call)]),
    ...Object.values(inputs).map(({ sameAs }) => sameAs),
  ];
  for (const [name, input] of Object.entries(inputs)) {
    if (!needed.includes(name))
      yield { ...program, inputs: Object.fromEntries(Object.entries(inputs).filter(([other]) => other !== name)) };
    const plainest = {
      near: undefined,
      strides: undefined,
      memory: 'own',
      gap: 0,
      isClamped: false,
      isClosedOver: false,
    };
    for (const [key, value] of Object.entries(plainest))
      if (input.dtype && input[key] !== value)
        yield { ...program, inputs: { ...inputs, [name]: { ...input, [key]: value } } };
  }
}

export function shrink(sequence, firstFailure) {
  let [programs, failure, tries] = [sequence.slice(0, firstFailure.index + 1), firstFailure, 0];
  const attempt = (candidate) => {
    const found = tries++ < MOST_TRIES && findFailure(candidate);
    if (found?.way !== failure.way) return false;
    [programs, failure] = [candidate.slice(0, found.index + 1), found];
    return true;
  };
  // What the programs before it left in a cache is still there, so they stay in the report.
  const simplify = () => {
    for (const program of simpler(programs.at(-1))) if (attempt(programs.with(-1, program))) return true;
    return false;
  };
  while (simplify());
  return { programs, failure };
}
