"""The words in the prompt bar while somebody else's moves are shown."""

from typing import Final

from pygame import FRect

from roanoke_gui.table.animation.beats import Beat
from roanoke_gui.table.layout import Layout
from roanoke_gui.table.paint.prompt import prompt_box
from roanoke_gui.ui import device
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from rules.base.language import _
from rules.base.terms import seat_of_turn
from rules.text.log import log_lines
from rules.text.nouns import say, seat_name

_NOTE_WIDTH: Final = 180


def how_to_skip() -> str:
    if device.in_use() == "pad":
        return _("press {button} to skip").format(button=device.button_for("confirm"))
    return _("tap to skip") if device.in_use() == "touch" else _("click or press a key to skip")


def _wordings(beat: Beat, now: float) -> list[str]:
    """Longest first. The action at hand stays, beside its results, for long enough to be read."""
    told = beat.told or ()
    if now < beat.shown_at:
        told = told[: -beat.news]
    lines = log_lines(beat.during.setup, told)
    if not lines:
        turn = beat.during.turn
        return [say(_("Turn {turn}: {who}"), turn=turn, who=seat_name(seat_of_turn(turn)))]
    action = next(line for line in reversed(lines) if line.leads)
    news = len(log_lines(beat.during.setup, told[-beat.news :]))
    results = [line.text for line in lines[len(lines) - news :] if line is not action]
    return [" ".join([action.text, *results]), " ".join(results) or action.text, action.text]


def draw_caption(canvas: Canvas, layout: Layout, beat: Beat, now: float, replaying: bool) -> None:
    box = prompt_box(layout)
    if replaying:
        box.w -= _NOTE_WIDTH + 8
        note = FRect(box.right + 8, box.y + 2, _NOTE_WIDTH, box.h - 4)
        canvas.rect(note, theme.VIOLET, theme.VIOLET_EDGE)
        upper = FRect(note.x + 2, note.y + 2, note.w - 4, 17)
        canvas.text(_("Replay"), upper, Pen(16, theme.LILAC, "Bold", leading=1.0))
        pen = Pen(14, theme.LILAC, "Italic", leading=1.0)
        canvas.text(how_to_skip(), upper.move(0, 17), pen)
    pen, wordings = Pen(18, theme.PAPER, "SemiBold", "left", leading=1.02), _wordings(beat, now)
    fitting = (wording for wording in wordings if canvas.fits(wording, box, pen))
    canvas.text(next(fitting, "") or canvas.elide(wordings[-1], box.w, pen), box, pen)
