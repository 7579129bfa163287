"""Setting up a game: its scenario, its players, their decks and the house rules."""

import math
from collections.abc import Callable
from functools import partial
from typing import Final, Literal, get_args

from pygame import FRect

from roanoke_gui.screens.decks.game_plan import GamePlan
from roanoke_gui.screens.decks.packs import PacksScene, broken_packs_text
from roanoke_gui.screens.decks.picker import DeckPicker
from roanoke_gui.screens.menus.house_rules import HouseRulesScene
from roanoke_gui.screens.routes import Routes
from roanoke_gui.session.match import Match
from roanoke_gui.session.names import Level, computer_name
from roanoke_gui.session.record import Record
from roanoke_gui.storage import content
from roanoke_gui.storage.deck_store import StoredDeck
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.scene import Scene, Ui
from roanoke_gui.ui.widgets.choosers import Chooser
from roanoke_gui.ui.widgets.controls import Button, Control, Look, Toggle
from roanoke_gui.ui.widgets.excerpts import draw_excerpt
from roanoke_gui.ui.widgets.form import Dialog, centred, split
from roanoke_gui.ui.widgets.text_field import TextField
from rules.base.language import N_, _, ngettext
from rules.base.terms import SEATS, Seat
from rules.content.setup import Setup
from rules.game import new_game
from rules.text.nouns import say, seat_name
from rules.text.variations import scenario_name, scenario_summary

Player = Level | Literal["person"]
_ABOUT: Final[dict[Level, str]] = {
    "random": N_("The computer makes any legal move."),
    "novice": N_("The computer plays simply, and makes mistakes."),
    "skilled": N_("The computer plans its turn, bluffs, and reads the table."),
    "expert": N_("The computer thinks longer, and misses little."),
}


_SCENARIOS_ON_A_PAGE: Final = 4
_PAGER_WIDTH: Final = 34


