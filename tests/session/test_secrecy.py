"""Whatever the players and the visibility, a session shows nothing that its audience may not know.

Twin games differ only in secrets. They are given the same open moves, and must show the same.
"""

import subprocess
import sys

import pytest

from roanoke_gui.platform.settings import Settings
from roanoke_gui.platform.worker import Worker
from roanoke_gui.session.both_watching import BothWatching
from roanoke_gui.session.lesson import LessonRun
from roanoke_gui.session.lesson_session import lesson_session
from roanoke_gui.session.match import Match
from roanoke_gui.session.players import Computer, Person
from roanoke_gui.session.record import Record
from roanoke_gui.session.seat_handle import SeatHandle
from roanoke_gui.session.session import Session, session_for
from roanoke_gui.session.showing import ShowCurtain, ShowEnding, ShowSecrets, ShowTable
from roanoke_gui.session.visibility import Curtain, FixedSeat
from rules import Game, saves
from rules.base.terms import OPPONENT, SEATS
from rules.core.moves import SKIP, parse
from rules.lessons.loading import lessons_of
from tests.window.twins import twins

# Each reaches a skill that plays a card, for which only one twin can pay, and draws a card.
TURNS = {
    "witch": ["draw", "visit blue-2", "skip", "use", "gain familiar", "end"],
    "hunter": ["draw", "visit green-2", "skip", "use", "gain", "end"],
}
FIRST_TURN = {"witch": 3, "hunter": 4}


class Scripted:
    """A bot that makes the turn above, and declines to play a card."""

    def __init__(self, seat):
        self._moves = [parse(move) for move in TURNS[seat]]

    def choose(self, view, _moves):
        return SKIP if view.decision.kind == "play" else self._moves.pop(0)


def matches(hidden, mover, **record):
    for position in twins(*hidden, turn=FIRST_TURN[mover]):
        position["hunter"]["influence"] = 1
        yield Match(Game.from_position(position), record=Record(**record))


def reloaded(match):
    return Match.from_save(saves.read(saves.write(match.to_save())))


def begun(match):
    session = session_for(match, Worker(inline=True), float, Settings)
    session.begin()
    return session


def is_for(shown, watchers):
    """Whether anyone among the watchers may be looking."""
    if isinstance(shown, ShowTable):
        return shown.audience in (*watchers, "onlooker")
    return not isinstance(shown, ShowSecrets) or "witch" in watchers


def all_that_it_gives(session):
    shown = session.showing
    if not isinstance(shown, ShowTable):
        return shown
    seat = SeatHandle(session, shown)
    looking_back = seat.view_before_last_turn(), seat.views_so_far()
    return shown, shown.since, looking_back, seat.notes, seat.why_no_undo(), seat.why_no_redo()


def play_a_turn(session, mover, after_each=lambda: None):
    """As a person would, who lifts each curtain and declines to play a card."""
    moves = [parse(move) for move in TURNS[mover]]
    while session.match.to_move == mover:
        if not session.players[mover].is_here:
            session.update(moving=False)
        elif not isinstance(session.showing, ShowTable):
            session.lift_curtain()
        elif session.showing.view.decision.kind == "play":
            session.submit(mover, [SKIP])
        else:
            session.submit(mover, [moves.pop(0)])
        after_each()


def seen_by(watchers, session, mover):
    seen = []

    def look():
        if is_for(session.showing, watchers):
            seen.append(all_that_it_gives(session))

    session.on_change, session.on_notice = look, seen.append
    session.begin()
    play_a_turn(session, mover)
    session.lift_curtain()
    return seen


VISIBILITIES = {
    "curtain": lambda match, _watcher: Curtain(match),
    "both watching": lambda match, _watcher: BothWatching(match),
    "fixed seat": FixedSeat,
    "no seat": lambda match, _watcher: FixedSeat(match, None),
}
# A person moves at the table, so needs one that is shown to them.
COMBINATIONS = [
    ("person", "curtain"),
    ("person", "both watching"),
    ("computer", "fixed seat"),
    ("computer", "no seat"),
]


