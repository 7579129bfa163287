"""All text fits its box at a legible size, stands clear of other text, and has contrast."""

import pkgutil
from collections import Counter
from importlib import import_module
from itertools import islice
from statistics import mean
from typing import get_args

import pygame
import pytest
from pygame import FRect

import roanoke_gui
from roanoke_gui.platform import language
from roanoke_gui.table.input import advice
from roanoke_gui.table.input.gestures import Gestures
from roanoke_gui.table.layout import lay_out
from roanoke_gui.table.model import Grip
from roanoke_gui.table.paint.prompt import PROMPT, REFUSAL_INDENT, prompt_box
from roanoke_gui.table.places import Place, slot_place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.cards import (
    HELD_CARD,
    LARGE_CARD,
    draw_card,
    draw_in_play,
    draw_large_card,
    draw_tile,
    large_card_size,
)
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.scene import Scene
from rules import Game
from rules.base.terms import SEATS, VILLAGERS
from rules.content.library import stock_library
from rules.core.moves import SLOTS
from rules.core.refusals import Refusal, RefusalCode
from rules.text.cards import card_text, flavour
from rules.text.nouns import card_name, villager_name
from rules.text.refusals import explain
from tests.engine.support import mover_view, position_with, specimens
from tests.window.legibility import Frame
from tests.window.screens import SCREENS, staged
from tests.window.tables import full_game

STANDARD, SMALLEST = (theme.WIDTH, theme.HEIGHT), theme.SMALLEST_WINDOW
# Letters do not grow in step with the window, so what fits at one size may not at another.
WINDOWS = [(STANDARD, False), (STANDARD, True), (SMALLEST, True), ((1440, 1080), False)]
each_window = pytest.mark.parametrize(("size", "large_text"), WINDOWS, ids=str)


@pytest.fixture(params=language.codes())
def code(request):
    language.use(request.param)
    return request.param


def blank(size=STANDARD, large_text=False):
    pygame.font.init()
    return Canvas(pygame.Surface(size, 0, 32), large_text)


def assert_legible(sights):
    faults = {fault for driver in sights for fault in Frame.of(driver.app).faults()}
    assert not faults, "\n".join(sorted(faults))


# Every screen in every window and language would take minutes.
SAMPLE = [(*window, "en") for window in WINDOWS if window[0] != SMALLEST] + [
    (*window, code)
    for window in ((STANDARD, False), (SMALLEST, True))
    for code in language.codes()
    if code != "en"
]


@pytest.mark.parametrize(("size", "large_text", "code"), SAMPLE, ids=str, indirect=["code"])
@pytest.mark.parametrize("name", SCREENS)
def test_every_screen_is_legible(request, name, size, large_text, code):
    if (size, large_text) != (STANDARD, False):
        request.getfixturevalue("no_pictures")
    assert_legible(staged(name, size, large_text, code))


@pytest.mark.parametrize("size", [(1024, 768), (1344, 576)], ids=str)
def test_text_on_a_scene_is_legible_however_the_scene_is_cropped(size):
    assert_legible(islice(staged("menus", size), 1))
    assert_legible(staged("curtains", size))


def test_large_text_enlarges_the_rules_on_the_table(no_pictures):
    def height_of_rules(large_text):
        driver = next(staged("witchs_table", large_text=large_text))
        hand = driver.layout[Place("panel", "hand")]
        texts = [it for it in driver.ui.canvas.written if hand.contains(it.box) and it.box.h > 40]
        return mean(text.lines[0][0].height for text in texts)

    assert height_of_rules(large_text=True) > height_of_rules(large_text=False)


def test_every_scene_is_staged(no_pictures, monkeypatch):
    for module in pkgutil.walk_packages(roanoke_gui.__path__, "roanoke_gui."):
        import_module(module.name)
    opened, plain = set(), Scene.__init__
    monkeypatch.setattr(
        Scene, "__init__", lambda scene, app: opened.update(type(scene).mro()) or plain(scene, app)
    )
    for name in SCREENS:
        list(staged(name))
    missing = sorted(scene.__name__ for scene in descendants(Scene) - opened)
    assert not missing, "add these to tests/window/screens.py"


def descendants(kind):
    ours = {it for it in kind.__subclasses__() if it.__module__.startswith("roanoke_gui")}
    return ours.union(*map(descendants, ours))


