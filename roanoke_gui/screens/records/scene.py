"""The record book: the players down the left, and one player's results or feats."""

from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.screens.records import paint
from roanoke_gui.screens.records.wording import name_of
from roanoke_gui.session.records.book import Book, Page
from roanoke_gui.session.records.feats import FEATS
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_gauge, draw_slip
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control, draw_button_face
from roanoke_gui.ui.widgets.form import Dialog, centred, split
from roanoke_gui.ui.widgets.grid import Grid
from rules.base.language import _, pgettext

_PLAYERS: Final = FRect(76, 96, 246, 524)
_PAGE: Final = FRect(342, 148, 862, 472)
_LEFT, _RIGHT = split(FRect(_PAGE.x, 240, _PAGE.w, 380), 2, 34)
_RIVALS: Final = _RIGHT.move_to(y=444, h=176)


class RecordBookScene(Dialog):
    paper = True

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, centred(1190, 680))
        self.book: Book | None = None
        self._shows_feats = False
        self.players: Grid[str] = Grid(_PLAYERS, "players", self._draw_player, rows=8, gap=6)
        room = FRect(_RIVALS.x, _RIVALS.y + 40, _RIVALS.w + 16, _RIVALS.h - 40)
        self._rivals: Grid[str] = Grid(room, "rivals", self._draw_rival, rows=4, gap=3)
        self._rivals_of: Page | None = None
        self.feats: Grid[str] = Grid(
            _PAGE.move_to(w=_PAGE.w + 16, h=400),
            "feats",
            lambda canvas, feat, box, _pointed: paint.draw_feat(canvas, self.page, feat, box),
            columns=4,
            rows=5,
            gap=7,
            follows_pointer=True,
        )
        self.feats.show(list(FEATS))

    def title(self) -> str:
        return _("Record book")

    def show(self, book: Book) -> None:
        self.book = book
        self.players.revise(list(book.pages))

    @property
    def page(self) -> Page:
        """A blank one until there is a player, so that a newcomer sees what there is to try for."""
        key = self.players.current
        return self.book.pages[key] if self.book and key is not None else Page()

    def controls(self) -> list[Control]:
        page = self.page
        earned = _("Feats: {earned} of {all}").format(earned=len(page.feats), all=len(FEATS))
        labels = pgettext("record book", "Results"), earned
        boxes = split(FRect(_PAGE.right - 440, _PLAYERS.y, 440, 40), 2)
        controls: list[Control] = [self.players] if self.players.items else []
        for box, label, feats in zip(boxes, labels, (False, True), strict=True):
            turn = partial(setattr, self, "_shows_feats", feats)
            chosen = feats == self._shows_feats
            controls.append(Button(box, label, turn, look="chosen" if chosen else "plain"))
        if self._rivals_of is not page:
            self._rivals_of = page
            self._rivals.show(sorted(page.against, key=lambda it: -page.against[it].games))
        if self._shows_feats or page.against:
            controls.append(self.feats if self._shows_feats else self._rivals)
        return [*controls, Button(self.footer(1)[0], _("Back"), self.cancel)]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        page, pen = self.page, Pen(32, theme.INK, "Bold", "left", leading=1.0, grows=False)
        heading = FRect(_PAGE.x, _PLAYERS.y, _PAGE.w - 456, 40)
        canvas.text(canvas.elide(name_of(page), heading.w, pen), heading, pen)
        edge = _PLAYERS.right + 3
        canvas.line((edge, _PLAYERS.y), (edge, _PLAYERS.bottom), theme.EDGE, 2)
        if self.book and not self.book.pages and not self.book.unread:
            words = _("Finish a game, and it is written here. Each name has a page of its own.")
            canvas.text(words, _PLAYERS.inflate(-30, 0), Pen(21, theme.SEPIA, "Italic"))
        if self._shows_feats and self.feats.current:
            strip = _PAGE.move_to(h=62, bottom=_PAGE.bottom)
            paint.draw_feat_text(canvas, page, self.feats.current, strip)
        else:
            self._draw_results(canvas, page)
        self._draw_footnotes(canvas)

    def _draw_results(self, canvas: Canvas, page: Page) -> None:
        paint.draw_totals(canvas, page, _PAGE.move_to(h=78))
        paint.draw_sides(canvas, page, _LEFT.move_to(h=116))
        paint.draw_levels(canvas, page, _LEFT.move_to(y=_LEFT.y + 124, h=_LEFT.h - 124))
        paint.draw_endings(canvas, page, _RIGHT.move_to(h=192))
        room = paint.draw_section(canvas, _("Head to head"), _RIVALS)
        if not page.against:
            words = _("Type both names for a game with a friend, and your score is kept here.")
            canvas.text(words, room.inflate(-40, 0), Pen(18, theme.SEPIA, "Italic"))

    def _draw_footnotes(self, canvas: Canvas) -> None:
        book, left = self.book, FRect(_PLAYERS.x, self.footer(1)[0].y, 440, 42)
        pen = Pen(16, theme.SEPIA, "Italic", "left", leading=1.0)
        if book is None or book.unread:
            canvas.text(_("Reading the finished games…"), left.move_to(w=270), pen)
            share = book.games / (book.games + book.unread) if book else 0
            draw_gauge(canvas, FRect(left.right - 160, left.centery - 6, 160, 12), share)
        if book and book.unreadable:
            words = _("Files left out, as they cannot be read: {n}.")
            canvas.text(words.format(n=book.unreadable), left.move_to(right=_PAGE.right), pen)

    def _draw_player(self, canvas: Canvas, key: str, box: FRect, pointed: bool) -> None:
        assert self.book
        page = self.book.pages[key]
        if key == self.players.current:
            draw_button_face(canvas, box, "chosen")
        else:
            draw_slip(canvas, box, theme.VELLUM if pointed else theme.OLD_PAPER)
        name = FRect(box.x + 14, box.y + 6, box.w - 28, 27)
        pen = Pen(21, theme.INK, "Bold", "left", leading=1.0, grows=False)
        canvas.text(canvas.elide(name_of(page), name.w, pen), name, pen)
        words = _("Won {won} of {games}").format(won=page.total.won, games=page.total.games)
        canvas.text(words, name.move_to(y=name.bottom, h=21), Pen(16, theme.INK, align="left"))

    def _draw_rival(self, canvas: Canvas, key: str, box: FRect, pointed: bool) -> None:
        assert self.book
        paint.draw_rival(canvas, name_of(self.book.pages[key]), self.page.against[key], box)
