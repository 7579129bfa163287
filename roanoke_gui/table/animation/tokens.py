"""Tokens fly between the supply, the villagers and the brews."""

import math
from typing import Final

from pygame import FRect

from roanoke_gui.table.animation import edits
from roanoke_gui.table.animation.beats import Figure, Pose
from roanoke_gui.table.animation.stage import Stage
from roanoke_gui.table.paint.tokens import TOKEN_SIDE, token_centre
from roanoke_gui.table.paint.village import supply_centre
from roanoke_gui.table.places import Place, slot_place
from roanoke_gui.ui.drawing.canvas import square
from roanoke_gui.ui.drawing.pieces import TOKEN_SYMBOL
from rules.core.events import Event
from rules.core.queries import swept_by_death

_FLIGHT: Final = 0.42
_GAP: Final = 0.09  # between one token and the next
_MOST_FLOWN: Final = 5  # of one heap
_FUSED_SIDE: Final = 62


def _figure(symbol: str) -> Figure:
    return Figure("token", symbol, (TOKEN_SIDE, TOKEN_SIDE))


def _supply(stage: Stage, symbol: str) -> FRect:
    return square(supply_centre(stage.layout[Place("panel", "supply")], symbol), 19)


def _holder(stage: Stage, event: Event) -> FRect:
    return stage.layout[slot_place(event.slot)] if event.slot else stage.villager(event.villager)


def _top_token(stage: Stage, event: Event) -> FRect:
    """Where the last token of the event's kind lies, on its villager or brew."""
    box = _holder(stage, event)
    if not (event.villager and event.token):
        return square((box.x + 38, box.centery), TOKEN_SIDE)
    count = stage.view.villagers[event.villager].tokens(event.token)
    return square(token_centre(box, event.token, max(0, count - 1)), TOKEN_SIDE)


def _above(card: FRect, side: float) -> FRect:
    return square((card.centerx, card.y + 150), side)


def _toss(stage: Stage, symbol: str, start: FRect, end: FRect, waits: bool = False) -> None:
    stage.fly(_figure(symbol), Pose(0, start), Pose(_FLIGHT, end, hop=64), waits=waits)


def put(stage: Stage, event: Event) -> None:
    assert event.token
    symbol, last = TOKEN_SYMBOL[event.token], stage.last
    stage.on_landing(edits.tokens(event, +1))
    target = _top_token(stage, event)
    stage.mark(_holder(stage, event))
    if event.kind == "move":
        _toss(stage, symbol, _above(stage.villager(event.origin), 34), target)
    elif last and fuses_into(last, event):
        fused = _above(stage.villager(event.villager), _FUSED_SIDE)
        born = Pose(0, fused.scale_by(0.5)), Pose(0.12, fused), Pose(0.3, fused)
        stage.fly(_figure(symbol), *born, Pose(_FLIGHT + 0.1, target))
        stage.clock += 0.1
    else:
        _toss(stage, symbol, _supply(stage, symbol), target)
    stage.at_once(edits.supply(event.token, -1))
    stage.sound("token-put", _FLIGHT)
    stage.flash(target, _FLIGHT - 0.12)
    stage.clock += _GAP


def fuses_into(first: Event, second: Event) -> bool:
    made_here = (second.kind, second.token, second.villager) == ("put", "favors", first.villager)
    return first.kind == "convert" and made_here


def remove(stage: Stage, event: Event) -> None:
    stage.mark(_holder(stage, event))
    stage.sound("token-take")
    _to_supply(stage, event)


def _to_supply(stage: Stage, event: Event, gap: float = _GAP) -> None:
    assert event.token
    symbol = TOKEN_SYMBOL[event.token]
    for number in range(event.amount):
        if number < _MOST_FLOWN:
            _toss(stage, symbol, _top_token(stage, event), _supply(stage, symbol), waits=True)
            stage.clock += gap
        stage.at_once(edits.tokens(event, -1))
    stage.on_landing(edits.supply(event.token, event.amount))


def pick_up(stage: Stage, event: Event) -> None:
    assert event.token
    card = stage.villager(event.villager)
    poses = Pose(0, _top_token(stage, event)), Pose(0.2, _above(card, 34))
    stage.fly(_figure(TOKEN_SYMBOL[event.token]), *poses)
    stage.mark(card)
    stage.sound("token-take")
    stage.at_once(edits.tokens(event, -1), edits.supply(event.token, +1))


def convert(stage: Stage, event: Event) -> None:
    """The secrets rise, circle one another and meet."""
    card = stage.villager(event.villager)
    middle = _above(card, 30)
    for number in range(event.amount):
        poses = [Pose(0, _top_token(stage, event))]
        for at, turn, reach in ((0.24, 0, 34), (0.42, 0.22, 30), (0.56, 0.44, 0)):
            angle = math.tau * (number / event.amount + turn)
            poses.append(Pose(at, middle.move(reach * math.sin(angle), -reach * math.cos(angle))))
        stage.fly(_figure("secret"), *poses, stays=False)
        stage.at_once(edits.tokens(event, -1))
    stage.mark(card)
    stage.sound("token-take")
    stage.clock += 0.56
    stage.sound("favor")
    stage.flash(middle, growth=5)
    stage.on_landing(edits.supply("secrets", event.amount))


def evidence(stage: Stage, event: Event) -> None:
    gauge = stage.layout[Place("progress", "hunter")]
    pile, supply = square((gauge.x + 10, gauge.bottom - 10), 19), _supply(stage, "evidence")
    change = -event.amount if event.kind == "exonerate" else event.amount
    for _number in range(abs(change)):
        start, end = (supply, pile) if change > 0 else (pile, supply)
        large = square((gauge.right - 20, (supply.y + pile.y) / 2), 54)
        stage.fly(_figure("evidence"), Pose(0, start), Pose(0.28, large), Pose(0.56, end))
        stage.clock += _GAP
    stage.mark(gauge)
    stage.sound("evidence" if change > 0 else "token-take")
    stage.on_landing(edits.table(evidence=stage.view.evidence + change))


def death(stage: Stage, event: Event) -> None:
    assert event.villager
    stage.at_once(edits.villager(event.villager, dead=True))
    village = stage.view.villagers
    for name, token in swept_by_death(event.villager):
        lost = Event("remove", event.seat, name, token, village[name].tokens(token))
        _to_supply(stage, lost, gap=0.025)
    stage.mark(stage.villager(event.villager))
    stage.sound("token-take")
