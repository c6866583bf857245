"""Saves a bfloat16 model, and prints how many tensors it has.

Its arguments are the file's path, and the bytes of the file and of its largest tensor.
"""

import itertools
import json
import sys

import numpy as np
from ml_dtypes import bfloat16
from safetensors.numpy import save_file

COLUMNS = 4096
path, total, largest = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])

# Each tensor starts one element later in the same random bits, all below 2 in magnitude.
rng = np.random.default_rng(4)
bits = rng.integers(2**16, size=largest // 2 + COLUMNS, dtype="u2") & 0xBFFF
most_rows = largest // 2 // COLUMNS
tensors, size = {}, 0
for i, divisor in enumerate(itertools.cycle((1, 1, 8, 8, 3, 3, most_rows))):
    if size >= total:
        break
    x = bits[i:][: most_rows // divisor * COLUMNS].view(bfloat16).reshape(-1, COLUMNS)
    tensors[f"layers.{i}.weight"] = x
    size += x.nbytes
save_file(tensors, path)
json.dump(len(tensors), sys.stdout)
