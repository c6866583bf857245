"""Saves a safetensors file of every dtype and shape, and prints what it holds.

Its arguments are the file's path, and a JSON list of extra tensor names.
"""

import json
import sys

import ml_dtypes
import numpy as np
from arrays import DTYPES, SHAPES, random_array, summarize
from safetensors.numpy import save_file

path, extra_names = sys.argv[1], json.loads(sys.argv[2])
rng = np.random.default_rng(2)

tensors = {
    f"{dtype.name}{shape}": random_array(rng, dtype, shape)
    for dtype in DTYPES
    for shape in SHAPES
    if dtype != np.complex128
}
tensors |= {name: random_array(rng, np.dtype("f4"), (2,)) for name in extra_names}
fp8 = random_array(rng, np.dtype(ml_dtypes.float8_e4m3fn), (3, 5))
metadata = {name: f"{name}!" for name in extra_names}
save_file(tensors | {"fp8": fp8}, path, metadata)

summaries = {name: summarize(array) for name, array in tensors.items()}
json.dump(
    {"tensors": summaries, "fp8": summarize(fp8), "metadata": metadata}, sys.stdout
)
