"""The title menu."""

from collections.abc import Callable

from pygame import FRect

from roanoke_gui.screens.routes import Routes
from roanoke_gui.storage.autosaver import Autosaver
from roanoke_gui.storage.progress import Progress
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_divider, draw_slip
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Form, column, split
from roanoke_gui.ui.widgets.question import Answer
from rules.base.language import _, ngettext


class TitleScene(Form):
    def __init__(
        self, ui: Ui, go: Callable[[], Routes], autosaver: Autosaver, progress: Progress
    ) -> None:
        """`go` is asked only at a click, since loading the other screens takes time."""
        super().__init__(ui)
        self._go, self._autosaver = go, autosaver
        self._newcomer = progress.is_newcomer
        self._find_games()
        self.focus = [label for label, _action in self.entries()].index(self._suggested())

    def uncovered(self) -> None:
        self._find_games()  # a list of games may have deleted one

    def _find_games(self) -> None:
        go, autosaver = self._go, self._autosaver
        self._continue: Callable[[], None] | None = None
        if match := autosaver.unsaved_game():
            self._continue = lambda: go().play(match)
        elif path := autosaver.game_to_continue():
            self._continue = lambda: go().resume(path)
        self._by_post = autosaver.games_by_post()
        self._in_a_campaign = bool(autosaver.campaigns_under_way())

    @property
    def _moves_owed(self) -> int:
        return list(self._by_post.values()).count("your-move")

    def _suggested(self) -> str:
        if self._moves_owed:
            return _("Continue by post")
        return _("Learn") if self._newcomer else self.entries()[0][0]

    def entries(self) -> list[Answer]:
        go = self._go
        campaign: Answer = _("Continue the campaign"), lambda: go().continue_campaign()
        return [
            *([(_("Continue"), self._continue)] if self._continue else []),
            *([(_("Continue by post"), self._continue_by_post)] if self._by_post else []),
            *([campaign] if self._in_a_campaign else []),
            (_("Play the computer"), lambda: go().against_computer()),
            (_("Play a friend"), lambda: go().new_game()),
            (_("Learn"), lambda: go().lesson_list("lessons")),
        ]

    def _continue_by_post(self) -> None:
        (path, stage), *others = self._by_post.items()
        if others or stage == "unreadable":
            self._go().games_by_post()
        else:
            self._go().resume(path)

    def controls(self) -> list[Control]:
        entries, suggested, go = self.entries(), self._suggested(), self._go
        height = min(62, 336 / len(entries) - 12)
        boxes = column(FRect(100, 256, 360, height), len(entries), gap=12)
        lesser: list[Answer] = [
            (_("More"), lambda: go().more()),
            (_("Settings"), lambda: go().settings()),
            (_("Quit"), lambda: go().quit()),
        ]
        row = split(boxes[-1].move_to(y=boxes[-1].bottom + 30, h=40), len(lesser), gap=8)
        return [
            Button(box, label, action, look="primary" if label == suggested else "plain")
            for box, (label, action) in zip(boxes + row, entries + lesser, strict=True)
        ]

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.backdrop("title")
        canvas.text("Roanoke", FRect(60, 64, 440, 104), Pen(92, face="Bold", leading=1.0))
        motto = _("One of nine villagers is the witch.")
        canvas.text(motto, FRect(60, 168, 440, 32), Pen(22, theme.GOLD, "Italic"))
        draw_divider(canvas, FRect(130, 226, 300, 0), theme.GOLD)
        credit = _("An unofficial fan work, with its own cards and art.")
        canvas.text(credit, FRect(40, 684, 480, 24), Pen(15, theme.OLD_PAPER))
        if self._newcomer:
            words = _("New to Roanoke? Learn by playing. The first lesson takes 5 to 6 minutes.")
            self._point_at(canvas, _("Learn"), words)
        elif owed := self._moves_owed:
            words = ngettext("It is your move in {n} game.", "It is your move in {n} games.", owed)
            words = words.format(n=owed) if len(self._by_post) > 1 else _("It is your move.")
            self._point_at(canvas, _("Continue by post"), words)
        elif "waiting" in self._by_post.values():
            self._point_at(canvas, _("Continue by post"), _("Waiting for your friend’s code"))

    def _point_at(self, canvas: Canvas, label: str, words: str) -> None:
        x, y = next(it for it in self.controls() if it.label == label).box.midright
        slip = FRect(x + 26, y - 36, 300, 72)
        draw_slip(canvas, slip)
        beak = [(x + 10, y), (slip.x + 3, y - 11), (slip.x + 3, y + 11)]
        canvas.polygon(beak, theme.PAPER, theme.PAPER)
        canvas.text(words, slip.inflate(-24, -10), Pen(20, theme.INK))
