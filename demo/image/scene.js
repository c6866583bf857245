// The opening picture: dusk over a mountain lake. Its long gradients make rounding error easy to see.
import { seededRandom } from '../ui/statistics.js';

/** @typedef {CanvasRenderingContext2D} Context */

const WIDTH = 1280;
const HEIGHT = 720;
const SHORE = 470;
const SUN = { x: 520, y: 292, radius: 46 };

const RANGES = [
  { peak: 250, crest: '#8d4f94', foot: '#ffb48c', roughness: 0.54 },
  { peak: 195, crest: '#643a80', foot: '#ea8d8a', roughness: 0.53 },
  { peak: 125, crest: '#3d2b69', foot: '#b06688', roughness: 0.5 },
  { peak: 58, crest: '#211c4b', foot: '#54386c', roughness: 0.48 },
];

/**
 * @param {CanvasGradient} gradient
 * @param {string[]} colors Evenly spaced.
 */
function withStops(gradient, colors) {
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}

/**
 * @param {Context} context
 * @param {() => number} random
 */
function paintSky(context, random) {
  const colors = ['#111a4a', '#33327f', '#8a4d9b', '#ee7f86', '#ffc182', '#ffe3a8'];
  context.fillStyle = withStops(context.createLinearGradient(0, 0, 0, SHORE), colors);
  context.fillRect(0, 0, WIDTH, SHORE);

  for (let star = 0; star < 260; star++) {
    const height = random() ** 2;
    const size = 0.8 + random() ** 4 * 1.6;
    context.fillStyle = `rgba(255, 250, 240, ${(1 - height) * random()})`;
    context.fillRect(random() * WIDTH, height * 190, size, size);
  }

  const glow = ['#ffe6aad0', '#ffbe8870', '#ff9e8230', '#ff8c8210', '#ff8c8200'];
  context.fillStyle = withStops(context.createRadialGradient(SUN.x, SUN.y, 0, SUN.x, SUN.y, 420), glow);
  context.fillRect(0, 0, WIDTH, SHORE);
  context.fillStyle = '#fff6dc';
  context.beginPath();
  context.arc(SUN.x, SUN.y, SUN.radius, 0, 2 * Math.PI);
  context.fill();
}

/**
 * Heights around 1, by midpoint displacement.
 * @param {() => number} random
 * @param {number} roughness
 */
function ridgeLine(random, roughness) {
  let heights = Array.from({ length: 9 }, () => 0.7 + random() * 0.5);
  for (let spread = 0.4; heights.length < WIDTH / 3; spread *= roughness) {
    heights = heights.flatMap((height, index, all) =>
      index === 0 ? [height] : [(all[index - 1] + height) / 2 + (random() - 0.5) * spread, height],
    );
  }
  return heights;
}

/**
 * @param {Context} context
 * @param {() => number} random
 */
function paintMountains(context, random) {
  for (const { peak, crest, foot, roughness } of RANGES) {
    context.beginPath();
    context.moveTo(0, SHORE);
    ridgeLine(random, roughness).forEach((height, index, all) => {
      const x = (index / (all.length - 1)) * WIDTH;
      const valley = 1 - 0.45 * Math.exp(-(((x - SUN.x) / 230) ** 2));
      context.lineTo(x, SHORE - peak * height * valley);
    });
    context.lineTo(WIDTH, SHORE);
    context.fillStyle = withStops(context.createLinearGradient(0, SHORE - peak, 0, SHORE), [crest, foot]);
    context.fill();
  }
}

/**
 * @param {Context} context
 * @param {() => number} random
 */
function paintPines(context, random) {
  context.fillStyle = '#12112e';
  for (let x = 0; x < WIDTH; x += 3 + random() * 7) {
    const nearness = Math.abs(x - SUN.x - 60) / 700;
    const height = nearness ** 2.4 * (45 + random() * 70);
    context.beginPath();
    for (let tier = 1; tier <= 7; tier++) {
      const base = SHORE - height * (1 - tier / 7);
      const reach = height * 0.026 * tier;
      context.moveTo(x, base - height * 0.26);
      context.lineTo(x + reach, base);
      context.lineTo(x - reach, base);
    }
    context.fill();
  }
}

/**
 * Mirrors the land one row at a time, with ripples that widen towards the viewer.
 * @param {Context} context
 * @param {() => number} random
 */
function paintLake(context, random) {
  const land = context.getImageData(0, 0, WIDTH, SHORE);
  for (let depth = 0; depth < HEIGHT - SHORE; depth++) {
    const wave = Math.sin(Math.sqrt(depth) * 9) + (random() - 0.5) * 1.4;
    const row = Math.round(SHORE - 1 - depth * 1.25 + wave * depth * 0.018);
    // The unshifted row fills the gap that the shifted one leaves at an edge.
    for (const shift of [0, Math.round(wave * depth * 0.05)]) {
      context.putImageData(land, shift, SHORE + depth - row, 0, row, WIDTH, 1);
    }
  }
  // Soft light deepens the water without turning the sun's reflection grey.
  context.globalCompositeOperation = 'soft-light';
  context.fillStyle = withStops(context.createLinearGradient(0, SHORE, 0, HEIGHT), ['#23306e60', '#0a1a50']);
  context.fillRect(0, SHORE, WIDTH, HEIGHT - SHORE);
}

export function paintScene() {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = /** @type {Context} */ (canvas.getContext('2d', { willReadFrequently: true }));
  const random = seededRandom(11);
  for (const paint of [paintSky, paintMountains, paintPines, paintLake]) paint(context, random);
  return context.getImageData(0, 0, WIDTH, HEIGHT);
}
