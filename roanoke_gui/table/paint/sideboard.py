"""The column beside the village: the enchantments, the suspect deck and the supply."""

from collections.abc import Iterator

from pygame import FRect

from roanoke_gui.table.layout import enchantments_heading
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint.boards import slot_part
from roanoke_gui.table.paint.village import supply_centre
from roanoke_gui.table.paint.wood import draw_board, draw_hollow
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_well
from roanoke_gui.ui.drawing.regions import Part, part
from rules.base.language import _
from rules.base.terms import EVIDENCE_SUPPLY, SUSPECTS_TO_WIN
from rules.core.moves import SLOTS
from rules.text.nouns import SYMBOLS, amount, say


def sideboard_parts(model: TableModel) -> Iterator[Part]:
    view, layout = model.view, model.layout
    yield part(draw_board, layout[Place("panel", "enchantments")], "enchantments")
    yield part(_paint_heading, enchantments_heading(layout))
    for slot in SLOTS["enchantment"]:
        yield slot_part(model, slot, f"+{slot.place} {SYMBOLS['influence']}")
    left = SUSPECTS_TO_WIN - view.suspects_drawn
    yield part(_paint_suspects, layout[Place("panel", "suspects")], left).reaching(1, 1)
    counts = {
        "clue": view.supply["clues"],
        "evidence": EVIDENCE_SUPPLY - view.evidence,
        "secret": view.supply["secrets"],
        "favor": view.supply["favors"],
    }
    yield part(_paint_supply, layout[Place("panel", "supply")], counts).reaching(1, 1)


def _paint_heading(canvas: Canvas, box: FRect) -> None:
    canvas.text(_("Enchantments"), box, Pen(16, theme.LILAC, "SemiBold", leading=1.0))


def _paint_suspects(canvas: Canvas, box: FRect, left: int) -> None:
    """The deck grows thinner as the hunter draws."""
    draw_board(canvas, box, "plain")
    card = FRect(box.x + 5, box.y + 4, 26, box.h - 8)
    draw_hollow(canvas, card, radius=3)
    for number in reversed(range(1, left)):
        canvas.rect(card.move(number * 2, 0), theme.OLD_PAPER, theme.INK, radius=3)
    if left:
        canvas.picture("backs/suspect", card, radius=3)
    words = FRect(box.x + 48, box.y + 4, box.w - 51, 18)
    canvas.text(_("Suspects"), words, Pen(15, face="SemiBold", leading=1.0))
    count = say("{cards}", cards=amount("cards", left))
    canvas.text(count, words.move(0, 17), Pen(15, theme.OLD_PAPER, leading=1.0))


def _paint_supply(canvas: Canvas, box: FRect, counts: dict[str, int]) -> None:
    draw_well(canvas, box)
    for symbol, count in counts.items():
        x, y = supply_centre(box, symbol)
        canvas.symbol(symbol, (x, y), 17)
        canvas.text(str(count), FRect(x + 13, y - 9, 28, 18), Pen(16, align="left", leading=1.0))
