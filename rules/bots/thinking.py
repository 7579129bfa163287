"""From a view to a plan for the rest of the turn."""

from dataclasses import dataclass
from functools import reduce
from random import Random

from rules.base.terms import SEATS, Seat
from rules.bots.determinize import Line, after
from rules.bots.disguise import cover_story, haste, opening_whims
from rules.bots.evaluation import Judge
from rules.bots.goals import Kill, StopRitual
from rules.bots.keen_reader import read_keenly, shipped_keen_reader
from rules.bots.planning import Beam, RatedPlan
from rules.bots.polishing import polished
from rules.bots.solving import MOST_TABLES, solve
from rules.bots.style import Style
from rules.bots.suspicion import Odds, after_liars, read, ruling_out
from rules.bots.tally import Tally, tallies
from rules.bots.threats import winning_line
from rules.bots.twists import time_to_spare, wins_by_waiting
from rules.bots.value import Value
from rules.bots.weights import Weights
from rules.content.setup import Setup
from rules.core.blind import NOBODY
from rules.core.moves import PLAIN
from rules.core.state import State
from rules.core.view import View


@dataclass(frozen=True)
class Effort:
    width: int = 1  # plans followed at each pawn
    polished: int = 0  # whole turns that it then tries to improve by small changes
    noise: float = 0.0  # the most by which a plan's chance of winning is overrated
    tables: int = MOST_TABLES  # that it looks at in search of a forced win or a defence
    keenness: float = 0.0  # the share of the hunter's odds that comes from the keen reader


class Thinker:
    """Plans the turns of one game."""

    def __init__(
        self, setup: Setup, effort: Effort, seed: int, style: Style, weights: Weights
    ) -> None:
        self.setup = setup
        self._effort = effort
        self._seed = seed
        self._style = style
        self._values: dict[Seat, Value] = {seat: Value(setup, seat, weights) for seat in SEATS}

    def think(self, view: View, state: State) -> Line:
        """Moves to make from the view's blind state, while nothing hidden comes to light."""
        effort, tally = self._effort, tallies(view)[-1]
        chance = Random(f"{self._seed} {view.turn} {len(view.this_turn)}")
        if effort.tables and (win := winning_line(state, effort.tables)):
            return win
        judge = self.judge(state, tally)
        if view.turn == 1:
            judge.whims = opening_whims(self._seed)
        if state.mover == "witch":
            judge.haste = haste(state)
        beam = Beam(judge, effort.width, effort.noise, chance)
        defences = _defences(state, judge.odds, effort.tables)
        if effort.width == 1 and not defences:
            return beam.greedy_plan(state).line or (PLAIN["end"],)
        return self._best(beam, state, defences).line or (PLAIN["end"],)

    def judge(self, state: State, tally: Tally) -> Judge:
        value, cover = self._values[state.mover], {}
        odds = read(tally, value.reader)
        if state.mover == "witch":
            leisure = 1.0 if wins_by_waiting(state, "witch") else time_to_spare(state)
            cover = cover_story(state, tally, self._seed, self._style.disguise * leisure)
        else:
            if share := self._effort.keenness:
                keen = read_keenly(tally, shipped_keen_reader())
                odds = {it: odds[it] + share * (keen[it] - odds[it]) for it in odds}
            nameless = state.cleared.count(NOBODY)
            odds = after_liars(ruling_out(odds, state.known_innocents), state.setup, nameless)
        return Judge(state, value, tally, odds, cover, self._style)

    def best_plan(self, state: State, judge: Judge) -> RatedPlan:
        """For the whole of the turn, with no noise."""
        effort = self._effort
        if win := winning_line(state, effort.tables):
            return RatedPlan(1.0, win, reduce(after, win, state))
        beam = Beam(judge, effort.width, 0.0, Random(0))
        return self._best(beam, state, _defences(state, judge.odds, effort.tables))

    def _best(self, beam: Beam, state: State, defences: list[Line]) -> RatedPlan:
        plans, most = beam.whole_turns(state, defences), self._effort.polished
        return polished(beam, state, plans[:most]) if most else plans[0]


def _defences(state: State, odds: Odds, most_tables: int) -> list[Line]:
    """For the hunter, the ways to stop each ritual that the table threatens, and to strike at
    his chief suspect if his time is running out."""
    if state.mover == "witch":
        return []
    needed = state.setup.scenario.favors_for_ritual
    threats = [it for it in state.living if odds[it] and state.favors[it] >= needed]
    goals = [goal for it in threats for goal in (StopRitual(it), Kill((it,)))]
    if time_to_spare(state) < 1 and wins_by_waiting(state, "witch"):
        goals.append(Kill((max(state.living, key=odds.__getitem__),)))
    return [line for goal in goals if (line := solve(state, goal, most_tables))]
