"""One saved or finished game in a list: its picture, who plays, and how it stands or ended."""

from contextlib import suppress
from typing import Final

from pygame import FRect

from roanoke_gui.screens.play.briefing import scenario_picture
from roanoke_gui.screens.play.ending_words import ending_scene
from roanoke_gui.session.names import short_name
from roanoke_gui.session.record import GameStatus, Record
from roanoke_gui.storage import content
from roanoke_gui.storage.listing import ListedSave
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_print
from roanoke_gui.ui.drawing.story_pictures import chapter_picture, portrait
from rules.base.files import printable
from rules.base.language import N_, _, pgettext
from rules.base.terms import OPPONENT, SEATS, Ending
from rules.text.nouns import say, seat_name

_OUTCOMES: Final[dict[Ending, str]] = {
    "ritual": N_("The witch won by the ritual"),
    "three-innocents": N_("The witch won: three innocents died"),
    "witch-killed": N_("The hunter won: he killed the witch"),
    "all-cleared": N_("The hunter won: he cleared every innocent"),
    "out-of-time": N_("{who} won: time ran out"),
    "conceded": N_("{who} won: the opponent gave up"),
}
_PICTURE_WIDTH: Final = 112
_DATE_WIDTH: Final = 250
_GAP: Final = 12
_LINE: Final = 27


def heading_of(entry: ListedSave) -> str:
    if entry.record is None:
        return printable(entry.path.name)
    standing = entry.record.standing
    if standing and standing.winner and standing.ending:
        return say(_(_OUTCOMES[standing.ending]), who=seat_name(standing.winner))
    return entry.record.title or _("Unfinished game")


def players_of(record: Record) -> str:
    """A lone player is spoken to, as the ending does."""
    names = {seat: short_name(record.shown_names(), seat) for seat in SEATS}
    if not (winner := record.standing and record.standing.winner):
        return _("{witch} – {hunter}").format(**names)
    loser = OPPONENT[winner]
    if list(record.computer) == [loser]:
        return _("You beat the computer ({level})").format(level=names[loser])
    if list(record.computer) == [winner]:
        return _("You lost to the computer ({level})").format(level=names[winner])
    return _("Winner: {winner}. Opponent: {loser}").format(winner=names[winner], loser=names[loser])


def progress_of(record: Record) -> str:
    assert record.standing
    if record.played_on is not None:
        return _("Practice from turn {turn}").format(turn=record.played_on)
    scenario = pgettext("scenario", record.standing.scenario)
    return _("{scenario}, turn {turn}").format(scenario=scenario, turn=record.standing.turn)


def date_of(entry: ListedSave) -> str:
    date = entry.date
    with suppress(OverflowError, OSError, ValueError):  # too far off to have a local time
        date = date.astimezone()
    return f"{date:%Y-%m-%d %H:%M}"


def _picture_of(standing: GameStatus) -> str:
    if standing.ending:
        return f"scenes/{ending_scene(standing.ending)}"
    ids = {scenario.name: key for key, scenario in content.library().scenarios.items()}
    return scenario_picture(ids.get(standing.scenario, "default"))


def draw_save_row(canvas: Canvas, entry: ListedSave, box: FRect) -> None:
    def write(text: str, room: FRect, line: int, pen: Pen) -> None:
        place = FRect(room.x, room.centery + (line - 1) * _LINE, room.w, _LINE)
        canvas.text(canvas.elide(text, room.w, pen), place, pen)

    record, picture = entry.record, FRect(box.x - 6, box.y + 3, _PICTURE_WIDTH, box.h - 6)
    words = FRect(picture.right + _GAP, box.y, box.right - picture.right - _GAP, box.h)
    left = words.move_to(w=words.w - _DATE_WIDTH - _GAP)
    right = FRect(words.right - _DATE_WIDTH, box.y, _DATE_WIDTH, box.h)
    if record and record.standing:
        chapter = record.chapter
        draw_print(
            canvas, chapter_picture(chapter) if chapter else _picture_of(record.standing), picture
        )
        for level in record.computer.values():
            face = FRect(left.right - picture.h, picture.y, picture.h, picture.h)
            rival = record.character
            draw_print(canvas, portrait(rival.id) if rival else f"levels/{level}", face)
            left.w -= face.w + _GAP / 2
        write(players_of(record), left, 1, Pen(18, theme.RUBRIC, align="left"))
        write(progress_of(record), right, 1, Pen(17, align="right"))
    else:
        canvas.symbol("cross", picture.center, 34, theme.RUBRIC)
        write(printable(entry.problem), words, 1, Pen(17, theme.RUBRIC, align="left"))
    write(heading_of(entry), left, 0, Pen(21, face="Bold", align="left"))
    write(date_of(entry), right, 0, Pen(17, theme.SEPIA, align="right"))
