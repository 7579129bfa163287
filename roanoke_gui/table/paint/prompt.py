"""The bar across the table: whose decision it is, what is wanted, and the buttons."""

from dataclasses import replace
from typing import Final, Literal

from pygame import FRect

from roanoke_gui.session.automatic import can_pay_all_allies
from roanoke_gui.session.names import short_name
from roanoke_gui.table.layout import Layout
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.widgets.controls import Look, draw_button
from rules import View
from rules.base.language import _
from rules.core.moves import parse
from rules.text.previews import label

Tone = Literal["prompt", "preview", "refusal"]
REFUSAL_INDENT: Final = 22
PROMPT: Final = Pen(18, face="SemiBold", align="left", leading=1.02)
_COLOURS = {"prompt": theme.PAPER, "preview": theme.GOLD, "refusal": theme.ALARM}


def paint_turn_bar(canvas: Canvas, model: TableModel) -> None:
    """The bare bar, with whose turn it is."""
    view, layout = model.view, model.layout
    bar = layout[Place("panel", "prompt")]
    canvas.rect(bar, theme.NIGHT, theme.SLATE, radius=8)
    if seat := view.to_move or view.winner:
        canvas.symbol(f"pawn-{seat}", (bar.x + 21, bar.centery), 30)
        pen = Pen(17, face="Bold", align="left", leading=1.0)
        name = canvas.elide(short_name(model.names, seat), 88, pen)
        canvas.text(name, FRect(bar.x + 41, bar.y + 4, 88, 20), pen)
    turn = _("Turn {turn}").format(turn=view.turn)
    canvas.text(turn, FRect(bar.x + 41, bar.y + 24, 92, 18), Pen(14, theme.FADED, align="left"))


def paint_prompt_bar(canvas: Canvas, model: TableModel) -> None:
    view, layout = model.view, model.layout
    paint_turn_bar(canvas, model)
    for place, box in layout.all("answer").items():
        move = parse(place.name)
        assert move
        look: Look = "plain" if move.verb in ("skip", "dismiss") else "primary"
        draw_button(canvas, box, label(move), look if place in model.glowing else "disabled")
    for name, words in (("undo", _("Undo")), ("redo", _("Redo"))):
        look = "plain" if name in model.enabled else "disabled"
        draw_button(canvas, layout[Place("button", name)], words, look)
    if box_for_all := layout.boxes.get(Place("button", "all-upkeep")):
        draw_button(canvas, box_for_all, all_upkeep_label(view), "primary")


def all_upkeep_label(view: View) -> str:
    if view.decision and view.decision.kind == "pay-ally":
        return _("Pay all")
    pays = view.seat == "hunter" and can_pay_all_allies(view)
    return _("Use and pay all") if pays else _("Use all")


def prompt_box(layout: Layout) -> FRect:
    bar = layout[Place("panel", "prompt")]
    buttons = (box.x for box in layout.boxes.values() if bar.contains(box) and box != bar)
    return FRect(bar.x + 138, bar.y + 2, min(buttons) - bar.x - 146, bar.h - 4)


def draw_prompt(canvas: Canvas, layout: Layout, text: str, tone: Tone) -> None:
    box = prompt_box(layout)
    if tone == "refusal":  # its colour alone would not tell it from a preview
        canvas.symbol("cross", (box.x + 8, box.centery), 16, theme.ALARM)
        box = FRect(box.x + REFUSAL_INDENT, box.y, box.w - REFUSAL_INDENT, box.h)
    canvas.text(text, box, replace(PROMPT, colour=_COLOURS[tone]))
