"""The coach's study of a finished game, which the worker does a piece at a time."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from itertools import groupby
from typing import Any, Final, Literal, NamedTuple

from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.replay.story import WholeStory
from rules import Game, Move
from rules.base.terms import SEATS, Seat, seat_of_turn
from rules.bots.coaching import chances, review
from rules.bots.hints import Hint

Grade = Literal["blunder", "mistake", "inaccuracy"]

LEAST_COST: Final[dict[Grade, float]] = {"blunder": 0.2, "mistake": 0.1, "inaccuracy": 0.04}
MOST_LISTED: Final = 3  # for each seat
_POINTS_A_JOB: Final = 30
_DECIDED: Final = 0.485  # this far from even, a win is sure or all but


class Mistake(NamedTuple):
    step: int  # the last one before the move
    made: int  # moves since that step
    turn: int
    seat: Seat
    played: Move
    better: Hint
    cost: float  # in the mover's chance of winning

    @property
    def grade(self) -> Grade:
        return next(grade for grade, least in LEAST_COST.items() if self.cost >= least)


class Analysis:
    """The curve comes first, and then the moves, turn by turn."""

    def __init__(self, story: WholeStory, worker: Worker, first: Seat | None = None) -> None:
        """`first` is the seat whose moves the reader is waiting for."""
        self.curve: list[float] = []  # the witch's chance at each step so far
        self._chances: list[float] = []
        self.mistakes: list[Mistake] = []
        self.unstudied = dict.fromkeys(SEATS, 0)  # turns
        self._story, self._worker = story, worker
        self._jobs = deque(self._plan(first))
        self._job_count = len(self._jobs)
        self._running: Future[Any] | None = None

    @property
    def progress(self) -> float:
        return 1 - len(self._jobs) / self._job_count

    @property
    def busy(self) -> bool:
        return self._running is not None and not self._running.done()

    def update(self) -> bool:
        """True if more is known. One job is out at a time, so others need not wait long."""
        if not self._jobs or self.busy:
            return False
        (job, keep), done, self._running = self._jobs[0], self._running, None
        if done is None or done.cancelled():
            self._running = self._worker.submit(job)
            return False
        self._jobs.popleft()
        keep(done.result())
        return True

    def costliest(self, seat: Seat) -> list[Mistake]:
        """The few of the marked that are listed, in the order of the game."""
        own = sorted((it for it in self.marked if it.seat == seat), key=lambda it: it.cost)
        return sorted(own[-MOST_LISTED:], key=_when)

    @property
    def marked(self) -> list[Mistake]:
        """The costliest of each turn. Only these are counted, and only these get a note."""
        by_cost = sorted(self.mistakes, key=lambda it: it.cost)
        return sorted({(it.seat, it.turn): it for it in by_cost}.values(), key=_when)

    def _plan(
        self, first: Seat | None
    ) -> Iterator[tuple[Callable[[], Any], Callable[[Any], None]]]:
        story = self._story
        for start in range(0, len(story.games), _POINTS_A_JOB):
            games = story.games[start : start + _POINTS_A_JOB]
            yield partial(witchs_chances, games), self._extend_curve
        by_turn = groupby(range(story.last), key=story.turns.__getitem__)
        turns = [(turn, list(steps)) for turn, steps in by_turn]
        for turn, steps in sorted(turns, key=lambda it: seat_of_turn(it[0]) != first):
            seat, moves = seat_of_turn(turn), {step: story.moves_from(step) for step in steps}
            self.unstudied[seat] += 1
            yield partial(mistakes_in, story.games[steps[0]], moves), partial(self._keep, seat)

    def _extend_curve(self, chances: list[float]) -> None:
        self._chances += chances
        self.curve = joined_up(self._chances, self._story.turns)

    def _keep(self, seat: Seat, mistakes: list[Mistake]) -> None:
        self.mistakes += mistakes
        self.unstudied[seat] -= 1


def _when(mistake: Mistake) -> tuple[int, int]:
    return mistake.step, mistake.made


def joined_up(chances: Sequence[float], turns: Sequence[int]) -> list[float]:
    """Each turn is valued by its mover, and the two sides disagree, which would draw a saw.

    So neighbouring turns meet half way, and each keeps its own rises and falls.
    """

    def half_gap(start: int) -> float:
        ends = chances[start - 1 : start + 1] if start else ()
        if len(ends) < 2 or any(abs(it - 0.5) > _DECIDED for it in ends):
            return 0.0
        return (ends[1] - ends[0]) / 2

    curve: list[float] = []
    for _turn, group in groupby(range(len(chances)), key=turns.__getitem__):
        steps = list(group)
        at_start, at_end = -half_gap(steps[0]), half_gap(steps[-1] + 1)
        for done, step in enumerate(steps):
            shift = at_start + (at_end - at_start) * done / max(1, len(steps) - 1)
            decided = abs(chances[step] - 0.5) > _DECIDED
            curve.append(chances[step] if decided else max(0.01, min(chances[step] + shift, 0.99)))
    return curve


def witchs_chances(games: Sequence[Game]) -> list[float]:
    return [chances(game)["witch"] for game in games]


def mistakes_in(start: Game, moves: dict[int, tuple[Move, ...]]) -> list[Mistake]:
    """The costliest move of each step, with the cost of all its slips, if that is enough.

    Each is judged by the mover's view.
    """
    game, found = start.clone(), []
    for step, moves_of_step in moves.items():
        of_step = []
        for made, move in enumerate(moves_of_step):
            assert game.to_move
            view = game.view(game.to_move)
            cost, better = review(view, move)
            if better:
                of_step.append(Mistake(step, made, view.turn, game.to_move, move, better, cost))
            game.apply(move)
        if (total := sum(it.cost for it in of_step)) >= LEAST_COST["inaccuracy"]:
            found.append(max(of_step, key=lambda it: it.cost)._replace(cost=min(1.0, total)))
    return found
