// Markdown tables of the results.
const ns = (value) =>
  value === undefined ? '' : value < 1000 ? value.toPrecision(value < 1 ? 2 : 3) : value.toFixed(0);
export const times = (ratio, digits = 2) => (Number.isNaN(ratio) ? '' : `${ratio.toFixed(ratio < 10 ? digits : 0)}×`);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const line = (cells) => `| ${cells.join(' | ')} |`;
export const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(line).join('\n');

export const labelOf = ({ group, name }) => `${group}: ${name}`;

export const fastestPeer = ({ peers }, mode) =>
  peers.filter(({ isClose }) => isClose).sort((a, b) => a[mode] - b[mode])[0];

function lead(row, mode) {
  const peer = fastestPeer(row, mode);
  return peer ? [`${ns(peer[mode])} ${peer.name}`, `**${times(peer[mode] / row[mode])}**`] : ['', ''];
}

const RIVALS = ['JS loop', 'jax-js', 'onnxruntime-web'];
const timeOf = (peer) => (peer?.isClose === false ? 'wrong' : ns(peer?.arrays));
const splitName = ({ name, isSplit }) => (isSplit ? name : `${name} (not split)`);

/** For each kind of row, its table's head and its cells. */
const TABLES = {
  kernel: [
    ['case', 'arrays', 'fastest peer', 'lead', 'arena', 'fastest peer', 'lead', 'copy', 'scalar module'],
    (row) => [
      row.name,
      ...['arrays', 'arena'].flatMap((mode) => [ns(row[mode]), ...lead(row, mode)]),
      ns(row.copy),
      ns(row.scalar),
    ],
  ],
  formula: [
    ['formula', 'fused', 'call by call', 'gain', ...RIVALS, 'lead'],
    (row) => [
      row.name,
      ns(row.arrays),
      ns(row.plain),
      times(row.plain / row.arrays),
      ...RIVALS.map((rival) => timeOf(row.peers.find(({ name }) => name === rival))),
      lead(row, 'arrays')[1],
    ],
  ],
  job: [
    ['job', 'lanewise', 'by hand', 'lead'],
    ({ name, arrays, loop }) => [name, ns(arrays), ns(loop), `**${times(loop / arrays)}**`],
  ],
  short: [
    ['job, ns a call', 'JS loop', 'compiled', 'lead', 'fused', 'lead', 'call by call'],
    ({ name, loop, compiled, fused, plain }) => [
      name,
      ns(loop),
      ns(compiled),
      `**${times(loop / compiled)}**`,
      ns(fused),
      times(loop / fused),
      ns(plain),
    ],
  ],
  multiple: [
    ['case', 'against', 'arrays', 'multiple', 'arena', 'multiple'],
    ({ name, against, arrays, arena, baseArrays, baseArena }) => [
      name,
      against,
      ns(arrays),
      times(arrays / baseArrays),
      ns(arena),
      times(arena / baseArena),
    ],
  ],
  threads: [
    ['case', 'one thread', 'two threads', 'gain', 'gain of two processes', 'share of that'],
    (row) => [
      splitName(row),
      ns(row.one),
      ns(row.many),
      times(row.one / row.many),
      times((2 * row.one) / row.pair),
      percent(row.pair / 2 / row.many),
    ],
  ],
  serial: [
    ['case', 'one thread, ms', 'serial, ms', 'share', 'least share'],
    (row) => [
      splitName(row),
      row.oneMs.toFixed(2),
      row.serialMs.toFixed(3),
      percent(row.serialMs / row.oneMs),
      percent(row.leastSerialMs / row.oneMs),
    ],
  ],
  'start-up': [['case', 'ms'], ({ name, ms }) => [name, ms.toFixed(1)]],
};

/** A table for each group. */
export function report(rows) {
  const groups = [...new Set(rows.map(({ group }) => group))];
  const tables = groups.map((group) => {
    const own = rows.filter((row) => row.group === group);
    const [head, cells] = TABLES[own[0].kind];
    return `## ${group}\n\n${table(head, own.map(cells))}`;
  });
  return tables.join('\n\n');
}

/** For a kernel, this has every peer's times, on arrays and in its own memory. */
export function progressLine(row) {
  if (row.kind !== 'kernel') return labelOf(row);
  const entry = ({ name, isClose, arrays, arena }) =>
    `${name} ${isClose === false ? 'is wrong' : `${ns(arrays)} / ${ns(arena)}`}`;
  return `${labelOf(row)}: ${[{ ...row, name: 'lanewise' }, ...row.peers].map(entry).join(', ')}`;
}
