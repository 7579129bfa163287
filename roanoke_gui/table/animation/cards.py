"""Cards come into play, take effect and leave."""

from pygame import FRect

from roanoke_gui.table.animation import edits, pawns
from roanoke_gui.table.animation.beats import Figure, Pose
from roanoke_gui.table.animation.card_paths import (
    TRAVEL,
    back_of,
    exhibit,
    in_hand,
    large_face,
    pile_box,
    put_away,
    upright,
)
from roanoke_gui.table.animation.stage import Stage, around
from roanoke_gui.table.paint.boards import location_pawn_box
from roanoke_gui.table.places import Place, slot_place
from rules.base.terms import ROW_OF, SIDE_OF, SLOTS_IN_ROW, Seat
from rules.core.events import Event
from rules.core.in_force import InPlay
from rules.core.moves import SLOTS, Slot


def _into_slot(stage: Stage, card: str, start: FRect, slot: Slot) -> None:
    box = stage.layout[slot_place(slot)]
    put_away(stage, card, start, upright(box))
    tile = Figure("tile", card, box.size, 0)
    stage.fly(tile, Pose(TRAVEL - 0.1, upright(box), 0), Pose(TRAVEL + 0.04, box))
    stage.on_landing(edits.slot(slot.row, slot.place, InPlay(card)))
    stage.mark(box)


def _to_discards(stage: Stage, card: str, start: FRect) -> None:
    owner = stage.view.setup.cards[card].side
    put_away(stage, card, start, pile_box(stage, owner, "discard"))
    if card not in stage.goal.board(owner).aside:
        stage.on_landing(edits.board(owner, discard=(card,)))


def play(stage: Stage, event: Event) -> None:
    seat, (card,) = event.seat, event.cards
    unseen = not stage.own_turn or card not in stage.view.hand + stage.view.board(seat).aside
    pawns.to_board_if_spent(stage, event, "play")
    start = in_hand(stage, seat, card)
    if stage.carried and stage.carried.grip.card == card:
        start, stage.carried = stage.carried.box, None
    if card not in stage.view.board(seat).aside:
        stage.at_once(edits.hand(seat, -1, event.cards))
    stage.turn_dial(seat, -event.amount)
    stage.sound("card-play")
    stage.waiting = start
    if unseen:
        exhibit(stage, large_face(card), start, back_of(seat))
    kind = stage.view.setup.cards[card].type
    row = ROW_OF.get(kind)
    if row and len(stage.view.rows[row]) < SLOTS_IN_ROW:
        _into_slot(stage, card, stage.waiting, SLOTS[row][len(stage.view.rows[row])])
    elif row or kind == "investigation":
        if card not in stage.view.board(seat).aside:
            stage.at_once(edits.board(seat, aside=event.cards))
        if not stage.to_come:  # its place is yet to be chosen
            put_away(stage, card, stage.waiting, upright(stage.layout[Place("panel", "prompt")]))
        return
    else:
        _to_discards(stage, card, stage.waiting)
    stage.source = stage.waiting = None


def _take_up_waiting(stage: Stage, seat: Seat, card: str) -> FRect:
    aside = edits.without(stage.view.board(seat).aside, (card,))
    stage.at_once(edits.board_becomes(seat, aside=aside))
    start, stage.waiting = stage.waiting, None
    return start or upright(stage.layout[Place("panel", "prompt")])


def attach(stage: Stage, event: Event) -> None:
    assert event.villager
    (card,) = event.cards
    stage.on_landing(edits.villager(event.villager, investigation=card))
    target = stage.layout[Place("investigation", event.villager)]
    put_away(stage, card, _take_up_waiting(stage, "hunter", card), upright(target))
    stage.mark(stage.villager(event.villager))
    stage.sound("card-play", TRAVEL - 0.1)


def _vacate(stage: Stage, slot: Slot, closes_up: bool = True) -> FRect:
    """Take a card out of its row, with its secrets. Those to its right slide left."""
    row, layout = stage.view.rows[slot.row], stage.layout
    boxes = [layout[slot_place(each)] for each in SLOTS[slot.row]]
    stage.at_once(edits.row(slot.row, row[: slot.place]))
    for place, held in list(enumerate(row))[slot.place + 1 :]:
        tile = Figure("tile", held.card, boxes[place].size, held.secrets)
        slide = Pose(0.15, boxes[place]), Pose(TRAVEL, boxes[place - closes_up])
        stage.fly(tile, *slide, waits=True)
    rest = row[: slot.place] + row[slot.place + closes_up :]
    stage.on_landing(edits.row(slot.row, rest), edits.supply("secrets", row[slot.place].secrets))
    return boxes[slot.place]


def leave(stage: Stage, event: Event) -> None:
    (card,) = event.cards
    stage.sound("card-draw")
    if event.villager:
        _to_discards(stage, card, stage.layout[Place("investigation", event.villager)])
        stage.at_once(edits.villager(event.villager, investigation=None))
        return
    assert event.slot
    row, setup = event.slot.row, stage.view.setup
    owner = SIDE_OF[row]
    heirs = [it for it in stage.view.board(owner).aside if setup.cards[it].type == row]
    replaced = bool(heirs) and heirs[-1] not in stage.goal.board(owner).aside
    _to_discards(stage, card, _vacate(stage, event.slot, closes_up=not replaced))
    if replaced:
        _into_slot(stage, heirs[-1], _take_up_waiting(stage, owner, heirs[-1]), event.slot)


def use_up(stage: Stage, event: Event) -> None:
    """A brew is consumed, or an enchantment activated or lifted."""
    assert event.slot
    (card,) = event.cards
    if event.kind != "consume":
        pawns.to_board(stage, event, "lift" if event.kind == "lift" else "activate")
    start = _vacate(stage, event.slot)
    stage.turn_dial(event.seat, -event.amount)
    stage.flash(around(start.center, (60, 60)))
    stage.sound("brew" if event.kind == "consume" else "card-play")
    if not stage.own_turn and event.kind != "lift":
        exhibit(stage, large_face(card), upright(start), None)
    _to_discards(stage, card, stage.waiting or start)
    stage.source, stage.waiting = start, None


def activate(stage: Stage, event: Event) -> None:
    assert event.slot
    if event.slot.row != "location":
        use_up(stage, event)
        return
    stage.source = box = stage.layout[slot_place(event.slot)]
    pawns.place(stage, event, location_pawn_box(box))
    stage.mark(box)
    stage.on_landing(edits.slot("location", event.slot.place, InPlay(event.cards[0], used=True)))


def take_effect(stage: Stage, event: Event) -> None:
    """A card in play is used, empowered or paid for."""
    view, layout = stage.view, stage.layout
    places = [
        slot_place(SLOTS[row][place])
        for row, cards in view.rows.items()
        for place, held in enumerate(cards)
        if held.card in event.cards and event.slot in (None, SLOTS[row][place])
    ] + [
        Place("investigation", name)
        for name, villager in view.villagers.items()
        if villager.investigation in event.cards and event.villager in (None, name)
    ]
    if places:
        stage.source = box = layout[places[0]]
        stage.flash(around(box.center, (56, 56)))
        stage.mark(box)
    stage.turn_dial(event.seat, -event.amount)
