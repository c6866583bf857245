// Calls that take no `out`. Times are for each element of the input.
import * as lanewise from '../../../js/dist/index.js';
import { assertSame } from '../agree.js';
import { makeAll } from '../cases/operands.js';
import { SELECTIONS } from '../cases/select.js';
import { copyToArena } from '../contenders/lanewise.js';
import { PEERS } from '../contenders/peers.js';
import { race } from './race.js';

async function measure(job, { host, turns }) {
  const inputs = makeAll(job.inputs);
  const on = (operands) => () => job.lanewise(lanewise, ...operands);
  const ours = { arrays: on(inputs), arena: on(copyToArena(inputs)) };
  const expected = ours.arrays();
  assertSame(job.name, ours.arena(), expected);
  const prepare = (peer) => peer.prepareSelection?.(job, inputs, expected, host);
  return race(job, { ours, peers: PEERS, prepare, expected, elements: inputs[0].size, turns });
}

export const select = { kind: 'kernel', group: 'select', cases: SELECTIONS, measure };
