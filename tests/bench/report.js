// Markdown tables of the results.
const ns = (value) => (value === undefined ? '' : value.toPrecision(value < 1 ? 2 : 3));
const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 1 : 0)}×`;
const line = (cells) => `| ${cells.join(' | ')} |`;
export const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(line).join('\n');

export const fastestPeer = ({ peers }, mode) =>
  peers.filter(({ isClose }) => isClose).sort((a, b) => a[mode] - b[mode])[0];

function lead(result, mode, floor) {
  const peer = fastestPeer(result, mode);
  if (!peer) return ['', ''];
  const ratio = peer[mode] / result[mode];
  return [`${ns(peer[mode])} ${peer.name}`, `**${times(ratio)}**${ratio < floor ? ` (aim ${floor})` : ''}`];
}

export const raceTable = (results) =>
  table(
    ['case', 'arrays', 'fastest peer', 'lead', 'arena', 'fastest peer', 'lead', 'copy', 'scalar module'],
    results.map((result) => [
      result.name,
      ...['arrays', 'arena'].flatMap((mode, k) => [ns(result[mode]), ...lead(result, mode, result.floors?.[k])]),
      ns(result.copy),
      ns(result.scalar),
    ]),
  );

export const everyPeer = ({ name, arrays, arena, peers }) =>
  `${name}: ` +
  [{ name: 'lanewise', arrays, arena }, ...peers]
    .map((it) => `${it.name} ${it.isClose === false ? 'is wrong' : `${ns(it.arrays)} / ${ns(it.arena)}`}`)
    .join(', ');

export const variationTable = (results) =>
  table(
    ['case', 'arrays', 'of plain', 'arena', 'of plain'],
    results.map((result) => [
      `${result.group}: ${result.name}`,
      ...['arrays', 'arena'].flatMap((mode) => [ns(result[mode]), times(result[mode] / result.plain[mode])]),
    ]),
  );

export const threadTable = (results) =>
  table(
    ['case', 'one thread', 'two threads', 'gain'],
    results.map(({ name, one, two }) => [name, ns(one), ns(two), `${(one / two).toFixed(2)}×`]),
  );
