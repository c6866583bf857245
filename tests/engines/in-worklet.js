// The entry for an AudioWorklet, whose scope lacks fetch, timers, URL and TextDecoder.
/* global AudioWorkletProcessor, registerProcessor */
import { mul } from 'lanewise';
import { runScenario } from './scenario.js';

class Halver extends AudioWorkletProcessor {
  constructor() {
    super();
    runScenario({})
      .catch((error) => ({ failures: [String(error)] }))
      .then((report) => this.port.postMessage(report));
  }

  process([[input]], [[output]]) {
    mul(input, 0.5, { out: output });
    return true;
  }
}

registerProcessor('halver', Halver);