class NewGameScene(Dialog):
    def __init__(
        self,
        ui: Ui,
        go: Routes,
        scenario: str,
        computer: dict[Seat, Level],
        last_names: dict[Seat, str],
    ) -> None:
        super().__init__(ui, centred(1100, 620))
        self._go, self._last_names = go, last_names
        self.plan = GamePlan(scenario)
        self._page = list(content.library().scenarios).index(scenario) // _SCENARIOS_ON_A_PAGE
        self._players: dict[Seat, Player] = {seat: computer.get(seat, "person") for seat in SEATS}
        self._names: dict[Seat, str] = dict.fromkeys(SEATS, "") | last_names
        self._both_watching, self._help = False, True
        self._seats = split(self._row(238, 38), 2, 30)
        self._focus_on_start()

    def title(self) -> str:
        return _("New game")

    def subject(self) -> Setup:
        return self.plan.open_setup()

    def topic(self) -> str:
        return "this-game"

    def deck_added(self, stored: StoredDeck) -> None:
        """A deck that is dropped on this screen is meant to be played."""
        if self.ui.scene is self:
            self.plan.pick(stored.deck.side, stored.path)

    def _row(self, top: float, height: float) -> FRect:
        return FRect(self.box.x + 30, self.box.y + top, self.box.w - 60, height)

    def _focus_on_start(self) -> None:
        self.focus = len(self.controls()) - 1

    def controls(self) -> list[Control]:
        controls = self._scenario_controls()
        for seat, box in zip(SEATS, self._seats, strict=True):
            controls += self._seat_controls(seat, box)
        left, right = split(self._row(400, 38), 2, 30)
        helping = _("Help: warnings before a losing move, and hints")
        controls.append(Toggle(left, helping, self._help, partial(setattr, self, "_help")))
        if not self._computer:
            words = _("Both watch the table; the curtain falls only for cards")
            watch = partial(setattr, self, "_both_watching")
            controls.append(Toggle(right, words, self._both_watching, watch))
        variations = partial(self._open, partial(HouseRulesScene, self.ui, self.plan))
        box = left.move(0, 52)
        controls.append(Button(box, _("House rules and handicap…"), variations))
        if content.broken_packs():
            packs = partial(self._open, partial(PacksScene, self.ui, self.plan.read_again))
            controls.append(Button(self._row(556, 42).move_to(w=190), _("Packs…"), packs))
        back, start = self.footer(2)
        look: Look = "disabled" if self.plan.obstacle() else "primary"
        return [
            *controls,
            Button(back, _("Back"), self.cancel),
            Button(start, _("Start"), self._start, look=look),
        ]

    def _open(self, scene: Callable[[], Scene]) -> None:
        self._focus_on_start()
        self.ui.open(scene())

    def _scenario_controls(self) -> list[Control]:
        scenarios = list(content.library().scenarios.items())
        pages = math.ceil(len(scenarios) / _SCENARIOS_ON_A_PAGE)
        first = self._page % pages * _SCENARIOS_ON_A_PAGE
        row, controls = self._row(72, 116), list[Control]()
        if pages > 1:
            back = row.move_to(w=_PAGER_WIDTH)
            for box, label, step in ((back, "‹", -1), (back.move_to(right=row.right), "›", +1)):
                controls.append(
                    Button(box, label, partial(setattr, self, "_page", self._page + step))
                )
            row = row.inflate(-2 * (_PAGER_WIDTH + 8), 0)
        boxes = split(row, min(len(scenarios), _SCENARIOS_ON_A_PAGE))
        return controls + [
            Button(
                box,
                self.ui.canvas.elide(scenario_name(scenario), box.w - 10, Pen(face="Bold")),
                partial(self._choose_scenario, scenario_id),
                look="chosen" if scenario_id == self.plan.scenario_id else "plain",
                note=scenario_summary(scenario),
            )
            for box, (scenario_id, scenario) in zip(boxes, scenarios[first:], strict=False)
        ]

    def _choose_scenario(self, scenario_id: str) -> None:
        self.plan.wanted = scenario_id
        self._focus_on_start()

    def _seat_controls(self, seat: Seat, box: FRect) -> list[Control]:
        players: dict[Player, str] = {"person": _("Person")}
        players |= {level: computer_name(level) for level in get_args(Level)}
        choose = partial(self._players.__setitem__, seat)
        controls: list[Control] = [Chooser(box, "", players, self._players[seat], choose)]
        if self._players[seat] == "person":
            rename = partial(self._names.__setitem__, seat)
            field = TextField(box.move(0, 50), _("Name (optional)"), self._names[seat], rename)
            controls.append(field)
        picker = partial(DeckPicker, self.ui, self._go, seat, self.plan, watched=not self._computer)
        deck = Button(box.move(0, 100), self._deck_label(seat), partial(self._open, picker))
        return [*controls, deck]

    def _deck_label(self, seat: Seat) -> str:
        """Between two people a pick is not named, since a ready-made deck's list is no secret."""
        if seat not in self.plan.picks:
            return _("Deck: the scenario’s own")
        if not self._computer:
            return _("Deck: chosen, and kept secret")
        return _("Deck: {name}").format(name=self.plan.rack.decks[self.plan.picks[seat]].name)

    @property
    def _computer(self) -> dict[Seat, Level]:
        return {seat: player for seat, player in self._players.items() if player != "person"}

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        for seat, box in zip(SEATS, self._seats, strict=True):
            heading = f"{GLYPH[f'pawn-{seat}']} {say('{who}', who=seat_name(seat))}"
            pen = Pen(22, theme.PAPER, "Bold", "left")
            canvas.text(heading, FRect(box.x, box.y - 38, box.w, 32), pen)
            if level := self._computer.get(seat):
                about = Pen(17, theme.OLD_PAPER, "Italic", "left")
                canvas.text(_(_ABOUT[level]), box.move(0, 50), about)
        beside = split(self._row(448, 46), 2, 30)[1]
        canvas.text(self._variations(), beside, Pen(18, theme.GOLD, "Italic", "left"))
        troubles = list(filter(None, (self.plan.obstacle(), broken_packs_text())))
        draw_excerpt(canvas, troubles, self._row(498, 52), Pen(18, theme.ALARM, "SemiBold"))

    def _variations(self) -> str:
        plan, said = self.plan, []
        if count := len(plan.house_rules):
            said.append(ngettext("{n} house rule.", "{n} house rules.", count).format(n=count))
        if plan.favoured:
            said.append(say(_("{who} has a head start."), who=seat_name(plan.favoured)))
        return " ".join(said)

    def _start(self) -> None:
        record = Record(
            names={seat: name.strip() for seat, name in self._names.items()},
            computer=self._computer,
            both_watching=self._both_watching and not self._computer,
            help=self._help,
        )
        self._last_names.update(record.names)
        self._go.play(Match(new_game(self.plan.setup()), record=record))
