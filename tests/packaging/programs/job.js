import { adjacentDifference, pow, tensor } from 'lanewise';
import { readNpy, writeNpy } from 'lanewise/io';

export function job() {
  const roots = pow(Float32Array.of(1, 4, 9), 0.5);
  return {
    roots: roots.toArray(),
    powers: pow(tensor([1, 2, 3, 4], { dtype: 'bfloat16', shape: [2, 2] }), [2, 3]).toArray(),
    flags: adjacentDifference(BigInt64Array.of(7n, 7n, 9n)).toArray(),
    reread: readNpy(writeNpy(roots)).toArray(),
  };
}
