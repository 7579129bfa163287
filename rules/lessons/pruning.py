"""The moves that a search may leave out, because the rules show that they cannot matter.

Each cut holds only if no card at the table could make an exception to it.
"""

from collections.abc import Hashable, Sequence

from rules.base.terms import ROWS, SIDE_OF, SUSPECTS_TO_WIN, Seat
from rules.bots.yields import most_of
from rules.content.effects import Effects, touched
from rules.core.moves import SKIP, Move
from rules.core.state import State
from rules.core.steps.placing import PutTokens
from rules.core.steps.taking import RaidClues
from rules.core.steps.visit import UseSkill
from rules.lessons.hidden import possible_witches


class NoPruning:
    """Leaves nothing out."""

    def can_hold_ritual(self, state: State, villager: str) -> bool:
        return True

    def towards_ritual(self, state: State) -> Sequence[Move]:
        return [move for move in state.choices if move.verb != "end"]

    def of_the_hunter(self, state: State, must_win: bool) -> Sequence[Move]:
        return state.choices

    def clues_she_cares_for(self, state: State) -> Hashable:
        return tuple(state.clues.values())


class Pruning(NoPruning):
    def __init__(self, start: State) -> None:
        hers, his = _effects(start, "witch"), _effects(start, "hunter")
        self._she_touches_favors = "favors" in touched(hers)
        self._she_touches_clues = "clues" in touched(hers)
        self._he_touches_her_tokens = not touched(his).isdisjoint(("secrets", "favors"))
        self._she_evicts = most_of("evictions", hers, "witch") > 0
        self._he_is_given_evidence = most_of("evidence", his, "hunter") > 0

    def can_hold_ritual(self, state: State, villager: str) -> bool:
        """Converting takes a visit, whose pawn then bars the ritual: only a card adds a favor."""
        needed = state.setup.scenario.favors_for_ritual
        return state.favors[villager] >= needed or self._she_touches_favors

    def towards_ritual(self, state: State) -> Sequence[Move]:
        """One pawn is needed for the ritual, and one to ready her if he blocks her."""
        blocker = state.pawn_on.get(state.witch_is)
        if blocker in ("witch", "familiar"):
            return ()
        needed = 2 if blocker and not self._she_evicts else 1
        if state.between_actions and state.pawns + state.familiar_pawn <= needed:
            return [it for it in state.choices if it.verb == "consume" or _frees_or_wins(state, it)]
        return super().towards_ritual(state)

    def of_the_hunter(self, state: State, must_win: bool) -> Sequence[Move]:
        if state.between_actions and self._has_too_much_to_do(state, must_win):
            return ()
        if state.pawns or self._she_touches_clues or self._he_is_given_evidence:
            return state.choices
        # Once his last pawn is placed, he has no use for clues, influence or new cards.
        match state.steps[-1]:
            case PutTokens(token="clues"):
                return (SKIP,)
            case RaidClues():
                return state.choices[:1]
            case UseSkill(villager=villager):
                idle = touched(state.setup.villagers[villager].skill) <= {"influence", "deck"}
                return (SKIP,) if idle else state.choices
        return state.choices

    def clues_she_cares_for(self, state: State) -> Hashable:
        return super().clues_she_cares_for(state) if self._she_touches_clues else ()

    def _has_too_much_to_do(self, state: State, must_win: bool) -> bool:
        """A pawn deals with one suspect at most: by a raid, an elimination or evidence."""
        suspects = possible_witches(state)
        if must_win:
            to_do = min(SUSPECTS_TO_WIN - len(state.cleared), len(suspects))
        elif self._he_touches_her_tokens:
            return False
        else:
            # One with a secret can be readied, so blocking it is not enough.
            needed = state.setup.scenario.favors_for_ritual
            to_do = sum(state.favors[it] >= needed and state.secrets[it] > 0 for it in suspects)
        return to_do > state.pawns + state.evidence and not self._he_is_given_evidence


def _frees_or_wins(state: State, move: Move) -> bool:
    return move.verb in ("ready", "ritual") and move.villager == state.witch_is


def _effects(state: State, seat: Seat) -> Effects:
    """Of every card that this seat has anywhere, and of every skill."""
    player = state.player(seat)
    held = [it.card for row in ROWS if SIDE_OF[row] == seat for it in state.rows[row]]
    beside = state.investigations.values() if seat == "hunter" else ()
    cards = (*player.hand, *player.deck, *player.discard, *held, *beside)
    effects = [it for card in cards for it in state.setup.cards[card].all_effects]
    return (*effects, *(it for host in state.setup.villagers.values() for it in host.skill))


def pruning_for(start: State) -> NoPruning:
    """The cuts count pawns, so none holds where a card can give another."""
    things = touched(_effects(start, "witch") + _effects(start, "hunter"))
    return NoPruning() if start.lasting or "extra-pawn" in things else Pruning(start)
