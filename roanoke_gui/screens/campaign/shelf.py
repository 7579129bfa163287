"""The campaigns to choose from."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from roanoke_gui.screens.campaign.journey import Journey, told
from roanoke_gui.screens.routes import Routes
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.story_pictures import picture_or
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred, split
from roanoke_gui.ui.widgets.tiles import Tile
from rules.base.language import _
from rules.text.nouns import say, seat_name


class CampaignsScene(Dialog):
    """Two at a time."""

    paper = True

    def __init__(self, ui: Ui, go: Routes, journeys: Sequence[Journey]) -> None:
        super().__init__(ui, centred(1040, 630))
        self._go, self._journeys, self._first = go, journeys, 0

    def title(self) -> str:
        return _("Campaigns")

    def _shown(self) -> list[tuple[FRect, Journey]]:
        row = FRect(self.box.x + 34, self.box.y + 76, self.box.w - 68, 390)
        return list(zip(split(row, 2, 24), self._journeys[self._first :], strict=False))

    def controls(self) -> list[Control]:
        controls: list[Control] = [
            Tile(
                box,
                told(journey.campaign.name),
                partial(self._go.campaign, journey.id),
                note=_standing(journey),
                picture=picture_or(f"campaigns/{journey.id}", "scenarios/default"),
            )
            for box, journey in self._shown()
        ]
        if len(self._journeys) <= 2:
            return [*controls, Button(self.footer(1)[0], _("Back"), self.cancel)]
        back, more = self.footer(2, width=230)
        turn = Button(more, _("Other campaigns"), self._turn_the_page)
        return [*controls, Button(back, _("Back"), self.cancel), turn]

    def _turn_the_page(self) -> None:
        self._first = self._first + 2 if self._first + 2 < len(self._journeys) else 0
        self.focus = len(self.controls()) - 1

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        for box, journey in self._shown():
            words = FRect(box.x, box.bottom + 8, box.w, 84)
            canvas.text(told(journey.campaign.summary), words, Pen(21, theme.SEPIA, "Italic"))


def _standing(journey: Journey) -> str:
    chapters = journey.chapters
    side = say(_("You are {who}."), who=seat_name(journey.campaign.side))
    counts = _("Chapters won: {won} of {chapters}. Challenges met: {feats}.").format(
        won=sum(map(journey.is_won, chapters)),
        chapters=len(chapters),
        feats=sum(map(journey.has_feat, chapters)),
    )
    return f"{side}\n{counts}"
