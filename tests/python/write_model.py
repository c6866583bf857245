"""Saves a bfloat16 layer, and prints channel scales and the layer scaled by them."""

import json
import sys

import numpy as np
from arrays import summarize
from ml_dtypes import bfloat16
from safetensors.numpy import save_file

rng = np.random.default_rng(3)
weight = rng.normal(scale=0.02, size=(96, 131)).astype(bfloat16)
bias = rng.normal(size=96).astype(bfloat16)
scales = rng.lognormal(size=131).astype(np.float32)
save_file({"weight": weight, "bias": bias}, sys.argv[1], {"format": "pt"})

scaled = (weight.astype(np.float32) * np.sqrt(scales)).astype(bfloat16)
tensors = {"weight": summarize(scaled), "bias": summarize(bias)}
json.dump({"scales": scales.tolist(), "tensors": tensors}, sys.stdout)
