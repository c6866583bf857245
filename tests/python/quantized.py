"""What the writers of float8 models share."""

import json

import ml_dtypes
import numpy as np
from safetensors.numpy import save_file

E4M3, E5M2 = ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2
BF16, E8M0 = ml_dtypes.bfloat16, ml_dtypes.float8_e8m0fnu
SHARDS = 3


def round_once(values, dtype):
    """ml_dtypes goes from float64 to bfloat16 through float32, so that is done here."""
    if dtype == BF16:
        fraction, exponent = np.frexp(values)
        values = np.ldexp(np.rint(fraction * 256), exponent - 8)
    return np.array(values).astype(dtype)


def save_sharded(tensors, folder):
    """Dealt out in turn, so that no scale is in the shard of its weight."""
    weight_map = {name: f"{i % SHARDS}.safetensors" for i, name in enumerate(tensors)}
    for shard in set(weight_map.values()):
        part = {name: x for name, x in tensors.items() if weight_map[name] == shard}
        save_file(part, folder / shard, {"format": "pt"})
    index = {"metadata": {"total_size": 1, "note": "kept"}, "weight_map": weight_map}
    (folder / "model.safetensors.index.json").write_text(json.dumps(index))
