"""Prints the tensors of the file or the folder `out` in each subfolder that has one."""

import json
import sys
from pathlib import Path

from arrays import summarize
from safetensors.numpy import load_file

outputs = {}
for out in Path(sys.argv[1]).glob("*/out"):
    files = out.glob("*.safetensors") if out.is_dir() else [out]
    tensors = [item for file in files for item in load_file(file).items()]
    assert len(dict(tensors)) == len(tensors)
    outputs[out.parent.name] = {name: summarize(x) for name, x in tensors}
json.dump(outputs, sys.stdout)
