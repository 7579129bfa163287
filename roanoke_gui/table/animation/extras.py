"""What only some cards do: searching a pile, a glance at hidden cards, an extra pawn."""

from roanoke_gui.table.animation import edits
from roanoke_gui.table.animation.beats import Pose
from roanoke_gui.table.animation.card_paths import TRAVEL, back_of, face, in_hand, pile_box
from roanoke_gui.table.animation.stage import Stage
from roanoke_gui.table.places import Place
from rules.base.terms import OPPONENT
from rules.core.events import Event


def search(stage: Stage, event: Event) -> None:
    stage.sound("shuffle")
    stage.flash(pile_box(stage, event.seat, "deck"))


def glance(stage: Stage, event: Event) -> None:
    """Alike whether or not anything was seen."""
    seat, pile = (OPPONENT[event.seat], "hand") if event.kind == "peek" else (event.seat, "deck")
    stage.flash(pile_box(stage, seat, pile))


def take(stage: Stage, event: Event) -> None:
    """A card goes to the hand, from the deck or from the discards."""
    seat = event.seat
    if event.kind == "find":
        start = pile_box(stage, seat, "deck")
        stage.at_once(edits.board(seat, deck_size=-1))
    else:
        start = pile_box(stage, seat, "discard")
        rest = edits.without(stage.view.board(seat).discard, event.cards)
        stage.at_once(edits.board_becomes(seat, discard=rest))
    stage.at_once(edits.table(looking=()))
    stage.on_landing(edits.hand(seat, 1, event.cards))
    figure, end = back_of(seat), pile_box(stage, seat, "hand")
    for card in event.cards:
        figure, end = face(card), in_hand(stage, seat, card)
    stage.fly(figure, Pose(0, start), Pose(TRAVEL, end, hop=20))
    stage.sound("card-draw")


def extra_pawn(stage: Stage, event: Event) -> None:
    stage.at_once(edits.table(pawns=stage.view.pawns + event.amount))
    stage.flash(stage.layout[Place("dial", event.seat)])
    stage.sound("pawn-lift")
