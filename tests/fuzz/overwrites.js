// Whether a fused program may end in the TypeError for a result whose source an `out` overwrote.
import { operandsOf } from './calls.js';
import { overlap } from './memory.js';
import { OPERATIONS } from './operations.js';
import { lanewise } from './package.js';

export const isOverwriteError = (error) => error instanceof TypeError && /an out overwrote/.test(error.message);

/** A build without `compile` refuses the first use of such a result too. */
const COMPUTES_UNUSED = 'compile' in lanewise;

export function usesOverwritten({ program: { calls, returns }, homes, memory: { places } }) {
  const sources = new Map();
  const [used, stale] = [new Set(), new Set()];
  const meet = (a, b) => a === b || (a in places && b in places && overlap(places[a], places[b]));
  for (const call of calls) {
    const operands = operandsOf(call).map((name) => homes[name]);
    if ([...operands, homes[call.out]].some((home) => stale.has(home))) return true;
    if (call.refusal) continue;
    if (!OPERATIONS[call.op].isView || homes[call.name] === call.name) for (const home of operands) used.add(home);
    if (call.out) {
      for (const [result, own] of sources)
        if ((used.has(result) || !COMPUTES_UNUSED) && [...own].some((home) => meet(home, homes[call.out])))
          stale.add(result);
    } else if (homes[call.name] === call.name) {
      sources.set(call.name, new Set(operands.flatMap((home) => [home, ...(sources.get(home) ?? [])])));
    }
  }
  return returns.some((name) => stale.has(homes[name]));
}
