"""Prints what the safetensors package finds in a file."""

import json
import sys

from arrays import summarize
from safetensors import safe_open

with safe_open(sys.argv[1], framework="np") as file:
    names = file.keys()
    tensors = {name: summarize(file.get_tensor(name)) for name in names}
    json.dump({"tensors": tensors, "metadata": file.metadata()}, sys.stdout)
