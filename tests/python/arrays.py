"""Sample arrays, and the form in which both languages compare them."""

import math

import ml_dtypes
import numpy as np

DTYPES = [
    np.dtype(dtype)
    for dtype in [
        "bool",
        *(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)),
        "float16",
        ml_dtypes.bfloat16,
        "float32",
        "float64",
        "complex64",
        "complex128",
    ]
]
SHAPES = [(), (0,), (5,), (2, 0, 3), (2, 3, 4)]


def random_array(rng, dtype, shape):
    """Random bits, so that NaN payloads and subnormals occur."""
    limit = 2 if dtype == np.bool_ else 256
    content = rng.integers(limit, size=math.prod(shape) * dtype.itemsize, dtype="u1")
    return content.view(dtype).reshape(shape)


def summarize(array):
    return {
        "dtype": array.dtype.name,
        "shape": array.shape,
        "hex": array.tobytes(order="C").hex(),
    }
