// Fold per-channel scales into a bfloat16 weight matrix, as SmoothQuant and AWQ do before quantizing.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cast, mul, pow, tensor } from 'lanewise';
import { readSafetensors, writeSafetensors } from 'lanewise/io';

/**
 * Multiplies column j of one weight matrix by scales[j]^0.5. The rest of the file is kept as it is.
 * @param {Uint8Array} file The bytes of a safetensors file.
 * @param {string} name The matrix, of shape [output channels, input channels].
 * @param {Float32Array} scales One for each input channel.
 * @returns {Uint8Array} The bytes of the new file.
 */
export function scaleWeights(file, name, scales) {
  const { tensors, unsupported, metadata } = readSafetensors(file);
  const weights = tensors.get(name);
  if (!weights) throw new RangeError(`scaleWeights: no tensor "${name}" among ${[...tensors.keys()].join(', ')}`);

  // bfloat16 times float32 is float32, so the factors keep their precision until the cast.
  const scaled = mul(weights, pow(scales, 0.5));
  tensors.set(name, cast(scaled, weights.dtype));
  return writeSafetensors(Object.fromEntries([...tensors, ...unsupported]), metadata);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = mkdtempSync(join(tmpdir(), 'lanewise-'));
  const original = join(folder, 'model.safetensors');
  const scaled = join(folder, 'scaled.safetensors');
  const weight = tensor([1, 2, 3, -4, 5, -6], { dtype: 'bfloat16', shape: [2, 3] });
  writeFileSync(original, writeSafetensors({ weight }, { format: 'pt' }));

  writeFileSync(scaled, scaleWeights(readFileSync(original), 'weight', Float32Array.of(4, 2, 0.25)));

  console.log('weight:', weight.toArray());
  console.log('times [4, 2, 0.25]^0.5:', readSafetensors(readFileSync(scaled)).tensors.get('weight')?.toArray());
  rmSync(folder, { recursive: true });
}
