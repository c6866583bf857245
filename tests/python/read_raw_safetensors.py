"""Prints the tensors of a safetensors file without NumPy, which has no FP8."""

import json
import sys
from pathlib import Path

from safetensors import deserialize

tensors = deserialize(Path(sys.argv[1]).read_bytes())
json.dump({name: x | {"data": x["data"].hex()} for name, x in tensors}, sys.stdout)
