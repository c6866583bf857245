import { agrees } from '../agree.js';
import { interleave } from '../measure.js';

/** Times `ours` among the peers that `prepare` admits, once their results are checked. */
export async function race(job, { ours, peers, prepare, expected, elements, turns }) {
  const runs = { ...ours };
  const entrants = [];
  for (const peer of peers) {
    const entrant = await prepare(peer);
    if (!entrant) continue;
    entrants.push({ name: peer.name, isClose: agrees(await entrant.arrays(), expected, job), ...entrant });
    runs[`${peer.name} arrays`] = entrant.arrays;
    if (entrant.resident) runs[`${peer.name} resident`] = entrant.resident;
  }
  if (entrants.length > 0 && !entrants.some(({ isClose }) => isClose)) throw new Error(`${job.name}: no peer agrees`);
  const ns = await interleave(runs, turns, elements);
  for (const entrant of entrants) await entrant.release?.();
  return {
    ...Object.fromEntries(Object.keys(ours).map((key) => [key, ns[key]])),
    peers: entrants.map(({ name, isClose }) => {
      const arrays = ns[`${name} arrays`];
      return { name, isClose, arrays, arena: ns[`${name} resident`] ?? arrays };
    }),
  };
}
