"""Prints what NumPy makes of each call in a JSON file, on a tensor that counts from 0."""

import json
import sys
from pathlib import Path

import numpy as np


def index_of(part):
    if isinstance(part, int):
        return part
    return slice(*((part or []) + [None] * 3)[:3])


CALLS = {
    "slice": lambda x, *ranges: x[tuple(map(index_of, ranges))],
    "transpose": np.transpose,
    "reshape": np.reshape,
    "take": lambda x, indices, options: np.take(x, np.array(indices, int), **options),
    "clamp": np.clip,
}


def outcome(shape, call, args):
    try:
        result = CALLS[call](np.arange(np.prod(shape, dtype=int)).reshape(shape), *args)
    except (IndexError, ValueError):
        return "RangeError"
    return {"shape": result.shape, "values": result.tolist()}


cases = json.loads(Path(sys.argv[1]).read_text())
json.dump([outcome(**case) for case in cases], sys.stdout)
