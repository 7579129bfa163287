"""Where a seat's moves come from."""

from collections.abc import Callable, Container, Sequence
from concurrent.futures import Future

from roanoke_gui.platform.settings import Settings
from roanoke_gui.platform.worker import Worker
from roanoke_gui.session.match import Match
from roanoke_gui.session.thinking import think
from rules import Move
from rules.base.language import _
from rules.base.terms import Seat
from rules.bots import Bot


class Player:
    """As it stands, one who is not at this screen, and does nothing."""

    is_here = False  # a person, whose moves are made at the table

    def __init__(self, match: Match) -> None:
        self.match = match

    def take_turn(self, always_asked: Container[str]) -> None:
        """Called after each change that leaves this player to move."""

    def update(self, rested: float) -> bool:
        """Called every frame, with how long the table has been still. True to show a change."""
        return False

    def objection(self, moves: Sequence[Move]) -> str:
        """Why these legal moves may not be made. Only a lesson ever has a reason."""
        return ""

    def is_asked_for(self, moves: Sequence[Move]) -> bool:
        """Whether a lesson's step is waiting for these very moves."""
        return False

    def play(self, moves: Sequence[Move], undoable: bool = True) -> None:
        self.match.choose(moves, undoable)

    def do_all_upkeep(self) -> None:
        self.match.do_all_upkeep()

    def why_no_undo(self) -> str:
        """Empty if there is something to undo."""
        return _("It is not your turn.")

    def undo(self) -> None:
        self.match.undo()


class Person(Player):
    is_here = True

    def __init__(self, match: Match, seat: Seat, settings: Callable[[], Settings]) -> None:
        super().__init__(match)
        self._seat, self._settings = seat, settings

    def take_turn(self, always_asked: Container[str]) -> None:
        self.match.answer_the_obvious(self._settings().accept_influence, always_asked)

    def why_no_undo(self) -> str:
        if self.match.to_move != self._seat:
            return super().why_no_undo()
        match self.match.undo_bar():
            case "secret-seen":
                return _("That cannot be undone: something hidden has been seen.")
            case "start-of-turn":
                return _("There is nothing to undo in this turn.")
        return ""


class Computer(Player):
    """Its turn is shown only once it is whole, so that its pauses tell nothing."""

    def __init__(self, match: Match, seat: Seat, bot: Bot, worker: Worker, pause: float) -> None:
        """It moves only once the table has been still for `pause` seconds."""
        super().__init__(match)
        self._seat, self._bot, self._worker, self._pause = seat, bot, worker, pause
        self._thought: Future[tuple[Bot, Move]] | None = None

    def play_as(self, bot: Bot) -> None:
        self._bot, self._thought = bot, None
        if self.match.to_move == self._seat:
            self.take_turn()

    def take_turn(self, always_asked: Container[str] = ()) -> None:
        view = self.match.view(self._seat)
        self._thought = self._thought or self._worker.submit(think, self._bot, view)

    def update(self, rested: float) -> bool:
        thought = self._thought
        if self.match.to_move != self._seat or rested < self._pause:
            return False
        if thought and thought.done():
            self._thought = None
            if not thought.cancelled():
                self._bot, move = thought.result()
                self.play([move], undoable=False)
            if self.match.to_move == self._seat:
                self.take_turn()
        return self.match.to_move != self._seat
