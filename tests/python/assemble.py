"""Prints what NumPy makes of each call in a JSON file. An operand is {dtype, shape, values}."""

import json
import sys
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def read(value):
    if isinstance(value, dict) and "values" in value:
        return np.array(value["values"], np.int64).astype(value["dtype"]).reshape(value["shape"])
    return [read(item) for item in value] if isinstance(value, list) else value


def windows(x, length, step, axis):
    view = sliding_window_view(x, length, axis)
    axis %= x.ndim
    return view.take(range(0, view.shape[axis], step), axis)


def assign(target, source):
    np.copyto(target, source, "safe")
    return target


def softmax(x, axis):
    powers = np.exp(x.astype(np.float64))
    return (powers / powers.sum(axis, keepdims=True)).astype(x.dtype)


CALLS = {
    "concat": np.concatenate,
    "stack": np.stack,
    "pad": lambda x, widths, mode, value=None: np.pad(
        x, widths, mode, **({} if value is None else {"constant_values": value})
    ),
    "windows": windows,
    "assign": assign,
    "full": np.full,
    "arange": np.arange,
    "bitwiseAnd": np.bitwise_and,
    "bitwiseOr": np.bitwise_or,
    "bitwiseXor": np.bitwise_xor,
    "bitwiseNot": np.invert,
    "leftShift": np.left_shift,
    "rightShift": np.right_shift,
    "softmax": softmax,
    "logSoftmax": lambda x, axis: np.log(softmax(x.astype(np.float64), axis)).astype(x.dtype),
}


def outcome(call, args, options):
    try:
        result = np.asarray(CALLS[call](*read(args), **options))
    except (IndexError, ValueError, TypeError):
        return "refused"
    values = result.ravel().tolist()
    return {"dtype": result.dtype.name, "shape": result.shape, "values": [str(value).lower() for value in values]}


cases = json.loads(Path(sys.argv[1]).read_text())
json.dump([outcome(**case) for case in cases], sys.stdout)
