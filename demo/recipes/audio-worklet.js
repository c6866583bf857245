// A soft clipper for an AudioWorklet. `process` gets 128 samples at a time and must not make garbage, which is what
// `compile` is for. Bundle this file, pass it to `audioWorklet.addModule`, and make an AudioWorkletNode of 'soft-clip'.
import { compile, mul, tanh } from 'lanewise';

/** `drive` is an AudioParam's array: one value, or one for each sample while it moves. Each is a form of its own. */
export const softClip = compile(
  (/** @type {Float32Array} */ input, /** @type {Float32Array} */ drive, /** @type {Float32Array} */ output) => {
    mul(tanh(mul(input, drive)), 0.8, { out: output });
  },
);

const { AudioWorkletProcessor, registerProcessor, process } = /** @type {any} */ (globalThis);

if (AudioWorkletProcessor) {
  class SoftClip extends AudioWorkletProcessor {
    static parameterDescriptors = [{ name: 'drive', defaultValue: 2.5 }];

    /** @type {(inputs: Float32Array[][], outputs: Float32Array[][], parameters: { drive: Float32Array }) => boolean} */
    process(inputs, outputs, { drive }) {
      for (let channel = 0; channel < inputs[0].length; channel++)
        softClip(inputs[0][channel], drive, outputs[0][channel]);
      return true;
    }
  }
  registerProcessor('soft-clip', SoftClip);
} else if (process?.argv[1]?.endsWith('audio-worklet.js')) {
  const output = new Float32Array(5);
  softClip(Float32Array.of(-2, -0.1, 0, 0.1, 2), Float32Array.of(2.5), output);
  console.log('clipped:', output);
}
