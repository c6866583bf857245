// The entry for an AudioWorklet, whose scope lacks fetch, timers, URL and TextDecoder.
/* global AudioWorkletProcessor, registerProcessor */
import { mul } from 'lanewise';
import { flushesSubnormals, resultOf } from './normal-values.js';
import { runScenario } from './scenario.js';

class Halver extends AudioWorkletProcessor {
  constructor({ processorOptions: { calls } }) {
    super();
    const results = calls.map(resultOf);
    runScenario({})
      .catch((error) => ({ failures: [String(error)] }))
      .then((report) => this.port.postMessage({ report, results, flushes: flushesSubnormals() }));
  }

  process([[input]], [[output]]) {
    mul(input, 0.5, { out: output });
    return true;
  }
}

registerProcessor('halver', Halver);
