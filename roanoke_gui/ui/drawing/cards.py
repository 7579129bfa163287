"""A card's face: whole, large, or as a tile with only its picture and name."""

from dataclasses import replace
from typing import Final

from pygame import FRect

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, square
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.remembered import remembered
from roanoke_gui.ui.drawing.shorthand import fitting_shorthand
from roanoke_gui.ui.drawing.theme import Colour
from rules.base.terms import CardType
from rules.content.cards import Card
from rules.text.badges import BadgeKind, corner_badge
from rules.text.cards import card_text, flavour, type_help
from rules.text.nouns import AmountStyle, card_title, type_name

LARGE_CARD: Final = (236, 322)
HELD_CARD: Final = (118, 172)

_NAME: Final = Pen(15, theme.INK, "Bold", leading=1.0)
_RULES: Final = Pen(14, theme.INK, leading=1.03)
_ROOMY_RULES: Final = replace(_RULES, size=15)
_NAME_IN_PLAY: Final = replace(_NAME, size=14, grows=False)
_BADGE: Final = Pen(15, theme.PAPER, "Bold", leading=1.0)
_BADGE_COLOURS: Final[dict[BadgeKind, Colour]] = {
    "upkeep": theme.UPKEEP_RED,
    "lift": theme.LIFT_BLUE,
    "charge": theme.VIOLET,
    "charged": theme.GOLD,
    "witch": theme.SEAT["witch"],
    "hunter": theme.SEAT["hunter"],
}
FLAVOUR: Final = Pen(14, (128, 52, 36), "Italic", leading=1.0, grows=False)
_FOOT_HEIGHT: Final = 19
_LEAST_PICTURE: Final = 32
_LEAST_LARGE_PICTURE: Final = 50


def large_card_size(canvas: Canvas) -> tuple[int, int]:
    """On the table, which has room for a wider one when the text is large."""
    return (344, LARGE_CARD[1]) if canvas.large_text else LARGE_CARD


@remembered
def printed_text(card: Card, style: AmountStyle) -> tuple[str, ...]:
    """The card's paragraphs, with the book before its upkeep effect."""
    paragraphs = card_text(card, style)
    if card.upkeep:
        at = 1 if card.effect else 0
        paragraphs[at] = f"{GLYPH['upkeep']} {paragraphs[at]}"
    return tuple(paragraphs)


def draw_card(
    canvas: Canvas, card_id: str, card: Card, box: FRect, price: int | None = None
) -> None:
    """The whole card. Where its text needs room, the picture gives way, and then the words."""
    if box.h < 120:
        draw_tile(canvas, card_id, card, box, card.cost if price is None else price)
        return
    _blank(canvas, box)
    inner = box.inflate(-8, -8)
    name = card_title(card)
    name_height = 20 if canvas.fits(name, FRect(0, 0, inner.w, 20), _NAME) else 32
    room = inner.h - name_height - _FOOT_HEIGHT + 3
    text, picture_height = _text_and_picture(canvas, card, inner.w, room)
    picture = FRect(inner.x, inner.y, inner.w, picture_height)
    _picture(canvas, card_id, card, picture)
    canvas.text(name, FRect(inner.x, picture.bottom + 1, inner.w, name_height), _NAME)
    words = FRect(inner.x, picture.bottom + name_height, inner.w, room - picture_height)
    canvas.text(text, words, _RULES if canvas.large_text else _ROOMY_RULES)
    _foot(canvas, card, FRect(box.x, box.bottom - _FOOT_HEIGHT, box.w, _FOOT_HEIGHT), 14)
    _badges(canvas, card, picture)
    _price(canvas, card, box, card.cost if price is None else price, 13)


def draw_large_card(
    canvas: Canvas, card_id: str, card: Card, box: FRect, price: int | None = None
) -> None:
    """All of the card's text, how its type works, and its flavour if there is room."""
    _blank(canvas, box, radius=10)
    inner = box.inflate(-16, -16)
    text, how = "\n".join(printed_text(card, "both")), type_help(card)
    rules_pen, help_pen = Pen(17, theme.INK), Pen(14, (84, 68, 54), "Italic", leading=1.05)
    help_height = min(canvas.text_height(how, inner.w, help_pen), 56)
    room = inner.h - 30 - help_height - 20
    motto = flavour(card)
    motto_height = canvas.text_height(motto, inner.w, FLAVOUR) + 2 if motto else 0
    if not canvas.fits(
        text, FRect(0, 0, inner.w, room - motto_height - _LEAST_LARGE_PICTURE), rules_pen
    ):
        motto, motto_height = "", 0
    room -= motto_height
    needed = canvas.text_height(text, inner.w, rules_pen) + 6
    height = max(_LEAST_LARGE_PICTURE, min(inner.w * 0.6, room - needed))
    picture = FRect(inner.x, inner.y, inner.w, height)
    _picture(canvas, card_id, card, picture)
    title = FRect(inner.x, picture.bottom + 2, inner.w, 27)
    canvas.text(card_title(card), title, Pen(22, theme.INK, "Bold", leading=1.0))
    canvas.text(motto, FRect(inner.x, title.bottom, inner.w, motto_height), FLAVOUR)
    rule = title.bottom + motto_height
    canvas.line((inner.x + 14, rule), (inner.right - 14, rule), theme.FADED)
    words = FRect(inner.x, rule + 1, inner.w, room - picture.h)
    canvas.text(text, words, rules_pen)
    canvas.text(how, FRect(inner.x, words.bottom, inner.w, help_height), help_pen)
    _foot(canvas, card, FRect(box.x, box.bottom - 25, box.w, 25), 17, radius=10)
    _badges(canvas, card, picture)
    _price(canvas, card, box, card.cost if price is None else price, 19)


