"""Cards travel and flip. No time and no sound here may depend on a hidden card's face."""

from typing import Final

from pygame import FRect

from roanoke_gui.drawing.cards import HELD_CARD, LARGE_CARD
from roanoke_gui.motion import edits, pawns, tokens
from roanoke_gui.motion.beats import Figure, Flight, Pose
from roanoke_gui.motion.stage import Stage, around
from roanoke_gui.table.layout import VILLAGE_BAND
from roanoke_gui.table.paint_boards import location_pawn_box
from roanoke_gui.table.places import Place, slot_place
from rules.events import Event
from rules.moves import SLOTS, Slot
from rules.state import InPlay
from rules.terms import ROW_OF, SIDE_OF, SLOTS_IN_ROW, Seat

READING_SECONDS: Final = 1.2
_TRAVEL: Final = 0.4
_GAP: Final = 0.12
_EXHIBIT: Final = around((706, VILLAGE_BAND.centery), LARGE_CARD)


def face(card: str, box: FRect | None = None, price: int | None = None) -> Figure:
    return Figure("card", card, box.size if box else HELD_CARD, price)


def _back(deck: str) -> Figure:
    return Figure("back", deck, HELD_CARD)


def _upright(box: FRect) -> FRect:
    """A card's shape, in the middle of a place of any shape."""
    height = max(box.h, 44)
    return around(box.center, (height * HELD_CARD[0] / HELD_CARD[1], height))


def _pile(stage: Stage, seat: Seat, pile: str) -> FRect:
    layout = stage.layout
    if pile == "discard":
        return _upright(layout[Place("discard", seat)])
    deck = layout[Place("deck", seat)]
    if pile == "hand" and seat in (layout.near, layout.actor):
        return _upright(layout[Place("panel", "hand")])
    if seat == layout.near:
        return deck
    # The far seat's hand and deck are two counts in one line.
    return _upright(deck).move(-56 if pile == "hand" else 30, 0)


def _in_hand(stage: Stage, seat: Seat, card: str) -> FRect:
    own = stage.layout.boxes.get(Place("hand", card)) if seat == stage.actor else None
    return own or _pile(stage, seat, "hand")


def _fanned(number: int, count: int) -> FRect:
    """Just under the far board, where what it draws or discards can be seen."""
    pitch = min(HELD_CARD[0] + 8, 1000 / count)
    return FRect((150 + number * pitch, 92), HELD_CARD)


def _flip(stage: Stage, back: Figure, front: Figure, start: FRect, *then: Pose) -> None:
    """It turns over half way to its next pose."""
    end = then[0]
    halfway = start.center[0] / 2 + end.box.centerx / 2, start.centery / 2 + end.box.centery / 2
    edge_on = Pose(end.at / 2, around(halfway, (1, (start.h + end.box.h) * 0.55)))
    stage.fly(back, Pose(0, start), edge_on, stays=False)
    stage.fly(front, edge_on, *then, stays=front.kind == "card")


def _exhibit(stage: Stage, front: Figure, start: FRect, back: Figure | None) -> None:
    """Hold a card up for long enough to be recognised."""
    box = around(_EXHIBIT.center, front.size)
    held = Pose(_TRAVEL, box), Pose(_TRAVEL + READING_SECONDS, box)
    if back:
        _flip(stage, back, front, start, *held)
    else:
        stage.fly(front, Pose(0, start), *held, stays=False)
    shade = Pose(0, box, 0), *held, Pose(held[-1].at + _TRAVEL / 2, box, 0)
    stage.exhibit = Flight(front, tuple(it._replace(at=stage.clock + it.at) for it in shade))
    stage.clock += _TRAVEL + READING_SECONDS
    stage.waiting = box


def _large(card: str) -> Figure:
    return Figure("large-card", card, LARGE_CARD)


def _put_away(stage: Stage, card: str, start: FRect, target: FRect) -> None:
    figure = _large(card) if start.size == LARGE_CARD else face(card)
    start = start if start.h > start.w else _upright(start)
    poses = Pose(0, start), Pose(_TRAVEL - 0.08, target, hop=14), Pose(_TRAVEL, target, 0)
    stage.fly(figure, *poses, waits=stage.exhibit is None)


