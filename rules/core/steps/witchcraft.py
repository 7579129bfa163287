"""The actions that only the witch has (section 5)."""

from rules.base.terms import COLOUR_OF
from rules.core import pieces
from rules.core.decision import Refusal
from rules.core.events import event
from rules.core.moves import ON_VILLAGER, Moves, Slot
from rules.core.state import State
from rules.core.steps.base import too_few_tokens, trigger
from rules.core.steps.placing import is_charged
from rules.core.steps.playing import use_up


def witch_moves(state: State) -> Moves:
    """Her own uses of a pawn."""
    moves, witch = state.in_force.activations, state.witch_is
    favored = witch and state.favors[witch] >= state.handbook.favors_for_ritual
    if favored and witch not in state.pawn_on and not state.ritual_barred:
        moves += (ON_VILLAGER["ritual"][witch],)
    return moves


def against_ritual(state: State, villager: str) -> Refusal | None:
    """Where the witch is not known, any villager may be she."""
    if state.witch_is and villager != state.witch_is:
        return Refusal("not-the-witch", villager)
    if state.ritual_barred:
        return Refusal("ritual-barred")
    return too_few_favors(state, villager)


def too_few_favors(state: State, villager: str) -> Refusal | None:
    return too_few_tokens(state, "favors", villager, state.handbook.favors_for_ritual)


def against_opening_at(state: State, villager: str) -> Refusal | None:
    """Turn 1 is two visits of one colour (2.4)."""
    begun = [COLOUR_OF[at] for at in state.living if state.pawn_on.get(at, "hunter") != "hunter"]
    if begun and COLOUR_OF[villager] not in begun:
        return Refusal("opening-colour", colour=begun[0])
    return None


def against_consuming(state: State, slot: Slot) -> Refusal:
    brew = state.card_in(slot)
    if is_charged(state, brew):
        return Refusal("brew-busy")
    needed = state.setup.cards[brew.card].charge
    return Refusal("not-charged", card=brew.card, needed=needed, held=brew.secrets)


def consume(state: State, slot: Slot) -> None:
    card = pieces.vacate(state, slot)
    state.events.append(event("consume", "witch", cards=(card,), slot=slot))
    trigger(state, "consume")  # beneath the brew's own effect, and so after it
    use_up(state, card, "effect")


def activate_enchantment(state: State, slot: Slot, familiar: bool) -> None:
    card = pieces.vacate(state, slot)
    state.events.append(event("activate", "witch", cards=(card,), slot=slot, familiar=familiar))
    use_up(state, card, "activated")
