"""The notebook: each villager's trail, turn by turn, and what the seat makes of it."""

from collections.abc import Callable
from functools import partial
from typing import Final, get_args

from pygame import FRect

from roanoke_gui.session.notes import LONGEST_NOTE, Mark, Notes, VillagerNote, mark_name
from roanoke_gui.session.reasons import reason_lines
from roanoke_gui.session.trail import Footprints, trail
from roanoke_gui.ui.actions import Press
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.materials import draw_gauge, draw_slip
from roanoke_gui.ui.drawing.pieces import draw_portrait
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.choosers import Chooser
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred, column
from roanoke_gui.ui.widgets.text_field import TextField
from rules import View
from rules.base.language import _
from rules.base.terms import COLOUR_OF, VILLAGERS, seat_of_turn
from rules.bots.grounds import grounds
from rules.bots.suspicion import open_odds
from rules.text.nouns import NO_BREAK, colour_name, say, villager_name

_COLUMNS: Final = 6
_COLUMN_WIDTH: Final = 94
_REST_SECONDS: Final = 0.9
_TRAIL_LEFT: Final = 196
_VERDICT_LEFT: Final = _TRAIL_LEFT + _COLUMNS * _COLUMN_WIDTH + 10


def in_symbols(footprints: Footprints) -> str:
    return footprints.in_symbols(lambda pawn: GLYPH[f"pawn-{pawn}"], death=GLYPH["cross"])


