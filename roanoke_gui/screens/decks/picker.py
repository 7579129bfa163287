"""Picking one side's deck for a new game. Only names are shown, never a list."""

from pathlib import Path

from pygame import FRect

from roanoke_gui.screens.decks.choices import DeckKey, draw_deck_row, translated
from roanoke_gui.screens.decks.exchange import FaultsScene
from roanoke_gui.screens.decks.game_plan import GamePlan
from roanoke_gui.screens.routes import Routes
from roanoke_gui.storage import content
from roanoke_gui.storage.deck_store import StoredDeck
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred
from roanoke_gui.ui.widgets.grid import Grid
from rules.base.language import _
from rules.base.terms import Seat
from rules.content.scenarios import Deck
from rules.text.nouns import say, seat_name


class DeckPicker(Dialog):
    """The cursor starts at the top, so that opening it does not give away an earlier pick."""

    paper = True

    def __init__(self, ui: Ui, go: Routes, side: Seat, plan: GamePlan, watched: bool) -> None:
        """`watched` is whether the opponent is a person at this screen."""
        super().__init__(ui, centred(820, 620))
        self._go, self._side, self._plan, self._watched = go, side, plan, watched
        box = FRect(self.box.x + 32, self.box.y + 100, self.box.w - 48, 440)
        self.list: Grid[DeckKey] = Grid(
            box,
            _("Decks"),
            self._draw_row,
            rows=6,
            gap=6,
            choose=self._choose,
            follows_pointer=True,
        )
        self._read_again()

    @property
    def _usual(self) -> str:
        return str(getattr(self._plan.scenario.decks, self._side))

    def _read_again(self) -> None:
        self._plan.read_again()
        others = {key: it for key, it in self._plan.rack.decks.items() if it.side == self._side}
        self._decks: dict[DeckKey, Deck] = {
            self._usual: translated(content.library().decks[self._usual]),
            **others,
        }
        self.list.revise(list(self._decks))

    def deck_added(self, stored: StoredDeck) -> None:
        self._read_again()
        if stored.path in self._decks:
            self.list.move_to(stored.path)

    def title(self) -> str:
        return say(_("{who}’s deck"), who=seat_name(self._side))

    def controls(self) -> list[Control]:
        back, build = self.footer(2, width=260)
        return [
            self.list,
            Button(back, _("Back"), self.cancel),
            Button(build, _("Build a deck"), lambda: self._go.decks(self._read_again)),
        ]

    def _faults(self, key: DeckKey) -> list[str]:
        if key == self._usual:
            return []
        return content.library().faults_for(self._plan.scenario, self._decks[key])

    def _choose(self, key: DeckKey) -> None:
        if faults := self._faults(key):
            self.ui.open(FaultsScene(self.ui, _("This deck cannot be played"), faults))
        else:
            self.cancel()
            self._plan.pick(self._side, None if key == self._usual else key)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        if self._watched:
            words = _("No list is shown here. To hide even the name, have your opponent look away.")
            box = FRect(self.box.x + 30, self.box.y + 62, self.box.w - 60, 34)
            canvas.text(words, box, Pen(17, theme.OLD_PAPER, "Italic"))

    def _draw_row(self, canvas: Canvas, key: DeckKey, box: FRect, _hovered: bool) -> None:
        deck, faults = self._decks[key], self._faults(key)
        if faults:
            note = _("Not playable: {reason}").format(reason=faults[0])
        elif key == self._usual:
            note = _("The scenario’s own deck")
        else:
            note = _("Yours") if isinstance(key, Path) else deck.summary or _("Ready-made")
        lit, secret = key == self.list.current, self._watched and isinstance(key, Path)
        draw_deck_row(canvas, deck, note, box, lit=lit, faulty=bool(faults), secret=secret)
