"""Where the reader is in a story, and through whose eyes."""

from concurrent.futures import Future
from dataclasses import replace

from roanoke_gui.screens.replay.analysis import Analysis, Mistake
from roanoke_gui.screens.replay.chart import Chart
from roanoke_gui.screens.replay.layout import Panel, lay_out_replay
from roanoke_gui.screens.replay.story import Eyes, Story, WholeStory, at_rest
from roanoke_gui.screens.replay.turning_points import TurningPoint
from roanoke_gui.screens.replay.wording import better_move, captions
from roanoke_gui.table.model import TableModel
from rules import View


class Cursor:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.finished = isinstance(story, WholeStory)
        self.search: Future[list[TurningPoint]] | None = None  # while it lasts
        self.points: list[TurningPoint] = []
        self.analysis: Analysis | None = None  # of a finished game, once the coach is asked
        self.panel: Panel = "suspicion" if self.finished else "cards"
        # In a game in progress the witch is shown who she is only when she asks, as at the table.
        self.veiled = not self.finished
        self._charts: dict[Eyes, Chart] = {}
        self.move(0 if self.finished else story.last, story.eyes[0])

    def move(self, step: int, eyes: Eyes, visited: Mistake | None = None) -> None:
        """A mistake that is `visited` is shown as the mover faced it, even in mid-action."""
        self.step, self.eyes, self.visited = step, eyes, visited
        view = at_rest(self.view_at(visited)) if visited else self.story.view(step, eyes)
        self.view = view = replace(view, witch_is=None) if self.veiled else view
        self.secrets = self.story.secrets(step, eyes)
        layout = lay_out_replay(view, revealed=self.secrets is not None)
        self.model = TableModel(view, layout, self.story.names, shows_identity=bool(view.witch_is))

    def view_at(self, mistake: Mistake) -> View:
        assert isinstance(self.story, WholeStory)
        return self.story.game_within(mistake.step, mistake.made).view(mistake.seat)

    @property
    def mistake(self) -> Mistake | None:
        """The one that comes next after this step, if these eyes may see the mover's cards."""
        found = self.analysis.marked if self.analysis and self.panel != "suspicion" else ()
        here = (it for it in found if it.step == self.step and self.eyes in ("all", it.seat))
        return next(here, None)

    def next_mistake(self) -> Mistake | None:
        marked = self.analysis.marked if self.analysis else []
        later = [it for it in marked if it.step >= self.step and it != self.visited]
        return next(iter(later or marked), None)

    def collect_points(self) -> bool:
        """True once, when the search has ended."""
        search = self.search
        if search is None or not search.done():
            return False
        self.search, self.points = None, [] if search.cancelled() else search.result()
        return True

    @property
    def chart(self) -> Chart:
        if self.eyes not in self._charts:
            self._charts[self.eyes] = Chart.of(self.story.view(self.story.last, self.eyes))
        return self._charts[self.eyes]

    @property
    def time(self) -> float:
        """The turn, and the share of it that has passed."""
        turns, turn = self.story.turns, self.view.turn
        return turn + (self.step - self.story.start_of(turn)) / max(1, turns.count(turn) - 1)

    def captions(self) -> list[str]:
        if self.panel == "cards" and (mistake := self.mistake):  # the coach's note is out of sight
            return [better_move(self.view_at(mistake), mistake)]
        point = next((it for it in self.points if it.step == self.step), None)
        if self.visited and self.visited.made:
            told = len(self.story.view(self.step, self.eyes).this_turn)
            return captions(self.view, self.view.this_turn[told:], None)
        return captions(self.view, self.story.news(self.step, self.eyes), point)

    def a_turn_back(self) -> int:
        return self.story.start_of(self.story.turns[max(0, self.step - 1)])

    def a_turn_on(self) -> int:
        return self.story.start_of(self.view.turn + 1)

    def next_point(self) -> int:
        steps = [point.step for point in self.points] or [self.step]
        return next((step for step in steps if step > self.step), steps[0])
