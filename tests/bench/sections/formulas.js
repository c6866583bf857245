// Ordinary arrays in, and `out` given.
import * as lanewise from '../../../js/dist/index.js';
import { assertSame } from '../agree.js';
import { CLIFFS } from '../cases/cliffs.js';
import { FORMULAS, SMALL_FORMULAS } from '../cases/formulas.js';
import { makeAll } from '../cases/operands.js';
import { PICKS } from '../cases/picks.js';
import { PEERS } from '../contenders/peers.js';
import { race } from './race.js';

async function measure(formula, { host, turns }) {
  const inputs = makeAll(formula.inputs);
  const plain = formula.lanewise(lanewise);
  const bound =
    (call, operands = [...inputs, formula.out()]) =>
    () =>
      call(...operands);
  const ours = { arrays: bound(lanewise.fuse(plain)), plain: bound(plain) };
  const expected = bound(plain)();
  assertSame(formula.name, ours.arrays(), expected);
  const peers = formula.loop ? PEERS : [];
  const prepare = (peer) => peer.prepareFormula?.(formula, inputs, expected, host);
  const times = await race(formula, {
    ours,
    peers,
    prepare,
    expected,
    elements: formula.elements ?? expected.size,
    turns,
  });
  return { isHeadline: FORMULAS.includes(formula), ...times };
}

export const formulas = [
  { kind: 'formula', group: 'formulas', cases: FORMULAS, measure },
  { kind: 'formula', group: 'picks', cases: PICKS, measure },
  { kind: 'formula', group: 'cliffs', cases: CLIFFS, measure },
  { kind: 'formula', group: 'fusing', cases: SMALL_FORMULAS, measure },
];
