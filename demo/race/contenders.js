const MOST_THREADS = 8;
const SMALLEST_SPLIT = 262_144;

/** Only an isolated page has the shared memory that threads need. */
export const THREADS = crossOriginIsolated ? Math.min(navigator.hardwareConcurrency, MOST_THREADS) : 1;

/**
 * Where nothing is split, a bar for threads would show only noise.
 * @param {RaceRequest} request
 */
export function contendersFor({ size, workload }) {
  if (workload === 'formula') {
    return [
      { id: 'fused', label: 'lanewise, fused' },
      { id: 'calls', label: 'lanewise, call by call' },
      { id: 'loop', label: 'Plain JS loop' },
    ];
  }
  return [
    ...(THREADS > 1 && size >= SMALLEST_SPLIT ? [{ id: 'threads', label: `lanewise SIMD, ${THREADS} threads` }] : []),
    { id: 'simd', label: 'lanewise SIMD' },
    { id: 'scalar', label: 'lanewise scalar' },
    { id: 'loop', label: 'Math.pow loop' },
  ];
}

/** @typedef {{ size: number, workload: string }} RaceRequest */
/**
 * @typedef {{ type: 'lap', id: string, nanoseconds: number }
 *   | { type: 'finish', ownMismatches: number, loopMismatches: number }
 *   | { type: 'failure', message: string }} RaceReport
 */
