"""Prints how many tensors of a bfloat16 file the second file has, bit for bit, as float16."""

import json
import sys

import numpy as np
from ml_dtypes import bfloat16
from safetensors import safe_open

with np.errstate(all="ignore"):
    HALF_BITS = (
        np.arange(2**16, dtype="u2").view(bfloat16).astype("f4").astype("f2").view("u2")
    )

with safe_open(sys.argv[1], "np") as original, safe_open(sys.argv[2], "np") as halved:

    def is_right(name):
        expected = HALF_BITS[original.get_tensor(name).view("u2")]
        actual = halved.get_tensor(name)
        return actual.dtype == "f2" and np.array_equal(actual.view("u2"), expected)

    json.dump(sum(map(is_right, halved.keys())), sys.stdout)
