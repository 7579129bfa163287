"""Cards travel between decks, hands and discard piles."""

from typing import Final

from pygame import FRect

from roanoke_gui.table.animation import edits
from roanoke_gui.table.animation.beats import Pose
from roanoke_gui.table.animation.card_paths import (
    TRAVEL,
    back_of,
    face,
    flip,
    in_hand,
    pile_box,
    put_away,
)
from roanoke_gui.table.animation.stage import Stage
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing.cards import HELD_CARD
from rules.core.events import Event

_GAP: Final = 0.12  # between one card and the next


def _fanned(number: int, count: int) -> FRect:
    """Just under the far board, where what it draws or discards can be seen."""
    pitch = min(HELD_CARD[0] + 8, 1000 / count)
    return FRect((150 + number * pitch, 92), HELD_CARD)


def draw(stage: Stage, event: Event) -> None:
    """Cards come off the deck, into the hand or to be looked at."""
    seat, deck = event.seat, pile_box(stage, event.seat, "deck")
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
            flip(stage, back_of(seat), front, deck, Pose(TRAVEL + 0.1, box))
        elif seat in stage.layout.trays:
            stage.fly(
                back_of(seat), Pose(0, deck), Pose(0.5, pile_box(stage, seat, "hand"), hop=20)
            )
        else:
            shown = Pose(0.25, _fanned(number, event.amount).scale_by(0.7))
            hand = pile_box(stage, seat, "hand")
            end = Pose(0.5, hand) if event.kind == "draw" else shown._replace(at=0.5)
            stage.fly(back_of(seat), Pose(0, deck), shown, end, stays=event.kind == "look")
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
        box = in_hand(stage, seat, card)
        stage.fly(face(card, box), Pose(0, _looked_at(stage, card)), Pose(TRAVEL, box))
    else:
        start = _fanned(0, 1).scale_by(0.7)
        stage.fly(back_of(seat), Pose(0, start), Pose(TRAVEL, pile_box(stage, seat, "hand"), 0))
    stage.at_once(edits.table(looking=edits.without(stage.view.looking, event.cards)))


def discard(stage: Stage, event: Event) -> None:
    seat = event.seat
    passed_over = event.kind == "discard" and stage.last is not None and stage.last.kind == "keep"
    pile = pile_box(stage, seat, "discard")
    for number, card in enumerate(event.cards):
        if seat != stage.actor:
            shown = _fanned(number, event.amount)
            poses = Pose(0.3, shown), Pose(0.8, shown), Pose(1.05, pile, 0)
            flip(stage, back_of(seat), face(card), pile_box(stage, seat, "hand"), *poses)
        else:
            start = _looked_at(stage, card) if passed_over else in_hand(stage, seat, card)
            put_away(stage, card, start, pile)
    if passed_over:
        stage.at_once(edits.table(looking=()))
    else:
        stage.at_once(edits.hand(seat, -event.amount, event.cards))
    stage.on_landing(edits.board(seat, discard=event.cards))
    if event.kind == "random-discard":
        stage.sound("card-draw")


def shuffle(stage: Stage, event: Event) -> None:
    seat = event.seat
    pile, deck = pile_box(stage, seat, "discard"), pile_box(stage, seat, "deck")
    stage.sound("shuffle")
    stage.on_landing(edits.board(seat, deck_size=len(stage.view.board(seat).discard)))
    stage.at_once(edits.board_becomes(seat, discard=()))
    for number in range(5):
        aside = deck.move(-46 if number % 2 else 46, 30)
        stage.fly(back_of(seat), Pose(0, pile), Pose(0.18, aside), Pose(0.36, deck), stays=False)
        stage.clock += 0.06
