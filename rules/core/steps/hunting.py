"""The actions that only the hunter has (section 4)."""

from dataclasses import dataclass
from functools import cache

from rules.base.terms import (
    CLUES_TO_ELIMINATE,
    COLOUR_OF,
    INNOCENTS_TO_LOSE,
    SUPPLY,
    SUSPECTS_TO_WIN,
    TOKENS,
    VILLAGERS,
    VILLAGERS_OF,
    Token,
)
from rules.core import pieces
from rules.core.decision import Decision, Refusal
from rules.core.events import event
from rules.core.moves import ON_SLOT, ON_VILLAGER, PLAIN, Move, Moves, Slot
from rules.core.state import State, Step, in_play
from rules.core.steps.base import (
    Cause,
    perform_card,
    too_dear,
    too_few_tokens,
    trigger,
)
from rules.core.steps.taking import RaidClues

_RAID, _ELIMINATE = ON_VILLAGER["raid"], ON_VILLAGER["eliminate"]
_COLOURS = tuple(VILLAGERS_OF.values())
_ACTIVATE = ON_SLOT["activate"]["location"]


def hunter_moves(state: State) -> Moves:
    """His own uses of a pawn."""
    moves = []
    for place, location in enumerate(state.rows["location"]):
        if not location.used:
            moves.append(_ACTIVATE[place])
    for move, cost in state.in_force.lifts:
        if cost <= state.hunter.influence:
            moves.append(move)
    clues, pawn_on, needed = state.clues, state.pawn_on, state.in_force.clues_to_raid
    for colour in _COLOURS:
        first, second, third = colour
        if clues[first] + clues[second] + clues[third] >= needed:
            for villager in colour:
                if villager not in pawn_on and (state.secrets[villager] or state.favors[villager]):
                    moves.append(_RAID[villager])
    if not _bare_villager(state):
        for villager in state.living:
            if clues[villager] >= CLUES_TO_ELIMINATE and villager not in pawn_on:
                moves.append(_ELIMINATE[villager])
    return tuple(moves)


def _bare_villager(state: State) -> str | None:
    """The first whose lack of a clue bars every elimination."""
    clues = state.clues
    for villager in state.living:
        if not clues[villager]:
            return villager if state.handbook.needs_clues_everywhere else None
    return None


def against_lifting(state: State, slot: Slot) -> Refusal | None:
    card = state.card_in(slot).card
    return too_dear(state, card, state.setup.cards[card].lift_cost)


def against_raiding(state: State, villager: str) -> Refusal | None:
    if not state.secrets[villager] and not state.favors[villager]:
        return Refusal("nothing-to-raid", villager)
    colour, needed = COLOUR_OF[villager], state.in_force.clues_to_raid
    if (held := sum(state.clues[each] for each in VILLAGERS_OF[colour])) < needed:
        return Refusal("colour-lacks-clues", colour=colour, needed=needed, held=held)
    return None


def against_eliminating(state: State, villager: str) -> Refusal | None:
    if (twists := state.handbook.twists) and "eliminate" in twists.barred:
        return Refusal("barred")
    if refusal := too_few_tokens(state, "clues", villager, CLUES_TO_ELIMINATE):
        return refusal
    bare = _bare_villager(state)
    return Refusal("bare-villager", bare) if bare else None


def against_exonerating(state: State) -> Refusal | None:
    if (twists := state.handbook.twists) and "exonerate" in twists.barred:
        return Refusal("barred")
    needed = state.handbook.evidence_to_exonerate
    if state.evidence < needed:
        return Refusal("too-little-evidence", None, None, None, None, needed, state.evidence)
    return Refusal("no-pawn") if not state.pawns and exonerating_takes_a_pawn(state) else None


def exonerating_takes_a_pawn(state: State) -> bool:
    return "exonerate-takes-pawn" in state.handbook.house_rules


def activate_location(state: State, slot: Slot) -> None:
    held = state.rows["location"][slot.place]
    state.set_slot("location", slot.place, in_play(held.card, used=True))
    state.events.append(event("activate", "hunter", cards=(held.card,), slot=slot))
    perform_card(state, held.card, "effect")


def lift(state: State, slot: Slot) -> None:
    card = pieces.vacate(state, slot)
    cost = state.setup.cards[card].lift_cost
    state.hunter.influence -= cost
    state.witch.discard += (card,)
    state.events.append(event("lift", "hunter", amount=cost, cards=(card,), slot=slot))


def exonerate(state: State) -> None:
    cost = state.handbook.evidence_to_exonerate
    suspect, state.suspects = state.suspects[0], state.suspects[1:]
    state.evidence -= cost
    state.cleared += (suspect,)
    named = suspect if suspect in state.known_innocents else None
    state.events.append(event("exonerate", "hunter", named, amount=cost))
    if len(state.cleared) == SUSPECTS_TO_WIN:
        state.finish("hunter", "all-cleared")
    else:
        trigger(state, "exonerate")


def raid(state: State, villager: str) -> None:
    state.steps += _steps_of_raid(villager, state.in_force.clues_to_raid)


@cache
def _steps_of_raid(villager: str, clues: int) -> tuple[Step, ...]:
    cost = RaidClues("clues", clues, Cause("hunter", None, villager), COLOUR_OF[villager])
    return RaidChoice(villager), cost


@dataclass(slots=True)
class RaidChoice(Step):
    optional = False

    villager: str

    def moves(self, state: State) -> Moves:
        favor = (PLAIN["favor"],) if state.favors[self.villager] else ()
        return (*favor, PLAIN["secrets"]) if state.secrets[self.villager] else favor

    def describe(self, state: State) -> Decision:
        return Decision("raid-choice", villager=self.villager)

    def answer(self, state: State, move: Move) -> None:
        if move.verb == "favor":
            pieces.remove_tokens(state, "hunter", "favors", self.villager, 1)
        else:
            pieces.remove_tokens(state, "hunter", "secrets", self.villager, SUPPLY["secrets"])
        trigger(state, "raid", self.villager)


def swept_by_death(dead: str) -> list[tuple[str, Token]]:
    """The tokens that an innocent's death discards. The log does not list them."""
    return [(at, token) for at in VILLAGERS for token in TOKENS if at == dead or token == "clues"]


def eliminate(state: State, villager: str) -> None:
    if villager == state.witch_is:
        state.finish("hunter", "witch-killed")
        return
    state.set_living(pieces.without(state.living, villager))
    state.events.append(event("death", "hunter", villager))
    pieces.discard_investigation(state, villager)
    for holder, token in swept_by_death(villager):
        state.tokens(token)[holder] = 0
    if len(VILLAGERS) - len(state.living) == INNOCENTS_TO_LOSE:
        state.finish("witch", "three-innocents")
    else:
        trigger(state, "innocent")
