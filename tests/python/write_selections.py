"""Saves operands and NumPy's rankings, selections and counts, and prints the dtypes."""

import json
import math
import sys
from pathlib import Path

import numpy as np
from arrays import DTYPES, random_array

SHAPE = (7, 300, 19)
K = 40
BINS = 100

folder = Path(sys.argv[1])
rng = np.random.default_rng(1)
dtypes = [d for d in DTYPES if d.kind in "biuf" and d.name != "bfloat16"]

for dtype in dtypes:
    pool = np.concatenate([random_array(rng, dtype, (200,)), np.zeros(50, dtype)])
    x = rng.choice(pool, SHAPE)
    mask = rng.random(SHAPE) < 0.5
    ids = rng.integers(BINS, size=5000)
    weights = rng.normal(size=ids.size) * 10.0 ** rng.integers(-9, 9, ids.size)
    least = np.argsort(x, axis=1, kind="stable")[:, :K]
    # A stable sort of the reversed axis, read backwards, has the first of equals first.
    greatest = SHAPE[1] - 1 - np.argsort(x[:, ::-1], axis=1, kind="stable")[:, ::-1]
    arrays = {
        "x": x,
        "mask": mask,
        "ids": ids,
        "weights": weights,
        "least": least,
        "greatest": greatest[:, :K],
        "values": np.take_along_axis(x, greatest[:, :K], axis=1),
        "kept": np.compress(mask.ravel(), x),
        "rows": np.compress(mask[0, :, 0], x, axis=1),
        "counts": np.bincount(ids, minlength=BINS + 5),
        "totals": np.array([math.fsum(weights[ids == i]) for i in range(BINS)]),
    }
    arrays |= {f"nonzero{axis}": found for axis, found in enumerate(np.nonzero(x))}
    for name, array in arrays.items():
        np.save(folder / f"{dtype.name}-{name}.npy", np.ascontiguousarray(array))

json.dump([dtype.name for dtype in dtypes], sys.stdout)
