"""What several of the campaign's screens show."""

from collections.abc import Callable
from typing import Final

from pygame import FRect

from roanoke_gui.screens.campaign.journey import Journey, told
from roanoke_gui.session.characters import nearest_level
from roanoke_gui.session.names import computer_name
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_print
from roanoke_gui.ui.drawing.story_pictures import portrait
from roanoke_gui.ui.widgets.choosers import Chooser
from rules.base.language import _
from rules.campaigns.chapters import Difficulty
from rules.campaigns.feats import feat_text

_WELL_BELOW_NOVICE: Final = 0.5
_HEADING: Final = Pen(20, theme.RUBRIC, "Bold", "left", leading=1.0)
_BODY: Final = Pen(18, theme.INK, align="left", top=True, leading=1.0)


def draw_opponent(canvas: Canvas, journey: Journey, chapter: str, box: FRect) -> None:
    character, face = journey.opponent(chapter), box.move_to(w=box.h / 1.1)
    draw_print(canvas, portrait(journey.chapters[chapter].opponent), face)
    _draw_entry(canvas, told(character.name), told(character.summary), box, face.w + 12)


def draw_level(canvas: Canvas, journey: Journey, chapter: str, box: FRect) -> None:
    """What the difficulty comes to, by the level under which the record book files the game."""
    strength = journey.strength(chapter)
    words = _("Opponent’s level: {level}.")
    if strength <= _WELL_BELOW_NOVICE:
        words = _("Opponent’s level: {level}, but more careless.")
    level = words.format(level=computer_name(nearest_level(strength)))
    pen = Pen(17, theme.SEPIA, "Italic", "left", leading=1.0)
    canvas.text(f"{level}\n{_('The difficulty changes nothing else.')}", box, pen)


def draw_feat(canvas: Canvas, journey: Journey, chapter: str, box: FRect) -> None:
    if feat := journey.chapters[chapter].feat:
        done, centre = journey.has_feat(chapter), (box.x + 17, box.y + 20)
        canvas.disc(centre, 17, theme.GOLD if done else theme.OLD_PAPER, theme.SEPIA)
        canvas.symbol("star", centre, 22, theme.RUBRIC if done else theme.FADED)
        heading = _("Challenge met: {name}") if done else _("Challenge: {name}")
        _draw_entry(canvas, heading.format(name=told(feat.name)), feat_text(feat), box, 44)


def _draw_entry(canvas: Canvas, heading: str, text: str, box: FRect, indent: float) -> None:
    line = FRect(box.x + indent, box.y - 3, box.w - indent, 25)
    canvas.text(canvas.elide(heading, line.w, _HEADING), line, _HEADING)
    canvas.text(text, FRect(line.x, line.bottom, line.w, box.bottom - line.bottom), _BODY)


def difficulty_chooser(
    box: FRect, journey: Journey, changed: Callable[[], object] = lambda: None
) -> Chooser[Difficulty]:
    def change(difficulty: Difficulty) -> None:
        journey.progress.set_difficulty(difficulty)
        changed()

    options: dict[Difficulty, str] = {
        "easier": _("Easier"),
        "normal": _("As written"),
        "harder": _("Harder"),
    }
    return Chooser(box, "", options, journey.progress.saved.difficulty, change)
