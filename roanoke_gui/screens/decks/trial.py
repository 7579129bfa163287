"""Testing a deck: simulated games in the background, and how often it wins them."""

from concurrent.futures import Future
from typing import Final

from pygame import FRect

from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.decks.choices import DeckKey, faults_of, read_choices
from roanoke_gui.screens.decks.exchange import FaultsScene
from roanoke_gui.storage import content
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_gauge
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.choosers import Stepper
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred
from rules.base.language import _
from rules.base.terms import OPPONENT
from rules.content.scenarios import Deck
from rules.simulation.estimates import Estimate, rate
from rules.simulation.games import GameResult, Pairing, play_game

GAMES_IN_A_ROUND: Final = 100
SCENARIO: Final = "standard"


class Trial:
    """The games have the seeds 0, 1, 2 and so on, as those of `roanoke simulate` do."""

    def __init__(self, worker: Worker, deck: Deck, opponent: Deck) -> None:
        decks = {deck.side: deck, opponent.side: opponent}
        self._pairing = Pairing(content.library().setup(SCENARIO, decks=decks))
        self._worker, self._side = worker, deck.side
        self._playing: Future[GameResult] | None = None
        self.wins = self.games = self.planned = 0

    @property
    def running(self) -> bool:
        return self.games < self.planned

    @property
    def estimate(self) -> Estimate | None:
        return rate(self.wins, self.games)

    def play_a_round(self) -> None:
        self.planned = self.games + GAMES_IN_A_ROUND

    def stop(self) -> None:
        if self._playing:
            self._worker.stop()
        self._playing, self.planned = None, self.games

    def advance(self) -> bool:
        """It never waits. True if another game has been counted."""
        finished = self._playing if self._playing and self._playing.done() else None
        if finished:
            self.wins += finished.result().winner == self._side
            self.games, self._playing = self.games + 1, None
        if self.running and not self._playing:
            self._playing = self._worker.submit(play_game, self._pairing, self.games)
        return finished is not None


def open_trial(ui: Ui, worker: Worker, deck: Deck) -> None:
    if faults := faults_of(deck):
        ui.open(FaultsScene(ui, _("Finish the deck first"), faults))
    else:
        ui.open(TrialScene(ui, worker, deck))


class TrialScene(Dialog):
    paper = True

    def __init__(self, ui: Ui, worker: Worker, deck: Deck) -> None:
        super().__init__(ui, centred(760, 470))
        self._worker, self._deck, side = worker, deck, OPPONENT[deck.side]
        self._opponents = {
            key: it
            for key, it in read_choices().decks.items()
            if it.side == side and not faults_of(it)
        }
        self._begin(getattr(content.library().scenarios[SCENARIO].decks, side))
        self.focus = 1

    def _begin(self, opponent: DeckKey) -> None:
        self._opponent = opponent
        self.trial = Trial(self._worker, self._deck, self._opponents[opponent])
        self.trial.play_a_round()

    def _change_opponent(self, opponent: DeckKey) -> None:
        self.trial.stop()
        self._begin(opponent)

    def title(self) -> str:
        return _("Test this deck")

    def controls(self) -> list[Control]:
        names = {
            key: _("Against: {name}").format(name=it.name) for key, it in self._opponents.items()
        }
        box = FRect(self.box.centerx - 250, self.box.y + 100, 500, 38)
        go, done = self.footer(2, width=220)
        return [
            Stepper(box, _("Opponent"), names, self._opponent, self._change_opponent),
            Button(go, _("Stop"), self.trial.stop)
            if self.trial.running
            else Button(go, _("Play more games"), self.trial.play_a_round),
            Button(done, _("Done"), self.cancel, look="primary"),
        ]

    def update(self) -> None:
        if self.trial.advance():
            self.ui.redraw()

    def cancel(self) -> None:
        self.trial.stop()
        super().cancel()

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        trial, inner = self.trial, self.box.inflate(-100, 0)

        def row(top: float, height: float) -> FRect:
            return FRect(inner.x, inner.y + top, inner.w, height)

        canvas.text(self._deck.name, row(66, 30), Pen(21, theme.GOLD, "Italic"))
        if estimate := trial.estimate:
            share, low, high = (
                round(100 * it) for it in (estimate.value, estimate.low, estimate.high)
            )
            wins = _("Win rate: {share}%").format(share=share)
            canvas.text(wins, row(152, 54), Pen(44, face="Bold"))
            interval = _("95% interval: from {low}% to {high}%").format(low=low, high=high)
            canvas.text(interval, row(206, 28), Pen(20, theme.OLD_PAPER))
        elif trial.running:
            canvas.text(_("Playing the first game…"), row(152, 82), Pen(22, theme.FADED, "Italic"))
        _draw_scale(canvas, estimate, row(248, 14))
        count = _("Games played: {n} of {of}").format(n=trial.games, of=trial.planned)
        canvas.text(count, row(300, 28), Pen(19))
        method = _(
            "Skilled computer players take both sides, in the standard game. "
            "People may get more out of a deck, or less."
        )
        canvas.text(method, row(336, 56), Pen(16, theme.FADED, "Italic"))


def _draw_scale(canvas: Canvas, estimate: Estimate | None, box: FRect) -> None:
    low, high = (estimate.low, estimate.high) if estimate else (0, 0)
    draw_gauge(canvas, box, high, start=low)
    if estimate:
        canvas.disc((box.x + box.w * estimate.value, box.centery), 10, theme.PAPER, theme.INK)
    for percent in (0, 50, 100):
        x = box.x + box.w * percent / 100
        canvas.line((x, box.bottom + 3), (x, box.bottom + 9), theme.INK)
        canvas.text(f"{percent}%", FRect(x - 28, box.bottom + 10, 56, 20), Pen(15, theme.FADED))
