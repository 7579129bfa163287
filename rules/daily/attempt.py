"""A try at a daily puzzle. Any turn that does the task will do, not only the stored one."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from rules.bots import make_bot
from rules.core.moves import PLAIN, Move
from rules.daily import proof
from rules.daily.puzzle import Puzzle
from rules.game import Game, state_of
from rules.lessons.attempt import Attempt
from rules.lessons.format import Task
from rules.lessons.hidden import HiddenCards

_REST_OF_THE_TURN: Final = "novice"  # it decides nothing by then


class DailyAttempt(Attempt):
    def __init__(self, puzzle: Puzzle, task: Task, game: Game) -> None:
        super().__init__(task, game, without_luck=True)
        self._puzzle = puzzle
        self._foiled = False

    def is_met(self, game: Game) -> bool:
        """Whether it is a task that needs no reply, and is done."""
        goal = proof.own_goal(self._puzzle)
        return goal is not None and goal.is_met(state_of(game))

    def has_held(self, game: Game) -> bool:
        """Once the opponent's turn, or the game, is over."""
        if game.winner:
            return game.winner == self._puzzle.seat
        return not self._foiled and proof.has_done_own_part(self._puzzle, state_of(game))

    def is_lost(self, game: Game) -> bool:
        """The verdict waits for the last move, so that trial cannot stand in for thought."""
        return game.choices() == (PLAIN["end"],) and self.would_fail_by_ending(game)

    def would_fail_by_ending(self, game: Game) -> bool:
        return not proof.has_done_own_part(self._puzzle, state_of(game))

    def lay_worst_cards(self, game: Game, move: Move) -> None:
        proof.worst_deal(self._puzzle, state_of(game), move).lay(state_of(game))

    def best_reply(self, game: Game) -> Iterator[Move]:
        state, reply = state_of(game), None
        with suppress(proof.TooManyTables):  # the player has the benefit of the doubt
            reply = proof.foiling_reply(self._puzzle, state)
        self._foiled = reply is not None
        if reply:
            HiddenCards(witch_is=reply.witch_is, hand=state.player(state.mover).hand).lay(state)
            yield from reply.line
        bot = make_bot(_REST_OF_THE_TURN, seed=0)
        while (seat := game.to_move) and seat != self._puzzle.seat:
            move = bot.choose(game.view(seat), game.choices())
            # A third wrong guess would hand the game to a witch who has been foiled.
            yield PLAIN["gain"] if move.verb == "eliminate" else move