def card_shapes(canvas, side):
    """Each way and size in which the table draws a card of this side."""
    hands = (lay_out(full_game(side, hand).view(side), side) for hand in (1, 6, 7, 8, 12, 18))
    layouts = list(hands)
    whole = {next(iter(layout.all("hand").values())).size for layout in layouts}
    tiles = {layouts[0][slot_place(slots[0])].size for slots in SLOTS.values()}
    return [
        *((draw_card, size) for size in {*whole, HELD_CARD, (160, 226)}),
        *((draw, size) for size in tiles for draw in (draw_tile, draw_in_play)),
        *((draw_large_card, size) for size in {LARGE_CARD, large_card_size(canvas)}),
    ]


@each_window
@pytest.mark.parametrize("side", SEATS)
def test_every_card_fits_at_every_size_it_is_drawn(no_pictures, side, size, large_text, code):
    canvas = blank(size, large_text)
    cards = {name: card for name, card in stock_library().cards.items() if card.side == side}
    misfits = []
    with canvas.clipped(FRect(0, 0, 1, 1)):
        for draw, shape in card_shapes(canvas, side):
            for name, card in cards.items():
                canvas.begin_frame()
                draw(canvas, name, card, FRect((0, 0), shape), card.cost + 1)
                misfits += [(name, shape, text.text) for text in canvas.written if not text.fits]
                if draw is draw_large_card:
                    book = f"{GLYPH['upkeep']} "
                    texts = [it.text.replace(book, "") for it in canvas.written]
                    assert "\n".join(card_text(card, "both")) in texts
                    assert flavour(card) in texts, name
    assert not misfits, "\n".join(map(str, misfits))


def lines_in_the_prompt_bar(view):
    gestures, layout = Gestures(view, familiar=False), lay_out(view, view.seat)
    grips = [Grip(), *(Grip(card=card) for card in view.hand[:1])]
    if gestures.asked == "action":
        grips += [Grip(Place("pawn", "1"), space) for space in (None, "ready", "eliminate")]
    for grip in grips:
        yield advice.wanted(gestures, grip, dragging=False)[0]
        outcomes = (advice.outcome(gestures, grip, place) for place in layout.boxes)
        yield from (outcome[0] for outcome in outcomes if outcome)
    yield from (advice.describe(gestures, (move,)) for move in gestures.moves)


def longest_refusals(view):
    setup = view.setup
    villager = max(VILLAGERS, key=lambda it: len(str(villager_name(setup, it))))
    card = max(setup.cards, key=lambda it: len(str(card_name(setup, it))))
    for cause in get_args(RefusalCode):
        yield explain(view, Refusal(cause, villager, card, "secrets", "green", 12, 11))


def room(box):
    """The least that a line has: a refusal's."""
    return FRect(box).inflate(-REFUSAL_INDENT, 0)


def test_every_prompt_preview_and_refusal_fits(code):
    lines, kinds = set(), set()
    sampled = Counter()
    for view in map(mover_view, specimens()):
        asked = view.seat, view.decision.kind, view.decision.card
        sampled[asked] += 1
        if sampled[asked] > (12 if view.decision.kind == "action" else 2):
            continue
        box = tuple(prompt_box(lay_out(view, view.seat)))
        lines |= {(line, box) for line in lines_in_the_prompt_bar(view)}
        if view.decision.kind not in kinds:
            kinds.add(view.decision.kind)
            lines |= {(line, box) for line in longest_refusals(view)}
    for card in stock_library().cards:
        view = mover_view(Game.from_position(position_with(card)))
        box = tuple(prompt_box(lay_out(view, view.seat)))
        moves = (move for move in view.decision.moves if move.card or move.slot)
        lines |= {(advice.describe(Gestures(view, False), (move,)), box) for move in moves}
    assert len(lines) > 1000
    for canvas in (blank(), blank(SMALLEST)):
        misfits = [line for line in lines if not canvas.fits(line[0], room(line[1]), PROMPT)]
        assert not misfits, "\n".join(map(str, sorted(misfits)))


BOX = FRect(100, 100, 200, 30)


@pytest.mark.parametrize(
    ("texts", "fault"),
    [
        ([("Long " * 40, BOX, Pen())], "overflows"),
        ([("Small", BOX, Pen(13))], "too small"),
        ([("Astray", BOX.move(1080, 0), Pen())], "leaves the window"),
        ([("Under", BOX, Pen()), ("Over", BOX, Pen(colour=theme.GOLD))], "overlaps"),
        ([("Faint", BOX, Pen(colour=theme.EDGE))], "contrast"),
        ([("Unseen", BOX, Pen(colour=(0, 0, 0)))], "contrast"),
    ],
)
def test_each_kind_of_fault_is_found(texts, fault):
    def draw():
        canvas = blank()
        for text in texts:
            canvas.text(*text)
        return canvas

    (found,) = Frame(draw).faults()
    assert fault in found
