"""A try at the task of a lesson or a puzzle. It takes games, so that no caller needs a `State`."""

from collections.abc import Iterator
from typing import Final

from rules.bots import make_bot
from rules.core.moves import PLAIN, Move
from rules.game import Game, moves_by_turn, state_of
from rules.lessons.format import Task
from rules.lessons.hidden import after
from rules.lessons.pruning import pruning_for
from rules.lessons.reachability import can_still_gather, can_still_win
from rules.lessons.reasoning_hunter import hunters_turn
from rules.lessons.solver import Solver

# She has been proved to have no win by then, so her turn needs only to look sensible.
_BEATEN_WITCH: Final = "skilled"


class Attempt:
    """Each method takes the game as it now stands, which an undo may have replaced."""

    def __init__(self, task: Task, game: Game, without_luck: bool) -> None:
        """`without_luck` is for a puzzle, where the hidden cards lie as badly as they can."""
        self._task, self._without_luck = task, without_luck
        self._solver = Solver(task, pruning_for(state_of(game)))
        self._lost = {moves_by_turn(game)[-1]: False}  # by the moves of the turn so far

    def is_lost(self, game: Game) -> bool:
        """Whether no way of finishing this turn does the task."""
        if self._task.goal in ("survive", "accuse"):
            return False  # her ritual, or the verdict, shows what was overlooked
        moves = moves_by_turn(game)[-1]
        if moves not in self._lost:
            self._lost[moves] = not self._has_a_way(game)
        return self._lost[moves]

    def would_fail_by_ending(self, game: Game) -> bool:
        """False where it is the opponent's turn that will tell."""
        state, task = state_of(game), self._task
        if task.goal == "hide":
            return state.favors[state.witch_is] < task.favors
        return task.goal != "survive" and not self._solver.is_met_at_end(after(state, PLAIN["end"]))

    def lay_worst_cards(self, game: Game, move: Move) -> None:
        """Call this before each of the player's moves. In a lesson it changes nothing."""
        if self._without_luck:
            state = state_of(game)
            self._solver.worst_deal(state, move).lay(state)

    def best_reply(self, game: Game) -> Iterator[Move]:
        """The opponent's turn: for the witch, a win if any hidden cards allow one.

        Make each move in `game` before asking for the next, which lays the cards that it needs.
        """
        if game.to_move == "hunter":
            yield from hunters_turn(game)
            return
        if line := self._solver.winning_reply(state_of(game)):
            for hidden, move in line:
                hidden.lay(state_of(game))
                yield move
            return
        bot = make_bot(_BEATEN_WITCH, seed=0)
        while game.to_move == "witch":
            yield bot.choose(game.view("witch"), game.choices())

    def _has_a_way(self, game: Game) -> bool:
        state, decoy = state_of(game), self._task.decoy
        if self._without_luck:
            # A verdict on every move would solve a puzzle by trial, so it waits for the last pawn.
            return bool(state.pawns or state.familiar_pawn or self._solver.lines(state))
        if self._task.goal == "hide":
            return can_still_gather(state, state.witch_is, self._task.favors)
        if decoy:
            return can_still_gather(state, decoy, state.setup.scenario.favors_for_ritual)
        return can_still_win(state)


def unseen_cards(game: Game) -> list[str]:
    """What the witch's hand and deck hold between them, which a puzzle tells the hunter."""
    witch = state_of(game).witch
    return sorted({*witch.hand, *witch.deck})
