// Shapes on both sides of each size at which the package changes its way.
import { sizeOf } from '../reference/shapes.js';

/** Of each 1,000 programs, how many are of each scale, and the sizes that they lie beside. */
const SCALES = {
  tiny: { share: 720 },
  short: { share: 200, sizes: [8, 16, 16, 32, 64, 128, 256, 256, 512, 1024] },
  // 16 KiB of each width, and the blocks.
  blocks: { share: 64, sizes: [1024, 2048, 4096, 4096, 4096, 8192, 8192, 16384, 16384, 32768, 65536] },
  tables: { share: 8, sizes: [4096, 20000, 32768, 65536, 65536, 131072, 150000, 280000] },
  threads: { share: 8, sizes: [262144, 262144, 270000, 320000, 864000] },
};

export function randomScale(random, threads) {
  let left = random.below(1000);
  const scale = Object.keys(SCALES).find((name) => (left -= SCALES[name].share) < 0);
  return scale === 'threads' && threads === 1 && random.below(4) ? 'tiny' : scale;
}

export function randomShape(scale, random) {
  if (scale === 'tiny') {
    const least = random.below(12) ? 1 : 0;
    return Array.from({ length: random.pick([0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5]) }, () => least + random.below(4));
  }
  const size = random.pick(SCALES[scale].sizes);
  const side = () => random.pick([1, 2, 3, 3, 4, 5, 7, 16, 17, 33, 128, 257, 700].filter((n) => n * n <= 2 * size));
  const others = Array.from({ length: random.pick([0, 0, 1, 1, 1, 2]) }, side);
  if (sizeOf(others) > size) others.pop();
  // Either the whole tensor or one of its axes lies beside the threshold.
  const isAxis = size * sizeOf(others) <= 50000 && random.below(3) === 0;
  const length = Math.ceil(size / (isAxis ? 1 : sizeOf(others))) + random.pick([-1, 0, 0, 1, 1, random.below(40)]);
  return others.toSpliced(random.below(others.length + 1), 0, length);
}
