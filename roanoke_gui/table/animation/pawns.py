"""Pawns lift, travel and settle."""

from typing import Final

from pygame import FRect

from roanoke_gui.table.animation import edits
from roanoke_gui.table.animation.beats import Figure, Pose
from roanoke_gui.table.animation.stage import Stage
from roanoke_gui.table.paint.boards import location_pawn_box, spent_pawn_box
from roanoke_gui.table.paint.village import pawn_centre
from roanoke_gui.table.places import Place, slot_place
from roanoke_gui.ui.drawing.canvas import square
from roanoke_gui.ui.drawing.pieces import PAWN_SIDE
from rules.base.terms import PAWN_OWNER, PAWNS, Pawn, seat_of_turn
from rules.core.events import Event
from rules.core.moves import SLOTS, Verb
from rules.core.state import BoardPawn

LANDS: Final = 0.36
_RETURNS: Final = 0.45


def figure(pawn: Pawn) -> Figure:
    return Figure("pawn", pawn, (PAWN_SIDE, PAWN_SIDE))


def _home(stage: Stage, pawn: Pawn, number: int) -> Pose:
    """The far seat's pawns wait beyond the edge of the table."""
    if PAWN_OWNER[pawn] != stage.actor:
        return Pose(0, square((400 + 50 * number, -10), PAWN_SIDE), opacity=0)
    name = "familiar" if pawn == "familiar" else str(max(1, min(number, PAWNS[stage.actor])))
    return Pose(0, stage.layout[Place("pawn", name)])


def _pawn_of(event: Event) -> Pawn:
    return "familiar" if event.familiar else event.seat


def place(stage: Stage, event: Event, target: FRect) -> None:
    """The mover's next pawn goes there."""
    pawn, left = _pawn_of(event), stage.view.pawns
    stage.at_once(
        edits.table(familiar_pawn=False) if event.familiar else edits.table(pawns=left - 1)
    )
    start, hop = _home(stage, pawn, left), 26
    if stage.carried and stage.carried.grip.pawn:
        start, hop, stage.carried = Pose(0, stage.carried.box), 0, None
    above = Pose(LANDS - 0.08, target.scale_by(1.22).move(0, -7), hop=hop)
    stage.fly(figure(pawn), start, above, Pose(LANDS, target))
    stage.sound("pawn-drop", LANDS)


def to_villager(stage: Stage, event: Event) -> None:
    assert event.villager
    stage.source = card = stage.villager(event.villager)
    target = square(pawn_centre(card), PAWN_SIDE)
    place(stage, event, target)
    stage.mark(card)
    stage.on_landing(edits.villager(event.villager, pawn=_pawn_of(event)))


def to_board(stage: Stage, event: Event, space: Verb) -> None:
    stage.on_landing(edits.board(event.seat, pawns=(BoardPawn(space, _pawn_of(event)),)))
    spent = stage.view.board(event.seat).pawns
    stage.source = spent_pawn_box(stage.layout, event.seat, spent)
    place(stage, event, stage.source)


def to_space(stage: Stage, event: Event) -> None:
    to_board(stage, event, "gain" if event.kind == "gain-action" else "draw")
    stage.clock += LANDS + 0.03


def to_board_if_spent(stage: Stage, event: Event, space: Verb) -> None:
    """No event says whether this took a pawn, but the pawns on the board do."""
    placed = len(stage.view.board(event.seat).pawns)
    to_come = stage.goal.board(event.seat).pawns[placed:]
    by_skill = stage.last is not None and stage.last.kind == "skill"
    by_a_later_one = by_skill and any(later.kind == event.kind for later in stage.to_come)
    if to_come[:1] == (BoardPawn(space, _pawn_of(event)),) and not by_a_later_one:
        to_board(stage, event, space)


def ready(stage: Stage, event: Event) -> None:
    to_board(stage, event, "ready")
    evict(stage, event)


def evict(stage: Stage, event: Event) -> None:
    assert event.villager
    stage.mark(stage.villager(event.villager))
    stage.sound("pawn-lift")
    _off_villager(stage, event.villager, 1, stays=False)


def _off_villager(stage: Stage, villager: str, number: int, stays: bool) -> None:
    if pawn := stage.view.villagers[villager].pawn:
        stage.at_once(edits.villager(villager, pawn=None))
        _go_home(
            stage, pawn, square(pawn_centre(stage.villager(villager)), PAWN_SIDE), number, stays
        )


def _go_home(stage: Stage, pawn: Pawn, start: FRect, number: int, stays: bool = True) -> None:
    home = _home(stage, pawn, number)._replace(at=_RETURNS, hop=26)
    stage.fly(figure(pawn), Pose(0, start), home if stays else home._replace(opacity=0))


def pass_the_turn(stage: Stage) -> None:
    """The next player takes back their pawns."""
    view, layout = stage.view, stage.layout
    seat = seat_of_turn(view.turn + 1)
    stage.at_once(edits.table(past_turns=(*view.past_turns, stage.told), this_turn=()))
    stage.at_once(edits.table(turn=view.turn + 1, to_move=seat, pawns=0, familiar_pawn=False))
    stage.told, stage.source, plain = (), None, 0
    for name, villager in view.villagers.items():
        if villager.pawn and PAWN_OWNER[villager.pawn] == seat:
            plain += villager.pawn == seat
            _off_villager(stage, name, plain, stays=True)
    spent = view.board(seat).pawns
    for number, (_space, pawn) in enumerate(spent):
        plain += pawn == seat
        _go_home(stage, pawn, spent_pawn_box(layout, seat, spent[: number + 1]), plain)
    for slot, held in zip(SLOTS["location"], view.rows["location"], strict=False):
        if held.used and seat == "hunter":
            plain += 1
            stage.at_once(edits.slot("location", slot.place, held._replace(used=False)))
            _go_home(stage, seat, location_pawn_box(layout[slot_place(slot)]), plain)
    stage.sound("pawn-lift")
    stage.at_once(edits.board_becomes(seat, pawns=()))
    stage.on_landing(edits.table(pawns=PAWNS[seat], familiar_pawn=seat == "witch"))
    stage.clock += _RETURNS
