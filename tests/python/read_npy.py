"""Prints what NumPy finds in each .npy file of a folder."""

import json
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
from arrays import summarize


def load(path):
    array = np.load(path)
    return array.view(ml_dtypes.bfloat16) if array.dtype == "V2" else array


paths = Path(sys.argv[1]).glob("*.npy")
json.dump({path.stem: summarize(load(path)) for path in paths}, sys.stdout)
