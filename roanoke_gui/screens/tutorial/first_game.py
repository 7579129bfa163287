"""The end of the tutorial: the offer of a real game, and what the standard game changes."""

from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.screens.routes import Routes
from roanoke_gui.screens.tutorial.scenes import PANEL
from roanoke_gui.session.match import Match
from roanoke_gui.session.record import Record
from roanoke_gui.storage.progress import Progress
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control, Toggle
from roanoke_gui.ui.widgets.form import Dialog, Form, centred, column, draw_panel, split
from rules.base.language import _
from rules.base.terms import CLUES_TO_ELIMINATE, SEATS, Seat
from rules.content.library import stock_library
from rules.content.setup import Setup
from rules.game import new_game
from rules.lessons.loading import lessons_of
from rules.text.nouns import amount, say
from rules.text.variations import scenario_name

FIRST_SCENARIO: Final = "welcome"
FULL_SCENARIO: Final = "standard"
FIRST_OPPONENT: Final = "novice"


class FirstGameScene(Form):
    def __init__(self, ui: Ui, go: Routes, progress: Progress, learnt: Seat | None) -> None:
        """`learnt` is the side whose course has just ended."""
        super().__init__(ui)
        self._go, self._progress = go, progress
        self._tips = True
        self.focus = SEATS.index(learnt or max(SEATS, key=self._lessons_finished))

    def _lessons_finished(self, seat: Seat) -> int:
        lessons, finished = lessons_of("lessons"), self._progress.saved.finished
        return sum(lesson.seat == seat and name in finished for name, lesson in lessons.items())

    def controls(self) -> list[Control]:
        games: list[tuple[str, str, Seat | None]] = [
            (_("Play the witch"), _("Against a novice computer"), "hunter"),
            (_("Play the hunter"), _("Against a novice computer"), "witch"),
            (_("Play with a friend"), _("Two people at this screen"), None),
        ]
        left, width, go = PANEL.x + 50, PANEL.w - 100, self._go
        boxes = column(FRect(left, 246, width, 62), len(games))
        standard, back = column(FRect(left, PANEL.bottom - 114, width, 40), 2, gap=8)
        return [
            *(
                Button(box, label, partial(self._play, computer), look="primary", note=note)
                for box, (label, note, computer) in zip(boxes, games, strict=True)
            ),
            Toggle(
                FRect(left, 472, width, 44), _("Show first-time tips"), self._tips, self._set_tips
            ),
            Button(standard, _("What the standard game changes"), go.standard),
            Button(back, _("All lessons"), self.cancel),
        ]

    def draw_behind(self, canvas: Canvas) -> None:
        inner = PANEL.inflate(-64, 0)
        canvas.backdrop("title")
        draw_panel(canvas, PANEL)
        heading = _("Now for a real game")
        canvas.text(heading, FRect(inner.x, 70, inner.w, 54), Pen(40, theme.GOLD, "Bold"))
        words = _(
            "Your first game is Welcome to Roanoke, with the same rules as the lessons. "
            "F1 explains any of them again."
        )
        canvas.text(words, FRect(inner.x, 132, inner.w, 96), Pen(21))

    def cancel(self) -> None:
        self._go.lesson_list("lessons")

    def _set_tips(self, on: bool) -> None:
        self._tips = on

    def _play(self, computer: Seat | None) -> None:
        self.ui.change_settings(tips=self._tips)
        self._progress.forget_tips()
        if computer is None:
            self._go.new_game(FIRST_SCENARIO)  # for their names
            return
        record = Record(computer={computer: FIRST_OPPONENT}, help=True)
        self._go.play(Match(new_game(stock_library().setup(FIRST_SCENARIO)), record=record))


class StandardScene(Dialog):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, centred(900, 560))

    def title(self) -> str:
        return _("What the standard game changes")

    def controls(self) -> list[Control]:
        return [Button(self.footer(1)[0], _("Done"), self.cancel, look="primary")]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        topics = ["", _("The ritual"), _("Exonerating"), _("Eliminating"), _("Each deck")]
        first, full = (_facts(stock_library().setup(it)) for it in (FIRST_SCENARIO, FULL_SCENARIO))
        rows = column(FRect(self.box.x + 36, self.box.y + 72, self.box.w - 72, 58), len(topics), 4)
        for row, topic, before, after in zip(rows, topics, first, full, strict=True):
            if topic:
                canvas.rect(row, theme.NIGHT, theme.SLATE)
            name = FRect(row.x + 16, row.y, 170, row.h)
            cells = split(FRect(name.right, row.y, row.right - name.right - 8, row.h), 2)
            canvas.text(topic, name, Pen(21, face="Bold", align="left"))
            canvas.text(before, cells[0], Pen(20, theme.OLD_PAPER, "Regular" if topic else "Bold"))
            canvas.text(after, cells[1], Pen(20, theme.GOLD, "SemiBold" if topic else "Bold"))
        advice = _(
            "Every other rule is the same. Both sides take longer to win, so cards that stay in "
            "play pay off more, and a decoy has time to work."
        )
        canvas.text(advice, FRect(rows[-1].x, rows[-1].bottom + 12, rows[-1].w, 90), Pen(20))


def _facts(setup: Setup) -> list[str]:
    scenario = setup.scenario
    if scenario.eliminate_needs_clues_everywhere:
        eliminating = _("{clues} there, and 1 on every living villager")
    else:
        eliminating = _("{clues} on that villager")
    return [
        scenario_name(scenario),
        str(amount("favors", scenario.favors_for_ritual, "both")),
        str(amount("evidence", scenario.evidence_to_exonerate, "both")),
        say(eliminating, clues=amount("clues", CLUES_TO_ELIMINATE, "both")),
        str(amount("cards", setup.decks["witch"].size)),
    ]
