"""The actions that only the hunter has (section 4)."""

from dataclasses import dataclass

from rules import pieces
from rules.decision import Decision
from rules.events import Event
from rules.moves import ON_SLOT, ON_VILLAGER, PLAIN, Move, Slot
from rules.state import State
from rules.steps.base import Cause, Step, perform, trigger
from rules.steps.taking import RaidClues
from rules.terms import (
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


def clues_to_raid(state: State) -> int:
    clues = state.setup.scenario.clues_to_raid
    for held in state.rows["ally"] + state.rows["enchantment"]:
        if standing := state.setup.cards[held.card].standing:
            clues += standing.raid_clues
    return max(FEWEST_CLUES_TO_RAID, clues)


def hunter_moves(state: State, ready: list[str]) -> list[Move]:
    """His own uses of a pawn, given the villagers that are ready."""
    clues, secrets, favors = state.clues, state.secrets, state.favors
    moves = []
    for place, location in enumerate(state.rows["location"]):
        if not location.used:
            moves.append(ON_SLOT["activate"]["location"][place])
    for place, held in enumerate(state.rows["enchantment"]):
        if state.setup.cards[held.card].lift_cost <= state.hunter.influence:
            moves.append(ON_SLOT["lift"]["enchantment"][place])
    needed, raid = clues_to_raid(state), ON_VILLAGER["raid"]
    for first, second, third in VILLAGERS_OF.values():
        if clues[first] + clues[second] + clues[third] >= needed:
            for villager in (first, second, third):
                if (secrets[villager] or favors[villager]) and villager in ready:
                    moves.append(raid[villager])
    accused = [villager for villager in ready if clues[villager] >= CLUES_TO_ELIMINATE]
    if accused and (
        not state.setup.scenario.eliminate_needs_clues_everywhere
        or all(map(clues.get, state.living))
    ):
        moves += [ON_VILLAGER["eliminate"][villager] for villager in accused]
    return moves


def activate_location(state: State, slot: Slot) -> None:
    held = state.rows["location"][slot.place]
    state.set_slot("location", slot.place, held._replace(used=True))
    state.events.append(Event("activate", "hunter", cards=(held.card,), slot=slot))
    perform(state, state.setup.cards[held.card].effect, Cause("hunter", held.card))


def lift(state: State, slot: Slot) -> None:
    card = pieces.vacate(state, slot)
    cost = state.setup.cards[card].lift_cost
    state.hunter.influence -= cost
    state.witch.discard += (card,)
    state.events.append(Event("lift", "hunter", amount=cost, cards=(card,), slot=slot))


def exonerate(state: State) -> None:
    cost = state.setup.scenario.evidence_to_exonerate
    suspect, state.suspects = state.suspects[0], state.suspects[1:]
    state.evidence -= cost
    state.cleared += (suspect,)
    state.events.append(Event("exonerate", "hunter", suspect, amount=cost))
    if len(state.cleared) == SUSPECTS_TO_WIN:
        state.finish("hunter", "all-cleared")
    else:
        trigger(state, "exonerate")


def raid(state: State, villager: str) -> None:
    state.events.append(Event("raid", "hunter", villager))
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
    state.events.append(Event("eliminate", "hunter", villager))
    if villager == state.witch_is:
        state.finish("hunter", "witch-killed")
        return
    state.living = tuple(each for each in state.living if each != villager)
    state.events.append(Event("death", "hunter", villager))
    pieces.discard_investigation(state, villager)
    for token in TOKENS:
        state.tokens(token)[villager] = 0
    state.clues = dict.fromkeys(VILLAGERS, 0)
    if len(VILLAGERS) - len(state.living) == INNOCENTS_TO_LOSE:
        state.finish("witch", "three-innocents")
