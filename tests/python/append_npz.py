"""Saves a .npz file, appends a member of the same name, and prints what NumPy loads."""

import json
import sys
import warnings
import zipfile

import numpy as np
from arrays import summarize

path = sys.argv[1]
np.savez(path, x=np.arange(3))
warnings.filterwarnings("ignore", "Duplicate name")
with zipfile.ZipFile(path, "a") as archive, archive.open("x.npy", "w") as member:
    np.save(member, np.array([1.5, -2]))
json.dump(summarize(np.load(path)["x"]), sys.stdout)
