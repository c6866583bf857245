// The scripts of demo/recipes, each beside the same job by hand. `prepare(...inputs)` gives the two calls, whose
// results are a typed array or a list of them. Times are for each element of the first input.
import { cast } from '../../../js/dist/index.js';
import { toBoxes, toInput, toMask } from '../../../demo/recipes/detect-objects.js';
import { summarize } from '../../../demo/recipes/group-column.js';
import { dequantize, quantize } from '../../../demo/recipes/quantize-blocks.js';
import { sampleToken } from '../../../demo/recipes/sample-token.js';
import { quantize as toInt8, search, searchQuantized } from '../../../demo/recipes/search-embeddings.js';
import * as byHand from '../contenders/recipe-loops.js';
import { between, N, whole } from './operands.js';

const VOCABULARY = 151_936;
const SAMPLING = { penalty: 1.1, temperature: 0.8, topK: 50, topP: 0.9 };
const EMBEDDINGS = [between(-1, 1)([50_000, 384]), between(-1, 1)([384])];
const [SIDE, PICTURE] = [640, { width: 640, height: 480 }];
const COLUMN = { low: 25, high: 75, groupCount: 100, binCount: 64 };

const arraysOf = (tensors) => Object.values(tensors).map(({ data }) => data);

export const RECIPES = [
  {
    name: 'sample a token from 151,936 float16 logits',
    inputs: [between(-10, 10)([VOCABULARY], 'float16'), whole(0, VOCABULARY - 1)([256], 'int32')],
    prepare: (logits, { data: history }) => ({
      ours: () => Int32Array.of(sampleToken(logits, history, SAMPLING, 0.6)),
      loop: () => Int32Array.of(byHand.sampleToken(logits.data, history, SAMPLING, 0.6)),
    }),
  },
  {
    name: 'the best ten of 50,000 embeddings of 384, float32',
    inputs: EMBEDDINGS,
    prepare: (rows, query) => ({
      ours: () => search(rows, query).indices.data,
      loop: () => byHand.search(rows.data, query.data),
    }),
  },
  {
    name: 'the best ten of 50,000 embeddings of 384, int8',
    inputs: EMBEDDINGS,
    prepare(...vectors) {
      const [rows, query] = vectors.map((floats) => toInt8(floats));
      return {
        ours: () => searchQuantized(rows, query).indices.data,
        loop: () => byHand.searchQuantized(rows.codes.data, rows.scales.data, query.codes.data),
      };
    },
  },
  {
    name: 'a 640×480 picture to padded planes',
    inputs: [whole(0, 255)([PICTURE.height, PICTURE.width, 4], 'uint8')],
    prepare({ data }) {
      const picture = { ...PICTURE, data: new Uint8ClampedArray(data) };
      return { ours: () => toInput(picture, SIDE).data, loop: () => byHand.toInput(picture, SIDE) };
    },
  },
  {
    name: 'the scores of 21 classes to a coloured mask',
    inputs: [between(-5, 5)([1, 21, SIDE, SIDE]), whole(0, 255)([21, 4], 'uint8')],
    prepare: (scores, palette) => ({
      ours: () => toMask(scores, PICTURE, palette),
      loop: () => byHand.toMask(scores.data, SIDE, PICTURE, palette.data),
    }),
  },
  {
    name: 'the boxes over a threshold, of 8,400 with 80 classes',
    inputs: [between(0, 500)([1, 84, 8400])],
    prepare: (output) => ({
      ours: () => arraysOf(toBoxes(output, PICTURE, 499.875)),
      loop: () => byHand.toBoxes(output.data, 8400, PICTURE, 499.875),
    }),
  },
  {
    name: 'float32 to 4-bit blocks with scales',
    inputs: [between(-1, 1)()],
    prepare: (weights) => ({ ours: () => arraysOf(quantize(weights)), loop: () => byHand.quantize(weights.data) }),
  },
  {
    name: '4-bit blocks with scales to float32, fused: mask, shift, concat, scale',
    inputs: [between(-1, 1)()],
    prepare(weights) {
      const blocks = quantize(weights);
      const [out, loopOut] = [new Float32Array(N), new Float32Array(N)];
      return {
        ours: () => dequantize(blocks, out).data,
        loop: () => byHand.dequantize(blocks.bytes.data, blocks.scales.data, loopOut),
      };
    },
  },
  {
    name: 'filter a column, group it, and make a histogram',
    inputs: [between(0, 100)(), whole(0, COLUMN.groupCount - 1)([N], 'uint8')],
    // The loop's sums round at every step.
    tolerance: 1e-12,
    prepare(floats, { data: groups }) {
      const values = cast(floats, 'float64').data;
      return {
        ours: () => arraysOf(summarize(values, groups, COLUMN)),
        loop: () => byHand.summarize(values, groups, COLUMN),
      };
    },
  },
];
