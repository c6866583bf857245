import { tensor } from '../../../js/dist/index.js';
import { LAYOUTS } from '../cases/layouts.js';
import { makeAll } from '../cases/operands.js';
import { copyToArena } from '../contenders/lanewise.js';
import { interleave } from '../measure.js';

/** A prime, so that the sample falls in every row, column and channel. */
const SAMPLE_STEP = 997;

/** Checks a sample of the result against plain indexing. */
function check({ name, run, read = (result) => result, element }, tensors, size) {
  const arrays = tensors.map((operand) => operand.data ?? operand);
  // The values come first, since the call may work in place.
  const wanted = [];
  for (let i = 0; i < size; i += SAMPLE_STEP) wanted.push(Math.fround(element(i, ...arrays)));
  const { data } = tensor(read(run(...tensors)));
  if (!wanted.every((value, k) => value === data[k * SAMPLE_STEP])) throw new Error(`${name}: the result differs`);
}

async function measure(layout, { turns }) {
  const { run, base, against } = layout;
  const onArrays = makeAll(layout.inputs);
  const { size } = (layout.read ?? ((result) => result))(run(...onArrays));
  check(layout, onArrays, size);
  const runs = { arrays: () => run(...onArrays), baseArrays: () => base(...onArrays) };
  if (!layout.hasNoArena) {
    const inArena = copyToArena(onArrays);
    check(layout, inArena, size);
    Object.assign(runs, { arena: () => run(...inArena), baseArena: () => base(...inArena) });
  }
  return { against, ...(await interleave(runs, turns, size)) };
}

export const layouts = { kind: 'multiple', group: 'layouts', cases: LAYOUTS, measure };
