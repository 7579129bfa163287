"""Showing messages of any length, such as a file's faults, in a box of a fixed size."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pygame import FRect

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from rules.base.language import ngettext


def broken_up(canvas: Canvas, text: str, width: float, pen: Pen) -> list[str]:
    """Its lines, with words that are too long for one, such as paths, cut into several."""
    return [
        part for line in canvas.wrap(text, width, pen) for part in _cut(canvas, line, width, pen)
    ]


def _cut(canvas: Canvas, line: str, width: float, pen: Pen) -> Iterator[str]:
    while len(line) > 1 and canvas.text_width(line, pen) > width:
        fitting = 1
        while canvas.text_width(line[: fitting + 1], pen) <= width:
            fitting += 1
        yield line[:fitting]
        line = line[fitting:]
    yield line


def and_more(count: int) -> str:
    return ngettext("…and {n} more.", "…and {n} more.", count).format(n=count)


def draw_excerpt(canvas: Canvas, messages: Sequence[str], box: FRect, pen: Pen) -> None:
    """As many as fit at the smallest size, and a count of the rest."""
    small = replace(pen, size=pen.size * theme.SMALLEST_TEXT / canvas.text_size(pen))
    room = int(box.h / (theme.SMALLEST_TEXT * pen.leading) - 0.4)
    wrapped = [broken_up(canvas, it, box.w - 4, small) for it in messages[: room + 1]]
    shown = len(wrapped)
    while shown > 1 and sum(map(len, wrapped[:shown])) + (shown < len(messages)) > room:
        shown -= 1
    rest = [and_more(len(messages) - shown)] if shown < len(messages) else []
    text = "\n".join([*messages[:shown], *rest])
    if not canvas.fits(text, box, pen):
        lines = [line for message in wrapped[:shown] for line in message]
        text, pen = "\n".join([*lines[: room - len(rest)], *rest]), small
    canvas.text(text, box, pen)