def _into_slot(stage: Stage, card: str, start: FRect, slot: Slot) -> None:
    box = stage.layout[slot_place(slot)]
    _put_away(stage, card, start, _upright(box))
    tile = Figure("tile", card, box.size, 0)
    stage.fly(tile, Pose(_TRAVEL - 0.1, _upright(box), 0), Pose(_TRAVEL + 0.04, box))
    stage.on_landing(edits.slot(slot.row, slot.place, InPlay(card)))
    stage.mark(box)


def _to_discards(stage: Stage, card: str, start: FRect) -> None:
    owner = stage.view.setup.cards[card].side
    _put_away(stage, card, start, _pile(stage, owner, "discard"))
    if card not in stage.goal.board(owner).aside:
        stage.on_landing(edits.board(owner, discard=(card,)))


def play(stage: Stage, event: Event) -> None:
    seat, (card,) = event.seat, event.cards
    unseen = not stage.own_turn or card not in stage.view.hand + stage.view.board(seat).aside
    pawns.to_board_if_spent(stage, event, "play")
    start = _in_hand(stage, seat, card)
    if stage.carried and stage.carried.grip.card == card:
        start, stage.carried = stage.carried.box, None
    if card not in stage.view.board(seat).aside:
        stage.at_once(edits.hand(seat, -1, event.cards))
    stage.turn_dial(seat, -event.amount)
    stage.sound("card-play")
    stage.waiting = start
    if unseen:
        _exhibit(stage, _large(card), start, _back(seat))
    kind = stage.view.setup.cards[card].type
    row = ROW_OF.get(kind)
    if row and len(stage.view.rows[row]) < SLOTS_IN_ROW:
        _into_slot(stage, card, stage.waiting, SLOTS[row][len(stage.view.rows[row])])
    elif row or kind == "investigation":
        if card not in stage.view.board(seat).aside:
            stage.at_once(edits.board(seat, aside=event.cards))
        if not stage.to_come:  # its place is yet to be chosen
            _put_away(stage, card, stage.waiting, _upright(stage.layout[Place("panel", "prompt")]))
        return
    else:
        _to_discards(stage, card, stage.waiting)
    stage.source = stage.waiting = None


def _take_up_waiting(stage: Stage, seat: Seat, card: str) -> FRect:
    aside = edits.without(stage.view.board(seat).aside, (card,))
    stage.at_once(edits.board_becomes(seat, aside=aside))
    start, stage.waiting = stage.waiting, None
    return start or _upright(stage.layout[Place("panel", "prompt")])


def attach(stage: Stage, event: Event) -> None:
    assert event.villager
    (card,) = event.cards
    stage.on_landing(edits.villager(event.villager, investigation=card))
    target = stage.layout[Place("investigation", event.villager)]
    _put_away(stage, card, _take_up_waiting(stage, "hunter", card), _upright(target))
    stage.mark(stage.villager(event.villager))
    stage.sound("card-play", _TRAVEL - 0.1)


def _vacate(stage: Stage, slot: Slot, closes_up: bool = True) -> FRect:
    """Take a card out of its row, with its secrets. Those to its right slide left."""
    row, layout = stage.view.rows[slot.row], stage.layout
    boxes = [layout[slot_place(each)] for each in SLOTS[slot.row]]
    stage.at_once(edits.row(slot.row, row[: slot.place]))
    for place, held in list(enumerate(row))[slot.place + 1 :]:
        tile = Figure("tile", held.card, boxes[place].size, held.secrets)
        slide = Pose(0.15, boxes[place]), Pose(_TRAVEL, boxes[place - closes_up])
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
        _exhibit(stage, _large(card), _upright(start), None)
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


def draw(stage: Stage, event: Event) -> None:
    """Cards come off the deck, into the hand or to be looked at."""
    seat, deck = event.seat, _pile(stage, event.seat, "deck")
    stage.at_once(edits.board(seat, deck_size=-event.amount))
    if event.kind == "draw":
        stage.on_landing(edits.hand(seat, event.amount, event.cards))
    elif seat == stage.view.seat:
        stage.on_landing(edits.table(looking=event.cards))
    boxes = stage.layout.boxes
    for number in range(event.amount):
        if seat == stage.actor and event.cards:
            card = event.cards[number]
            box = boxes[Place("hand" if event.kind == "draw" else "look", card)]
            front = face(card, box, stage.goal.prices.get(card))
            _flip(stage, _back(seat), front, deck, Pose(_TRAVEL + 0.1, box))
        elif seat == stage.layout.near:
            stage.fly(_back(seat), Pose(0, deck), Pose(0.5, _pile(stage, seat, "hand"), hop=20))
        else:
            shown = Pose(0.25, _fanned(number, event.amount).scale_by(0.7))
            hand = _pile(stage, seat, "hand")
            end = Pose(0.5, hand) if event.kind == "draw" else shown._replace(at=0.5)
            stage.fly(_back(seat), Pose(0, deck), shown, end, stays=event.kind == "look")
        stage.sound("card-draw")
        stage.clock += _GAP


