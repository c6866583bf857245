// A peer's `prepare`, `prepareFormula` and `prepareSelection` give nothing for a case that it cannot compute.
import jax from './jax.js';
import libm from './libm.js';
import loop from './loop.js';
import numpyTs from './numpy-ts.js';
import onnxruntime from './onnxruntime.js';
import tfjs from './tfjs.js';

export const PEERS = [loop, libm, tfjs, onnxruntime, numpyTs, jax];
