// A schedule as text, for tests and for whoever tunes one. The package does not ship it.
import { formatShape } from '../tensor/describe.js';
import { isRowMajor } from './layouts.js';

/** @param {import('./layouts.js').Place} place */
function formatPlace(place) {
  const { buffer, type, shape, strides, offset } = place;
  const layout = `${isRowMajor(place) ? '' : ` by ${formatShape(strides)}`}${offset ? ` from ${offset}` : ''}`;
  return `${buffer < 0 ? `t${~buffer}` : `b${buffer}`} ${type.name}${formatShape(shape)}${layout}`;
}

/**
 * One line for each way of each pass: what it reads, its steps, and what it writes. `b` counts the operands of the
 * tape's calls and then its targets, and `t` the schedule's own buffers.
 * @param {import('./schedule.js').Schedule} schedule
 */
export function formatSchedule({ passes }) {
  return passes.map(({ ways, routine, stored, targets }) => {
    const lines = (ways.length > 0 ? ways : [undefined]).map((way) => {
      const reads = way?.places.filter((_, k) => !way.job.operands[k].writes) ?? [];
      const steps = [...(way?.job.program.steps.map(({ kernel }) => kernel) ?? []), ...(routine ? [routine.name] : [])];
      return [[...reads, ...stored].map(formatPlace), steps, targets.map(formatPlace)]
        .map((list) => list.join(', '))
        .join(' → ');
    });
    return lines.join(' | or ');
  });
}
