"""A driver that plays a daily puzzle."""

from datetime import date, timedelta
from itertools import count

from rules.daily.days import puzzle_of
from rules.game import moves_by_turn
from tests.tutorial.learner import Learner


def day_with(aim):
    days = (date(2026, 1, 1) + timedelta(n) for n in count())
    return next(day for day in days if puzzle_of(day).aim == aim)


class PuzzleSolver(Learner):
    @classmethod
    def of(cls, day):
        solver = cls()
        solver.drawing = False
        solver.app.go.daily_puzzle(day)
        return solver.send()

    def solve(self):
        """The window makes some moves by itself, and may use or skip an idle skill otherwise."""
        wanted = self.run.puzzle.moves
        while wanted and self.run.phase == "task":
            before = len(self._made())
            self.play(wanted[0], by="keys")
            for made in self._made()[before:]:
                if wanted and (made == wanted[0] or {str(made), str(wanted[0])} == {"use", "skip"}):
                    del wanted[0]
        return self.finish_the_turn()

    def finish_the_turn(self):
        while self.run.phase == "task":
            moves = self.view.decision.moves
            self.play(next(it for it in moves if it.verb in ("skip", "end", "gain")), by="keys")
            if self.scene is not self.table:
                self.key("tab", "return")
        return self.watch()

    def _made(self):
        return moves_by_turn(self.run.match.game)[0]
