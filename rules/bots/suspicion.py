"""Odds on who the witch is, from what she has done in the open."""

from collections.abc import Iterable
from math import exp
from typing import Final

from rules.events import Turn
from rules.terms import SECRETS_PER_FAVOR, VILLAGERS, seat_of_turn
from rules.view import View

Odds = dict[str, float]  # for all nine villagers, in table order; they add up to 1

# A villager's weight is (_BENEFIT_OF_DOUBT + the secrets that she has spent on it) ** _SHARPNESS.
_BENEFIT_OF_DOUBT: Final = 1.5
_SHARPNESS: Final = 1.6
_MEMORY: Final = exp(-1 / 8)  # what is left of that spending after each of her turns
_PASSED_UP: Final = 0.03  # not 0, since a person may overlook a win


def open_odds(view: View) -> Odds:
    """As an onlooker would put them: the same for both seats."""
    return _read(view, every_turn=False)[-1]


def hunter_odds(view: View) -> Odds:
    """The open odds, less the suspects that this view shows to be cleared."""
    return ruling_out(open_odds(view), view.cleared)


def open_odds_by_turn(view: View) -> list[Odds]:
    """The open odds after each of `view.past_turns`, and last as they stand now."""
    return _read(view, every_turn=True)


def hunter_odds_by_turn(view: View) -> list[Odds]:
    """The same from the hunter's view, each time less the suspects that he had drawn by then."""
    drawn = [
        sum(event.kind == "exonerate" for event in turn)
        for turn in (*view.past_turns, view.this_turn)
    ]
    known, history = view.suspects_drawn - sum(drawn), []
    for odds, more in zip(open_odds_by_turn(view), drawn, strict=True):
        known += more
        history.append(ruling_out(odds, view.cleared[:known]))
    return history


def ruling_out(odds: Odds, innocent: Iterable[str]) -> Odds:
    return normalised(odds | {villager: 0.0 for villager in innocent if villager in odds})


def normalised(weights: Odds) -> Odds:
    total = sum(weights.values()) or 1.0
    return {villager: weight / total for villager, weight in weights.items()}


class _Tally:
    """Her tokens, followed through the log."""

    def __init__(self) -> None:
        self.secrets = dict.fromkeys(VILLAGERS, 0)
        self.favors = dict.fromkeys(VILLAGERS, 0)
        self.spent = dict.fromkeys(VILLAGERS, 0.0)
        self.dead: set[str] = set()
        self.passed_up: set[str] = set()
        self.sat_on: set[str] = set()  # by the hunter, in his last turn

    def follow(self, turn: Turn) -> None:
        for event in turn:
            villager, kind = event.villager, event.kind
            if not villager or event.token == "clues":
                continue
            if event.token:
                change = event.amount if kind in ("put", "move") else -event.amount
                is_favor = event.token == "favors"
                (self.favors if is_favor else self.secrets)[villager] += change
                if event.seat == "witch":  # what he takes off says nothing about her
                    # A favor counts for more than its secrets, as it also took a visit.
                    self.spent[villager] += change * (SECRETS_PER_FAVOR + 1 if is_favor else 1)
            elif kind == "death":
                self.dead.add(villager)
            elif event.seat == "hunter" and kind in ("visit", "raid"):
                self.sat_on.add(villager)

    def follow_her_whole_turn(self, turn: Turn, favors_needed: int) -> None:
        for villager in VILLAGERS:
            self.spent[villager] *= _MEMORY
            if self.favors[villager] >= favors_needed and (
                self.secrets[villager] or villager not in self.sat_on
            ):
                self.passed_up.add(villager)
        self.sat_on.clear()
        self.follow(turn)

    def odds(self) -> Odds:
        weights = {
            villager: (_BENEFIT_OF_DOUBT + max(0.0, spent)) ** _SHARPNESS
            * (_PASSED_UP if villager in self.passed_up else 1.0)
            for villager, spent in self.spent.items()
        }
        return ruling_out(weights, self.dead)


def _before_the_log(view: View) -> _Tally:
    """A game that began at a position has tokens that no event accounts for."""
    start = _Tally()
    logged = _Tally()
    for turn in (*view.past_turns, view.this_turn):
        logged.follow(turn)
    for name, villager in view.villagers.items():
        start.secrets[name] = secrets = max(0, villager.secrets - logged.secrets[name])
        start.favors[name] = favors = max(0, villager.favors - logged.favors[name])
        start.spent[name] = secrets + (SECRETS_PER_FAVOR + 1) * favors
        if villager.dead and name not in logged.dead:
            start.dead.add(name)
    if seat_of_turn(view.turn - len(view.past_turns)) == "witch":
        start.sat_on.update(VILLAGERS)  # where his pawns stood is not on record
    return start


def _read(view: View, every_turn: bool) -> list[Odds]:
    tally, history = _before_the_log(view), []
    for number, turn in enumerate(view.past_turns, view.turn - len(view.past_turns)):
        if seat_of_turn(number) == "witch":
            tally.follow_her_whole_turn(turn, view.setup.scenario.favors_for_ritual)
        else:
            tally.follow(turn)
        if every_turn:
            history.append(tally.odds())
    tally.follow(view.this_turn)
    return [*history, tally.odds()]
