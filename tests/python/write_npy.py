"""Saves every form of .npy file into a folder, and prints what each holds."""

import itertools
import json
import pickle
import sys
from pathlib import Path

import numpy as np
from arrays import DTYPES, SHAPES, random_array, summarize


def big_endian(array):
    swapped = array.view("u2") if array.dtype.name == "bfloat16" else array
    return swapped.byteswap().view(array.dtype.newbyteorder(">"))


folder = Path(sys.argv[1])
rng = np.random.default_rng(1)
expected = {}

forms = itertools.product(DTYPES, SHAPES, (1, 2, 3), "CF", ("little", "big"))
for dtype, shape, version, order, endian in forms:
    array = random_array(rng, dtype, shape)
    stored = big_endian(array) if endian == "big" else array
    name = f"{dtype.name}-{shape}-v{version}-{order}-{endian}.npy"
    with open(folder / name, "wb") as file:
        np.lib.format.write_array(file, stored.copy(order), version=(version, 0))
    expected[name] = summarize(array)

np.save(folder / "objects.npy", np.array([{}], dtype=object))
np.save(folder / "structured.npy", np.zeros(2, [("x", "f4", (3,)), ("it's", "u1")]))
np.savez(folder / "archive.npz", x=np.zeros(2))
(folder / "array.pickle").write_bytes(pickle.dumps(np.zeros(2)))

json.dump(expected, sys.stdout)
