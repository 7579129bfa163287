"""The middle of the table: the three colours' grounds, and the villagers on them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from roanoke_gui.session.notes import Mark, mark_name
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint import danger
from roanoke_gui.table.paint.tokens import change_box, draw_change, draw_tray
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.pieces import draw_pawn, draw_portrait
from roanoke_gui.ui.drawing.regions import Part, part
from roanoke_gui.ui.drawing.remembered import remembered
from roanoke_gui.ui.drawing.shorthand import fitting_shorthand
from rules import View
from rules.base.language import _
from rules.base.terms import COLOUR_OF, COLOURS, VILLAGERS_OF, Colour, Token
from rules.content.cards import Card
from rules.content.effects import Effects
from rules.content.setup import Setup
from rules.core.queries import token_changes
from rules.core.view import VillagerView
from rules.text.cards import effects_text
from rules.text.log_summary import has_acted
from rules.text.nouns import SYMBOLS, card_title, colour_name, say, villager_name


class _Marks(NamedTuple):
    threats: list[str]
    symbol: str | None
    guess: Mark


def pawn_centre(card: FRect, ribbons: int = 0) -> Point:
    """It makes way for a second ribbon."""
    return (card.x + 27, card.y + 61) if ribbons < 2 else (card.x + 44, card.y + 48)


def supply_centre(panel: FRect, symbol: str) -> Point:
    number = ("clue", "evidence", "secret", "favor").index(symbol)
    return panel.x + 22 + number % 2 * 58, panel.y + 12 + number // 2 * 19


def village_parts(model: TableModel) -> Iterator[Part]:
    view, layout = model.view, model.layout
    for colour in COLOURS:
        ground = layout[Place("village", colour)]
        yield part(_paint_ground, ground, colour).reaching(1, 1)
        clues = sum(view.villagers[villager].clues for villager in VILLAGERS_OF[colour])
        plate = FRect(ground.centerx - 66, ground.bottom - 20, 132, 18)
        yield part(_paint_plate, plate, colour, clues).reaching(0, 1)
    threats = danger.ribbons(view)
    yield from danger.flame_parts(layout, threats)
    for (_kind, villager), box in layout.all("villager").items():
        marks = _marks(model, villager, threats.get(villager, []))
        here = view.villagers[villager]
        yield part(_paint_villager, box, view.setup, villager, here, marks).reaching(2.5, 3.5)
    for (villager, token), change in last_turns_changes(view).items():
        if change and not view.villagers[villager].dead:
            box = change_box(layout[Place("villager", villager)], token)
            yield part(draw_change, box, change).reaching(2, 0)
    for (_kind, villager), box in layout.all("investigation").items():
        if card := view.villagers[villager].investigation:
            yield part(_paint_investigation, box, view.setup.cards[card]).reaching(1, 0.5)


def _paint_ground(canvas: Canvas, box: FRect, colour: Colour) -> None:
    canvas.picture(f"places/{colour}", box, radius=8)
    canvas.rect(box, None, theme.VILLAGE_EDGE[colour], 1.5, 8)


def _paint_plate(canvas: Canvas, box: FRect, colour: Colour, clues: int) -> None:
    name = say("{colour}", colour=colour_name(colour))
    label = f"{GLYPH[colour]} {name}  ·  {clues} {SYMBOLS['clues']}"
    canvas.rect(box, theme.SHADOW, radius=9)
    canvas.text(label, box, Pen(15, theme.VILLAGE_LIGHT[colour], "SemiBold", leading=1.0))


def _marks(model: TableModel, villager: str, threats: list[str]) -> _Marks:
    if villager in model.view.cleared:
        return _Marks(threats, "tick", "unmarked")
    if (entry := model.notes.get(villager)) and not model.view.villagers[villager].dead:
        return _Marks(threats, None, entry.mark)
    return _Marks(threats, "witch" if villager == model.marked_witch else None, "unmarked")


def _paint_villager(
    canvas: Canvas, box: FRect, setup: Setup, villager: str, here: VillagerView, marks: _Marks
) -> None:
    draw_villager(canvas, setup, villager, here, box, marks.threats)
    if marks.symbol:
        draw_mark(canvas, box, marks.symbol)
    _paint_guess(canvas, box, marks.guess)


def _paint_guess(canvas: Canvas, card: FRect, mark: Mark) -> None:
    if mark != "unmarked":
        tag = FRect(card.x + 4, card.y + 6, 64, 22)
        fill, ink = (theme.GOLD, theme.INK) if mark == "likely" else (theme.SLATE, theme.PAPER)
        canvas.rect(tag, fill, theme.INK)
        canvas.text(mark_name(mark), tag, Pen(15, ink, "Bold", leading=1.0))


def draw_villager(
    canvas: Canvas,
    setup: Setup,
    villager: str,
    here: VillagerView,
    box: FRect,
    threats: Sequence[str] = (),
) -> None:
    host = setup.villagers[villager]
    canvas.rect(box.move_to(h=18, bottom=box.bottom + 3), theme.SHADOW, radius=7)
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
        _paint_skill(canvas, setup, villager, FRect(band.x, band.bottom + 1, band.w, 42))
        draw_tray(canvas, box, here, setup.scenario.favors_for_ritual)
        if here.pawn:
            canvas.rect(portrait, (10, 10, 14, 96), radius=4)
        danger.draw_frames(canvas, box, threats)
        if here.pawn:
            draw_pawn(canvas, here.pawn, pawn_centre(box, len(threats)))
        danger.draw_ribbons(canvas, box, threats)
        badge = FRect(portrait.right - 42, portrait.y + 2, 40, 22)
        canvas.rect(badge, theme.VILLAGE[host.target], theme.PAPER, radius=11)
        canvas.text(f"{host.tokens} {GLYPH[host.target]}", badge, Pen(16, face="Bold", leading=1.0))


@remembered
def _skill_wordings(skill: Effects) -> tuple[str, ...]:
    return (
        effects_text(skill, None),
        effects_text(skill, None, "symbols"),
        f"{effects_text(skill[:1], None, 'symbols')} …",
    )


def _paint_skill(canvas: Canvas, setup: Setup, villager: str, box: FRect) -> None:
    wordings = _skill_wordings(setup.villagers[villager].skill)
    pen = Pen(14, theme.INK, leading=1.0)
    large = [it for it in wordings[:2] if canvas.large_text and canvas.fits_unshrunk(it, box, pen)]
    fitting = (it for it in (*large, *wordings) if canvas.fits(it, box, pen))
    canvas.text(next(fitting, "…"), box, pen)


def draw_mark(canvas: Canvas, card: FRect, symbol: str) -> None:
    """A tick on a cleared villager, or the witch's sign on her own."""
    if symbol == "witch":
        canvas.rect(card, None, (150, 110, 230), 4, 7)
    centre = card.x + 21, card.y + 21
    canvas.disc(centre, 16, theme.LILAC if symbol == "witch" else theme.PAPER, theme.INK)
    canvas.symbol(symbol, centre, 21)


def last_turns_changes(view: View) -> Counter[tuple[str, Token]]:
    """What the opponent's turn did to each villager, until the player's first action."""
    fresh = view.past_turns and view.decision and not has_acted(view.this_turn)
    return token_changes(view.past_turns[-1] if fresh else ())


def _paint_investigation(canvas: Canvas, box: FRect, card: Card) -> None:
    assert card.visitor
    canvas.rect(box, theme.OLD_PAPER, theme.INK, radius=4)
    canvas.rect(FRect(box.x + 1, box.y + 1, 15, box.h - 2), theme.SEAT[card.visitor], radius=3)
    canvas.symbol(card.visitor, (box.x + 8.5, box.centery), 14, theme.PAPER)
    line = FRect(box.x + 17, box.y, box.w - 18, box.h / 2)
    pen = Pen(14, theme.INK, "Bold", leading=1.0, grows=False)
    canvas.text(canvas.elide(card_title(card), line.w, pen), line, pen)
    canvas.text(fitting_shorthand(canvas, card, line, pen), line.move(0, 14.5), pen)
