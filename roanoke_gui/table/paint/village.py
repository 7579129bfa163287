"""The middle of the table: enchantments, supply and villagers."""

from collections import Counter
from dataclasses import replace
from typing import Final

from pygame import FRect

from roanoke_gui.session.notes import Mark, mark_name
from roanoke_gui.table.layout import enchantments_heading
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint.boards import paint_slot
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.cards import draw_badge
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.pieces import TOKEN_SYMBOL, draw_pawn, draw_portrait
from rules import View
from rules.base.language import _
from rules.base.terms import (
    COLOUR_OF,
    COLOURS,
    EVIDENCE_SUPPLY,
    TOKENS,
    VILLAGERS_OF,
    Colour,
    Token,
)
from rules.content.setup import Setup
from rules.core.moves import SLOTS
from rules.core.queries import token_changes
from rules.core.view import VillagerView
from rules.text.cards import effects_text
from rules.text.nouns import SYMBOLS, card_title, colour_name, say, villager_name

TOKEN_SIDE: Final = 23
_MOST_SHOWN: Final[dict[Token, int]] = {"clues": 4, "secrets": 4, "favors": 3}


def token_centre(card: FRect, token: Token, number: int = 0) -> Point:
    """Where a villager's token lies, counting from 0."""
    number = number if number < _MOST_SHOWN[token] else 0
    if token == "favors":
        return card.right - 20, card.bottom - 48 + number * 14.5
    return card.x + 19 + number * 15, card.bottom - (47 if token == "clues" else 20)


def pawn_centre(card: FRect) -> Point:
    return card.x + 27, card.y + 84


def supply_centre(panel: FRect, symbol: str) -> Point:
    number = ("clue", "evidence", "secret", "favor").index(symbol)
    return panel.x + 22 + number % 2 * 58, panel.y + 29 + number // 2 * 21


def paint_village(canvas: Canvas, model: TableModel) -> None:
    view, layout = model.view, model.layout
    panel = layout[Place("panel", "enchantments")]
    canvas.rect(panel, theme.VIOLET, theme.VIOLET_EDGE, radius=8)
    canvas.text(_("Enchantments"), enchantments_heading(layout), Pen(16, theme.LILAC, "SemiBold"))
    for slot in SLOTS["enchantment"]:
        paint_slot(canvas, model, slot, f"+{slot.place} {SYMBOLS['influence']}")
    _paint_supply(canvas, view, layout[Place("panel", "supply")])
    for colour in COLOURS:
        _paint_ground(canvas, view, colour, layout[Place("village", colour)])
    changes = last_turns_changes(view)
    for place, box in layout.all("villager").items():
        _paint_villager(canvas, model, place.name, box)
        _paint_changes(canvas, box, [(token, changes[place.name, token]) for token in TOKENS])
    for place, box in layout.all("investigation").items():
        _paint_investigation(canvas, view, place.name, box)


def _paint_supply(canvas: Canvas, view: View, box: FRect) -> None:
    canvas.rect(box, theme.NIGHT, theme.SLATE, radius=8)
    canvas.text(_("Supply"), FRect(box.x, box.y + 2, box.w, 17), Pen(14, theme.FADED, "Italic"))
    counts = {
        "clue": view.supply["clues"],
        "evidence": EVIDENCE_SUPPLY - view.evidence,
        "secret": view.supply["secrets"],
        "favor": view.supply["favors"],
    }
    for symbol, count in counts.items():
        x, y = supply_centre(box, symbol)
        canvas.symbol(symbol, (x, y), 19)
        canvas.text(str(count), FRect(x + 14, y - 10, 28, 20), Pen(16, align="left"))


def _paint_ground(canvas: Canvas, view: View, colour: Colour, box: FRect) -> None:
    canvas.picture(f"places/{colour}", box, radius=8)
    canvas.rect(box, None, theme.VILLAGE_EDGE[colour], 1.5, 8)
    clues = sum(view.villagers[villager].clues for villager in VILLAGERS_OF[colour])
    name = say("{colour}", colour=colour_name(colour))
    label = f"{GLYPH[colour]} {name}  ·  {clues} {SYMBOLS['clues']}"
    plate = FRect(box.centerx - 66, box.bottom - 20, 132, 18)
    canvas.rect(plate, theme.SHADOW, radius=9)
    canvas.text(label, plate, Pen(15, theme.VILLAGE_LIGHT[colour], "SemiBold", leading=1.0))


def _paint_villager(canvas: Canvas, model: TableModel, villager: str, box: FRect) -> None:
    view = model.view
    draw_villager(canvas, view.setup, villager, view.villagers[villager], box)
    if villager in view.cleared:
        draw_mark(canvas, box, "tick")
    elif (entry := model.notes.get(villager)) and not view.villagers[villager].dead:
        _paint_guess(canvas, box, entry.mark)
    elif villager == model.marked_witch:
        draw_mark(canvas, box, "witch")


def _paint_guess(canvas: Canvas, card: FRect, mark: Mark) -> None:
    if mark != "unmarked":
        tag = FRect(card.x + 4, card.y + 6, 64, 22)
        fill, ink = (theme.GOLD, theme.INK) if mark == "likely" else (theme.SLATE, theme.PAPER)
        canvas.rect(tag, fill, theme.INK)
        canvas.text(mark_name(mark), tag, Pen(15, ink, "Bold", leading=1.0))


