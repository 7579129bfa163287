"""The reference: rules by topic, a glossary and the card gallery, under one search."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Final, Literal

from pygame import FRect

from roanoke_gui.screens.reference.browser import CardBrowser
from roanoke_gui.screens.reference.page import draw_page
from roanoke_gui.screens.reference.search import Index
from roanoke_gui.screens.reference.topics import TOPICS, topic_of_type
from roanoke_gui.storage import content
from roanoke_gui.table.tooltips.definitions import draw_card_notes, draw_note
from roanoke_gui.table.tooltips.glossary import TERMS
from roanoke_gui.table.tooltips.goals import goals_text
from roanoke_gui.ui.actions import Press
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.cards import LARGE_CARD, draw_large_card
from roanoke_gui.ui.drawing.materials import draw_slip, draw_well
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.choosers import Stepper
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Form, split
from roanoke_gui.ui.widgets.grid import Grid
from roanoke_gui.ui.widgets.text_field import TextField
from rules import View
from rules.base.language import _
from rules.content.setup import Setup
from rules.text.variations import scenario_name

Tab = Literal["rules", "terms", "cards"]

_SEARCH: Final = FRect(16, 14, 276, 38)
_TABS: Final = FRect(308, 14, 490, 38)
_SCENARIO: Final = FRect(822, 14, 310, 38)
_DONE: Final = FRect(1148, 14, 116, 38)
_BODY: Final = FRect(16, 66, 1248, 640)
_PAGE: Final = FRect(308, 66, 956, 640)
_CLOSEUP: Final = FRect(956, 66, 308, 640)


def _draw_topic(canvas: Canvas, name: str, box: FRect, chosen: bool) -> None:
    topic, centre = TOPICS[name], (box.x + 15, box.centery)
    canvas.symbol(topic.symbol, centre, 18, theme.INK if chosen else theme.GOLD)
    pen = Pen(17, theme.INK if chosen else theme.PAPER, "SemiBold", "left", leading=1.0)
    canvas.text(_(topic.title), FRect(box.x + 32, box.y, box.w - 36, box.h), pen)


def rehearse_reference(canvas: Canvas, setup: Setup) -> Iterator[None]:
    """Draw its list and a page in small steps, so that it opens within a frame."""
    for name in TOPICS:
        _draw_topic(canvas, name, _SEARCH, chosen=False)
        yield
    draw_page(canvas, setup, None, next(iter(TOPICS)), _PAGE, "")


class ReferenceScene(Form):
    """Outside a game there is no subject, and the reader picks the scenario."""

    def __init__(self, ui: Ui, subject: View | Setup | None, topic: str) -> None:
        """The topic may also be `terms` or `cards`."""
        super().__init__(ui)
        self._view = subject if isinstance(subject, View) else None
        self._fixed = subject is not None
        self._query = ""
        self.tab: Tab = "cards" if topic == "cards" else "terms" if topic == "terms" else "rules"
        self.topics: Grid[str] = Grid(
            _BODY.move_to(w=_SEARCH.w + 16), _("Topics"), self._draw_title, rows=len(TOPICS)
        )
        self.terms: Grid[str] = Grid(
            _BODY, _("Terms"), self._draw_term, columns=3, rows=7, gap=8, follows_pointer=True
        )
        self.terms.choose = lambda term: self._turn_to(TERMS[term].topic)
        setup = subject.setup if isinstance(subject, View) else subject
        self._describe(setup or content.library().setup("standard"))
        self.gallery = CardBrowser(self._setup.cards, _BODY.move_to(w=932), columns=7)
        self.gallery.grid.choose = lambda it: self._turn_to(
            topic_of_type(self._setup.cards[it].type)
        )
        self.terms.show(list(TERMS))
        self.topics.show(list(TOPICS), at=topic)

    def _describe(self, setup: Setup) -> None:
        self._setup = setup
        self._topic_index = Index(TOPICS, self._words_of_topic)
        self._term_index = Index(TERMS, lambda it: (_(TERMS[it].name), TERMS[it].text(setup)))

    def _words_of_topic(self, name: str) -> tuple[str, str]:
        goals = goals_text(self._setup) if name == "goals" else []
        return _(TOPICS[name].title), " ".join([*TOPICS[name].paragraphs(self._setup), *goals])

    @property
    def typing(self) -> bool:
        return True

    def controls(self) -> list[Control]:
        prompt = _("Type to search")
        controls: list[Control] = [TextField(_SEARCH, prompt, self._query, self._search, 60)]
        controls += self.gallery.controls() if self.tab == "cards" else [self._grids()[self.tab]]
        names: dict[Tab, str] = {"rules": _("Rules"), "terms": _("Terms"), "cards": _("Cards")}
        for box, (tab, name) in zip(split(_TABS, len(names), 8), names.items(), strict=True):
            label = f"{name} ({len(self._grids()[tab].items)})" if self._query.strip() else name
            switch = partial(self._switch, tab)
            controls.append(
                Button(box, label, switch, look="chosen" if tab == self.tab else "plain")
            )
        if not self._fixed:
            library = content.library()
            options = {name: scenario_name(it) for name, it in library.scenarios.items()}
            controls.append(
                Stepper(
                    _SCENARIO,
                    _("Scenario"),
                    options,
                    self._setup.scenario_id,
                    lambda name: self._describe(library.setup(name)),
                )
            )
        return [*controls, Button(_DONE, _("Done"), self.cancel, look="primary")]

    def _grids(self) -> dict[Tab, Grid[Any]]:
        return {"rules": self.topics, "terms": self.terms, "cards": self.gallery.grid}

    def _switch(self, tab: Tab) -> None:
        self.tab, self.focus = tab, 0

    def _turn_to(self, topic: str) -> None:
        self._search("")
        self.topics.move_to(topic)
        self._switch("rules")

    def _search(self, query: str) -> None:
        """If this tab has nothing to show, go to one that has."""
        self._query = query.lstrip()
        stay_at = None if query.strip() else self.topics.current
        self.topics.show(self._topic_index.find(query), at=stay_at)
        self.terms.show(self._term_index.find(query))
        self.gallery.search(query)
        found = [tab for tab, grid in self._grids().items() if grid.items]
        if found and self.tab not in found and self.tab != "cards":
            self.tab = found[0]

    def action_down(self, press: Press) -> None:
        """The list can be walked, and the search typed, wherever the focus is."""
        walks = press.means("up", "down") or (self.focus == 0 and press.means("left", "right"))
        if press.means("page-up", "page-down") or (walks and not press.by_pad):
            self._grids()[self.tab].action_down(press)
        elif press.means("erase", "erase-all"):
            self.focus = 0
            super().action_down(press)
        else:
            super().action_down(press)

    def text_typed(self, text: str) -> None:
        if text.strip():
            self.focus = 0
        super().text_typed(text)

    def scrolled(self, lines: int) -> None:
        if self.tab == "rules":
            self.topics.step(-lines)
        else:
            self._grids()[self.tab].scrolled(lines)

    def right_clicked(self) -> None:
        self.cancel()

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.tabletop()
        if self._fixed:
            pen = Pen(19, theme.GOLD, "Italic")
            name = canvas.elide(scenario_name(self._setup.scenario), _SCENARIO.w, pen)
            canvas.text(name, _SCENARIO, pen)
        if self.tab == "cards":
            self.gallery.draw_behind(canvas)
            self._draw_closeup(canvas)
        elif not self._grids()[self.tab].items:
            canvas.text(_("Nothing matches."), _BODY, Pen(20, theme.OLD_PAPER, "Italic"))
        elif self.tab == "rules" and (topic := self.topics.current):
            draw_page(canvas, self._setup, self._view, topic, _PAGE, self._query)

    def _draw_closeup(self, canvas: Canvas) -> None:
        if card_id := self.gallery.grid.current:
            card = self._setup.cards[card_id]
            box = FRect((0, 0), LARGE_CARD).move_to(midtop=_CLOSEUP.midtop)
            draw_large_card(canvas, card_id, card, box)
            notes = FRect(_CLOSEUP.x, box.bottom + 12, _CLOSEUP.w, _CLOSEUP.h - box.h - 6)
            draw_well(canvas, notes.inflate(8, 0).move_to(h=notes.h - 6))
            draw_card_notes(canvas, self._setup, card, notes.inflate(-8, -12))

    def _draw_title(self, canvas: Canvas, name: str, box: FRect, hovered: bool) -> None:
        chosen = name == self.topics.current
        if chosen or hovered:
            draw_slip(canvas, box, theme.PAPER if chosen else theme.WOOD)
        _draw_topic(canvas, name, box, chosen)

    def _draw_term(self, canvas: Canvas, name: str, box: FRect, _hovered: bool) -> None:
        chosen = name == self.terms.current
        draw_slip(canvas, box, theme.PAPER, theme.RUBRIC if chosen else None)
        draw_note(canvas, self._setup, name, box.inflate(-24, -14))
