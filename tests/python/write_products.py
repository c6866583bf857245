"""Saves pairs of every real dtype, and NumPy's vecdot of them, as an .npz file."""

import json
import sys

import numpy as np

rng = np.random.default_rng(7)
INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
SHAPES = [((9, 77), (77,), -1), ((3, 1, 77), (9, 77), -1), ((77, 9), (77, 1), 0)]


def draw(dtype, shape):
    if dtype in INTEGERS:
        limits = np.iinfo(dtype)
        return rng.integers(limits.min, limits.max, shape, dtype, endpoint=True)
    # So few bits that NumPy's float64 sums are exact.
    bits = 10 if dtype == "float16" else 20
    return (rng.integers(-(2**bits), 2**bits, shape) / 2**bits).astype(dtype)


arrays, cases = {}, []
for dtype in [*INTEGERS, "float16", "float32", "float64"]:
    for x_shape, y_shape, axis in SHAPES:
        x, y = draw(dtype, x_shape), draw(dtype, y_shape)
        wide = x.sum().dtype if dtype in INTEGERS else np.float64
        result = np.vecdot(x.astype(wide), y.astype(wide), axis=axis)
        if dtype not in INTEGERS:
            result = result.astype(np.result_type(dtype, np.float32))
        name = f"{dtype} {len(cases)}"
        arrays |= {f"{name} x": x, f"{name} y": y, name: result}
        cases.append([name, axis])
np.savez(sys.argv[1], **arrays)
json.dump(cases, sys.stdout)
