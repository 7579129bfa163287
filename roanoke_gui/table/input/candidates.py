"""The moves, legal or not, that a player may mean by a place. The likeliest comes first."""

from roanoke_gui.table.places import SLOT_AT, Place
from rules import Move, View
from rules.base.terms import COLOUR_OF, COLOURS, PAWN_OWNER
from rules.core.decision import Decision
from rules.core.moves import ON_COLOUR, PLAIN, Slot, Verb, on_card


def holds_opposing_pawn(view: View, villager: str) -> bool:
    pawn = view.villagers[villager].pawn
    return pawn is not None and PAWN_OWNER[pawn] != view.seat


def as_target(verb: Verb, place: Place) -> list[Move]:
    """For a pawn that waits on Play, Ready, Lift or Eliminate."""
    if verb == "play":
        return [on_card(verb, place.name)] if place.kind == "hand" else []
    if verb == "lift":
        slot = SLOT_AT.get(place)
        return [Move(verb, slot=slot)] if slot and slot.row == "enchantment" else []
    return [Move(verb, place.name)] if place.kind == "villager" else []


def as_action(view: View, place: Place, has_pawn: bool) -> list[Move]:
    is_witch = view.seat == "witch"
    match place:
        case Place("villager", villager) if holds_opposing_pawn(view, villager):
            return [Move("ready", villager)]
        case Place("villager", villager):
            others: tuple[Verb, ...] = ("ritual",) if is_witch else ("raid", "eliminate")
            return [Move("visit", villager), *(Move(verb, villager) for verb in others)]
        case Place("hand", card) if has_pawn:
            return [on_card("play", card)]
        case Place("space", "gain"):
            return [PLAIN["gain"]]
        case Place("space", "play"):
            return [PLAIN["play"]]  # legal with both watching, where the card is chosen in private
        case Place("space", "draw"):
            return [PLAIN["draw"]]
        case Place("space", "exonerate"):
            return [PLAIN["exonerate"]]
    slot = SLOT_AT.get(place)
    if slot is None:
        return []
    if slot.row == "brew" and not has_pawn:
        return [Move("consume", slot=slot)]
    return [Move("lift" if slot.row == "enchantment" and not is_witch else "activate", slot=slot)]


def as_answer(decision: Decision, place: Place) -> list[Move]:
    if slot := SLOT_AT.get(place):
        return _slot_as_answer(decision, slot)
    if place.kind in ("hand", "look"):
        picking: Verb = "seize" if decision.kind == "peek" else "keep"
        move = on_card(picking if place.kind == "look" else "discard", place.name)
        return [move] if move in decision.moves else []
    if decision.kind == "colour" and place.kind in ("villager", "village"):
        meant = COLOUR_OF.get(place.name, place.name)
        return [ON_COLOUR[colour] for colour in COLOURS if colour == meant]
    if yes := _consent(decision, place):
        return yes
    if place.kind == "villager" or (place.kind, decision.kind) == (
        "investigation",
        "target-destroy",
    ):
        return [Move(next((it.verb for it in decision.moves if it.villager), "visit"), place.name)]
    return [PLAIN["gain"]] if place.kind == "space" else []  # refused: the question comes first


def _consent(decision: Decision, place: Place) -> list[Move]:
    """A click on the villager or investigation that is being asked about says yes."""
    kind = "investigation" if decision.kind == "investigation" else "villager"
    if (place.kind, place.name) != (kind, decision.villager):
        return []
    return [move for move in decision.moves if move in (PLAIN["use"], PLAIN["convert"])]


def _slot_as_answer(decision: Decision, slot: Slot) -> list[Move]:
    if legal := [move for move in decision.moves if move.slot == slot and move.verb != "dismiss"]:
        return legal
    if slot.row == "brew":
        return [Move("put" if decision.kind == "put" else "consume", slot=slot)]
    return [Move("pay" if decision.kind == "pay-ally" else "use", slot=slot)]
