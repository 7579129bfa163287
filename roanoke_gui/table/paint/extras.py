"""What cards add to the table: effects that last a round, and pawns that have no hollow."""

from collections.abc import Iterator
from typing import Final

from pygame import FRect

from roanoke_gui.table.model import TableModel
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.cards import draw_badge
from roanoke_gui.ui.drawing.regions import Part, part
from roanoke_gui.ui.drawing.shorthand import lasting_words
from rules.base.terms import PAWNS, Colour, Seat
from rules.content.setup import Setup
from rules.core.in_force import Lasting
from rules.text.nouns import card_title, say, villager_name

# Each seat's slip lies at the foot of the village, at the left edge of one colour.
_BESIDE: Final[dict[Seat, Colour]] = {"witch": "green", "hunter": "red"}
_SLIP: Final = (224, 19)
_PEN: Final = Pen(14, theme.PAPER, "Bold", leading=1.0, grows=False)


def lasting_slips(model: TableModel) -> Iterator[tuple[Seat, FRect]]:
    for seat, colour in _BESIDE.items():
        if any(it.owner == seat for it in model.view.lasting):
            village = model.layout[Place("village", colour)]
            yield seat, FRect((0, 0), _SLIP).move_to(midbottom=(village.left - 3, village.bottom))


def lasting_parts(model: TableModel) -> Iterator[Part]:
    for seat, box in lasting_slips(model):
        lasting = [it for it in model.view.lasting if it.owner == seat]
        names = ", ".join(dict.fromkeys(_source(model.view.setup, it) for it in lasting))
        words = "  ".join(" ".join(lasting_words(it.effect, seat)) for it in lasting)
        yield part(_paint_slip, box, seat, names, words)


def _source(setup: Setup, lasting: Lasting) -> str:
    if lasting.card:
        return card_title(setup.cards[lasting.card])
    assert lasting.villager
    return say("{villager}", villager=villager_name(setup, lasting.villager))


def _paint_slip(canvas: Canvas, box: FRect, seat: Seat, names: str, words: str) -> None:
    canvas.rect(box, theme.SEAT[seat], theme.GOLD, radius=7)
    inner, both = box.inflate(-8, 0), f"{names} · {words}"
    text = both if canvas.fits(both, inner, _PEN) else canvas.elide(words, inner.w, _PEN)
    canvas.text(text, inner, _PEN)


def spare_pawn_parts(model: TableModel) -> Iterator[Part]:
    seat = model.view.to_move
    if seat in model.layout.trays and (spare := model.view.pawns - PAWNS[seat]) > 0:
        last = model.layout.trays[seat][Place("pawn", str(PAWNS[seat]))]
        yield part(_paint_spare, FRect(last.right - 22, last.top - 8, 28, 19), spare)


def _paint_spare(canvas: Canvas, box: FRect, spare: int) -> None:
    draw_badge(canvas, f"+{spare}", theme.GOLD, box.x, box.bottom, theme.INK)
