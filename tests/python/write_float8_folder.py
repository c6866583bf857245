"""Saves a sharded float8 model as a folder, with a layer in each convention.

It prints the tensors that the model has in bfloat16.
"""

import json
import sys
from pathlib import Path

import numpy as np
from arrays import summarize
from quantized import BF16, E4M3, round_once, save_sharded

BLOCK, GROUP = 96, 32
rng = np.random.default_rng(8)


def quantize(block):
    """Gives float8 values, a scale for each block, and the exact products."""
    x = rng.normal(size=(192, 192))
    height, width = block
    tiles = np.abs(x).reshape(192 // height, height, 192 // width, width)
    scale = (tiles.max(axis=(1, 3)) / 448).astype("f4")
    if block == (1, GROUP):
        scale = np.exp2(np.ceil(np.log2(scale)))
    factors = scale.astype("f8").repeat(height, 0).repeat(width, 1)
    values = (x / factors).astype(E4M3)
    return values, scale, values.astype("f8") * factors


def exponents(scale):
    return (np.log2(scale) + 127).astype("u1")


# The block, the names of the weight and of its scale, and how the scale is stored.
CONVENTIONS = {
    "deepseek": ((BLOCK, BLOCK), "weight", "weight_scale_inv", np.array),
    "channels": ((1, 192), "weight", "weight_scale", np.array),
    "mxfp8": ((1, GROUP), "weight", "weight_scale", exponents),
    "comfy": ((192, 192), "weight", "scale_weight", np.squeeze),
    "mistral": ((192, 192), "weight", "qscale_weight", np.squeeze),
    "quanto": ((1, 192), "weight._data", "weight._scale", np.array),
}

bias = np.array([4.905, 4.91, 4.915], "f4")
stored = {"bias": bias, "norm": bias.astype(BF16), "positions": np.arange(5)}
expected = dict(stored)
for layer, (block, weight_name, scale_name, store) in CONVENTIONS.items():
    values, scale, exact = quantize(block)
    stored[f"{layer}.{weight_name}"] = values
    stored[f"{layer}.{scale_name}"] = store(scale)
    stored[f"{layer}.input_scale"] = np.array(0.5, "f4")
    expected[f"{layer}.weight"] = round_once(exact, BF16)

folder = Path(sys.argv[1])
folder.mkdir()
save_sharded(stored, folder)
quantization = {
    "quant_method": "fp8",
    "weight_block_size": [BLOCK, BLOCK],
    "config_groups": {"mx": {"weights": {"strategy": "group", "group_size": GROUP}}},
}
config = {"rope_theta": 1e4, "torch_dtype": "float16"}
(folder / "config.json").write_text(
    json.dumps(config | {"quantization_config": quantization})
)
(folder / "tokenizer.json").write_text("{}")
tensors = {name: summarize(x) for name, x in expected.items()}
json.dump({"stored": list(stored), "tensors": tensors}, sys.stdout)
