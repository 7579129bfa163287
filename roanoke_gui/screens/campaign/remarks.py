"""What a character says, on a slip beside their portrait."""

from typing import Final

from pygame import FRect

from roanoke_gui.screens.campaign.journey import told
from roanoke_gui.screens.tutorial.tips import Tips
from roanoke_gui.session.characters import cue_for
from roanoke_gui.storage import content
from roanoke_gui.storage.progress import Progress
from roanoke_gui.table.display import TableDisplay
from roanoke_gui.table.model import TableModel
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.materials import draw_print, draw_slip
from roanoke_gui.ui.drawing.story_pictures import portrait
from roanoke_gui.ui.scene import Ui
from rules import View
from rules.text.log_summary import has_acted

_OVER_THEIR_BOARD: Final = FRect(500, 3, 560, 72)
_SECONDS: Final = 6


def remark_of(character_id: str, view: View) -> str:
    """Empty if they have nothing to say, or have gone with their pack."""
    character = content.library().characters.get(character_id)
    cue = character and cue_for(character, view)
    return told(character.remarks.get(cue, "")) if character and cue else ""


def draw_remark(canvas: Canvas, character_id: str, words: str, box: FRect) -> None:
    draw_slip(canvas, box)
    face = FRect(box.x + 7, box.y + 7, (box.h - 14) / 1.1, box.h - 14)
    draw_print(canvas, portrait(character_id), face)
    room = FRect(face.right + 12, box.y + 4, box.right - face.right - 22, box.h - 8)
    canvas.text(words, room, Pen(22, theme.INK, "Italic", "left", leading=1.0))


class Remarks(Tips):
    """For a few seconds as the player's turn begins. It takes no click, and yields to a tip."""

    def __init__(self, ui: Ui, progress: Progress, character_id: str, table: TableDisplay) -> None:
        super().__init__(ui, progress, table)
        self._character_id, self._table = character_id, table
        self._since: dict[int, float] = {}  # when each turn's remark was first shown
        self._showing = False

    def words(self) -> str:
        view = self._controller.view
        if not view.decision or has_acted(view.this_turn) or self._table.moving:
            return ""
        note = self.note()
        if note and note.box.colliderect(_OVER_THEIR_BOARD):
            return ""
        fresh = self._ui.now() - self._since.setdefault(view.turn, self._ui.now()) < _SECONDS
        return remark_of(self._character_id, view) if fresh else ""

    def update(self) -> None:
        if self._showing != (showing := bool(self.words())):
            self._showing = showing
            self._ui.redraw()

    def draw(self, canvas: Canvas, model: TableModel, mouse: Point) -> None:
        super().draw(canvas, model, mouse)
        if words := self.words():
            draw_remark(canvas, self._character_id, words, _OVER_THEIR_BOARD)
