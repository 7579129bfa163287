"""Fitting the reader and the values, in numpy."""

from typing import NamedTuple

import numpy as np

from tools.training.inputs import card_inputs, inputs_of
from tools.training.program import ENDS_THE_TURN, EXPLORES, GOES_ON

_READER_RIDGE = 3.0
_TRACE = 0.8  # the lambda of TD(lambda), for each action
_PATIENCE = 0.99  # what is left of a lead for each turn that it waits, so that delay costs
_BATCH = 2048
_DAMPING = 0.3  # keeps the weights of rare inputs from leaping
_DECAY = 1.0  # of the weights, for each unit of the learning rate
_AVERAGING = 0.995


class Lessons(NamedTuple):
    """Tables, each with the chance that a value should give it."""

    counts: np.ndarray
    cards: np.ndarray
    targets: np.ndarray

    def inputs(self, rows: np.ndarray | slice) -> np.ndarray:
        return inputs_of(self.counts[rows], self.cards[rows])


def reader_odds(readings: np.ndarray, weights: np.ndarray) -> np.ndarray:
    scores = np.einsum("nvs,ns->nv", readings["signs"], readings["stage"] @ weights.T)
    scores += readings["offset"]
    return softmax(scores)


def softmax(scores: np.ndarray) -> np.ndarray:
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


def fit_reader(readings: np.ndarray, start: np.ndarray | None = None, steps: int = 8) -> np.ndarray:
    """A ridge softmax by Newton's method: a weight for each sign and stage."""
    signs, stage, who = readings["signs"], readings["stage"], readings["who"].astype(int)
    inputs = (signs[..., None] * stage[:, None, None, :]).reshape(*signs.shape[:2], -1)
    shape = signs.shape[-1], stage.shape[-1]
    weights = np.zeros(shape) if start is None else start.copy()
    for step in range(steps):
        odds = reader_odds(readings, weights).astype(np.float32)
        centred = inputs - np.einsum("nv,nvf->nf", odds, inputs)[:, None]
        slope = centred[np.arange(len(who)), who].sum(0) - _READER_RIDGE * weights.ravel()
        flat = (centred * np.sqrt(odds)[..., None]).reshape(-1, weights.size)
        curve = flat.T @ flat + _READER_RIDGE * np.eye(weights.size)
        damping = 0.5 if start is None and step < 3 else 1.0
        weights += damping * np.linalg.solve(curve, slope).reshape(shape)
    return weights


def _signs(value: np.ndarray) -> np.ndarray:
    return np.repeat(np.float32([1, -1]), value.shape[1] // 2)


def forward(value: np.ndarray, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    hidden = np.maximum(inputs @ value, 0)
    return hidden, 1 / (1 + np.exp(-np.clip(hidden @ _signs(value), -30, 30)))


def _targets(chances: np.ndarray, what_follows: np.ndarray) -> np.ndarray:
    """Each blends the seat's own later estimates with how the game ended."""
    targets, ahead = [], 0.0
    for chance, follows in zip(chances[::-1].tolist(), what_follows[::-1].tolist(), strict=True):
        if follows == ENDS_THE_TURN:
            ahead = 0.5 + (ahead - 0.5) * _PATIENCE
        elif follows == EXPLORES:  # a move made on a whim says nothing of the table before it
            ahead = chance
        elif follows != GOES_ON:
            ahead = follows
        targets.append(ahead)
        ahead = _TRACE * ahead + (1 - _TRACE) * chance
    return np.float32(targets[::-1])


def lessons_in(tables: np.ndarray, value: np.ndarray) -> Lessons:
    """`tables` are one seat's, game after game."""
    batches = np.array_split(tables, len(tables) // _BATCH + 1)
    cards = [card_inputs(it["places"]) for it in batches]
    inputs = map(inputs_of, (it["counts"] for it in batches), cards)
    chances = np.concatenate([forward(value, it)[1] for it in inputs])
    targets = _targets(chances, tables["follows"])
    return Lessons(tables["counts"].copy(), np.concatenate(cards), targets)


def fit_value(
    value: np.ndarray, lessons: Lessons, rate: float, chance: np.random.Generator
) -> np.ndarray:
    """One pass of descent on the cross-entropy. The result is a running mean of the weights."""
    order = chance.permutation(len(lessons.targets))
    # Inputs rise and fall together, while a move is chosen by how they differ.
    some = lessons.inputs(order[: 8 * _BATCH])
    whitening = np.linalg.inv(some.T @ some / len(some) + _DAMPING * np.eye(len(value), dtype="f4"))
    now, mean, speed, spread = value.copy(), value.copy(), np.zeros_like(value), 0.0
    for step, batch in enumerate(np.array_split(order, len(order) // _BATCH + 1), 1):
        inputs = lessons.inputs(batch)
        hidden, chances = forward(now, inputs)
        slope = inputs.T @ (
            np.outer(chances - lessons.targets[batch], _signs(value)) * (hidden > 0)
        )
        whitened = whitening @ slope
        speed += 0.1 * (whitened - speed)
        spread += max(0.01, 1 / step) * ((slope * whitened).mean(0) - spread)  # for each unit
        now -= rate * (speed / (np.sqrt(np.abs(spread)) + 1e-3) + _DECAY * now)
        mean += max(1 - _AVERAGING, 2 / (step + 2)) * (now - mean)
    return mean
