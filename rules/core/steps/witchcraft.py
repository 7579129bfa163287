"""The actions that only the witch has (section 5)."""

from rules.base.terms import COLOUR_OF
from rules.core import pieces
from rules.core.events import event
from rules.core.moves import ON_SLOT, ON_VILLAGER, Move, Slot
from rules.core.state import State
from rules.core.steps.base import trigger
from rules.core.steps.playing import use_up


def witch_moves(state: State) -> list[Move]:
    """Her own uses of a pawn."""
    moves, setup, witch = [], state.setup, state.witch_is
    for place, held in enumerate(state.rows["enchantment"]):
        if setup.cards[held.card].activated:
            moves.append(ON_SLOT["activate"]["enchantment"][place])
    favored = state.favors[witch] >= setup.scenario.favors_for_ritual
    if favored and witch not in state.pawn_on and not state.ritual_barred:
        moves.append(ON_VILLAGER["ritual"][witch])
    return moves


def opening_moves(state: State) -> list[Move]:
    """Turn 1 is two visits of one colour (2.4)."""
    begun = {COLOUR_OF[villager] for villager, pawn in state.pawn_on.items() if pawn != "hunter"}
    ready = [villager for villager in state.living if villager not in state.pawn_on]
    return [ON_VILLAGER["visit"][each] for each in ready if not begun or COLOUR_OF[each] in begun]


def consume_moves(state: State) -> list[Move]:
    moves = []
    for place, brew in enumerate(state.rows["brew"]):
        if brew.secrets and brew.secrets == state.setup.cards[brew.card].charge:
            moves.append(ON_SLOT["consume"]["brew"][place])
    return moves


def consume(state: State, slot: Slot) -> None:
    card = pieces.vacate(state, slot)
    state.events.append(event("consume", "witch", cards=(card,), slot=slot))
    trigger(state, "consume")  # beneath the brew's own effect, and so after it
    use_up(state, card, state.setup.cards[card].effect)


def activate_enchantment(state: State, slot: Slot, familiar: bool) -> None:
    card = pieces.vacate(state, slot)
    state.events.append(event("activate", "witch", cards=(card,), slot=slot, familiar=familiar))
    use_up(state, card, state.setup.cards[card].activated)
