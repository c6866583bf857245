import { BEST } from './search.js';

const MOST_THREADS = 8;
const SMALLEST_SPLIT = 1_000_000;

/** Only an isolated page has the shared memory that threads need. */
export const THREADS = crossOriginIsolated ? Math.min(navigator.hardwareConcurrency, MOST_THREADS) : 1;

/**
 * Where nothing is split, a bar for threads would show only noise.
 * @param {RaceRequest} request
 */
export function contendersFor({ size, workload }) {
  if (workload === 'formula' || workload === 'compiled') {
    return [
      workload === 'formula'
        ? { id: 'fused', label: 'lanewise, fused' }
        : { id: 'compiled', label: 'lanewise, compiled' },
      { id: 'calls', label: 'lanewise, call by call' },
      { id: 'loop', label: 'Plain JS loop' },
    ];
  }
  const isSplit = THREADS > 1 && size >= SMALLEST_SPLIT && workload !== 'search';
  return [
    ...(isSplit ? [{ id: 'threads', label: `lanewise SIMD, ${THREADS} threads` }] : []),
    { id: 'simd', label: 'lanewise SIMD' },
    { id: 'scalar', label: 'lanewise scalar' },
    { id: 'loop', label: { search: 'Plain JS loop', sin: 'Math.sin loop' }[workload] ?? 'Math.pow loop' },
  ];
}

/** @param {RaceRequest} request */
export const resultCount = ({ size, workload }) => (workload === 'search' ? BEST : size);

/** @typedef {{ size: number, workload: string }} RaceRequest */
/**
 * @typedef {{ type: 'lap', id: string, nanoseconds: number }
 *   | { type: 'finish', ownMismatches: number, loopMismatches: number }
 *   | { type: 'failure', message: string }} RaceReport
 */
