"""Prints what a loader finds in a sharded model's folder."""

import json
import sys
from pathlib import Path

from arrays import summarize
from safetensors.numpy import load_file

folder = Path(sys.argv[1])
index = json.loads((folder / "model.safetensors.index.json").read_text())
homes = index["weight_map"]
shards = {shard: load_file(folder / shard) for shard in set(homes.values())}
assert sum(map(len, shards.values())) == len(homes)
tensors = {name: shards[shard][name] for name, shard in homes.items()}
assert index["metadata"]["total_size"] == sum(x.nbytes for x in tensors.values())
json.dump(
    {
        "tensors": {name: summarize(x) for name, x in tensors.items()},
        "config": repr(json.loads((folder / "config.json").read_text())),
        "tokenizer": (folder / "tokenizer.json").read_text(),
    },
    sys.stdout,
)
