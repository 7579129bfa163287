"""The actions that only the witch has (section 5)."""

from rules import pieces
from rules.events import Event
from rules.moves import ON_SLOT, ON_VILLAGER, Move, Slot
from rules.state import State
from rules.steps.playing import use_up
from rules.terms import COLOUR_OF


def witch_moves(state: State, ready: list[str]) -> list[Move]:
    """Her own uses of a pawn, given the villagers that are ready."""
    moves = []
    for place, held in enumerate(state.rows["enchantment"]):
        if state.setup.cards[held.card].activated:
            moves.append(ON_SLOT["activate"]["enchantment"][place])
    witch = state.witch_is
    favored = state.favors[witch] >= state.setup.scenario.favors_for_ritual
    if favored and witch in ready and not state.ritual_barred:
        moves.append(ON_VILLAGER["ritual"][witch])
    return moves


def opening_moves(state: State, ready: list[str]) -> list[Move]:
    """Turn 1 is two visits of one colour (2.4)."""
    begun = {COLOUR_OF[villager] for villager, pawn in state.pawn_on.items() if pawn != "hunter"}
    return [ON_VILLAGER["visit"][each] for each in ready if not begun or COLOUR_OF[each] in begun]


def consume_moves(state: State) -> list[Move]:
    return [
        ON_SLOT["consume"]["brew"][place]
        for place, brew in enumerate(state.rows["brew"])
        if brew.secrets == state.setup.cards[brew.card].charge
    ]


def consume(state: State, slot: Slot) -> None:
    card = pieces.vacate(state, slot)
    state.events.append(Event("consume", "witch", cards=(card,), slot=slot))
    use_up(state, card, state.setup.cards[card].effect)


def activate_enchantment(state: State, slot: Slot, familiar: bool) -> None:
    card = pieces.vacate(state, slot)
    state.events.append(Event("activate", "witch", cards=(card,), slot=slot, familiar=familiar))
    use_up(state, card, state.setup.cards[card].activated)
