"""Prints what NumPy makes of each call in a JSON file, on a tensor that counts from 0."""

import json
import sys
from pathlib import Path

import numpy as np


def put(x, indices, values):
    np.put(x, indices, np.broadcast_to(values, indices.shape))
    return x


def take_along_axis(x, indices, options):
    return np.take_along_axis(x, indices, options.get("axis", -1))


CALLS = {"put": put, "takeAlongAxis": take_along_axis}


def outcome(shape, call, indices, last):
    try:
        result = CALLS[call](np.arange(np.prod(shape)).reshape(shape), np.array(indices, int), last)
    except (IndexError, ValueError):
        return "RangeError"
    return {"shape": result.shape, "values": result.tolist()}


cases = json.loads(Path(sys.argv[1]).read_text())
json.dump([outcome(**case) for case in cases], sys.stdout)
