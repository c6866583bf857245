"""Saves a bfloat16 layer, and prints its channel absmax and the layer scaled by it."""

import json
import sys

import numpy as np
from arrays import summarize
from ml_dtypes import bfloat16
from safetensors.numpy import save_file

rng = np.random.default_rng(3)
weight = rng.normal(scale=0.02, size=(96, 131)).astype(bfloat16)
bias = rng.normal(size=96).astype(bfloat16)
weight[:, 7] = 0
weight[40, 11] = -300
save_file({"weight": weight, "bias": bias}, sys.argv[1], {"format": "pt"})

absmax = np.abs(weight).max(axis=0)
scales = np.where(absmax == 0, 1, np.sqrt(absmax.astype(np.float32)))
scaled = (weight.astype(np.float32) / scales).astype(bfloat16)
arrays = {"weight": scaled, "weight_scale": scales, "bias": bias}
tensors = {name: summarize(array) for name, array in arrays.items()}
json.dump({"absmax": summarize(absmax), "tensors": tensors}, sys.stdout)
