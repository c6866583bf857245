"""Saves a checkpoint for each way in which a conversion can go wrong without a word.

Names, dtypes and shapes follow DeepSeek-V3's fp8_cast_bf16.py, ComfyUI's
QUANTIZATION.md and the compressors of compressed-tensors. For each case it prints the
command's arguments, and the tensors that must come out unless it is refused.
"""

import json
import sys
from pathlib import Path

import numpy as np
from arrays import summarize
from quantized import BF16, E4M3
from safetensors.numpy import save_file

root, cases = Path(sys.argv[1]), {}


def case(name, files, *options, gives=None):
    """The first of the files, or its folder, is converted to float16."""
    for path, content in files.items():
        target = root / name / path
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.suffix == ".json":
            target.write_text(json.dumps(content))
        else:
            tensors = dict(content)
            save_file(tensors, target, tensors.pop("__metadata__", None))
    cases[name] = {
        "args": [next(iter(files)).split("/")[0], "out", "--dtype=float16", *options],
        "gives": gives and {key: summarize(x) for key, x in gives.items()},
    }


def half(values):
    return np.array(values, "f2")


def layer(**tensors):
    return {f"l.{name}": x for name, x in tensors.items()}


WEIGHT, SCALE = np.array([[2, 4]], E4M3), np.array(0.5, "f4")
SCALED, DECODED = layer(weight=WEIGHT, weight_scale=SCALE), layer(weight=half([[1, 2]]))

large = {"a": {"w": np.array([1e5, -7e4], BF16)}}
case("overflow", large)
case("saturate", large, "--saturate", gives={"w": half([65504, -65504])})

bias = np.array([4.905, 4.91, 4.915], "f4")
biased = {"a": SCALED | layer(bias=bias)}
case("float32 bias", biased, gives=DECODED | layer(bias=bias))
case("cast all", biased, "--cast-all", gives=DECODED | layer(bias=half(bias)))

mistral = layer(weight=WEIGHT, qscale_weight=SCALE, qscale_act=SCALE)
case("Mistral", {"a": mistral}, gives=DECODED)
quanto = {"l.weight._data": WEIGHT, "l.weight._scale": SCALE.reshape(1, 1)}
case("Quanto", {"a": quanto}, "--unscaled", gives=DECODED)
case("unknown scale", {"a": layer(weight=WEIGHT, w_scale=SCALE)}, "--unscaled")

words, nibbles = np.ones((8, 4), "i4"), np.ones((8, 16), "u1")
groups = np.ones((8, 1), "f2")
for name, tensors in {
    "packed": layer(
        weight_packed=words, weight_scale=groups, weight_shape=np.array([8, 32])
    ),
    "GPTQ": layer(qweight=words.T.copy(), scales=groups.T.copy()),
    "bitsandbytes": {"l.weight": nibbles, "l.weight.absmax": np.ones(4, "f4")},
    "zero point": SCALED | layer(weight_zero_point=np.ones(1, E4M3)),
    "global scale": SCALED | layer(weight_global_scale=np.ones(1, "f4")),
    "ComfyUI NVFP4": layer(
        weight=nibbles, weight_scale=np.ones((8, 2), E4M3), weight_scale_2=SCALE
    ),
    "int8": layer(weight=WEIGHT.astype("i1"), weight_scale=SCALE),
}.items():
    case(name, {"a": tensors})

older = layer(weight=WEIGHT, scale_weight=SCALE, scale_input=SCALE)
case("older ComfyUI", {"a": older | {"scaled_fp8": np.zeros(0, E4M3)}}, gives=DECODED)
marker = np.frombuffer(b'{"format": "float8_e4m3fn"}', "u1")
formats = json.dumps({"format_version": "1.0", "layers": {"l": "float8_e4m3fn"}})
comfy = SCALED | layer(input_scale=SCALE, comfy_quant=marker)
comfy["__metadata__"] = {"_quantization_metadata": formats}
case("ComfyUI", {"a": comfy}, gives=DECODED)
cache = {"attn.k_scale": SCALE, "attn.v_scale": SCALE}
case("cache scales", {"a": SCALED | cache}, gives=DECODED)

square = np.random.default_rng(2).normal(size=(192, 192)).astype(E4M3)
scales = np.array([[1, 2], [3, 4]], "f4")
config = {"quantization_config": {"quant_method": "fp8", "weight_block_size": [96, 96]}}
case(
    "DeepSeek",
    {
        "m/model.safetensors": layer(weight=square, weight_scale_inv=scales),
        "m/config.json": config,
    },
    gives=layer(weight=half(square.astype("f8") * np.kron(scales, np.ones((96, 96))))),
)

for name, scale, factors, width in [
    ("MXFP8", np.array([[128, 126]], "u1"), [[2, 0.5]], 32),
    ("spare axis", np.array([[[2], [3]]], "f4"), [[2, 3]], 2),
]:
    ones = layer(weight=np.ones((1, 2 * width), E4M3), weight_scale=scale)
    spread = layer(weight=half(factors).repeat(width, 1))
    case(name, {"a": ones}, f"--block=1x{width}", gives=spread)

models = {
    name: {"mask": np.array([-np.inf, value], "f4"), "step": np.array(step)}
    for name, value, step in [("a", 1, 10), ("b", 3, 20)]
}
for weight in (0, 1):
    merged = {"mask": half([-np.inf, 1 + 2 * weight]), "step": np.array(10)}
    case(f"merge {weight}", models, "--merge=b", f"--weight={weight}", gives=merged)

homes = {"b": "1.safetensors", "a": "2.safetensors"}
shards = {
    "m/model.safetensors.index.json": {"weight_map": homes},
    "m/1.safetensors": {"a": half([1]), "b": half([3])},
    "m/2.safetensors": {"a": half([2])},
}
case("shards", shards, gives={"a": half([2]), "b": half([3])})

json.dump(cases, sys.stdout)
