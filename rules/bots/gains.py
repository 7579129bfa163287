"""What a card, a token or some influence gains. A search asks the same again and again."""

from rules.base.terms import Token
from rules.bots.evaluation import Judge
from rules.core import pieces
from rules.core.moves import Move
from rules.core.state import State
from rules.core.steps.placing import put_token


def _with_token_moved(state: State, token: Token, move: Move) -> State:
    state = state.clone()
    if move.verb == "take":
        pieces.take_token(state, token, move)
    elif move.slot:
        pieces.change_brew(state, state.mover, move.slot, +1)
    elif move.villager:
        put_token(state, state.mover, token, move.villager)
    return state


class Gains:
    """In the mover's chance of winning, as the judge sees it."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.by_playing: dict[str, tuple[int, float]] = {}  # with the price then paid
        self._by_token: dict[tuple[Token, Move, int], float] = {}
        self._by_influence: float | None = None

    def next_pawn(self) -> None:
        """What cards and influence were found to gain holds for one pawn."""
        self.by_playing.clear()
        self._by_influence = None

    def next_action(self) -> None:
        """What a token was found to gain in some place holds for one action."""
        self._by_token.clear()

    def by_influence(self, state: State) -> float:
        if self._by_influence is None:
            richer = state.clone()
            richer.player(state.mover).influence += 1
            self._by_influence = self.judge.chance(richer) - self.judge.chance(state)
        return self._by_influence

    def best_token_move(self, state: State, token: Token, moves: list[Move]) -> tuple[Move, float]:
        """The best `put` or `take`, and what it gains, whatever is left of the action."""
        gains, now, tokens, chance = [], None, state.tokens(token), self.judge.chance
        for move in moves:
            there = state.card_in(move.slot).secrets if move.slot else tokens[move.villager or ""]
            if (key := (token, move, there)) not in self._by_token:
                now = chance(state) if now is None else now
                self._by_token[key] = chance(_with_token_moved(state, token, move)) - now
            gains.append(self._by_token[key])
        return moves[gains.index(max(gains))], max(gains)
