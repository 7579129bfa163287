"""The tray at the foot of a villager's card: a row of each token, as long as there are many."""

from typing import Final

from pygame import FRect

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.pieces import TOKEN_SYMBOL
from roanoke_gui.ui.drawing.shorthand import signed
from rules.base.terms import Token
from rules.core.view import VillagerView

TOKEN_SIDE: Final = 22
_ROWS: Final[tuple[Token, ...]] = ("favors", "clues", "secrets")
_ROW_HEIGHT: Final = 19
_COUNTED_AT_A_GLANCE: Final = 3
_PITCH: Final = 17
_HEAP: Final = 32  # the room for all the tokens after those


def token_row(card: FRect, token: Token) -> FRect:
    top = card.bottom - 61 + _ROWS.index(token) * _ROW_HEIGHT
    return FRect(card.x + 4, top, card.w - 8, _ROW_HEIGHT)


def token_centre(card: FRect, token: Token, number: int = 0) -> Point:
    """Where a villager's token lies, counting from 0. Later ones lie ever closer."""
    row, heaped = token_row(card, token), max(0, number + 1 - _COUNTED_AT_A_GLANCE)
    along = (number - heaped) * _PITCH + _HEAP * heaped / (heaped + 1.6)
    return row.x + 11 + along, row.centery


def change_box(card: FRect, token: Token) -> FRect:
    return token_row(card, token).move_to(w=22, right=card.right + 4)


def draw_tray(canvas: Canvas, card: FRect, here: VillagerView, favors_for_ritual: int) -> None:
    tray = token_row(card, _ROWS[0]).union(token_row(card, _ROWS[-1]))
    canvas.rect(tray, theme.OLD_PAPER, radius=4)
    if here.favors:  # the gaps show how many the ritual still lacks
        for number in reversed(range(here.favors, favors_for_ritual)):
            canvas.disc(token_centre(card, "favors", number), 7.5, theme.OLD_PAPER, theme.SEPIA)
    for token in reversed(_ROWS):
        count = here.tokens(token)
        for number in range(count):
            canvas.symbol(TOKEN_SYMBOL[token], token_centre(card, token, number), TOKEN_SIDE)
        if count > _COUNTED_AT_A_GLANCE:
            x, y = token_centre(card, token, count - 1)
            pen = Pen(17, theme.INK, "Bold", "left", leading=1.0, grows=False)
            canvas.text(str(count), FRect(x + 11, y - 9, 17, 18), pen)


def draw_change(canvas: Canvas, box: FRect, change: int) -> None:
    canvas.rect(box, theme.NIGHT, theme.GOLD, 1.3, 5)
    words = box.inflate(8, 0)  # two digits overhang
    canvas.text(signed(change), words, Pen(15, theme.WHITE, "Bold", leading=1.0, grows=False))
