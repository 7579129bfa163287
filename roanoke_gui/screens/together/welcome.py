"""The page that two newcomers read together: the two goals, and who plays whom."""

from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.screens.routes import Routes
from roanoke_gui.session.guide.pupil import guided_match
from roanoke_gui.storage.listing import ListedSave
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred, split
from roanoke_gui.ui.widgets.question import Answer
from roanoke_gui.ui.widgets.text_field import TextField
from rules.base.language import N_, _
from rules.base.terms import SEATS, Seat
from rules.text.nouns import say, seat_name

_GOALS: Final[dict[Seat, str]] = {
    "witch": N_(
        "You are one of the nine, and only you know which. "
        "Win the village’s favor without being noticed, then hold your ritual."
    ),
    "hunter": N_(
        "Watch what she does, and clear the innocent one by one. "
        "Find her before the ritual, but beware: eliminate three innocents and you lose."
    ),
}


class WelcomeScene(Dialog):
    paper = True

    def __init__(self, ui: Ui, go: Routes, unfinished: ListedSave | None) -> None:
        super().__init__(ui, centred(920, 620))
        self._go, self._unfinished = go, unfinished
        self._names: dict[Seat, str] = dict.fromkeys(SEATS, "")
        self.focus = len(self.controls()) - 1

    def title(self) -> str:
        return _("Learn together")

    def _sides(self) -> dict[Seat, FRect]:
        row = FRect(self.box.x + 44, self.box.y + 150, self.box.w - 88, 320)
        return dict(zip(SEATS, split(row, len(SEATS), gap=48), strict=True))

    def controls(self) -> list[Control]:
        fields = [
            TextField(
                FRect(side.x + 40, side.bottom - 42, side.w - 80, 42),
                _("Name (optional)"),
                self._names[seat],
                partial(self._names.__setitem__, seat),
            )
            for seat, side in self._sides().items()
        ]
        entries: list[Answer] = [(_("Back"), self.cancel), (_("Deal the cards"), self._deal)]
        if (save := self._unfinished) and save.record and save.record.standing:
            label = _("Go on from turn {turn}").format(turn=save.record.standing.turn)
            entries.append((label, partial(self._go.resume, save.path)))
        boxes = self.footer(len(entries), width=240)
        return [
            *fields,
            *(
                Button(box, *entry, look="primary" if box is boxes[-1] else "plain")
                for box, entry in zip(boxes, entries, strict=True)
            ),
        ]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        inner = self.box.inflate(-88, 0)
        story = _(
            "A witch is hiding among the nine villagers of Roanoke, and a hunter has come for her. "
            "Decide who plays whom."
        )
        canvas.text(story, FRect(inner.x, inner.y + 76, inner.w, 64), Pen(23))
        for seat, side in self._sides().items():
            canvas.symbol(f"pawn-{seat}", (side.centerx, side.y + 50), 96)
            name = say("{who}", who=seat_name(seat))
            canvas.text(name, FRect(side.x, side.y + 104, side.w, 40), Pen(30, theme.GOLD, "Bold"))
            canvas.text(_(_GOALS[seat]), FRect(side.x, side.y + 146, side.w, 120), Pen(21))
        promise = _(
            "One real game of about 25 minutes. A guide leads two turns each, then steps back. "
            "You can leave at any time, and go on later."
        )
        canvas.text(promise, FRect(inner.x, inner.y + 484, inner.w, 60), Pen(19, face="Italic"))

    def _deal(self) -> None:
        self._go.play(guided_match({seat: name.strip() for seat, name in self._names.items()}))
