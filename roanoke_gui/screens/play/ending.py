"""A broadsheet of how the game was won, and who the witch was."""

from collections.abc import Callable
from typing import Final

from pygame import FRect

from roanoke_gui.platform.music import Mood
from roanoke_gui.screens.play.ending_words import (
    ending_scene,
    headline,
    how_it_ended,
    key_figures,
    verdict,
)
from roanoke_gui.screens.routes import Routes
from roanoke_gui.session.match import Match
from roanoke_gui.table.animation.moments.props import draw_face
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_divider, draw_heading, draw_sheet
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Form, column, split
from roanoke_gui.ui.widgets.question import Answer
from rules import View
from rules.base.language import _
from rules.base.terms import Seat
from rules.text.nouns import say, villager_name

_SHEET: Final = FRect(36, 30, 544, 660)
_INNER: Final = _SHEET.inflate(-64, 0)


class EndingScene(Form):
    def __init__(
        self,
        ui: Ui,
        go: Routes,
        view: View,
        match: Match,
        reader: Seat | None = None,
        remark: str = "",
    ) -> None:
        """`reader` is the one person at the screen, if there is just one. `remark` is a line
        about more than this game."""
        super().__init__(ui)
        self._go, self.view, self.match = go, view, match
        self._reader, self.remark = reader, remark
        self.ways: list[Answer] = []  # three or four that take the place of the usual buttons
        self.beside: Callable[[Canvas], None] = lambda _canvas: None  # draws beside the sheet

    def add_to_remark(self, lines: list[str]) -> None:
        """There is room for two lines. Its own remark comes first, and of the rest the last."""
        self.remark = "\n".join([self.remark, *lines[-1:]] if self.remark else lines)

    def music(self) -> Mood:
        return Mood("witch-wins" if self.view.winner == "witch" else "hunter-wins")

    def subject(self) -> View:
        return self.view

    def controls(self) -> list[Control]:
        go, match = self._go, self.match
        upper, lower = column(FRect(_INNER.x, 560, _INNER.w, 46), 2)
        if self.ways:
            entries, boxes = self.ways, [*split(upper, len(self.ways) - 2), *split(lower, 2)]
        else:
            swapped = _("Rematch, with sides swapped"), lambda: go.play(match.rematch(True))
            same = _("Rematch, on the same sides"), lambda: go.play(match.rematch(False))
            replay: Answer = _("The game retold"), lambda: go.replay(match)
            coach: Answer = _("The coach’s review"), lambda: go.coach(match)
            # The replay is first, so that a stray Enter sweeps nothing away.
            entries = [replay, coach, swapped, same, (_("Title menu"), go.title)]
            first, second, third = column(upper.move_to(y=552, h=36), 3, gap=5)
            boxes = [*split(first, 2, 6), *split(second, 2, 6), third]
        return [
            Button(box, label, action, look="primary" if box is boxes[0] else "plain")
            for box, (label, action) in zip(boxes, entries, strict=True)
        ]

    def draw(self, canvas: Canvas) -> None:
        with canvas.on_paper():
            super().draw(canvas)

    def draw_behind(self, canvas: Canvas) -> None:
        view, line = self.view, FRect(_INNER)
        assert view.winner and view.witch_is and view.ending
        canvas.backdrop(ending_scene(view.ending))
        draw_sheet(canvas, _SHEET)
        self.beside(canvas)
        ribbon = theme.SEAT[view.winner]
        draw_heading(canvas, verdict(view, self._reader), line.move_to(y=56, h=54), ribbon)
        pen = Pen(40, theme.INK, "Bold", leading=0.98, grows=False)
        words = headline(view, self.match.names, self._reader)
        canvas.text(words, line.move_to(y=112, h=80), pen)
        canvas.text(how_it_ended(view), line.move_to(y=192, h=52), Pen(19, theme.SEPIA, "Italic"))
        draw_divider(canvas, line.move_to(y=252))
        height = 222 if self.remark else 258
        card = FRect(line.x, 268, height * 0.76, height)
        with canvas.on_paper(False):
            draw_face(canvas, view.setup, view.witch_is, "witch", card)
        self._draw_figures(canvas, card)
        canvas.text(self.remark, line.move_to(y=498, h=54), Pen(19, theme.RUBRIC, "SemiBold"))

    def _draw_figures(self, canvas: Canvas, card: FRect) -> None:
        view = self.view
        assert view.witch_is
        top = FRect(card.right + 18, card.y, _INNER.right - card.right - 18, 56)
        who = say(_("The witch was {villager}."), villager=villager_name(view.setup, view.witch_is))
        canvas.text(who, top, Pen(23, theme.RUBRIC, "Bold", "left", leading=1.0))
        figures = key_figures(view)
        rows = column(top.move_to(y=top.bottom, h=(card.h - top.h) / 4), len(figures), gap=0)
        for row, figure in zip(rows, figures, strict=True):
            canvas.symbol(figure.symbol, (row.x + 14, row.centery), 27)
            label = FRect(row.x + 38, row.y, row.w - 84, row.h)
            canvas.text(figure.label, label, Pen(18, theme.INK, align="left", leading=1.0))
            number = FRect(label.right, row.y, 46, row.h)
            canvas.text(figure.number, number, Pen(25, theme.INK, "Bold", "right", leading=1.0))

    def cancel(self) -> None:
        (self.ways[-1][1] if self.ways else self._go.title)()
