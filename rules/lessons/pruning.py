"""The moves that a search may leave out, because the rules show that they cannot matter.

Each cut holds only if no card at the table could make an exception to it.
"""

from collections.abc import Hashable, Iterator, Sequence

from rules.base.terms import ROWS, SIDE_OF, SUSPECTS_TO_WIN, Seat, Token
from rules.content.effects import Effect, Evict, Gain, Play, flattened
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
        hers, his = list(_effects(start, "witch")), list(_effects(start, "hunter"))
        self._she_touches_favors = _names(hers, "favors")
        self._she_touches_clues = _names(hers, "clues")
        self._he_touches_her_tokens = _names(his, "secrets") or _names(his, "favors")
        self._she_evicts = any(isinstance(it, Evict) for it in hers)
        self._he_is_given_evidence = any(
            isinstance(it, Gain) and it.gain == "evidence" for it in his
        )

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
        if between_actions(state) and state.pawns + state.familiar_pawn <= needed:
            return [it for it in state.choices if it.verb == "consume" or _frees_or_wins(state, it)]
        return super().towards_ritual(state)

    def of_the_hunter(self, state: State, must_win: bool) -> Sequence[Move]:
        if between_actions(state) and self._has_too_much_to_do(state, must_win):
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
                skill = flattened(state.setup.villagers[villager].skill)
                return state.choices if any(isinstance(it, Play) for it in skill) else (SKIP,)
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


def between_actions(state: State) -> bool:
    return len(state.steps) <= 1


def _frees_or_wins(state: State, move: Move) -> bool:
    return move.verb in ("ready", "ritual") and move.villager == state.witch_is


def _names(effects: list[Effect], token: Token) -> bool:
    return any(value == token for effect in effects for _field, value in effect)


def _effects(state: State, seat: Seat) -> Iterator[Effect]:
    """Of every card that this seat has anywhere, and of every skill."""
    player = state.player(seat)
    held = [it.card for row in ROWS if SIDE_OF[row] == seat for it in state.rows[row]]
    beside = state.investigations.values() if seat == "hunter" else ()
    for name in (*player.hand, *player.deck, *player.discard, *held, *beside):
        card = state.setup.cards[name]
        yield from flattened((*card.effect, *card.upkeep, *card.activated))
        for part in (card.empower, card.whenever):
            yield from flattened(part.effect) if part else ()
    for villager in state.setup.villagers.values():
        yield from flattened(villager.skill)
