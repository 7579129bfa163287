"""Which terms each part of the table shows."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from pygame import FRect

from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint.closeups import card_at
from roanoke_gui.table.paint.danger import ribbon_box, ribbons
from roanoke_gui.table.paint.extras import lasting_slips
from roanoke_gui.table.paint.tokens import change_box, token_row
from roanoke_gui.table.paint.village import last_turns_changes, pawn_centre, supply_centre
from roanoke_gui.table.places import SLOT_AT, Place
from roanoke_gui.table.tooltips.glossary import TERMS, card_terms
from roanoke_gui.ui.drawing.canvas import Point, square
from roanoke_gui.ui.drawing.pieces import PAWN_SIDE
from rules.base.terms import OPPONENT, TOKENS
from rules.content.cards import Card

GOALS: Final = "goals"  # in place of a term: the ways to win

_BY_NAME: Final = {
    "secret": ("identity",),
    "all-upkeep": ("upkeep",),
    "skip": ("skip",),
    "end": ("turn",),
    "convert": ("secrets", "favors"),
    "pay": ("upkeep-cost",),
    "dismiss": ("upkeep-cost",),
    "favor": ("favors",),
    "secrets": ("secrets",),
    "suspects": ("exonerate",),
    "enchantments": ("enchantment", "surcharge"),
}


class Spot(NamedTuple):
    place: Place
    box: FRect
    terms: tuple[str, ...]


def spot_at(model: TableModel, point: Point) -> Spot | None:
    place = model.layout.at(point)
    found = spots(model, place) if place else []
    return next((spot for spot in found if spot.box.collidepoint(point)), None)


def whole_spot(model: TableModel, place: Place) -> Spot | None:
    """All of a place's terms at once, for the keyboard."""
    terms = dict.fromkeys(term for spot in spots(model, place) for term in spot.terms)
    return Spot(place, model.layout[place], tuple(terms)) if terms else None


def other_symbols(model: TableModel, besides: list[Place]) -> list[Place]:
    """One place for each tooltip that there is on the rest of the table."""
    places: dict[tuple[str, ...], Place] = {}
    for place in model.layout.boxes:
        if place not in besides and (spot := whole_spot(model, place)):
            places.setdefault(spot.terms, place)
    return list(places.values())


def spots(model: TableModel, place: Place) -> list[Spot]:
    """Earlier ones lie on top."""
    return [Spot(place, box, terms) for box, terms in _parts(model, place) if terms]


Parts = Iterator[tuple[FRect, tuple[str, ...]]]


def _parts(model: TableModel, place: Place) -> Parts:
    view, box, near = model.view, model.layout[place], model.layout.near
    if card := card_at(view, place):
        yield from _card(view.setup.cards[card], place, box)
        return
    if place.kind == "village" or place == Place("panel", "village"):  # a slip lies across them
        yield from ((it, ("lasting",)) for _seat, it in lasting_slips(model) if it.colliderect(box))
    match place:
        case ("villager", villager):
            yield from _villager(model, villager, box)
        case ("village", _):
            yield FRect(box.centerx - 66, box.bottom - 21, 132, 20), ("colour", "clues")
        case ("slot", _):
            row = SLOT_AT[place].row
            yield box, (row, "surcharge") if row == "enchantment" else (row,)
        case ("panel", "supply"):
            for token in (*TOKENS, "evidence"):
                x, y = supply_centre(box, TERMS[token].symbol)
                yield FRect(x - 13, y - 10, 54, 21), (token,)
            yield box, ("supply",)
        case ("panel", "prompt"):
            yield box.move_to(w=130), ("turn",)
        case ("board", seat) if seat not in model.layout.trays:
            for number, (_space, pawn) in enumerate(view.board(OPPONENT[near]).pawns):
                yield FRect(422, 5 + number * 21, 82, 21), (f"pawn-{pawn}",)
        case ("pawn", name):
            yield box, ("pawn-familiar" if name == "familiar" else f"pawn-{model.layout.actor}",)
        case ("dial", _):
            yield box, ("influence",)
        case ("progress", _):
            yield box, (GOALS,)
        case ("deck", seat):
            yield box, ("deck",) if seat in model.layout.trays else ("hand", "deck")
        case ("discard", _):
            yield box, ("discard",)
        case ("space", verb):
            yield box, (verb,) if verb in TERMS else ()
        case ("button" | "answer" | "panel", name):
            yield box, _BY_NAME.get(name.split()[0], ())


def _card(card: Card, place: Place, box: FRect) -> Parts:
    if place.kind in ("hand", "look"):
        cost = ("cost", "surcharge") if card.type == "enchantment" else ("cost",)
        yield FRect(box.right - 40, box.y, 40, 28), cost
        yield FRect(box.x, box.bottom - 19, box.w, 19), (card.type,)
    yield box, tuple(card_terms(card)) or (card.type,)


def _villager(model: TableModel, villager: str, box: FRect) -> Parts:
    view = model.view
    here = view.villagers[villager]
    mark = square((box.x + 21, box.y + 21), 32)
    if villager in view.cleared:
        yield mark, ("cleared",)
    elif villager == model.marked_witch:
        yield mark, ("identity",)
    changes = last_turns_changes(view)
    for token in TOKENS:
        if changes[villager, token] and not here.dead:
            yield change_box(box, token), ("change",)
    for number, term in enumerate(ribbons(view).get(villager, ())):
        yield ribbon_box(box, number), (term,)
    if here.dead:
        yield box, ("innocent",)
        return
    if here.pawn:
        yield square(pawn_centre(box), PAWN_SIDE), (f"pawn-{here.pawn}",)
    yield FRect(box.right - 47, box.y + 5, 42, 24), ("visit",)
    yield FRect(box.x + 4, box.y + 129, box.w - 8, 42), ("skill",)
    for token in TOKENS:
        if here.tokens(token):
            yield token_row(box, token), (token,)
