// Ranking, filtering and counting. Each contender gives one array: `loop` from typed arrays, the others from their own tensors.
import { between, N, whole } from './operands.js';

const K = 50;

const topLogits = {
  name: 'top 50 of 151,936 logits',
  inputs: [between(-10, 10)([151_936])],
  lanewise: ({ topk }, x) => topk(x, K).indices,
  loop(x) {
    const values = new Float32Array(K).fill(-Infinity);
    const indices = new Int32Array(K);
    let bar = -Infinity;
    for (let i = 0; i < x.length; i++) {
      const value = x[i];
      if (value <= bar) continue;
      let hole = K - 1;
      for (; hole > 0 && values[hole - 1] < value; hole--) {
        values[hole] = values[hole - 1];
        indices[hole] = indices[hole - 1];
      }
      values[hole] = value;
      indices[hole] = i;
      bar = values[K - 1];
    }
    return indices;
  },
  tfjs: (tf, x) => tf.topk(x, K).indices,
  jax({ lax }, x) {
    const [values, indices] = lax.topK(x, K);
    values.dispose();
    return indices;
  },
};

const histogram = {
  name: 'histogram of a million bytes',
  inputs: [whole(0, 255)([N], 'uint8')],
  lanewise: ({ bincount }, x) => bincount(x, { minlength: 256 }),
  loop(x) {
    const counts = new Int32Array(256);
    for (let i = 0; i < x.length; i += 4) {
      counts[x[i]]++;
      counts[x[i + 1]]++;
      counts[x[i + 2]]++;
      counts[x[i + 3]]++;
    }
    return counts;
  },
  tfjs: (tf, x) => tf.bincount(x, tf.tensor([], [0], 'int32'), 256),
  numpy: (np, x) => np.bincount(x),
};

const halfKept = {
  name: 'compress of a million, half kept',
  inputs: [whole(0, 1)([N], 'bool'), between(-1, 1)()],
  lanewise: ({ compress }, mask, x) => compress(mask, x),
  // Without a branch, which would be mispredicted half of the time.
  loop(mask, x) {
    const kept = new Float32Array(x.length);
    let count = 0;
    for (let i = 0; i < x.length; i++) {
      kept[count] = x[i];
      count += mask[i];
    }
    return kept.subarray(0, count);
  },
  numpy: (np, mask, x) => np.compress(mask, x),
  onnx: (node, mask, x) => node('Compress', [x, mask]),
};

export const SELECTIONS = [topLogits, histogram, halfKept];
