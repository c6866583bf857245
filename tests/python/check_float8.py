"""Casts a folder's float32.npy to each float8, and prints how many elements its other files agree on."""

import json
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
from safetensors import deserialize

DTYPES = {"F8_E4M3": ml_dtypes.float8_e4m3fn, "F8_E5M2": ml_dtypes.float8_e5m2}

folder = Path(sys.argv[1])
floats = np.load(folder / "float32.npy")
counts = {}
for name, stored in deserialize((folder / "float8.safetensors").read_bytes()):
    dtype = DTYPES[stored["dtype"]]
    with np.errstate(all="ignore"):
        expected = floats.astype(dtype)
    copies = (
        np.frombuffer(stored["data"], dtype),
        np.load(folder / f"{name}.npy").view(dtype),
    )
    counts[np.dtype(dtype).name] = [
        int(
            np.sum(
                (x.view("u1") == expected.view("u1"))
                | (np.isnan(x) & np.isnan(expected))
            )
        )
        for x in copies
    ]
json.dump(counts, sys.stdout)
