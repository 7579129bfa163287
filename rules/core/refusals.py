"""Why a move is refused. It is worked out from the mover's view, so it can tell no secret."""

from typing import Literal, NamedTuple

from rules.base.terms import (
    CLUES_TO_ELIMINATE,
    COLOUR_OF,
    OWN_TOKEN,
    PAWN_OWNER,
    SIDE_OF,
    STANDING_ROW,
    VILLAGERS_OF,
    Colour,
    Seat,
    Token,
)
from rules.core.decision import Decision
from rules.core.moves import Move, Slot, parse
from rules.core.steps.placing import PutTokens
from rules.core.steps.playing import ReplaceEnchantment
from rules.core.steps.taking import PickUp
from rules.core.steps.targeting import TargetDestroy
from rules.core.view import View

RefusalCode = Literal[
    "no-such-move", "game-over", "not-your-turn", "answer-first", "not-now", "cannot-skip",
    "hunter-only", "witch-only", "pawns-left", "no-pawn", "no-familiar-pawn", "opening-visits",
    "opening-colour", "dead", "occupied", "no-opposing-pawn", "too-few-tokens", "nothing-to-raid",
    "colour-lacks-clues", "bare-villager", "not-the-witch", "ritual-barred", "too-little-evidence",
    "not-in-hand", "too-dear", "empty-slot", "location-used", "not-activated", "not-charged",
    "brew-busy", "brew-full", "wrong-colour", "same-villager", "has-investigation", "supply-empty",
    "cannot-empower", "empty-hand", "no-enchantment", "nobody-to-ready",
    "cannot-ready", "not-looked-at",
    "not-due", "not-bare", "colour-served", "wrong-villager", "no-investigation", "brews-only",
]  # fmt: skip


class Refusal(NamedTuple):
    code: RefusalCode
    villager: str | None = None
    card: str | None = None
    token: Token | None = None
    colour: Colour | None = None
    needed: int = 0
    held: int = 0


_ONLY_FOR: dict[str, Seat] = {
    **dict.fromkeys(("raid", "eliminate", "lift", "exonerate", "pay", "dismiss"), "hunter"),
    **dict.fromkeys(("ritual", "consume", "convert", "empower"), "witch"),
}
_ACTIONS = (
    "gain", "draw", "play", "ready", "visit", "activate", "lift", "exonerate", "raid", "eliminate",
    "ritual", "end",
)  # fmt: skip


def why_not(view: View, move: Move) -> Refusal | None:
    """None if the move is legal."""
    decision, seat = view.decision, view.to_move
    if seat is None:
        return Refusal("game-over")
    if decision is None:
        return Refusal("not-your-turn")
    if move in decision.moves:
        return None
    spelt = parse(str(move._replace(familiar=False)))
    if spelt is None or spelt._replace(familiar=move.familiar) != move:
        return Refusal("no-such-move")
    owner = _ONLY_FOR.get(move.verb, "witch" if move.familiar else seat)
    if owner != seat:
        return Refusal("witch-only" if owner == "witch" else "hunter-only")
    if parse(str(move)) is None:
        return Refusal("no-such-move")
    if move.slot and move.slot.place >= len(view.rows[move.slot.row]):
        return Refusal("empty-slot")
    if move.villager and view.villagers[move.villager].dead:
        return Refusal("dead", move.villager)
    if move.verb == "consume" and move.slot:
        return _against_consuming(view, move.slot)
    if decision.kind != "action":
        return _against_answer(view, seat, decision, move) or Refusal("answer-first")
    if move.verb not in _ACTIONS:
        return Refusal("not-now")
    return _against_action(view, seat, move) or Refusal("no-such-move")


def _against_consuming(view: View, slot: Slot) -> Refusal:
    brew = view.rows["brew"][slot.place]
    charge = view.setup.cards[brew.card].charge
    if brew.secrets < charge:
        return Refusal("not-charged", card=brew.card, needed=charge, held=brew.secrets)
    return Refusal("brew-busy")


def _against_action(view: View, seat: Seat, move: Move) -> Refusal | None:
    if move.verb == "end":
        return Refusal("pawns-left")
    needed = view.setup.scenario.evidence_to_exonerate
    if move.verb == "exonerate" and view.evidence < needed:
        return Refusal("too-little-evidence", needed=needed, held=view.evidence)
    if move.familiar and not view.familiar_pawn:
        return Refusal("no-familiar-pawn")
    if not move.familiar and not view.pawns:
        return Refusal("no-pawn")
    if view.turn == 1 and move.verb != "visit":
        return Refusal("opening-visits")
    if move.villager:
        return _against_villager(view, seat, move, move.villager)
    if move.slot:
        return _against_slot(view, seat, move, move.slot)
    return _against_card(view, seat, move) if move.verb == "play" else None


