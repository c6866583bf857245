// The page that plays noise through the audio recipe's worklet, and compares what comes out with plain calls.
import { mul, tanh } from 'lanewise';
import { seeded } from '../reference/random.js';

const [length, sampleRate] = [128 * 200, 48_000];
const context = new OfflineAudioContext({ numberOfChannels: 2, length, sampleRate });
await context.audioWorklet.addModule('worklet.js');
const random = seeded(1);
function play(channels, start) {
  const buffer = new AudioBuffer({ numberOfChannels: channels.length, length, sampleRate });
  channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.start(start);
  return source;
}

// The drive stands still for the first half, and then moves at every sample. Eighths add up exactly.
const noise = [0, 1].map(() => Float32Array.from({ length }, () => random.between(-1, 1)));
const extra = Float32Array.from({ length }, (_, i) => (i < length / 2 ? 0 : random.below(16) / 8));
const node = new AudioWorkletNode(context, 'soft-clip');
play(noise, 0).connect(node).connect(context.destination);
play([extra], 0).connect(node.parameters.get('drive'));
const rendered = await context.startRendering();

const drive = extra.map((value) => 2.5 + value);
const agreeing = noise.map((samples, channel) => {
  const { data } = mul(tanh(mul(samples, drive)), 0.8);
  return rendered.getChannelData(channel).filter((sample, i) => Object.is(sample, data[i])).length / length;
});
await fetch('report', { method: 'POST', body: JSON.stringify({ agreeing }) });