class NotebookScene(Dialog):
    paper = True

    def __init__(
        self,
        ui: Ui,
        view: View,
        notes: Notes,
        write: Callable[[Notes], None],
        can_type: bool = True,
    ) -> None:
        """Nothing can be typed while a key is being held to keep the notebook open."""
        super().__init__(ui, centred(1256, 700))
        self._view, self._notes, self._write, self._can_type = view, notes, write, can_type
        self._turns = (*view.past_turns, view.this_turn)
        self._turns_back = 0
        self._resting: tuple[int, float] | None = None  # on a page button: its way, and since when
        self._odds, self._grounds = open_odds(view), grounds(view)
        first = FRect(self.box.x + 18, self.box.y + 92, self.box.w - 36, 56)
        self._rows = dict(zip(VILLAGERS, column(first, len(VILLAGERS), gap=3), strict=True))
        self.focus = len(self.controls()) - 1

    def title(self) -> str:
        return _("Notebook")

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        for villager, row in self._rows.items():
            if self._view.seat == "hunter" and not self._ruled_out(villager):
                controls += self._pens_for(villager, row)
        earlier, later, done = self.footer(3)
        more = self._turns_back < len(self._turns) - _COLUMNS
        return [
            *controls,
            Button(
                earlier,
                _("Earlier turns"),
                partial(self.scrolled, _COLUMNS),
                look="plain" if more else "disabled",
            ),
            Button(
                later,
                _("Later turns"),
                partial(self.scrolled, -_COLUMNS),
                look="plain" if self._turns_back else "disabled",
            ),
            *([Button(done, _("Done"), self.cancel, look="primary")] if self._can_type else []),
        ]

    def _pens_for(self, villager: str, row: FRect) -> list[Control]:
        entry = self._notes.get(villager, VillagerNote())
        marks = {mark: mark_name(mark) for mark in get_args(Mark)}
        box = FRect(_VERDICT_LEFT, row.y + 9, 246, 38)
        pens: list[Control] = [
            Chooser(box, "", marks, entry.mark, partial(self._amend, villager, "mark"))
        ]
        if self._can_type:
            change = partial(self._amend, villager, "note")
            pens.append(
                TextField(self._note_box(row), _("A note"), entry.note, change, LONGEST_NOTE)
            )
        return pens

    def _note_box(self, row: FRect) -> FRect:
        return FRect(_VERDICT_LEFT + 252, row.y + 10, row.right - _VERDICT_LEFT - 258, 36)

    def _amend(self, villager: str, field: str, value: str) -> None:
        entry = self._notes.get(villager, VillagerNote()).model_copy(update={field: value})
        self._notes = self._notes | {villager: entry}
        self._write(self._notes)

    def _ruled_out(self, villager: str) -> bool:
        return villager in self._view.cleared or self._view.villagers[villager].dead

    def update(self) -> None:
        """The mouse's button may be busy holding it open, so resting on a page button will do."""
        super().update()
        ways = zip(self.footer(3), (_COLUMNS, -_COLUMNS), strict=False)
        way = next((way for box, way in ways if box.collidepoint(self.ui.pointer)), 0)
        if self._can_type or not way:
            self._resting = None
        elif self._resting is None or self._resting[0] != way:
            self._resting = way, self.ui.now()
        elif self.ui.now() - self._resting[1] >= _REST_SECONDS:
            self.scrolled(way)
            self.ui.redraw()

    def scrolled(self, lines: int) -> None:
        self._resting = None
        self._turns_back = max(0, min(len(self._turns) - _COLUMNS, self._turns_back + lines))

    def action_down(self, press: Press) -> None:
        if press.means("page-up", "page-down"):
            self.scrolled(_COLUMNS if press.means("page-up") else -_COLUMNS)
        elif press.means("notebook"):
            self.cancel()
        else:
            super().action_down(press)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        for villager, row in self._rows.items():
            self._draw_row(canvas, villager, row)
        if not self._can_type and len(self._turns) > _COLUMNS:
            how = _("Rest the pointer on a button to turn the page.")
            canvas.text(how, self.footer(3)[-1], Pen(16, theme.INK, "Italic", "left", leading=1.0))
        top, end = self.box.y + 64, len(self._turns) - self._turns_back
        for place, at in enumerate(range(max(0, end - _COLUMNS), end)):
            number = self._view.turn - (len(self._turns) - 1 - at)
            left = _TRAIL_LEFT + place * _COLUMN_WIDTH
            heading = GLYPH[seat_of_turn(number)] + NO_BREAK + _("Turn {turn}").format(turn=number)
            canvas.text(
                heading, FRect(left, top, _COLUMN_WIDTH, 24), Pen(16, theme.GOLD, "SemiBold")
            )
            for villager, footprints in trail(self._turns[at]).items():
                cell = FRect(left + 2, self._rows[villager].y + 2, _COLUMN_WIDTH - 4, 52)
                draw_slip(canvas, cell, theme.OLD_PAPER)
                canvas.text(
                    in_symbols(footprints), cell, Pen(19, theme.INK, "SemiBold", leading=1.15)
                )
        if self._view.seat == "hunter":
            heading = _("Could this be the witch?")
        else:
            heading = _("How suspicious each looks from the open table, and why")
        canvas.text(
            heading, FRect(_VERDICT_LEFT, top, 470, 24), Pen(16, theme.GOLD, "SemiBold", "left")
        )

    def _draw_row(self, canvas: Canvas, villager: str, row: FRect) -> None:
        view, dead = self._view, self._view.villagers[villager].dead
        draw_slip(canvas, row, theme.VELLUM)
        for x in range(_TRAIL_LEFT + _COLUMN_WIDTH, _VERDICT_LEFT, _COLUMN_WIDTH):
            canvas.line((x, row.y + 2), (x, row.bottom - 3), theme.FADED)
        plate = FRect(row.x, row.y, _TRAIL_LEFT - row.x - 4, row.h)
        draw_slip(canvas, plate, theme.VILLAGE[COLOUR_OF[villager]])
        draw_portrait(canvas, view.setup, villager, FRect(row.x + 3, row.y + 3, 48, 50), dead)
        name = say("{name:bare}", name=villager_name(view.setup, villager))
        pen, words = (
            Pen(18, theme.VELLUM, "Bold", "left"),
            FRect(row.x + 57, row.y + 3, plate.w - 59, 27),
        )
        canvas.text(canvas.elide(name, words.w, pen), words, pen)
        colour = COLOUR_OF[villager]
        village = f"{GLYPH[colour]} " + say("{colour}", colour=colour_name(colour))
        canvas.text(
            village, words.move_to(top=words.bottom - 2, h=22), Pen(14, theme.VELLUM, align="left")
        )
        verdict = FRect(_VERDICT_LEFT + 4, row.y, row.right - _VERDICT_LEFT - 12, row.h)
        if self._ruled_out(villager):
            said = _("Dead, and out of the game.") if dead else _("Cleared: not the witch.")
            canvas.text(said, verdict, Pen(17, theme.FADED, "Italic", "left"))
        elif view.seat != "hunter":
            self._draw_odds(canvas, villager, verdict)
        elif not self._can_type:
            note, box = self._notes.get(villager, VillagerNote()).note, self._note_box(row)
            canvas.text(canvas.elide(note, box.w, Pen(17)), box, Pen(17, align="left"))

    def _draw_odds(self, canvas: Canvas, villager: str, box: FRect) -> None:
        share = FRect(box.x, box.y + 4, 104, 28)
        canvas.text(f"{self._odds[villager]:.0%}", share, Pen(22, face="Bold", leading=1.0))
        draw_gauge(canvas, share.move_to(y=share.bottom + 2, h=13), self._odds[villager])
        words = FRect(share.right + 14, box.y + 2, box.w - share.w - 14, box.h - 4)
        lines = "\n".join(reason_lines(self._grounds[villager]))
        canvas.text(lines, words, Pen(16, theme.INK, align="left", leading=1.0))
