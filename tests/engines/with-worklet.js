// The page that plays a constant 3 through the worklet, and passes its report on with the samples that came out.
import { differences, normalCalls } from './normal-values.js';

const calls = normalCalls();
const context = new OfflineAudioContext({ length: 256, sampleRate: 48_000 });
await context.audioWorklet.addModule('worklet.js');
const node = new AudioWorkletNode(context, 'halver', { processorOptions: { calls } });
const reported = new Promise((resolve) => (node.port.onmessage = ({ data }) => resolve(data)));
const source = new ConstantSourceNode(context, { offset: 3 });
source.connect(node).connect(context.destination);
source.start();
const samples = [...new Set((await context.startRendering()).getChannelData(0))];
const { report, results, flushes } = await reported;
const body = JSON.stringify({ ...report, samples, flushes, differences: differences(calls, results, flushes) });
await fetch('report', { method: 'POST', body });
