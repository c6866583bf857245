"""Saves two float8 models into a folder, and prints what they convert and merge to.

The first is saved both whole and sharded. The second argument is the weight of
the second model in the merge.
"""

import json
import sys
from pathlib import Path

import numpy as np
from arrays import summarize
from quantized import BF16, E4M3, E5M2, E8M0, round_once, save_sharded
from safetensors.numpy import save_file

BLOCK = 128

# For each weight: its shape, then in each model its dtype and how it is scaled.
LAYERS = {
    "whole": ((40, 30), (E4M3, "tensor"), (E5M2, "list of one")),
    "square": ((50, 50), (E4M3, "row list"), (E4M3, "columns")),
    "rows": ((130, 7), (E5M2, "rows"), (E4M3, "blocks")),
    "even": ((256, 384), (E4M3, "blocks"), (BF16, None)),
    "ragged": ((300, 257), (E4M3, "blocks"), (E4M3, "blocks")),
    "powers": ((129, 200), (E4M3, "power blocks"), (E4M3, "tensor")),
    "experts": ((3, 130, 140), (E4M3, "blocks"), (E5M2, "row list")),
    "norm": ((33,), (BF16, None), (np.float32, None)),
    "scalar": ((), (np.float64, None), (np.float16, None)),
    "empty": ((0, 4), (BF16, None), (BF16, None)),
}


def make_scale(rng, shape, form):
    """The name's suffix, the scale as it is stored, and a factor for each element."""
    if form.endswith("blocks"):
        blocks = (*shape[:-2], *(-(-length // BLOCK) for length in shape[-2:]))
        scale = rng.lognormal(-5, size=blocks).astype(np.float32)
        scale = scale.astype(E8M0) if form == "power blocks" else scale
        spread = scale.astype("f8").repeat(BLOCK, -2).repeat(BLOCK, -1)
        return "_scale_inv", scale, spread[..., : shape[-2], : shape[-1]]
    stored_shape = {
        "tensor": (),
        "list of one": (1,),
        "row list": shape[:1],
        "rows": (shape[0], 1),
        "columns": (1, shape[1]),
    }[form]
    dtype = BF16 if form == "rows" else np.float32
    scale = np.array(rng.lognormal(-5, size=stored_shape)).astype(dtype)
    padding = (1,) * (len(shape) - scale.ndim)
    return "_scale", scale, scale.astype("f8").reshape(scale.shape + padding)


def make_model(which):
    """The tensors to save, and their true values."""
    rng = np.random.default_rng(which)
    stored, values = {}, {}
    for layer, (shape, *forms) in LAYERS.items():
        name, (dtype, form) = f"{layer}.weight", forms[which]
        stored[name] = np.array(rng.normal(scale=50, size=shape)).astype(dtype)
        values[name] = stored[name].astype("f8")
        if form:
            suffix, scale, factors = make_scale(rng, shape, form)
            stored[name + suffix] = scale
            values[name] = values[name] * factors
    return stored | {"positions": np.arange(5)}, values


def converted(values, dtype):
    tensors = {name: round_once(x, dtype) for name, x in values.items()}
    tensors["positions"] = np.arange(5)
    return {name: summarize(x) for name, x in tensors.items()}


folder, weight = Path(sys.argv[1]), float(sys.argv[2])
(first, a), (second, b) = make_model(0), make_model(1)
save_file(first, folder / "first.safetensors", {"format": "pt"})
save_file(second, folder / "second.safetensors")
(folder / "sharded").mkdir()
save_sharded(first, folder / "sharded")

merged = {name: a[name] * (1 - weight) + b[name] * weight for name in a}
json.dump(
    {
        np.dtype(dtype).name: {
            "first": converted(a, dtype),
            "merged": converted(merged, dtype),
        }
        for dtype in (np.float16, BF16, np.float32)
    },
    sys.stdout,
)