def draw_tile(
    canvas: Canvas,
    card_id: str,
    card: Card,
    box: FRect,
    price: int | None = None,
) -> None:
    _blank(canvas, box, radius=5)
    inner, name = box.inflate(-4, -4), card_title(card)
    height = 17 if canvas.fits(name, FRect(0, 0, inner.w, 17), _NAME) else 29
    picture = FRect(inner.x, inner.y, inner.w, inner.h - height)
    _picture(canvas, card_id, card, picture)
    canvas.text(name, FRect(inner.x, picture.bottom + 1, inner.w, height), _NAME)
    _badges(canvas, card, picture)
    if price is not None:
        _price(canvas, card, box, price, 11)


def draw_in_play(canvas: Canvas, card_id: str, card: Card, box: FRect, secrets: int) -> None:
    """A tile that says what the card does. `secrets` is how many lie on a brew."""
    _blank(canvas, box, radius=5)
    inner = box.inflate(-4, -4)
    picture = inner.move_to(h=inner.h - 31)
    _picture(canvas, card_id, card, picture)
    _badges(canvas, card, picture, secrets)
    line, pen = FRect(inner.x, picture.bottom, inner.w, 15), _NAME_IN_PLAY
    canvas.text(canvas.elide(card_title(card), line.w, pen), line, pen)
    line = line.move(0, 16)
    canvas.rect(line.inflate(0, 2), theme.OLD_PAPER, radius=3)
    canvas.text(fitting_shorthand(canvas, card, line, _NAME), line, _NAME)


def draw_badge(
    canvas: Canvas, text: str, colour: Colour, left: float, bottom: float, ink: Colour = theme.PAPER
) -> FRect:
    width = canvas.text_width(text, _BADGE) + 9
    box = FRect(left, bottom - 19, width, 19)
    canvas.rect(box, colour, theme.INK, radius=7)
    canvas.text(text, box, Pen(_BADGE.size, ink, _BADGE.face, leading=1.0))
    return box


def _blank(canvas: Canvas, box: FRect, radius: float = 7) -> None:
    foot = box.move_to(h=2 * radius + 4, bottom=box.bottom + 2)  # all that shows of the shadow
    canvas.rect(foot, theme.SHADOW, radius=radius)
    canvas.rect(box, theme.PAPER, theme.INK, radius=radius)


def _picture(canvas: Canvas, card_id: str, card: Card, box: FRect) -> None:
    if not canvas.picture(f"cards/{card_id}", box, radius=4):
        canvas.rect(box, theme.SEAT[card.side], radius=4)
        canvas.disc(box.center, min(box.size) * 0.44, theme.PAPER, theme.INK)
        canvas.symbol(card.type, box.center, min(box.size) * 0.56)
    canvas.rect(box, None, theme.INK, radius=4)


def _text_and_picture(canvas: Canvas, card: Card, width: float, room: float) -> tuple[str, float]:
    """The best wording and picture height that fit together. The large card always has it all."""
    whole = width * 0.6
    first, *rest = printed_text(card, "symbols")
    terse = "\n".join([first, *rest])
    if canvas.large_text:
        for height in (whole, whole * 0.75):
            if canvas.fits_unshrunk(terse, FRect(0, 0, width, room - height), _RULES):
                return terse, height
        if canvas.fits(terse, FRect(0, 0, width, room - _LEAST_PICTURE), _RULES):
            return terse, _LEAST_PICTURE
    for text, height in (
        ("\n".join(printed_text(card, "both")), whole),
        (terse, whole),
        (terse, whole * 0.75),
        (terse, _LEAST_PICTURE),
        (f"{first} …", whole * 0.75),
    ):
        if canvas.fits(text, FRect(0, 0, width, room - height), _RULES):
            return text, height
    return "…", whole


def type_label(kind: CardType) -> str:
    return f"{GLYPH[kind]} {type_name(kind)}"


def _foot(canvas: Canvas, card: Card, box: FRect, size: float, radius: float = 7) -> None:
    with canvas.clipped(box):
        taller = FRect(box.x, box.y - radius, box.w, box.h + radius)
        canvas.rect(taller, theme.SEAT[card.side], theme.INK, radius=radius)
    canvas.text(type_label(card.type), box, Pen(size, theme.PAPER, "Italic", leading=1.0))


def _badges(canvas: Canvas, card: Card, picture: FRect, secrets: int | None = None) -> None:
    if badge := corner_badge(card, GLYPH, secrets):
        ink = theme.INK if badge.kind == "charged" else theme.PAPER
        fill = _BADGE_COLOURS[badge.kind]
        draw_badge(canvas, badge.text, fill, picture.x + 2, picture.bottom - 2, ink)


def _price(canvas: Canvas, card: Card, box: FRect, price: int, radius: float) -> None:
    """A price that is not the printed one is on gold, with a point that shows which way it went."""
    x, y = centre = box.right - radius - 1, box.top + radius + 1
    changed = price != card.cost
    canvas.disc(centre, radius, theme.GOLD if changed else theme.SEAT[card.side], theme.INK)
    pen = Pen(radius * 1.55, theme.INK if changed else theme.PAPER, "Bold", leading=1.0)
    canvas.text(str(price), square(centre, 2 * radius - 1), pen)
    if changed:
        x, tip = x - radius - 6, (6 if price < card.cost else -6)
        arrow = [(x - 6, y - tip * 0.7), (x + 6, y - tip * 0.7), (x, y + tip)]
        canvas.polygon(arrow, theme.GOLD, theme.INK)
