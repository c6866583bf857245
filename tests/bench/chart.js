// A bar chart, as SVG, of the pow cases on typed arrays: lanewise beside the fastest peer.
import { fastestPeer } from './report.js';

const [WIDTH, LABELS, ROW, BAR, TOP] = [790, 230, 44, 15, 34];

export function chart(results) {
  const rows = results.filter((result) => result.group === 'pow' && result.floors && !result.copy);
  const scale = (WIDTH - LABELS - 180) / Math.max(...rows.map((row) => fastestPeer(row, 'arrays').arrays));
  const bar = (y, ns, name, fill) =>
    `<rect x="${LABELS}" y="${y}" width="${(ns * scale).toFixed(1)}" height="${BAR}" rx="2" fill="${fill}"/>` +
    `<text x="${(LABELS + ns * scale + 6).toFixed(1)}" y="${y + 12}">${ns.toFixed(1)} ${name}</text>`;
  const body = rows.map((row, index) => {
    const y = TOP + index * ROW;
    const peer = fastestPeer(row, 'arrays');
    const label = `<text x="${LABELS - 10}" y="${y + 20}" text-anchor="end">${row.name}</text>`;
    return label + bar(y, row.arrays, 'lanewise', '#0b7a75') + bar(y + BAR + 2, peer.arrays, peer.name, '#b4bac2');
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${TOP + rows.length * ROW}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="#fff"/>
<text x="${LABELS}" y="20" font-weight="bold">ns per element, typed arrays in and out; shorter is faster</text>
${body.join('\n')}
</svg>
`;
}
