"""Setting up a game: its scenario, its players, their decks and the house rules."""

import math
from collections.abc import Callable
from functools import partial
from typing import Final, get_args

from pygame import FRect

from roanoke_gui.screens.campaign.characters import CharactersScene
from roanoke_gui.screens.campaign.journey import told
from roanoke_gui.screens.decks.game_plan import GamePlan
from roanoke_gui.screens.decks.packs import PacksScene, broken_packs_text
from roanoke_gui.screens.decks.picker import DeckPicker
from roanoke_gui.screens.menus.house_rules import HouseRulesScene
from roanoke_gui.screens.menus.opponents import about_level, level_tiles, seating_tiles
from roanoke_gui.screens.play.briefing import scenario_picture
from roanoke_gui.screens.routes import Routes
from roanoke_gui.session.match import Match
from roanoke_gui.session.names import Level, computer_name
from roanoke_gui.session.record import Record, Rival
from roanoke_gui.storage import content
from roanoke_gui.storage.deck_store import StoredDeck
from roanoke_gui.storage.last_choices import Choices, LastChoices, Opponent, Seating
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.materials import draw_divider
from roanoke_gui.ui.scene import Scene, Ui
from roanoke_gui.ui.widgets.choosers import Chooser, Stepper
from roanoke_gui.ui.widgets.controls import Button, ButtonLook, Control, Toggle
from roanoke_gui.ui.widgets.excerpts import draw_excerpt
from roanoke_gui.ui.widgets.form import Dialog, centred, split
from roanoke_gui.ui.widgets.text_field import TextField
from roanoke_gui.ui.widgets.tiles import Tile
from rules.base.language import _, ngettext
from rules.base.terms import SEATS, Seat
from rules.content.campaigns import Character
from rules.content.setup import Setup
from rules.game import new_game
from rules.text.nouns import say, seat_name
from rules.text.variations import scenario_name, scenario_summary

_SCENARIOS_ON_A_PAGE: Final = 4
_PAGER_WIDTH: Final = 34
_FACES_WIDTH: Final = 640


