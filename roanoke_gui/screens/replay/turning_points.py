"""The moments on which a finished game turned. The search is slow: run it in the worker."""

from collections.abc import Iterator
from typing import Final, Literal, NamedTuple, get_args

from roanoke_gui.screens.replay.story import WholeStory, for_odds
from rules import Game, View
from rules.base.terms import Seat
from rules.bots.determinize import Line, after
from rules.bots.suspicion import hunter_odds, hunter_odds_by_turn
from rules.bots.threats import forced_win
from rules.core.blind import blind_state
from rules.core.events import EventKind, Turn
from rules.game import moments

# The weightiest first.
Kind = Literal[
    "missed-win", "innocent", "win-left-open", "right-guess", "favor-lost", "prime-suspect"
]

MOST: Final = 3
_MOST_OF_A_KIND: Final = 2
_ACTIONS: Final[tuple[EventKind, ...]] = (
    "visit", "ready", "raid", "eliminate", "ritual", "activate", "lift", "exonerate", "consume",
    "play",
)  # fmt: skip


class TurningPoint(NamedTuple):
    kind: Kind
    step: int
    turn: int
    seat: Seat  # whose chance, or whose doing
    villager: str | None = None
    way: Turn = ()  # the actions that would have won
    odds: float = 0.0  # the hunter's, on the villager


def turning_points(game: Game) -> list[TurningPoint]:
    """At most three, in different turns, in the order of the game."""
    story = WholeStory(game, {})
    found = [*_forced_wins(game), *_blows(story), *_prime_suspect(story)]
    chosen: list[TurningPoint] = []
    for point in sorted(found, key=lambda it: (get_args(Kind).index(it.kind), -it.step)):
        alike = sum(other.kind == point.kind for other in chosen)
        if alike < _MOST_OF_A_KIND and all(other.turn != point.turn for other in chosen):
            chosen.append(point)
    return sorted(chosen[:MOST], key=lambda it: it.step)


def _forced_wins(game: Game) -> Iterator[TurningPoint]:
    """From the end backwards, since only the latest are told. Each is by what the mover knew."""
    steps, missed_in = moments(game), set[int]()
    last_turn = steps[-1][0]
    for step, (turn, moment) in reversed(list(enumerate(steps))):
        seat = moment.to_move
        taken = turn == last_turn and seat == game.winner
        opens_turn = step > 0 and steps[step - 1][0] != turn
        if seat is None or turn in missed_in or (taken and not opens_turn):
            continue
        view = moment.view(seat)
        if not (line := forced_win(view)):
            continue
        kind: Kind = "win-left-open" if taken else "missed-win"
        yield TurningPoint(kind, step, turn, seat, way=_actions_of(view, line))
        if not taken:
            missed_in.add(turn)
        if len(missed_in) == _MOST_OF_A_KIND:
            return


def _actions_of(view: View, line: Line) -> Turn:
    state = blind_state(view)
    for move in line:
        state = after(state, move)
    return tuple(event for event in state.events if event.kind in _ACTIONS)


def _blows(story: WholeStory) -> Iterator[TurningPoint]:
    witch = story.view(0, "witch").witch_is
    for step, turn in enumerate(story.turns):
        for event in story.news(step, "witch"):
            removal = (event.kind, event.seat, event.token) == ("remove", "hunter", "favors")
            if event.kind == "death":
                yield TurningPoint("innocent", step, turn, "hunter", event.villager)
            elif event.kind == "eliminate" and witch and event.villager == witch:
                odds = hunter_odds(story.view(step - 1, "hunter"))[witch]
                yield TurningPoint("right-guess", step, turn, "hunter", witch, odds=odds)
            elif removal and event.villager == witch:
                yield TurningPoint("favor-lost", step, turn, "hunter", witch)


def _prime_suspect(story: WholeStory) -> Iterator[TurningPoint]:
    """The turn from which the witch was, and stayed, the most suspected."""
    end = story.view(story.last, "all")
    witch, since = end.witch_is, end.turn + 1
    assert witch
    for odds in reversed(hunter_odds_by_turn(for_odds(end))):
        if any(odds[other] >= odds[witch] for other in odds if other != witch):
            break
        since -= 1
    if story.turns[0] < since < end.turn:
        yield TurningPoint("prime-suspect", story.start_of(since + 1) - 1, since, "witch", witch)
