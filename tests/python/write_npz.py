"""Saves every form of .npz file into a folder, and prints what all of them hold."""

import io
import json
import sys
import zipfile
from pathlib import Path
from unittest import mock

import ml_dtypes
import numpy as np
from arrays import DTYPES, SHAPES, random_array, summarize


class Pipe(io.BytesIO):
    """What cannot seek gets each member's sizes after its data."""

    def seek(self, *_):
        raise OSError


folder = Path(sys.argv[1])
rng = np.random.default_rng(5)
arrays = {
    f"{dtype.name}{shape}": random_array(rng, dtype, shape)
    for dtype in DTYPES
    for shape in SHAPES
    if dtype != ml_dtypes.bfloat16
}
arrays |= {
    "重み/x.npy": np.arange(100_000) % 7,
    "fortran": np.arange(6).reshape(2, 3).T,
}
others = {
    "objects": np.array([{}], dtype=object),
    "records": np.zeros(2, [("x", "f4", (3,)), ("it's", "u1")]),
    "strings": np.array(["one", "three"]),
    "no_strings": np.array([], dtype=str),
    "dates": np.array(["2001-02-03"], dtype="M8[s]"),
    "bfloat16": np.array([0.75, -2], ml_dtypes.bfloat16),
    "float8_e4m3fn": np.array([0.75, -2], ml_dtypes.float8_e4m3fn),
    "float8_e5m2": np.array([0.75, -2], ml_dtypes.float8_e5m2),
}
members = arrays | others | {"big_endian": np.arange(3, dtype=">i4")}

for save in (np.savez, np.savez_compressed):
    save(folder / f"{save.__name__}.npz", **members)
    pipe = Pipe()
    save(pipe, **members)
    (folder / f"{save.__name__}-piped.npz").write_bytes(pipe.getvalue())
    # With a low limit, a small archive is written as one over 4 GiB is.
    with mock.patch.object(zipfile, "ZIP64_LIMIT", 200):
        save(folder / f"{save.__name__}-zip64.npz", **members)

arrays["big_endian"] = np.arange(3, dtype="<i4")
tensors = {name: summarize(array) for name, array in arrays.items()}
json.dump({"tensors": tensors, "unsupported": list(others)}, sys.stdout)
