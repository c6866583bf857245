"""Saves the inputs of a recipe that selects or assembles, and NumPy's results, as an .npz file."""

import json
import sys

import numpy as np

rng = np.random.default_rng(6)


def token_of(logits, history, settings, draw):
    penalty, temperature, top_k, top_p = settings
    scores = logits.astype(np.float32)
    seen = np.unique(history)
    factor = np.float32(penalty)
    scores[seen] = np.where(scores[seen] < 0, scores[seen] * factor, scores[seen] / factor)
    best = np.argsort(-scores, kind="stable")[: int(top_k)]
    if temperature == 0:
        return best[0]
    chances = np.exp((scores[best].astype(np.float64) - scores.max()) / temperature)
    chances /= chances.sum()
    chances = chances[chances.cumsum() - chances < top_p]
    return best[np.searchsorted(chances.cumsum() / chances.sum(), draw, side="right")]


def sampling():
    # float16 makes ties. The best logits have both signs, and some of them repeat in the history.
    logits = rng.normal(-7, 2, size=20_011).astype(np.float16)
    logits[::7] = -np.inf
    history = rng.choice(np.argsort(-logits)[:40], size=60)
    settings = np.array(
        [
            [1.3, 0.8, 50, 0.9],
            [1, 1, 50, 1],
            [2, 1.5, 10**6, 0.3],
            [1.1, 0.7, 1, 0.9],
            [5, 0, 50, 0.9],
        ]
    )
    draws = np.append(rng.random(24), 0)
    tokens = [[token_of(logits, history, row, draw) for draw in draws] for row in settings]
    return {
        "logits": logits,
        "history": history,
        "settings": settings,
        "draws": draws,
        "tokens": np.array(tokens, np.int32),
    }


def vision():
    height, width, side = 75, 101, 128
    rgba = rng.integers(256, size=(height, width, 4), dtype=np.uint8)
    planes = np.full((1, 3, side, side), 114, np.float32)
    planes[0, :, :height, :width] = np.moveaxis(rgba[..., :3], -1, 0)
    scores = rng.normal(size=(1, 21, side, side)).astype(np.float32)
    palette = rng.integers(256, size=(21, 4), dtype=np.uint8)
    output = rng.random((1, 4 + 7, 1003), np.float32)
    output[0, :4] *= side
    output[0, 4:, 0] = 0.875
    found = output[0].T[output[0, 4:].max(axis=0) > 0.875]
    x, y, w, h = found.T[:4]
    corners = np.stack([x - w / 2, y - h / 2, x + w / 2, y + h / 2], axis=1)
    return {
        "rgba": rgba,
        "input": planes / 255,
        "scores": scores,
        "palette": palette,
        "mask": palette[scores[0].argmax(axis=0)[:height, :width]],
        "output": output,
        "corners": corners.clip(0, np.float32([width, height] * 2)),
        "best": found[:, 4:].max(axis=1),
        "classes": found[:, 4:].argmax(axis=1).astype(np.int32),
    }


def blocks():
    # From scales that underflow float16 up to its largest, then zeros, and extremes of both signs.
    weights = rng.normal(size=(1001, 32)) * np.logspace(-9, 5, 1001)[:, None]
    weights[:2] = [np.zeros(32), np.linspace(1, -1, 32)]
    weights = weights.astype(np.float32)
    peaks = np.take_along_axis(weights, np.abs(weights).argmax(axis=1)[:, None], 1)
    scales = (peaks / -8).astype(np.float16)
    steps = np.divide(weights, scales, out=np.zeros_like(weights), where=scales != 0)
    codes = (np.rint(steps).clip(-8, 7) + 8).astype(np.uint8)
    return {
        "weights": weights.reshape(7, -1),
        "bytes": codes[:, :16] + 16 * codes[:, 16:],
        "scales": scales,
        "restored": (codes.astype(np.float32) - 8) * scales,
    }


def column():
    # Eighths lie on the bins' edges and on both bounds, and their sums are exact. The last group is empty.
    values = np.rint(rng.normal(20, 25, size=100_003) * 8) / 8
    values[::97] = np.nan
    values[1:3] = np.inf, -np.inf
    groups = rng.integers(11, size=values.size, dtype=np.uint8)
    is_kept = (values >= -8) & (values < 56)
    members = [values[is_kept & (groups == group)] for group in range(12)]
    return {
        "values": values,
        "groups": groups,
        "counts": np.int32([rows.size for rows in members]),
        "sums": np.array([rows.sum() for rows in members]),
        "means": np.array([rows.mean() if rows.size else np.nan for rows in members]),
        "histogram": np.histogram(values[is_kept], 16, (-8, 56))[0].astype(np.int32),
    }


def nearest():
    vectors = rng.normal(size=(2003, 384)).astype(np.float32)
    vectors[:10] = vectors[-1]
    scales = np.abs(vectors).max(axis=1) / 127
    codes = np.rint(vectors / scales[:, None]).astype(np.int64)
    wide = vectors.astype(np.float64)
    exact = (wide[2000:, None] * wide[:2000]).sum(axis=-1).astype(np.float32)
    rough = (codes[2000:] @ codes[:2000].T) * scales[:2000]
    best, best_rough = (
        np.argsort(-scores, kind="stable")[:, :10].astype(np.int32) for scores in (exact, rough)
    )
    return {
        "rows": vectors[:2000],
        "queries": vectors[2000:],
        "best": best,
        "scores": np.take_along_axis(exact, best, 1),
        "bestQuantized": best_rough,
    }


CASES = {case.__name__: case for case in (sampling, vision, blocks, column, nearest)}
arrays = CASES[sys.argv[1]]()
np.savez(sys.argv[2], **arrays)
json.dump(list(arrays), sys.stdout)