def films(player, visibility, mover, hidden):
    watcher, worker = OPPONENT[mover], Worker(inline=True)
    for match in matches(hidden, mover, both_watching=visibility == "both watching"):
        players = {seat: Person(match, seat, Settings) for seat in SEATS}
        if player == "computer":
            players[mover] = Computer(match, mover, Scripted(mover), worker, pause=0)
        session = Session(players, VISIBILITIES[visibility](match, watcher), worker, float)
        yield seen_by([watcher], session, mover)


@pytest.mark.parametrize("mover", SEATS)
@pytest.mark.parametrize(("player", "visibility"), COMBINATIONS)
def test_the_opponent_is_shown_the_same_whatever_the_mover_hides(player, visibility, mover):
    first, second = films(player, visibility, mover, hidden=[mover])
    assert first == second
    assert len(first) >= 3


@pytest.mark.parametrize("mover", SEATS)
@pytest.mark.parametrize(("player", "visibility"), COMBINATIONS)
def test_only_a_seats_own_table_shows_its_secrets(player, visibility, mover):
    first, second = films(player, visibility, mover, hidden=[OPPONENT[mover]])
    meets_herself = (visibility, mover) == ("both watching", "hunter")
    assert (first != second) == (visibility in ("curtain", "fixed seat") or meets_herself)


@pytest.mark.parametrize("switching", [False, True])
@pytest.mark.parametrize("mover", SEATS)
def test_a_reload_at_any_decision_shows_both_the_same(mover, switching):
    def film(match):
        session, seen = begun(match), []

        def reload():
            again = begun(reloaded(match))
            if switching:
                again.switch_seating()
                again = begun(reloaded(again.match))
                again.switch_seating()
            seen.append(again.showing)
            again.lift_curtain()
            seen.append(all_that_it_gives(again) if is_for(again.showing, []) else "private")

        play_a_turn(session, mover, reload)
        return seen

    first, second = map(film, matches(SEATS, mover, both_watching=True))
    assert first == second
    assert {"choice", "open-table"} <= {it.behind for it in first if isinstance(it, ShowCurtain)}


@pytest.mark.parametrize("mover", SEATS)
def test_a_reload_at_any_decision_shows_the_same_curtain(mover):
    def curtains(match):
        seen = []
        play_a_turn(begun(match), mover, lambda: seen.append(begun(reloaded(match)).showing))
        return [it for at, it in enumerate(seen) if it not in seen[:at]]

    first, second = map(curtains, matches(SEATS, mover))
    assert first == second
    assert all(isinstance(it, ShowCurtain) for it in first)


@pytest.mark.parametrize("lesson", lessons_of("lessons").values(), ids=lessons_of("lessons"))
def test_a_lesson_shows_only_the_learners_seat(lesson):
    for number in range(len(lesson.steps)):
        run = LessonRun(lesson, number)
        session = lesson_session(run, Worker(inline=True), float, Settings)
        session.begin()
        audience = lesson.seat if isinstance(session.showing, ShowTable) else "onlooker"
        assert session.showing.view == run.match.view(audience)


@pytest.mark.parametrize(
    ("record", "seats"),
    [
        ({}, ["hunter"]),
        ({"both_watching": True}, ["witch", "hunter"]),
        ({"computer": {"hunter": "random"}}, ["witch"]),
        ({"computer": {"witch": "random", "hunter": "random"}}, []),
    ],
)
def test_those_who_see_the_table_can_concede(record, seats):
    session = begun(next(matches([], "hunter", **record)))
    assert not isinstance(session.showing, ShowCurtain) or not session.who_can_concede()
    session.lift_curtain()
    assert session.who_can_concede() == seats
    for seat in seats[:1]:
        session.concede(seat)
        assert session.showing == ShowEnding(session.match.view("onlooker"))
        assert session.showing.view.winner == OPPONENT[seat]


def test_a_session_needs_no_pygame():
    program = "import roanoke_gui.session.seat_handle, roanoke_gui.session.lesson_session, sys;"
    said = subprocess.check_output([sys.executable, "-c", f"{program} print(*sys.modules)"])
    assert b"pygame" not in said.split()
