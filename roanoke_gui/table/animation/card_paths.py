"""The ways in which a card moves. No time here may depend on a hidden card's face."""

from typing import Final

from pygame import FRect

from roanoke_gui.table.animation.beats import Figure, Flight, Pose
from roanoke_gui.table.animation.stage import Stage, around
from roanoke_gui.table.layout import VILLAGE_BAND
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing.cards import HELD_CARD, LARGE_CARD
from rules.base.terms import Seat

_READING_SECONDS: Final = 1.2
TRAVEL: Final = 0.4
EXHIBIT: Final = around((706, VILLAGE_BAND.centery), LARGE_CARD)


def face(card: str, box: FRect | None = None, price: int | None = None) -> Figure:
    return Figure("card", card, box.size if box else HELD_CARD, price)


def back_of(deck: str) -> Figure:
    return Figure("back", deck, HELD_CARD)


def upright(box: FRect) -> FRect:
    """A card's shape, in the middle of a place of any shape."""
    height = max(box.h, 44)
    return around(box.center, (height * HELD_CARD[0] / HELD_CARD[1], height))


def pile_box(stage: Stage, seat: Seat, pile: str) -> FRect:
    layout = stage.layout
    if pile == "discard":
        return upright(layout[Place("discard", seat)])
    deck = layout[Place("deck", seat)]
    if hand := layout.hand_of(seat):
        return upright(hand) if pile == "hand" else deck
    # The far seat's hand and deck are two counts in one line.
    return upright(deck).move(-56 if pile == "hand" else 30, 0)


def in_hand(stage: Stage, seat: Seat, card: str) -> FRect:
    own = stage.layout.boxes.get(Place("hand", card)) if seat == stage.actor else None
    return own or pile_box(stage, seat, "hand")


def flip(stage: Stage, back: Figure, front: Figure, start: FRect, *then: Pose) -> None:
    """It turns over half way to its next pose."""
    end = then[0]
    halfway = start.center[0] / 2 + end.box.centerx / 2, start.centery / 2 + end.box.centery / 2
    edge_on = Pose(end.at / 2, around(halfway, (1, (start.h + end.box.h) * 0.55)))
    stage.shown_at = stage.clock + end.at
    stage.fly(back, Pose(0, start), edge_on, stays=False)
    stage.fly(front, edge_on, *then, stays=front.kind == "card")


def exhibit(stage: Stage, front: Figure, start: FRect, back: Figure | None) -> None:
    """Hold a card up for long enough to be recognised."""
    box = around(EXHIBIT.center, front.size)
    held = Pose(TRAVEL, box), Pose(TRAVEL + _READING_SECONDS, box)
    if back:
        flip(stage, back, front, start, *held)
    else:
        stage.fly(front, Pose(0, start), *held, stays=False)
    shade = Pose(0, box, 0), *held, Pose(held[-1].at + TRAVEL / 2, box, 0)
    stage.exhibit = Flight(front, tuple(it._replace(at=stage.clock + it.at) for it in shade))
    stage.clock += TRAVEL + _READING_SECONDS
    stage.waiting = box


def large_face(card: str) -> Figure:
    return Figure("large-card", card, LARGE_CARD)


def put_away(stage: Stage, card: str, start: FRect, target: FRect) -> None:
    figure = large_face(card) if start.size == LARGE_CARD else face(card)
    start = start if start.h > start.w else upright(start)
    poses = Pose(0, start), Pose(TRAVEL - 0.08, target, hop=14), Pose(TRAVEL, target, 0)
    stage.fly(figure, *poses, waits=stage.exhibit is None)
