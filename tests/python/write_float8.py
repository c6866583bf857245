"""Saves every code of each float8, as safetensors and as .npy, and the values of the codes."""

import json
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
from safetensors.numpy import save_file

folder = Path(sys.argv[1])
tensors = {}
for name in ("float8_e4m3fn", "float8_e5m2"):
    tensors[name] = (
        np.arange(256, dtype="u1").view(getattr(ml_dtypes, name)).reshape(8, 32)
    )
    np.save(folder / f"{name}.npy", tensors[name])
    np.save(folder / f"{name}-values.npy", tensors[name].astype("f4"))
save_file(tensors, folder / "float8.safetensors")
json.dump(list(tensors), sys.stdout)
