"""Fitting the reader and the values, in numpy."""

import json

import numpy as np

from rules.base.terms import Seat
from rules.bots.value import GROUPS
from tools.training.samples import Samples

HIDDEN_UNITS = 32
_READER_RIDGE = 3.0
_TRACE = 0.65  # the lambda of TD(lambda), for each action
_PATIENCE = 0.98  # what is left of a lead for each turn that it waits, so that delay costs
_BATCH = 512
_RIDGE = 10.0  # on the rectified units, against the sum of the errors
_LINEAR_RIDGE = 10.0
_AVERAGING = 0.997


def _reader_inputs(samples: Samples) -> np.ndarray:
    inputs = samples["signs"][..., None] * samples["stage"][:, None, None, :]
    return inputs.reshape(*inputs.shape[:2], -1)


def reader_odds(samples: Samples, weights: np.ndarray) -> np.ndarray:
    scores = np.einsum("nvs,ns->nv", samples["signs"], samples["stage"] @ weights.T)
    scores += samples["offset"]
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


def fit_reader(samples: Samples, start: np.ndarray | None = None, steps: int = 8) -> np.ndarray:
    """A ridge softmax by Newton's method: a weight for each sign and stage."""
    inputs, who = _reader_inputs(samples), samples["who"].astype(int)
    shape = samples["signs"].shape[-1], samples["stage"].shape[-1]
    weights = np.zeros(shape) if start is None else start.copy()
    for step in range(steps):
        odds = reader_odds(samples, weights).astype(np.float32)
        centred = inputs - np.einsum("nv,nvf->nf", odds, inputs)[:, None]
        slope = centred[np.arange(len(who)), who].sum(0) - _READER_RIDGE * weights.ravel()
        flat = (centred * np.sqrt(odds)[..., None]).reshape(-1, weights.size)
        curve = flat.T @ flat + _READER_RIDGE * np.eye(weights.size)
        damping = 0.5 if start is None and step < 3 else 1.0
        weights += damping * np.linalg.solve(curve, slope).reshape(shape)
    return weights


def new_value(inputs: int, chance: np.random.Generator) -> Samples:
    output = np.resize([0.3, -0.3], HIDDEN_UNITS)
    output[0] = 1
    first = chance.normal(0, 0.04, (inputs, HIDDEN_UNITS))
    return {"first": first.astype(np.float32), "output": output.astype(np.float32)}


def value_in(text: str, seat: str) -> Samples:
    data = json.loads(text)[seat]
    first = np.concatenate([np.array(data["groups"][group], np.float32) for group in GROUPS])
    return {"first": first, "output": np.array(data["output"], np.float32)}


def forward(value: Samples, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    hidden = inputs @ value["first"]
    np.maximum(hidden[:, 1:], 0, out=hidden[:, 1:])
    return hidden, 1 / (1 + np.exp(-np.clip(hidden @ value["output"], -30, 30)))


def _returns(chances: np.ndarray, ends: np.ndarray, results: np.ndarray) -> np.ndarray:
    """Each sample's target blends the seat's own later estimates with how the game ended."""
    targets, ahead = [], 0.0
    for chance, end, result in zip(
        *(it[::-1].tolist() for it in (chances, ends, results)), strict=True
    ):
        targets.append(result if result >= 0 else 0.5 + (ahead - 0.5) * (_PATIENCE if end else 1))
        ahead = _TRACE * targets[-1] + (1 - _TRACE) * chance
    return np.array(targets[::-1], np.float32)


def fit_value(
    value: Samples,
    samples: Samples,
    seat: Seat,
    passes: int,
    rate: float,
    chance: np.random.Generator,
) -> Samples:
    """By AdamW on the cross-entropy. The result is a running mean of the weights."""
    inputs = samples[f"{seat}-inputs"].astype(np.float32)
    now, mean = ({name: it.copy() for name, it in value.items()} for _copy in range(2))
    speed, spread = ({name: np.zeros_like(it) for name, it in value.items()} for _copy in range(2))
    step, ridge = 0, np.full(len(now["output"]), _RIDGE / len(inputs), np.float32)
    ridge[0] = _LINEAR_RIDGE / len(inputs)
    for _pass in range(passes):
        estimates = forward(mean, inputs)[1]
        targets = _returns(estimates, samples[f"{seat}-ends"], samples[f"{seat}-result"])
        for batch in np.array_split(chance.permutation(len(inputs)), len(inputs) // _BATCH + 1):
            step += 1
            rows = inputs[batch]
            hidden, chances = forward(now, rows)
            error = (chances - targets[batch]) / len(batch)
            back = np.outer(error, now["output"])
            back[:, 1:] *= hidden[:, 1:] > 0
            kept = min(_AVERAGING, 1 - 2 / (step + 2))
            for name, slope in (("first", rows.T @ back), ("output", error @ hidden)):
                slope += ridge * now[name]
                speed[name] += 0.1 * (slope - speed[name])
                spread[name] += 0.005 * (slope * slope - spread[name])
                size = np.sqrt(spread[name] / (1 - 0.995**step)) + 1e-4
                now[name] -= rate * speed[name] / size
                mean[name] += (1 - kept) * (now[name] - mean[name])
    return mean