def _against_villager(view: View, seat: Seat, move: Move, villager: str) -> Refusal | None:
    here = view.villagers[villager]
    if move.verb == "ready":
        if here.pawn is None or PAWN_OWNER[here.pawn] == seat:
            return Refusal("no-opposing-pawn", villager)
        return Refusal("cannot-ready", villager, token=OWN_TOKEN[seat], needed=1)
    if here.pawn:
        return Refusal("occupied", villager)
    match move.verb:
        case "visit":
            begun = (at for at, it in view.villagers.items() if it.pawn in ("witch", "familiar"))
            return Refusal("opening-colour", colour=COLOUR_OF[next(begun, villager)])
        case "raid" if not here.secrets and not here.favors:
            return Refusal("nothing-to-raid", villager)
        case "raid":
            colour = COLOUR_OF[villager]
            held = sum(view.villagers[each].clues for each in VILLAGERS_OF[colour])
            return Refusal(
                "colour-lacks-clues", colour=colour, needed=view.clues_to_raid, held=held
            )
        case "eliminate" if here.clues < CLUES_TO_ELIMINATE:
            needed = CLUES_TO_ELIMINATE
            return Refusal("too-few-tokens", villager, None, "clues", None, needed, here.clues)
        case "eliminate":
            bare = (at for at, it in view.villagers.items() if not it.dead and not it.clues)
            return Refusal("bare-villager", next(bare))
        case "ritual" if villager != view.witch_is:
            return Refusal("not-the-witch", villager)
        case "ritual" if view.ritual_barred:
            return Refusal("ritual-barred")
        case "ritual":
            needed = view.setup.scenario.favors_for_ritual
            return Refusal("too-few-tokens", villager, None, "favors", None, needed, here.favors)
    return None


def _against_slot(view: View, seat: Seat, move: Move, slot: Slot) -> Refusal | None:
    card = view.rows[slot.row][slot.place].card
    if move.verb == "lift":
        needed = view.setup.cards[card].lift_cost
        return Refusal("too-dear", card=card, needed=needed, held=view.hunter.influence)
    if SIDE_OF[slot.row] != seat and (slot.row == "location" or view.setup.cards[card].activated):
        return Refusal("witch-only" if seat == "hunter" else "hunter-only")
    return Refusal("location-used" if slot.row == "location" else "not-activated", card=card)


def _against_card(view: View, seat: Seat, move: Move) -> Refusal | None:
    if move.card is None:
        return None
    if move.card not in view.hand:
        return Refusal("not-in-hand")
    needed, held = view.prices[move.card], view.board(seat).influence
    return Refusal("too-dear", card=move.card, needed=needed, held=held) if needed > held else None


def _against_answer(view: View, seat: Seat, decision: Decision, move: Move) -> Refusal | None:
    if move.verb == "skip":
        return Refusal("cannot-skip")
    if move.verb == "put" and decision.kind == "reclaim":
        return Refusal("supply-empty", token=decision.token)
    if move.verb == "empower" and decision.kind == "familiar":
        return Refusal("cannot-empower")
    if move.verb == "pay" and move.slot and move.slot == decision.slot and decision.card:
        needed = view.setup.cards[decision.card].upkeep_cost
        return Refusal("too-dear", card=decision.card, needed=needed, held=view.hunter.influence)
    if all(move.verb != legal.verb for legal in decision.moves):
        return None
    if move.verb == "play":
        return _against_card(view, seat, move)
    if move.verb == "discard":
        return Refusal("not-in-hand")
    if move.verb == "keep":
        return Refusal("not-looked-at")
    if move.slot:
        return _against_slot_picked(view, seat, decision, move, move.slot)
    return _against_pick(view, decision, move, move.villager) if move.villager else None


def _against_slot_picked(
    view: View, seat: Seat, decision: Decision, move: Move, slot: Slot
) -> Refusal | None:
    held, step = view.rows[slot.row][slot.place], decision.pending[-1]
    if move.verb == "put" and held.secrets == view.setup.cards[held.card].charge:
        return Refusal("brew-full", card=held.card)
    if decision.kind == "upkeep" and slot.row == STANDING_ROW[seat]:
        return Refusal("not-due", card=held.card)
    if isinstance(step, ReplaceEnchantment) and slot.row == step.row:
        needed = view.setup.cards[step.card].cost + step.change + slot.place
        return Refusal("too-dear", card=step.card, needed=needed, held=view.witch.influence)
    return None


def _against_pick(view: View, decision: Decision, move: Move, villager: str) -> Refusal | None:
    here = view.villagers[villager]
    if decision.kind == "attach":
        return Refusal("has-investigation", villager)
    if decision.kind == "target-evict":
        return Refusal("no-opposing-pawn", villager)
    if decision.kind == "set-down" and villager == decision.villager:
        return Refusal("same-villager")
    if decision.colour and decision.kind != "reclaim" and COLOUR_OF[villager] != decision.colour:
        return Refusal("wrong-colour", villager, colour=decision.colour)
    step = decision.pending[-1]
    if isinstance(step, PutTokens) and move.verb == "put":
        if not step.villagers:
            return Refusal("brews-only")
        if step.spread == "one-per-colour":
            return Refusal("colour-served", colour=COLOUR_OF[villager])
        if step.spread == "bare-villagers":
            return Refusal("not-bare", villager, token=step.token)
    if isinstance(step, PickUp) and step.where == "this-villager":
        return Refusal("wrong-villager", decision.villager)
    if isinstance(step, TargetDestroy) and "investigation" in step.effect.destroy:
        return Refusal("no-investigation", villager)
    if decision.token and move.verb != "put":
        needed = decision.left if decision.kind == "target-spend" else 1
        if (held := here.tokens(decision.token)) < needed:
            return Refusal("too-few-tokens", villager, None, decision.token, None, needed, held)
    return None
