import { assertSame } from '../agree.js';
import { elementsOf, withData } from '../cases/jobs.js';
import { VARIATIONS } from '../cases/variations.js';
import { inArena, onArrays } from '../contenders/lanewise.js';
import { interleave } from '../measure.js';

function prepare(description) {
  const job = withData(description);
  const expected = onArrays(job)();
  const arena = inArena(job, expected);
  assertSame(job.name, arena(), expected);
  return { description, arrays: onArrays(job), arena, elements: elementsOf(job, expected) };
}

/** The rows of a list share it. */
let base;

async function measure({ first, description }, { turns }) {
  if (base?.description !== first) base = prepare(first);
  const { arrays, arena, elements } = prepare(description);
  const ns = await interleave({ arrays, arena, baseArrays: base.arrays, baseArena: base.arena }, turns, elements);
  const scale = elements / base.elements;
  return { against: first.name, ...ns, baseArrays: ns.baseArrays * scale, baseArena: ns.baseArena * scale };
}

const cases = Object.entries(VARIATIONS).flatMap(([list, [first, ...others]]) =>
  others.map((description) => ({ name: `${list}: ${description.name}`, first, description })),
);

export const variations = { kind: 'multiple', group: 'variations', cases, measure };
