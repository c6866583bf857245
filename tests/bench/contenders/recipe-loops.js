// The jobs of demo/recipes as a careful user writes them by hand: typed arrays, few passes, and no sort.

/** Not every engine has Float16Array. Finite values only. */
const FROM_HALF = Float32Array.from({ length: 1 << 16 }, (_, bits) => {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  return (bits >> 15 ? -1 : 1) * (exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24);
});

const FLOAT = new Float32Array(1);
const FLOAT_BITS = new Uint32Array(FLOAT.buffer);

/** For values in float16's normal range. */
function toHalf(value) {
  FLOAT[0] = value;
  const magnitude = FLOAT_BITS[0] & 0x7fffffff;
  return ((FLOAT_BITS[0] >>> 31) << 15) | (((magnitude + 0xfff + ((magnitude >> 13) & 1)) >> 13) - (112 << 10));
}

/** The indices of the k greatest, by insertion into a short sorted list. */
function best(scores, k) {
  const [values, indices] = [new Float32Array(k).fill(-Infinity), new Int32Array(k)];
  let least = -Infinity;
  for (let i = 0; i < scores.length; i++) {
    const score = scores[i];
    if (score <= least) continue;
    let at = k - 1;
    for (; at > 0 && values[at - 1] < score; at--) {
      values[at] = values[at - 1];
      indices[at] = indices[at - 1];
    }
    values[at] = score;
    indices[at] = i;
    least = values[k - 1];
  }
  return indices;
}

export function sampleToken(halves, history, { penalty, temperature, topK, topP }, draw) {
  const scores = new Float32Array(halves.length);
  for (let i = 0; i < halves.length; i++) scores[i] = FROM_HALF[halves[i]];
  for (const id of history) {
    const logit = FROM_HALF[halves[id]];
    scores[id] = logit < 0 ? logit * penalty : logit / penalty;
  }
  const ids = best(scores, topK);
  const totals = new Float64Array(topK);
  let total = 0;
  for (let i = 0; i < topK; i++) totals[i] = total += Math.exp((scores[ids[i]] - scores[ids[0]]) / temperature);
  const kept = totals.find((sum) => sum >= topP * total);
  return ids[totals.findIndex((sum) => sum > draw * kept)];
}

export function search(rows, query) {
  const width = query.length;
  const scores = new Float32Array(rows.length / width);
  for (let row = 0, at = 0; row < scores.length; row++, at += width) {
    let sum = 0;
    for (let i = 0; i < width; i++) sum += rows[at + i] * query[i];
    scores[row] = sum;
  }
  return best(scores, 10);
}

/** The query's scale does not change the order. */
export function searchQuantized(codes, scales, query) {
  const width = query.length;
  const scores = new Float32Array(scales.length);
  for (let row = 0, at = 0; row < scores.length; row++, at += width) {
    let sum = 0;
    for (let i = 0; i < width; i++) sum = (sum + Math.imul(codes[at + i], query[i])) | 0;
    scores[row] = sum * scales[row];
  }
  return best(scores, 10);
}

export function toInput({ data, width, height }, side) {
  const plane = side * side;
  const input = new Float32Array(3 * plane).fill(114 / 255);
  for (let y = 0, from = 0; y < height; y++) {
    for (let to = y * side, end = to + width; to < end; to++, from += 4) {
      input[to] = data[from] / 255;
      input[to + plane] = data[from + 1] / 255;
      input[to + 2 * plane] = data[from + 2] / 255;
    }
  }
  return input;
}

export function toMask(scores, side, { width, height }, palette) {
  const plane = side * side;
  const [colours, pixels] = [new Uint32Array(palette.buffer), new Uint32Array(width * height)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = y * side + x;
      let most = scores[at];
      let winner = 0;
      for (let kind = 1; kind < colours.length; kind++) {
        const score = scores[at + kind * plane];
        if (score > most) {
          most = score;
          winner = kind;
        }
      }
      pixels[y * width + x] = colours[winner];
    }
  }
  return new Uint8ClampedArray(pixels.buffer);
}

export function toBoxes(output, count, { width, height }, threshold) {
  const kinds = output.length / count - 4;
  const [corners, scores, classes] = [[], [], []];
  const within = (value, limit) => Math.min(Math.max(value, 0), limit);
  for (let i = 0; i < count; i++) {
    let most = threshold;
    let winner = -1;
    for (let kind = 0; kind < kinds; kind++) {
      const score = output[(4 + kind) * count + i];
      if (score > most) {
        most = score;
        winner = kind;
      }
    }
    if (winner < 0) continue;
    const [x, y, dx, dy] = [output[i], output[count + i], output[2 * count + i] / 2, output[3 * count + i] / 2];
    corners.push(within(x - dx, width), within(y - dy, height), within(x + dx, width), within(y + dy, height));
    scores.push(most);
    classes.push(winner);
  }
  return [new Float32Array(corners), new Float32Array(scores), new Int32Array(classes)];
}

/** Adding this rounds a small double to a whole number, with ties to even. */
const ROUNDER = 1.5 * 2 ** 52;
const codeOf = (weight, scale) => Math.min((Math.fround(weight / scale) + ROUNDER - ROUNDER + 8) | 0, 15);

export function quantize(weights) {
  const [bytes, scales] = [new Uint8Array(weights.length / 2), new Uint16Array(weights.length / 32)];
  for (let block = 0; block < scales.length; block++) {
    const at = 32 * block;
    let least = 0;
    let greatest = 0;
    for (let i = at; i < at + 32; i++) {
      if (weights[i] < least) least = weights[i];
      if (weights[i] > greatest) greatest = weights[i];
    }
    scales[block] = toHalf((-least > greatest ? least : greatest) / -8);
    const scale = FROM_HALF[scales[block]];
    for (let i = 0; i < 16; i++) {
      bytes[16 * block + i] = codeOf(weights[at + i], scale) | (codeOf(weights[at + 16 + i], scale) << 4);
    }
  }
  return [bytes, scales];
}

export function dequantize(bytes, scales, out) {
  for (let block = 0; block < scales.length; block++) {
    const scale = FROM_HALF[scales[block]];
    for (let i = 0; i < 16; i++) {
      const byte = bytes[16 * block + i];
      out[32 * block + i] = ((byte & 15) - 8) * scale;
      out[32 * block + 16 + i] = ((byte >> 4) - 8) * scale;
    }
  }
  return out;
}

export function summarize(values, groups, { low, high, groupCount, binCount }) {
  const [counts, sums] = [new Int32Array(groupCount), new Float64Array(groupCount)];
  const histogram = new Int32Array(binCount);
  const binsPerUnit = binCount / (high - low);
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (!(value >= low && value < high)) continue;
    counts[groups[i]]++;
    sums[groups[i]] += value;
    histogram[Math.min(((value - low) * binsPerUnit) | 0, binCount - 1)]++;
  }
  return [counts, sums, sums.map((sum, group) => sum / counts[group]), histogram];
}
