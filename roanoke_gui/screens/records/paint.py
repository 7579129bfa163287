"""Drawing a player's page of the record book."""

from contextlib import suppress
from datetime import datetime
from typing import Final, get_args

from pygame import FRect

from roanoke_gui.screens.play.ending_words import ending_scene
from roanoke_gui.session.names import Level, computer_name
from roanoke_gui.session.records.book import WAYS_TO_WIN, Page, Score
from roanoke_gui.session.records.feats import FEATS
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_divider, draw_gauge, draw_print, draw_slip
from roanoke_gui.ui.widgets.form import column, split
from rules.base.language import _, pgettext
from rules.base.terms import SEATS, Ending
from rules.text.nouns import say, seat_name

_LABEL: Final = Pen(18, theme.INK, align="left", leading=1.0)
_CAPTION: Final = Pen(16, theme.SEPIA, leading=1.0, grows=False)
_FIGURE: Final = Pen(19, theme.INK, "Bold", "right", leading=1.0)
_HEADING_HEIGHT: Final = 36


def draw_section(canvas: Canvas, title: str, box: FRect) -> FRect:
    """Returns the room under its heading."""
    canvas.text(title, box.move_to(h=26), Pen(20, theme.RUBRIC, "Bold", "left", leading=1.0))
    draw_divider(canvas, box.move(0, 29))
    return FRect(box.x, box.y + _HEADING_HEIGHT, box.w, box.h - _HEADING_HEIGHT)


def draw_totals(canvas: Canvas, page: Page, box: FRect) -> None:
    figures = {
        pgettext("record book", "Games"): page.total.games,
        pgettext("record book", "Wins"): page.total.won,
        pgettext("record book", "Wins in a row"): page.streak,
        pgettext("record book", "Longest streak"): page.best_streak,
    }
    for slip, (label, number) in zip(split(box, len(figures), 14), figures.items(), strict=True):
        draw_slip(canvas, slip, theme.VELLUM, theme.EDGE)
        pen = Pen(38, theme.RUBRIC, "Bold", leading=1.0, grows=False)
        canvas.text(str(number), slip.move_to(y=slip.y + 4, h=44), pen)
        canvas.text(label, FRect(slip.x + 8, slip.y + 46, slip.w - 16, 24), Pen(17, theme.SEPIA))


def draw_sides(canvas: Canvas, page: Page, box: FRect) -> None:
    room = draw_section(canvas, _("Wins by side"), box)
    for row, seat in zip(column(room.move_to(h=38), len(SEATS), 2), SEATS, strict=True):
        canvas.symbol(f"pawn-{seat}", (row.x + 17, row.centery), 32)
        label = say("{who}", who=seat_name(seat))
        _draw_score(canvas, label, page.by_side[seat], row, theme.SEAT[seat])


def draw_levels(canvas: Canvas, page: Page, box: FRect) -> None:
    room = draw_section(canvas, _("Wins by opponent"), box)
    levels: list[Level | None] = [None, *get_args(Level)]
    rows = column(room.move_to(h=room.h / len(levels)), len(levels), 0)
    for row, level in zip(rows, levels, strict=True):
        face = FRect(row.x + 1, row.y + 3, 32, row.h - 6)
        draw_print(canvas, f"levels/{level}" if level else "seatings/curtain", face)
        label = computer_name(level) if level else pgettext("record book", "People")
        _draw_score(canvas, label, page.by_level[level], row, theme.OCHRE)


def _draw_score(canvas: Canvas, label: str, score: Score, row: FRect, colour: theme.Colour) -> None:
    canvas.text(label, FRect(row.x + 44, row.y, 122, row.h), _LABEL)
    groove = FRect(row.x + 174, row.centery - 6, row.w - 290, 12)
    if score.games:
        draw_gauge(canvas, groove, score.won / score.games, colour)
    else:
        canvas.line(groove.midleft, groove.midright, theme.FADED, 2)
    words = _("{won} of {games}").format(won=score.won, games=score.games) if score.games else "–"
    canvas.text(words, row.move_to(w=108, right=row.right), _FIGURE)


