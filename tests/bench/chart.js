// A bar chart, as SVG: lanewise beside the fastest rival.
import { fastestPeer } from './report.js';

const [WIDTH, LABELS, NOTES, ROW, BAR, TITLE] = [790, 270, 150, 36, 13, 34];
const PANELS = [
  { kind: 'formula', mode: 'arrays', title: 'Fused formulas, on typed arrays' },
  { kind: 'kernel', mode: 'arena', title: 'Single calls, in an arena' },
];

function pair(row, mode, y, scale) {
  const bar = (top, ns, name, fill) =>
    `<rect x="${LABELS}" y="${top}" width="${(ns * scale).toFixed(1)}" height="${BAR}" rx="2" fill="${fill}"/>` +
    `<text x="${(LABELS + ns * scale + 6).toFixed(1)}" y="${top + 11}">${ns.toFixed(ns < 1 ? 2 : 1)} ${name}</text>`;
  const peer = fastestPeer(row, mode);
  const label = `<text x="${LABELS - 10}" y="${y + 18}" text-anchor="end">${row.name}</text>`;
  return label + bar(y, row[mode], 'lanewise', '#0b7a75') + bar(y + BAR + 1, peer[mode], peer.name, '#b4bac2');
}

export function chart(rows, version) {
  const body = [`<text x="${LABELS}" y="20">ns per element in ${version}; shorter is faster</text>`];
  let y = 24;
  for (const { kind, mode, title } of PANELS) {
    const own = rows.filter((row) => row.kind === kind);
    if (own.length === 0) continue;
    const longest = Math.max(...own.flatMap((row) => [row[mode], fastestPeer(row, mode)[mode]]));
    body.push(`<text x="${LABELS}" y="${y + 22}" font-weight="bold">${title}</text>`);
    body.push(...own.map((row, k) => pair(row, mode, y + TITLE + k * ROW, (WIDTH - LABELS - NOTES) / longest)));
    y += TITLE + own.length * ROW;
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="#fff"/>
${body.join('\n')}
</svg>
`;
}
