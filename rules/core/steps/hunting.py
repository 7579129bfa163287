"""The actions that only the hunter has (section 4)."""

from dataclasses import dataclass

from rules.base.terms import (
    CLUES_TO_ELIMINATE,
    COLOUR_OF,
    FEWEST_CLUES_TO_RAID,
    INNOCENTS_TO_LOSE,
    SUPPLY,
    SUSPECTS_TO_WIN,
    TOKENS,
    VILLAGERS,
    VILLAGERS_OF,
)
from rules.core import pieces
from rules.core.decision import Decision
from rules.core.events import event
from rules.core.moves import ON_SLOT, ON_VILLAGER, PLAIN, Move, Slot
from rules.core.state import State, in_play
from rules.core.steps.base import Cause, Step, perform, trigger
from rules.core.steps.taking import RaidClues

_RAID, _ELIMINATE = ON_VILLAGER["raid"], ON_VILLAGER["eliminate"]
_ACTIVATE, _LIFT = ON_SLOT["activate"]["location"], ON_SLOT["lift"]["enchantment"]


def clues_to_raid(state: State) -> int:
    cards, clues = state.setup.cards, state.setup.scenario.clues_to_raid
    for held in state.rows["ally"] + state.rows["enchantment"]:
        if standing := cards[held.card].standing:
            clues += standing.raid_clues
    return clues if clues > FEWEST_CLUES_TO_RAID else FEWEST_CLUES_TO_RAID


def hunter_moves(state: State) -> list[Move]:
    """His own uses of a pawn."""
    moves = []
    for place, location in enumerate(state.rows["location"]):
        if not location.used:
            moves.append(_ACTIVATE[place])
    for place, held in enumerate(state.rows["enchantment"]):
        if state.setup.cards[held.card].lift_cost <= state.hunter.influence:
            moves.append(_LIFT[place])
    clues, secrets, favors, pawn_on = state.clues, state.secrets, state.favors, state.pawn_on
    needed = clues_to_raid(state)
    for colour in VILLAGERS_OF.values():
        first, second, third = colour
        if clues[first] + clues[second] + clues[third] >= needed:
            for villager in colour:
                if (secrets[villager] or favors[villager]) and villager not in pawn_on:
                    moves.append(_RAID[villager])
    if _may_eliminate(state):
        for villager in state.living:
            if clues[villager] >= CLUES_TO_ELIMINATE and villager not in pawn_on:
                moves.append(_ELIMINATE[villager])
    return moves


def _may_eliminate(state: State) -> bool:
    for villager in state.living:
        if not state.clues[villager]:
            return not state.setup.scenario.eliminate_needs_clues_everywhere
    return True


def activate_location(state: State, slot: Slot) -> None:
    held = state.rows["location"][slot.place]
    state.set_slot("location", slot.place, in_play(held.card, used=True))
    state.events.append(event("activate", "hunter", cards=(held.card,), slot=slot))
    perform(state, state.setup.cards[held.card].effect, Cause("hunter", held.card))


def lift(state: State, slot: Slot) -> None:
    card = pieces.vacate(state, slot)
    cost = state.setup.cards[card].lift_cost
    state.hunter.influence -= cost
    state.witch.discard += (card,)
    state.events.append(event("lift", "hunter", amount=cost, cards=(card,), slot=slot))


def exonerate(state: State) -> None:
    cost = state.setup.scenario.evidence_to_exonerate
    suspect, state.suspects = state.suspects[0], state.suspects[1:]
    state.evidence -= cost
    state.cleared += (suspect,)
    state.events.append(event("exonerate", "hunter", suspect, amount=cost))
    if len(state.cleared) == SUSPECTS_TO_WIN:
        state.finish("hunter", "all-cleared")
    else:
        trigger(state, "exonerate")


def raid(state: State, villager: str) -> None:
    state.events.append(event("raid", "hunter", villager))
    cause = Cause("hunter", None, villager)
    cost = RaidClues("clues", clues_to_raid(state), cause, COLOUR_OF[villager])
    state.steps += (RaidChoice(villager), cost)


@dataclass(slots=True)
class RaidChoice(Step):
    optional = False

    villager: str

    def moves(self, state: State) -> list[Move]:
        favor = [PLAIN["favor"]] if state.favors[self.villager] else []
        return [*favor, PLAIN["secrets"]] if state.secrets[self.villager] else favor

    def describe(self, state: State) -> Decision:
        return Decision("raid-choice", villager=self.villager)

    def answer(self, state: State, move: Move) -> None:
        if move.verb == "favor":
            pieces.remove_tokens(state, "hunter", "favors", self.villager, 1)
        else:
            pieces.remove_tokens(state, "hunter", "secrets", self.villager, SUPPLY["secrets"])
        trigger(state, "raid", self.villager)


def eliminate(state: State, villager: str) -> None:
    state.events.append(event("eliminate", "hunter", villager))
    if villager == state.witch_is:
        state.finish("hunter", "witch-killed")
        return
    state.living = tuple(each for each in state.living if each != villager)
    state.events.append(event("death", "hunter", villager))
    pieces.discard_investigation(state, villager)
    for token in TOKENS:
        state.tokens(token)[villager] = 0
    state.clues = dict.fromkeys(VILLAGERS, 0)
    if len(VILLAGERS) - len(state.living) == INNOCENTS_TO_LOSE:
        state.finish("witch", "three-innocents")
    else:
        trigger(state, "innocent")