def draw_endings(canvas: Canvas, page: Page, box: FRect) -> None:
    room = draw_section(canvas, _("Wins by ending"), box)
    labels: dict[Ending, str] = {
        "ritual": pgettext("record book", "The ritual"),
        "three-innocents": pgettext("record book", "Three innocents"),
        "witch-killed": pgettext("record book", "The witch killed"),
        "all-cleared": pgettext("record book", "All cleared"),
    }
    for cell, ending in zip(split(room, len(WAYS_TO_WIN), 10), WAYS_TO_WIN, strict=True):
        picture, wins = cell.move_to(y=cell.y + 6, h=70), page.wins_by_ending[ending]
        draw_print(canvas, f"scenes/{ending_scene(ending)}", picture)
        if not wins:
            canvas.darken(picture, 0.55)
        seal = FRect(0, 0, 54, 28).move_to(center=picture.midbottom)
        draw_slip(canvas, seal, theme.VELLUM, theme.RUBRIC if wins else theme.FADED)
        canvas.text(str(wins), seal, Pen(19, theme.RUBRIC, "Bold", leading=1.0, grows=False))
        canvas.text(labels[ending], FRect(cell.x + 2, seal.bottom, cell.w - 4, 38), _CAPTION)
    words = _("Given up by the opponent: {conceded}. On time: {on_time}.")
    conceded, on_time = page.wins_by_ending["conceded"], page.wins_by_ending["out-of-time"]
    if conceded or on_time:
        line = FRect(room.x, room.bottom - 22, room.w, 22)
        canvas.text(words.format(conceded=conceded, on_time=on_time), line, _CAPTION)


def draw_rival(canvas: Canvas, name: str, score: Score, box: FRect) -> None:
    draw_slip(canvas, box, theme.VELLUM)
    words = FRect(box.x + 12, box.y, box.w - 250, box.h)
    canvas.text(canvas.elide(name, words.w, _LABEL), words, _LABEL)
    groove = FRect(words.right + 8, box.centery - 5, 100, 10)
    draw_gauge(canvas, groove, score.won / score.games, theme.OCHRE)
    canvas.text(f"{score.won} : {score.lost}", box.move_to(w=112, right=box.right - 12), _FIGURE)


def draw_feat(canvas: Canvas, page: Page, feat: str, box: FRect) -> None:
    earned = feat in page.feats
    fill, rule = (theme.BRIGHT_GOLD, theme.RUBRIC) if earned else (theme.OLD_PAPER, None)
    draw_slip(canvas, box, fill, rule)
    picture = FRect(box.x + 8, box.y + 8, box.h - 12, box.h - 16)
    draw_print(canvas, FEATS[feat].picture, picture)
    if earned:
        _draw_seal(canvas, (picture.right - 2, picture.y + 8))
    else:
        canvas.darken(picture, 0.55)
    words = FRect(picture.right + 13, picture.y, box.right - picture.right - 19, picture.h)
    pen = Pen(18, theme.INK if earned else theme.SEPIA, "Bold", "left", leading=1.0, grows=False)
    canvas.text(_(FEATS[feat].name), words, pen)


def _draw_seal(canvas: Canvas, centre: tuple[float, float]) -> None:
    canvas.disc(centre, 12, theme.RUBRIC, theme.PAPER)
    canvas.symbol("tick", centre, 15, theme.PAPER)


def draw_feat_text(canvas: Canvas, page: Page, feat: str, box: FRect) -> None:
    draw_slip(canvas, box, theme.VELLUM, theme.EDGE)
    inner, standing = box.inflate(-32, -10), _("Not yet earned")
    if feat in page.feats:
        standing = _("Earned")
        with suppress(OverflowError, OSError, ValueError):  # too far off to have a local time
            standing += f" {datetime.fromtimestamp(page.feats[feat].when):%Y-%m-%d}"
    words = inner.move_to(w=inner.w - 200)
    canvas.text(_(FEATS[feat].text), words, Pen(20, theme.INK, align="left", leading=1.0))
    side = inner.move_to(w=190, right=inner.right)
    canvas.text(standing, side, Pen(17, theme.RUBRIC, "Italic", "right", leading=1.0))
