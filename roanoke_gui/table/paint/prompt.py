"""The bar across the table: whose decision it is, what is wanted, and the buttons."""

from collections.abc import Iterator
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
from roanoke_gui.ui.drawing.materials import draw_well
from roanoke_gui.ui.drawing.regions import Part, part
from roanoke_gui.ui.widgets.controls import ButtonLook, draw_button
from rules import View
from rules.base.language import _
from rules.base.terms import Seat
from rules.core.moves import parse
from rules.text.nouns import say, seat_name
from rules.text.previews import label

Tone = Literal["prompt", "preview", "refusal"]
REFUSAL_INDENT: Final = 22
PROMPT: Final = Pen(18, face="SemiBold", align="left", leading=1.02)
_COLOURS = {"prompt": theme.PAPER, "preview": theme.GOLD, "refusal": theme.ALARM}


def turn_bar_parts(model: TableModel) -> Iterator[Part]:
    """The bare bar, with whose turn it is."""
    view, bar = model.view, model.layout[Place("panel", "prompt")]
    yield part(draw_well, bar).reaching(1, 1)
    seat = view.to_move or view.winner
    name = short_name(model.names, seat) if seat else ""
    yield part(_paint_mover, bar.move_to(w=134), seat, name, _turn_words(view)).reaching(0, 0)


def _turn_words(view: View) -> str:
    twists = view.setup.scenario.twists
    if twists and twists.time_limit:
        return _("Turn {turn} of {last}").format(turn=view.turn, last=twists.time_limit.last_turn)
    return _("Turn {turn}").format(turn=view.turn)


def _paint_mover(canvas: Canvas, box: FRect, seat: Seat | None, name: str, words: str) -> None:
    if seat:
        canvas.symbol(f"pawn-{seat}", (box.x + 21, box.centery), 30)
        pen = Pen(17, face="Bold", align="left", leading=1.0)
        if canvas.elide(name, 88, pen) != name:  # the side's name says more than half of this one
            name = say("{who}", who=seat_name(seat))
        canvas.text(name, FRect(box.x + 41, box.y + 4, 88, 20), pen)
    canvas.text(words, FRect(box.x + 41, box.y + 24, 92, 18), Pen(14, theme.FADED, align="left"))


def button_part(box: FRect, words: str, look: ButtonLook, enabled: bool = True) -> Part:
    return part(draw_button, box, words, look if enabled else "disabled")


def button_parts(model: TableModel) -> Iterator[Part]:
    layout = model.layout
    for place, box in layout.all("answer").items():
        move = parse(place.name)
        assert move
        look: ButtonLook = "plain" if move.verb in ("skip", "dismiss", "done") else "primary"
        yield button_part(box, label(move), look, place in model.glowing)
    for name, words in (("undo", _("Undo")), ("redo", _("Redo"))):
        yield button_part(layout[Place("button", name)], words, "plain", name in model.enabled)
    if box_for_all := layout.boxes.get(Place("button", "all-upkeep")):
        yield button_part(box_for_all, all_upkeep_label(model.view), "primary", bool(model.glowing))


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
