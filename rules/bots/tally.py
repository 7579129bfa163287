"""What the witch has openly done for each villager, followed through the log."""

from collections.abc import Iterable
from math import log1p
from typing import Final, Literal, get_args

from rules.base.terms import SECRETS_PER_FAVOR, SUSPECTS_TO_WIN, VILLAGERS, Seat, seat_of_turn
from rules.core.events import Event
from rules.core.view import View

Sign = Literal[
    "spent", "spent-share", "spent-anything", "most-spent", "second-most-spent", "behind",
    "alone", "just-fed", "lately-fed", "favors", "one-favor-short", "no-favor-short",
    "just-visited", "lately-visited", "visited", "lately-readied", "readied", "clues-hidden",
    "neglected",
]  # fmt: skip
SIGNS: Final[tuple[Sign, ...]] = get_args(Sign)

_FAVOR: Final = SECRETS_PER_FAVOR + 1  # it also took a visit
_JUST: Final = 0.2  # what is left of a count after each round
_LATELY: Final = 0.65


class Trace:
    """One villager's part of the record. What the hunter takes off says nothing about her."""

    def __init__(self) -> None:
        self.secrets = self.favors = 0  # that lie on it
        self.spent = 0  # by her, in secrets
        self.favors_given = self.visited = self.readied = 0
        self.just_fed = self.lately_fed = 0.0
        self.just_visited = self.lately_visited = self.lately_readied = 0.0
        self.clues_hidden = 0.0
        self.neglected = 0.0  # turns in which she could have made a favor of its secrets
        self._own_signs: tuple[float, ...] = ()

    def copy(self) -> "Trace":
        twin = Trace()
        twin.secrets, twin.favors, twin.spent = self.secrets, self.favors, self.spent
        twin.favors_given, twin.visited = self.favors_given, self.visited
        twin.readied, twin.lately_readied = self.readied, self.lately_readied
        twin.just_fed, twin.lately_fed = self.just_fed, self.lately_fed
        twin.just_visited, twin.lately_visited = self.just_visited, self.lately_visited
        twin.clues_hidden, twin.neglected = self.clues_hidden, self.neglected
        return twin

    def follow(self, event: Event) -> None:
        hers = event.seat == "witch"
        change = event.amount if event.kind in ("put", "move") else -event.amount
        if event.token == "clues":
            self.clues_hidden -= change * hers
        elif event.token == "favors":
            self.favors += change
            self.favors_given += change * hers
            self.spent += _FAVOR * change * hers
        elif event.token == "secrets":
            self.secrets += change
            self.spent += change * hers
            if hers and change > 0:
                self.just_fed += change
                self.lately_fed += change
        elif hers and event.kind == "visit":
            self.visited += 1
            self.just_visited += 1
            self.lately_visited += 1
        elif hers and event.kind == "ready":
            self.readied += 1
            self.lately_readied += 1

    def own_signs(self, favors_needed: int) -> tuple[float, ...]:
        """The later part of `SIGNS`. A trace that has been read is no longer changed."""
        if not self._own_signs:
            short = favors_needed - self.favors_given
            self._own_signs = (
                log1p(self.just_fed),
                log1p(self.lately_fed),
                min(1.5, self.favors_given / favors_needed),
                float(short == 1),
                float(short <= 0),
                self.just_visited,
                self.lately_visited,
                log1p(self.visited),
                self.lately_readied,
                log1p(self.readied),
                log1p(max(0.0, self.clues_hidden)),
                self.neglected,
            )
        return self._own_signs

    def faded(self) -> "Trace":
        twin = self.copy()
        twin.just_fed *= _JUST
        twin.just_visited *= _JUST
        twin.lately_fed *= _LATELY
        twin.lately_visited *= _LATELY
        twin.lately_readied *= _LATELY
        twin.clues_hidden *= _LATELY
        twin.neglected = twin.neglected * _LATELY + (self.secrets >= SECRETS_PER_FAVOR)
        return twin


