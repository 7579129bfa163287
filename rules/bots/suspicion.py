"""Odds on who the witch is, from what she has done in the open."""

from collections.abc import Iterable
from math import pow
from typing import Final

from rules.base.terms import SECRETS_PER_FAVOR, VILLAGERS, seat_of_turn
from rules.core.events import Turn
from rules.core.view import View

Odds = dict[str, float]  # for all nine villagers, in table order; they add up to 1

# A villager's weight is (_BENEFIT_OF_DOUBT + the secrets that she has spent on it) ** _SHARPNESS.
_BENEFIT_OF_DOUBT: Final = 0.5
_SHARPNESS: Final = 1.1
_PER_FAVOR: Final = 1.25  # a further factor, for each favor that it holds
_MEMORY: Final = 0.88  # what is left of that spending after each of her turns
_FAVOR: Final = SECRETS_PER_FAVOR + 1  # it also took a visit
_PASSED_UP: Final = 0.005  # not 0, since a person may overlook a win


def open_odds(view: View) -> Odds:
    """As an onlooker would put them: the same for both seats."""
    tally = tally_before_this_turn(view)
    tally.follow(view.this_turn)
    return tally.odds()


def hunter_odds(view: View) -> Odds:
    """The open odds, less the suspects that this view shows to be cleared."""
    return ruling_out(open_odds(view), view.cleared)


def open_odds_by_turn(view: View) -> list[Odds]:
    """The open odds after each of `view.past_turns`, and last as they stand now."""
    tally, history = _tally_before_the_log(view), []
    for number, turn in _numbered(view):
        tally.follow_whole_turn(number, turn)
        history.append(tally.odds())
    tally.follow(view.this_turn)
    return [*history, tally.odds()]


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


class Tally:
    """Her tokens, followed through the log."""

    def __init__(self, favors_needed: int) -> None:
        self._favors_needed = favors_needed
        self.secrets = dict.fromkeys(VILLAGERS, 0)
        self.favors = dict.fromkeys(VILLAGERS, 0)
        self.spent = dict.fromkeys(VILLAGERS, 0.0)
        self.dead: frozenset[str] = frozenset()
        self.passed_up: frozenset[str] = frozenset()
        self.sat_on: frozenset[str] = frozenset()  # by the hunter, in his last turn

    def copy(self) -> "Tally":
        twin = Tally(self._favors_needed)
        twin.secrets, twin.favors = self.secrets.copy(), self.favors.copy()
        twin.spent = self.spent.copy()
        twin.dead, twin.passed_up, twin.sat_on = self.dead, self.passed_up, self.sat_on
        return twin

    def follow(self, events: Turn) -> None:
        for event in events:
            villager, kind = event.villager, event.kind
            if not villager or event.token == "clues":
                continue
            if event.token:
                change = event.amount if kind in ("put", "move") else -event.amount
                is_favor = event.token == "favors"
                (self.favors if is_favor else self.secrets)[villager] += change
                if event.seat == "witch":  # what he takes off says nothing about her
                    self.spent[villager] += change * (_FAVOR if is_favor else 1)
            elif kind == "death":
                self.dead |= {villager}
            elif event.seat == "hunter" and kind in ("visit", "raid"):
                self.sat_on |= {villager}

    def follow_whole_turn(self, number: int, events: Turn) -> None:
        if seat_of_turn(number) == "witch":
            for villager in VILLAGERS:
                self.spent[villager] *= _MEMORY
                could_be_readied = self.secrets[villager] or villager not in self.sat_on
                if self.favors[villager] >= self._favors_needed and could_be_readied:
                    self.passed_up |= {villager}
            self.sat_on = frozenset()
        self.follow(events)

    def odds(self) -> Odds:
        weights = {
            villager: pow(_BENEFIT_OF_DOUBT + max(0.0, spent), _SHARPNESS)
            * pow(_PER_FAVOR, min(self.favors[villager], self._favors_needed))
            * (_PASSED_UP if villager in self.passed_up else 1.0)
            for villager, spent in self.spent.items()
        }
        return ruling_out(weights, self.dead)


def tally_before_this_turn(view: View) -> Tally:
    tally = _tally_before_the_log(view)
    for number, turn in _numbered(view):
        tally.follow_whole_turn(number, turn)
    return tally


def _numbered(view: View) -> Iterable[tuple[int, Turn]]:
    return enumerate(view.past_turns, view.turn - len(view.past_turns))


def _tally_before_the_log(view: View) -> Tally:
    """A game that began at a position has tokens that no event accounts for."""
    start = Tally(view.setup.scenario.favors_for_ritual)
    logged = start.copy()
    for turn in (*view.past_turns, view.this_turn):
        logged.follow(turn)
    for name, villager in view.villagers.items():
        start.secrets[name] = secrets = max(0, villager.secrets - logged.secrets[name])
        start.favors[name] = favors = max(0, villager.favors - logged.favors[name])
        start.spent[name] = secrets + _FAVOR * favors
        if villager.dead and name not in logged.dead:
            start.dead |= {name}
    if seat_of_turn(view.turn - len(view.past_turns)) == "witch":
        start.sat_on = frozenset(VILLAGERS)  # where his pawns stood is not on record
    return start
