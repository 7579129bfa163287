"""Learned odds on who the witch is, from what she has done in the open."""

import json
from collections.abc import Iterable
from functools import cache
from math import exp
from operator import mul
from typing import Final

from rules.base.terms import VILLAGERS
from rules.bots.tally import Tally, tallies
from rules.bots.twists import liars_odds
from rules.content.library import DATA
from rules.content.setup import Setup
from rules.core.view import View

Odds = dict[str, float]  # for all nine villagers, in table order; they add up to 1
Reader = list[list[float]]  # for each sign, its weight in each of `Tally.stage`

READER_FILE: Final = DATA / "bots" / "reader.json"
PASSED_UP: Final = 0.002  # not 0, since a person may overlook a win


@cache
def shipped_reader() -> Reader:
    reader: Reader = json.loads(READER_FILE.read_text("utf-8"))
    return reader


def open_odds(view: View) -> Odds:
    """As an onlooker would put them: the same for both seats."""
    return read(tallies(view)[-1], shipped_reader())


def hunter_odds(view: View) -> Odds:
    """The open odds, less the suspects that this view shows to be cleared."""
    return _as_he_knows(open_odds(view), view, view.suspects_drawn)


def open_odds_by_turn(view: View) -> list[Odds]:
    """The open odds after each of `view.past_turns`, and last as they stand now."""
    return [read(tally, shipped_reader()) for tally in tallies(view)[1:]]


def hunter_odds_by_turn(view: View) -> list[Odds]:
    """The same from the hunter's view, each time less the suspects that he had drawn by then."""
    return [
        _as_he_knows(read(tally, shipped_reader()), view, tally.suspects_drawn)
        for tally in tallies(view)[1:]
    ]


def _as_he_knows(odds: Odds, view: View, drawn: int) -> Odds:
    """After his first so many suspect cards."""
    if view.seat != "hunter":
        return ruling_out(odds, ())
    events = (event for turn in (*view.past_turns, view.this_turn) for event in turn)
    logged = [event.villager for event in events if event.kind == "exonerate"]
    nameless = logged[: max(0, drawn - view.suspects_drawn + len(logged))].count(None)
    return after_liars(ruling_out(odds, view.cleared[: drawn - nameless]), view.setup, nameless)


def after_liars(odds: Odds, setup: Setup, nameless: int) -> Odds:
    factors = liars_odds(setup, nameless)
    return normalised({it: odds[it] * factors.get(it, 1.0) for it in odds}) if factors else odds


def sign_weights(tally: Tally, reader: Reader) -> list[float]:
    always, early, late = tally.stage()
    return [row[0] * always + row[1] * early + row[2] * late for row in reader]


def read(tally: Tally, reader: Reader) -> Odds:
    weights, signs = sign_weights(tally, reader), tally.signs()
    return odds_by_score({at: sum(map(mul, it, weights)) for at, it in signs.items()}, tally)


def odds_by_score(scores: dict[str, float], tally: Tally) -> Odds:
    """A softmax over the living, in which one who passed up the ritual is all but ruled out."""
    odds = dict.fromkeys(VILLAGERS, 0.0)
    for villager, score in scores.items():
        odds[villager] = exp(score) * (PASSED_UP if villager in tally.passed_up else 1.0)
    return normalised(odds)


def ruling_out(odds: Odds, innocent: Iterable[str]) -> Odds:
    return normalised(odds | {villager: 0.0 for villager in innocent if villager in odds})


def normalised(weights: Odds) -> Odds:
    total = 0.0
    for weight in weights.values():
        total += weight
    return {villager: weight / (total or 1.0) for villager, weight in weights.items()}
