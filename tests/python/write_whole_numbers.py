"""Saves operands and NumPy's results for the exact elementwise operations, and prints the dtypes."""

import json
import sys
from pathlib import Path

import numpy as np
from arrays import DTYPES, random_array

COUNT = 20_000
UNARY = {
    "neg": np.negative,
    "sign": np.sign,
    "floor": np.floor,
    "ceil": np.ceil,
    "round": np.round,
}
BINARY = {"floorDiv": np.floor_divide, "mod": np.remainder}


def edges(dtype):
    if dtype.kind == "f":
        info = np.finfo(dtype)
        sizes = [0, 0.1, 0.5, 1, 2.5, 3, info.smallest_subnormal, info.max, np.inf]
        return np.array([np.nan, *sizes, *(-float(size) for size in sizes)], dtype)
    info = np.iinfo(dtype)
    small = np.arange(-3, 4).astype(dtype)
    return np.concatenate([small, np.array([info.min, info.max], dtype)])


def operands(rng, dtype):
    """Every pair of edges, random bits, and numbers whose quotients are of every moderate size."""
    for grid in np.meshgrid(edges(dtype), edges(dtype)):
        moderate = rng.normal(size=COUNT) * 2.0 ** rng.uniform(-4, 60, COUNT)
        if dtype.kind != "f":
            moderate = moderate.astype("int64")
        parts = [grid.ravel(), random_array(rng, dtype, (COUNT,)), moderate]
        yield np.concatenate([part.astype(dtype) for part in parts])


folder = Path(sys.argv[1])
rng = np.random.default_rng(1)
dtypes = [d for d in DTYPES if d.kind in "iuf" and d.name != "bfloat16"]
np.seterr(all="ignore")

for dtype in dtypes:
    x, y = operands(rng, dtype)
    arrays = {"x": x, "y": y}
    arrays |= {name: function(x) for name, function in UNARY.items()}
    arrays |= {name: function(x, y) for name, function in BINARY.items()}
    for name, array in arrays.items():
        np.save(folder / f"{dtype.name}-{name}.npy", array)

json.dump([dtype.name for dtype in dtypes], sys.stdout)