def _looked_at(stage: Stage, card: str) -> FRect:
    return stage.layout.boxes.get(Place("look", card), _fanned(0, 1))


# `keep` and `discard` are silent: the window answers for a player whose cards are all alike,
# and the missing pause could be heard.


def keep(stage: Stage, event: Event) -> None:
    seat = event.seat
    stage.on_landing(edits.hand(seat, 1, event.cards))
    if seat == stage.actor and event.cards:
        (card,) = event.cards
        box = _in_hand(stage, seat, card)
        stage.fly(face(card, box), Pose(0, _looked_at(stage, card)), Pose(_TRAVEL, box))
    else:
        start = _fanned(0, 1).scale_by(0.7)
        stage.fly(_back(seat), Pose(0, start), Pose(_TRAVEL, _pile(stage, seat, "hand"), 0))
    stage.at_once(edits.table(looking=edits.without(stage.view.looking, event.cards)))


def discard(stage: Stage, event: Event) -> None:
    seat = event.seat
    passed_over = event.kind == "discard" and stage.last is not None and stage.last.kind == "keep"
    pile = _pile(stage, seat, "discard")
    for number, card in enumerate(event.cards):
        if seat != stage.actor:
            shown = _fanned(number, event.amount)
            poses = Pose(0.3, shown), Pose(0.8, shown), Pose(1.05, pile, 0)
            _flip(stage, _back(seat), face(card), _pile(stage, seat, "hand"), *poses)
        else:
            start = _looked_at(stage, card) if passed_over else _in_hand(stage, seat, card)
            _put_away(stage, card, start, pile)
    if passed_over:
        stage.at_once(edits.table(looking=()))
    else:
        stage.at_once(edits.hand(seat, -event.amount, event.cards))
    stage.on_landing(edits.board(seat, discard=event.cards))
    if event.kind == "random-discard":
        stage.sound("card-draw")


def shuffle(stage: Stage, event: Event) -> None:
    seat = event.seat
    pile, deck = _pile(stage, seat, "discard"), _pile(stage, seat, "deck")
    stage.sound("shuffle")
    stage.on_landing(edits.board(seat, deck_size=len(stage.view.board(seat).discard)))
    stage.at_once(edits.board_becomes(seat, discard=()))
    for number in range(5):
        aside = deck.move(-46 if number % 2 else 46, 30)
        stage.fly(_back(seat), Pose(0, pile), Pose(0.18, aside), Pose(0.36, deck), stays=False)
        stage.clock += 0.06


def exonerate(stage: Stage, event: Event) -> None:
    """Whoever may not know the suspect sees only its back."""
    pawns.to_board_if_spent(stage, event, "exonerate")
    tokens.evidence(stage, event)
    stage.sound("exonerate", _TRAVEL / 2)
    gauge, size = _upright(stage.layout[Place("progress", "hunter")]), (180, 252)
    back, middle = Figure("back", "suspect", size), around(_EXHIBIT.center, size)
    stage.on_landing(edits.table(suspects_drawn=stage.view.suspects_drawn + 1))
    if event.villager is None:
        drawn = Pose(0, middle, 0), Pose(0.15, middle), Pose(0.45, middle), Pose(0.8, gauge, 0.4)
        stage.fly(back, *drawn, stays=False)
        return
    front, card = Figure("suspect", event.villager, size), stage.villager(event.villager)
    _exhibit(stage, front, gauge, back)
    tick = around((card.x + 21, card.y + 21), (24, 34))
    stage.fly(front, Pose(0, middle), Pose(_TRAVEL, tick), stays=False)
    stage.on_landing(edits.table(cleared=(*stage.view.cleared, event.villager)))
    stage.waiting = None