def draw_villager(
    canvas: Canvas, setup: Setup, villager: str, here: VillagerView, box: FRect
) -> None:
    host = setup.villagers[villager]
    canvas.rect(box.move(0, 3), theme.SHADOW, radius=7)
    canvas.rect(box, theme.SLATE if here.dead else theme.PAPER, theme.INK, 1.3, 7)
    portrait = FRect(box.x + 4, box.y + 4, box.w - 8, 104)
    draw_portrait(canvas, setup, villager, portrait, here.dead)
    band = FRect(portrait.x, portrait.bottom - 1, portrait.w, 22)
    canvas.rect(band, theme.NIGHT if here.dead else theme.VILLAGE[COLOUR_OF[villager]], radius=0)
    name = say("{name:bare}", name=villager_name(setup, villager))
    pen = Pen(17, face="Bold", leading=1.0)
    canvas.text(canvas.elide(name, band.w, pen), band, pen)
    if here.dead:
        grave = FRect(band.x, band.bottom, band.w, box.bottom - band.bottom)
        canvas.text(
            f"{GLYPH['cross']}\n" + _("Innocent"), grave, Pen(18, face="Italic", leading=1.3)
        )
    else:
        _paint_skill(canvas, setup, villager, FRect(band.x, band.bottom, band.w, 42))
        canvas.rect(FRect(band.x, box.bottom - 61, band.w, 57), theme.OLD_PAPER, radius=4)
        for token in TOKENS:
            _paint_tokens(canvas, box, token, here.tokens(token))
        if here.pawn:
            canvas.rect(portrait, (10, 10, 14, 96), radius=4)
            draw_pawn(canvas, here.pawn, pawn_centre(box))
        badge = FRect(portrait.right - 42, portrait.y + 2, 40, 22)
        canvas.rect(badge, theme.VILLAGE[host.target], theme.PAPER, radius=11)
        canvas.text(f"{host.tokens} {GLYPH[host.target]}", badge, Pen(16, face="Bold", leading=1.0))


def _paint_skill(canvas: Canvas, setup: Setup, villager: str, box: FRect) -> None:
    skill, pen = setup.villagers[villager].skill, Pen(14, theme.INK, leading=1.0)
    wordings = (
        effects_text(skill, None),
        effects_text(skill, None, "symbols"),
        f"{effects_text(skill[:1], None, 'symbols')} …",
    )
    large = [it for it in wordings[:2] if canvas.large_text and canvas.fits_unshrunk(it, box, pen)]
    fitting = (it for it in (*large, *wordings) if canvas.fits(it, box, pen))
    words, within_margin = next(fitting, "…"), box.inflate(0, -4)
    if not canvas.fits(words, within_margin, pen):
        pen, box = replace(pen, leading=0.88), within_margin
    canvas.text(words, box, pen)


def draw_mark(canvas: Canvas, card: FRect, symbol: str) -> None:
    """A tick on a cleared villager, or the witch's sign on her own."""
    if symbol == "witch":
        canvas.rect(card, None, (150, 110, 230), 4, 7)
    centre = card.x + 21, card.y + 21
    canvas.disc(centre, 16, theme.LILAC if symbol == "witch" else theme.PAPER, theme.INK)
    canvas.symbol(symbol, centre, 21)


def _paint_tokens(canvas: Canvas, card: FRect, token: Token, count: int) -> None:
    """A few are laid out; more are one token and a number."""
    few = count <= _MOST_SHOWN[token]
    for number in range(count if few else 1):
        canvas.symbol(TOKEN_SYMBOL[token], token_centre(card, token, number), TOKEN_SIDE)
    if not few:
        x, y = token_centre(card, token)
        box = FRect(x - 15, y + 14, 30, 24) if token == "favors" else FRect(x + 12, y - 12, 40, 24)
        canvas.text(f"×{count}", box, Pen(20, theme.INK, "Bold", leading=1.0))


def last_turns_changes(view: View) -> Counter[tuple[str, Token]]:
    """What the opponent's turn did to each villager, until the player's first action."""
    fresh = view.past_turns and not view.this_turn and view.decision
    return token_changes(view.past_turns[-1] if fresh else ())


def _paint_changes(canvas: Canvas, card: FRect, changes: list[tuple[Token, int]]) -> None:
    for number, (token, change) in enumerate([each for each in changes if each[1]]):
        text = f"{change:+} {SYMBOLS[token]}".replace("-", "−")
        draw_badge(canvas, text, theme.NIGHT, card.right - 53, card.y + 104 - number * 20)


def _paint_investigation(canvas: Canvas, view: View, villager: str, box: FRect) -> None:
    card = view.villagers[villager].investigation
    assert card
    visitor = view.setup.cards[card].visitor
    assert visitor
    canvas.rect(box, theme.OLD_PAPER, theme.INK, radius=4)
    canvas.rect(FRect(box.x + 1, box.y + 1, 19, box.h - 2), theme.SEAT[visitor], radius=3)
    canvas.symbol(visitor, (box.x + 10.5, box.centery), 15, theme.PAPER)
    words = FRect(box.x + 21, box.y, box.w - 22, box.h)
    canvas.text(card_title(view.setup.cards[card]), words, Pen(14, theme.INK, "Bold", leading=0.98))
