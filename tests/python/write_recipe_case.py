"""Saves a recipe's inputs, and what NumPy makes of them, as an .npz file."""

import json
import sys

import numpy as np

rng = np.random.default_rng(5)


def logits():
    # Each token lasts three frames, and the offset would overflow a plain exp.
    spoken = rng.choice([0, 0, 1, 2, 76], size=60).repeat(3)
    values = rng.normal(size=(spoken.size, 77)) + 500
    values[np.arange(spoken.size), spoken] += 4
    values[:, 5] = -np.inf
    values = values.astype(np.float32)
    temperature = np.array(0.75)
    weights = np.exp(values.astype(np.longdouble) / temperature - 600)
    probabilities = (weights / weights.sum(axis=-1, keepdims=True)).astype(np.float64)
    ids = probabilities.argmax(axis=-1)
    merged = ids[np.diff(ids, prepend=-1) != 0]
    return {
        "logits": values,
        "temperature": temperature,
        "probabilities": probabilities,
        "tokens": merged[merged != 0].astype(np.int32),
    }


def pooling():
    lengths = np.array([33, 1, 20, 0])
    mask = (np.arange(33) < lengths[:, None]).astype(np.int64)
    hidden = rng.normal(size=(4, 33, 385)).astype(np.float32)
    hidden[mask == 0] = np.nan
    pooled, embeddings = np.zeros((2, 4, 385))
    for row in np.flatnonzero(lengths):
        pooled[row] = hidden[row, : lengths[row]].mean(axis=0, dtype=np.float64)
        embeddings[row] = pooled[row] / np.linalg.norm(pooled[row])
    return {"hidden": hidden, "mask": mask, "pooled": pooled, "embeddings": embeddings}


def decibels():
    # A tone in noise that fades through the whole range, then silence.
    frames = np.sin(0.3 * np.arange(512)) + rng.normal(scale=0.1, size=(40, 512))
    frames *= np.logspace(0, -5, 40)[:, None]
    frames[-1] = 0
    power = (np.abs(np.fft.rfft(frames * np.hanning(512))) ** 2).astype(np.float32)
    with np.errstate(divide="ignore"):
        levels = 10 * np.log10(power.astype(np.float64) / power.max())
    return {"power": power, "decibels": levels.clip(min=-80)}


def timestamps():
    # Within a nanosecond of a whole minute, on both sides of the epoch.
    centres = rng.choice([-28_000_000, 0, 28_000_000], size=50_001)
    edges = (centres + rng.integers(-900, 900, size=centres.size)) * 60 * 10**9
    times = np.sort(edges + rng.integers(-1, 2, size=edges.size))
    minutes = times.view("datetime64[ns]").astype("datetime64[m]").view(np.int64)
    runs = np.unique(minutes, return_inverse=True)[1].astype(np.int32)
    return {"times": times, "minutes": minutes, "runs": runs}


def search():
    vectors = rng.normal(size=(503, 384))
    vectors /= np.linalg.norm(vectors, axis=-1, keepdims=True)
    vectors[7] = 0
    vectors = vectors.astype(np.float32)
    scales = np.maximum(np.abs(vectors).max(axis=-1) / 127, 1e-30)
    codes = np.rint(vectors / scales[:, None]).astype(np.int64)
    sums = (codes[500:] @ codes[:500].T).astype(np.float32)
    return {
        "rows": vectors[:500],
        "queries": vectors[500:],
        "scores": vectors[500:].astype(np.float64) @ vectors[:500].T,
        "quantized": sums * scales[:500] * scales[500:, None],
    }


CASES = {
    case.__name__: case for case in (logits, pooling, decibels, timestamps, search)
}
arrays = CASES[sys.argv[1]]()
np.savez(sys.argv[2], **arrays)
json.dump(list(arrays), sys.stdout)
