import { everyPeer, raceTable, threadTable, variationTable } from './report.js';
import { loadPeers, races, threadGains, variations } from './suite.js';

/** Runs the cases whose "group: name" matches `pattern`. Progress goes to `log`. */
export async function runSections(host, pattern, log) {
  const isWanted = (label) => new RegExp(pattern).test(label);
  const collect = async (results, describe = ({ name }) => name) => {
    const all = [];
    for await (const result of results) log(describe(all[all.push(result) - 1]));
    return all;
  };
  const modules = { simd: new WebAssembly.Module(host.simdBytes), scalar: new WebAssembly.Module(host.scalarBytes) };
  const raced = await collect(races(await loadPeers(host), modules, isWanted), everyPeer);
  const varied = await collect(variations(isWanted));
  const threaded = isWanted('threads') ? await collect(threadGains()) : [];
  const tables = [
    [raceTable, raced],
    [variationTable, varied],
    [threadTable, threaded],
  ];
  return { raced, text: tables.flatMap(([format, rows]) => (rows.length > 0 ? [format(rows)] : [])).join('\n\n') };
}