class NewGameScene(Dialog):
    paper = True

    def __init__(self, ui: Ui, go: Routes, choices: Choices, last: LastChoices) -> None:
        """It is a game against the computer if `choices` gives that a seat."""
        super().__init__(ui, centred(1160, 686))
        self._go, self._last = go, last
        self.plan = GamePlan.of(choices)
        scenarios = list(content.library().scenarios)
        self._page = scenarios.index(self.plan.scenario_id) // _SCENARIOS_ON_A_PAGE
        self._computer = dict(choices.computer)
        self._names: dict[Seat, str] = dict.fromkeys(SEATS, "") | choices.names
        self._seating, self._help = choices.seating, choices.help
        self._character: str | None = None
        self._meet(choices.character, with_their_deck=False)
        self._players = self._row(292, 140)
        self._seats = split(self._row(474, 38), 2, 30)
        self._focus_on_start()

    def title(self) -> str:
        return _("Play the computer") if self._computer else _("Play a friend")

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
        controls = [*self._scenario_controls(), *self._player_controls()]
        for seat, box in zip(SEATS, self._seats, strict=True):
            controls += self._seat_controls(seat, box)
        left, right = split(self._row(524, 38), 2, 30)
        helping = _("Help: warnings before a losing move, and hints")
        controls.append(Toggle(left, helping, self._help, partial(setattr, self, "_help")))
        variations = partial(self._open, partial(HouseRulesScene, self.ui, self.plan))
        controls.append(Button(right, _("House rules and handicap…"), variations))
        corner = self._row(622, 42).move_to(w=150)
        if self._computer:
            controls.append(Button(corner, _("Campaigns…"), self._go.campaigns))
            corner = corner.move(160, 0)
        if content.broken_packs():
            packs = partial(self._open, partial(PacksScene, self.ui, self.plan.read_again))
            controls.append(Button(corner, _("Packs…"), packs))
        if len(self._computer) == 1:
            (side,) = self._computer
            cast = partial(CharactersScene, self.ui, side, self._character, self._meet)
            corner = self._row(622, 42).move_to(w=260, right=self.box.right - 30)
            controls.append(Button(corner, _("Face a character…"), partial(self._open, cast)))
        back, start = self.footer(2)
        look: ButtonLook = "disabled" if self.plan.obstacle() else "primary"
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
        row, controls = self._row(70, 200), list[Control]()
        if pages > 1:
            back = row.move_to(w=_PAGER_WIDTH)
            for box, label, step in ((back, "‹", -1), (back.move_to(right=row.right), "›", +1)):
                controls.append(
                    Button(box, label, partial(setattr, self, "_page", self._page + step))
                )
            row = row.inflate(-2 * (_PAGER_WIDTH + 8), 0)
        boxes = split(row, min(len(scenarios), _SCENARIOS_ON_A_PAGE))
        return controls + [
            Tile(
                box,
                scenario_name(scenario),
                partial(self._choose_scenario, scenario_id),
                look="chosen" if scenario_id == self.plan.scenario_id else "plain",
                note=scenario_summary(scenario),
                picture=scenario_picture(scenario_id),
            )
            for box, (scenario_id, scenario) in zip(boxes, scenarios[first:], strict=False)
        ]

    def _choose_scenario(self, scenario_id: str) -> None:
        self.plan.wanted = scenario_id
        self._focus_on_start()

    def _player_controls(self) -> list[Control]:
        if not self._computer:
            return seating_tiles(self._players, self._seating, self._choose_seating)
        faces = self._players.move_to(w=_FACES_WIDTH)
        sides: dict[Seat | None, str] = {it: say("{who}", who=seat_name(it)) for it in SEATS}
        sides[None] = _("Only watch")
        own = next((seat for seat in SEATS if seat not in self._computer), None)
        return [
            *level_tiles(faces, set(self._computer.values()), self._choose_level),
            Chooser(self._beside_faces(96, 44), "", sides, own, self._choose_side),
        ]

    def _beside_faces(self, top: float, height: float) -> FRect:
        row = self._players
        return FRect(row.x + _FACES_WIDTH + 24, row.y + top, row.w - _FACES_WIDTH - 24, height)

    def _choose_seating(self, seating: Seating) -> None:
        self._seating = seating
        self._focus_on_start()

    def _choose_level(self, level: Level) -> None:
        self._computer = dict.fromkeys(self._computer, level)
        self._focus_on_start()

    def _meet(self, character_id: str | None, with_their_deck: bool = True) -> None:
        """One who has gone with their pack, or who plays the other side, is not met."""
        library, before = content.library(), self._met()
        if before and self.plan.picks.get(before.side) == before.deck:
            self.plan.pick(before.side, None)
        character = library.characters.get(character_id or "")
        fits = character and list(self._computer) == [character.side]
        self._character = character_id if fits else None
        if with_their_deck and (met := self._met()):
            self.plan.pick(met.side, met.deck)

    def _met(self) -> Character | None:
        return content.library().characters.get(self._character or "")

    def _choose_side(self, own: Seat | None) -> None:
        """The player's name and the computer's level go with them."""
        self._meet(None)
        level, name = next(iter(self._computer.values())), max(self._names.values())
        self._computer = {seat: level for seat in SEATS if seat != own}
        self._names = {seat: name if seat == (own or "witch") else "" for seat in SEATS}

    def _seat_controls(self, seat: Seat, row: FRect) -> list[Control]:
        box, controls = row.move_to(w=row.w * 0.4), list[Control]()
        if seat not in self._computer:
            rename = partial(self._names.__setitem__, seat)
            controls.append(TextField(box, _("Name (optional)"), self._names[seat], rename))
        else:
            levels = {level: computer_name(level) for level in get_args(Level)}
            change = partial(self._computer.__setitem__, seat)
            controls.append(Stepper(box, "", levels, self._computer[seat], change))
        picker = partial(DeckPicker, self.ui, self._go, seat, self.plan, watched=not self._computer)
        rest = FRect(box.right + 10, row.y, row.w - box.w - 10, row.h)
        label = self.ui.canvas.elide(self._deck_label(seat), rest.w - 12, Pen(face="SemiBold"))
        return [*controls, Button(rest, label, partial(self._open, picker))]

    def _deck_label(self, seat: Seat) -> str:
        """Between two people a pick is not named, since a ready-made deck's list is no secret."""
        if seat not in self.plan.picks:
            return _("Deck: the scenario’s own")
        if not self._computer:
            return _("Deck: chosen, and kept secret")
        return _("Deck: {name}").format(name=self.plan.rack.decks[self.plan.picks[seat]].name)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        for seat, box in zip(SEATS, self._seats, strict=True):
            heading = f"{GLYPH[f'pawn-{seat}']} {say('{who}', who=seat_name(seat))}"
            if seat in self._computer and (met := self._met()):
                heading += f": {told(met.name)}"
            pen = Pen(22, theme.PAPER, "Bold", "left")
            canvas.text(heading, FRect(box.x, box.y - 34, box.w, 32), pen)
        draw_divider(canvas, self._row(281, 0), theme.INK)
        if self._computer:
            about = " ".join(map(about_level, dict.fromkeys(self._computer.values())))
            canvas.text(about, self._beside_faces(0, 62), Pen(20, theme.SEPIA, "Italic"))
            canvas.text(_("Your side"), self._beside_faces(66, 28), Pen(20, face="Bold"))
        if troubles := list(filter(None, (self.plan.obstacle(), broken_packs_text()))):
            draw_excerpt(canvas, troubles, self._row(566, 52), Pen(18, theme.ALARM, "SemiBold"))
        else:
            canvas.text(self._variations(), self._row(566, 52), Pen(20, theme.GOLD, "Italic"))

    def _variations(self) -> str:
        plan, said = self.plan, []
        if count := len(plan.house_rules):
            said.append(ngettext("{n} house rule.", "{n} house rules.", count).format(n=count))
        if plan.favoured:
            said.append(say(_("{who} has a head start."), who=seat_name(plan.favoured)))
        return " ".join(said)

    def _start(self) -> None:
        met, rival = self._met(), None
        if met and self._character:
            rival = Rival(id=self._character, name=met.name, style=met.style)
        record = Record(
            character=rival,
            names={it: "" if it in self._computer else self._names[it].strip() for it in SEATS},
            computer=self._computer,
            both_watching=self._seating in ("both-watching", "phones") and not self._computer,
            phones=self._seating == "phones" and not self._computer,
            help=self._help,
        )
        opponent: Opponent = "computer" if self._computer else "friend"
        chosen, before = self._choices(record), self._last.against(opponent)
        self._last.keep(opponent, chosen)
        self._go.listening.wanted |= record.phones
        match = Match(new_game(self.plan.setup()), record=record)
        if self._seating == "by-post" and not self._computer:
            self._go.invite(match)
            return
        # On a curtain the briefing costs no click. Elsewhere it does, so it is not repeated.
        known = self._computer and before and before.rules == chosen.rules
        self._go.play(match, briefed=not known)

    def _choices(self, record: Record) -> Choices:
        """A deck that was picked in secret from a friend is not written down."""
        plan = self.plan
        return Choices(
            scenario=plan.scenario_id,
            computer=record.computer,
            character=self._character,
            seating=self._seating,
            names=record.names,
            help=record.help,
            house_rules=tuple(sorted(plan.house_rules)),
            favoured=plan.favoured,
            head_start=plan.level,
            decks=plan.pick_names() if self._computer else {},
        )