class Tally:
    """It is never changed once made, so that plans can share it."""

    def __init__(self, favors_needed: int, traces: dict[str, Trace]) -> None:
        self.favors_needed = favors_needed
        self.traces = traces  # of the living
        self.rounds = 0
        self.suspects_drawn = 0
        self.sat_on: frozenset[str] = frozenset()  # by the hunter, in this turn
        self.could_hold: frozenset[str] = frozenset()  # the ritual, as her turn began
        self.passed_up: frozenset[str] = frozenset()

    def after(self, events: Iterable[Event]) -> "Tally":
        twin = Tally(self.favors_needed, self.traces.copy())
        twin.rounds, twin.suspects_drawn = self.rounds, self.suspects_drawn
        twin.sat_on, twin.could_hold, twin.passed_up = self.sat_on, self.could_hold, self.passed_up
        for event in events:
            villager = event.villager
            if event.kind == "exonerate":
                twin.suspects_drawn += 1
            elif not villager or villager not in twin.traces:
                continue
            elif event.kind == "death":
                del twin.traces[villager]
            elif event.seat == "hunter" and event.kind in ("visit", "raid"):
                twin.sat_on |= {villager}
            elif event.seat == "witch" or event.token != "clues":
                if twin.traces[villager] is self.traces[villager]:
                    twin.traces[villager] = self.traces[villager].copy()
                twin.traces[villager].follow(event)
        return twin

    def after_whole_turn(self, seat: Seat, events: Iterable[Event]) -> "Tally":
        twin = self.after(events)
        if seat == "witch":
            twin.passed_up |= twin.could_hold
        else:
            twin.rounds += 1
            twin.traces = {villager: trace.faded() for villager, trace in twin.traces.items()}
            twin.could_hold = twin.able_to_hold()
        twin.sat_on = frozenset()
        return twin

    def able_to_hold(self) -> frozenset[str]:
        return frozenset(
            villager
            for villager, trace in self.traces.items()
            if trace.favors >= self.favors_needed and (trace.secrets or villager not in self.sat_on)
        )

    def stage(self) -> tuple[float, float, float]:
        """A sign's weight has a part that always holds, one for early on and one for late."""
        return 1.0, 2 / (2 + self.rounds), self.suspects_drawn / SUSPECTS_TO_WIN

    def signs(self) -> dict[str, tuple[float, ...]]:
        """For each living villager, in the order of `SIGNS`."""
        ranked = sorted([max(0, trace.spent) for trace in self.traces.values()], reverse=True)
        most, second, total = ranked[0], ranked[1], sum(ranked)
        signs: dict[str, tuple[float, ...]] = {}
        for villager, it in self.traces.items():
            spent = max(0, it.spent)
            against_the_others = (
                log1p(spent),
                3 * spent / (total + SECRETS_PER_FAVOR),
                float(spent > 0),
                float(spent == most > 0),
                float(most > spent == second > 0),
                log1p(most - spent),
                log1p(max(0, spent - 2 * (total - spent))),
            )
            signs[villager] = against_the_others + it.own_signs(self.favors_needed)
        return signs


def tallies(view: View) -> list[Tally]:
    """As the log begins, after each of `view.past_turns`, and last as things stand."""
    history = [_before_the_log(view)]
    for number, turn in enumerate(view.past_turns, view.turn - len(view.past_turns)):
        history.append(history[-1].after_whole_turn(seat_of_turn(number), turn))
        if twists := view.setup.scenario.twists:  # she passes up no ritual while she is cut off
            history[-1].could_hold -= frozenset(twists.closed_in(number + 1))
    history.append(history[-1].after(view.this_turn))
    return history


def _before_the_log(view: View) -> Tally:
    """A game that began at a position has tokens that no event accounts for."""
    events = [event for turn in view.past_turns for event in turn] + list(view.this_turn)
    deaths = {event.villager for event in events if event.kind == "death"}
    needed = view.setup.scenario.favors_for_ritual
    logged = Tally(needed, {villager: Trace() for villager in VILLAGERS}).after(events)
    start, first_turn = Tally(needed, {}), view.turn - len(view.past_turns)
    her_turns = max(1, first_turn // 2)
    for name, villager in view.villagers.items():
        if name in deaths:
            start.traces[name] = Trace()
        elif not villager.dead:
            start.traces[name] = trace = Trace()
            trace.secrets = max(0, villager.secrets - logged.traces[name].secrets)
            trace.favors = trace.favors_given = max(0, villager.favors - logged.traces[name].favors)
            trace.spent = trace.secrets + _FAVOR * trace.favors
            # The least that she must have done for them, and lately.
            trace.visited, trace.lately_visited = trace.favors, _LATELY * min(2, trace.favors)
            trace.lately_fed = _LATELY * min(2 * SECRETS_PER_FAVOR, trace.spent)
            trace.just_fed = trace.spent / her_turns  # as in an average turn
    start.rounds = (first_turn - 1) // 2
    start.suspects_drawn = view.suspects_drawn - logged.suspects_drawn
    if seat_of_turn(first_turn) == "witch":
        start.sat_on = frozenset(VILLAGERS)  # where his pawns stood is not on record
        start.could_hold, start.sat_on = start.able_to_hold(), frozenset()
    return start
