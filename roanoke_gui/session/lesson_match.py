"""The match of a lesson or a puzzle, which also plays the opponent and judges a task."""

from collections.abc import Iterator
from typing import Final

from roanoke_gui.session.match import Match
from rules import Game, Move
from rules.bots import make_bot
from rules.core.moves import PLAIN
from rules.game import moves_by_turn, state_of
from rules.lessons.format import Task
from rules.lessons.hidden import Deal, after
from rules.lessons.pruning import Pruning
from rules.lessons.reachability import can_still_lay_decoy, can_still_win
from rules.lessons.solver import Ply, Solver

# She has been proved to have no win by then, so her turn needs only to look sensible.
_BEATEN_WITCH: Final = "skilled"


class LessonMatch(Match):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._solver: Solver | None = None
        self._without_luck = False
        self._lost: dict[tuple[Move, ...], bool] = {}  # by the moves of the task so far

    @property
    def choices(self) -> tuple[Move, ...]:
        return self._game.choices()

    @property
    def this_turn(self) -> tuple[Move, ...]:
        return moves_by_turn(self._game)[-1]

    def set_task(self, task: Task, without_luck: bool) -> None:
        """Undo reaches back to here, and no further."""
        self._forget()
        self._solver = Solver(task, Pruning(state_of(self._game)))
        self._without_luck = without_luck
        self._lost = {self.this_turn: False}

    def is_lost(self, task: Task) -> bool:
        """Whether no way of finishing this turn does the task."""
        if task.goal == "survive":
            return False  # her ritual shows what was overlooked
        moves = self.this_turn
        if moves not in self._lost:
            self._lost[moves] = not self._has_a_way(task)
        return self._lost[moves]

    def _has_a_way(self, task: Task) -> bool:
        assert self._solver
        state = state_of(self._game)
        if self._without_luck:
            # A verdict on every move would solve a puzzle by trial, so it waits for the last pawn.
            return bool(state.pawns or state.familiar_pawn or self._solver.lines(state))
        return can_still_lay_decoy(state, task.decoy) if task.decoy else can_still_win(state)

    def would_meet_goal_by_ending(self) -> bool:
        assert self._solver
        return self._solver.is_met_at_end(after(state_of(self._game), PLAIN["end"]))

    def best_reply(self) -> Iterator[Ply]:
        """The witch's turn: a win if any hidden cards allow one."""
        assert self._solver
        if line := self._solver.winning_reply(state_of(self._game)):
            yield from line
            return
        bot = make_bot(_BEATEN_WITCH, seed=0)
        while self.to_move == "witch":
            yield Ply(Deal(), bot.choose(self.view("witch"), self.choices))

    def play_one_action(self, plies: Iterator[Ply]) -> bool:
        """Make the opponent's moves until an action is over. False if none was left."""
        mover, played = self.to_move, False
        for deal, move in plies:
            deal.lay(state_of(self._game))
            if move not in self.choices:
                return False
            super()._make(move)
            played = True
            decision = self.view(mover).decision if mover else None
            if decision is None or decision.kind == "action":
                break
        return played and self.to_move == mover

    def unseen_cards(self) -> list[str]:
        """What the witch's hand and deck hold between them, which a puzzle tells the hunter."""
        witch = state_of(self._game).witch
        return sorted({*witch.hand, *witch.deck})

    def _make(self, move: Move) -> None:
        if self._solver and self._without_luck:
            state = state_of(self._game)
            self._solver.worst_deal(state, move).lay(state)
        super()._make(move)
