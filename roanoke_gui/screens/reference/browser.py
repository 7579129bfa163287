"""Browsing cards: a search, filters and a grid. The gallery and the deck builder share it."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.screens.reference.search import Index
from roanoke_gui.storage import content
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.cards import draw_card
from roanoke_gui.ui.widgets.choosers import Stepper
from roanoke_gui.ui.widgets.controls import Control
from roanoke_gui.ui.widgets.form import split
from roanoke_gui.ui.widgets.grid import Grid
from rules.base.language import _, pgettext
from rules.base.terms import CARD_TYPES, SEATS, SIDE_OF
from rules.content.cards import Card
from rules.text.cards import card_text
from rules.text.nouns import card_title, say, seat_name, type_name

FILTERS_HEIGHT: Final = 32
_ANY: Final = ""
_DEAR: Final = 4  # this cost and all above it count as one


def cost_band(card: Card) -> str:
    return str(card.cost) if card.cost < _DEAR else COST_BANDS[-1]


COST_BANDS: Final = (*map(str, range(_DEAR)), f"{_DEAR}+")


def name_of(card: Card) -> str:
    return card_title(card)


def in_order(cards: dict[str, Card]) -> list[str]:
    def rank(card_id: str) -> tuple[int, int, str]:
        card = cards[card_id]
        return CARD_TYPES.index(card.type), card.cost, name_of(card)

    return sorted(cards, key=rank)


def _set_of(card_id: str) -> str:
    collection = content.collection()
    if pack := collection.pack_of(card_id):
        return pgettext("pack", pack.name)
    return _("Base game") if card_id in collection.library.cards else _("This game’s own")


class CardBrowser:
    def __init__(
        self,
        cards: dict[str, Card],
        box: FRect,
        columns: int,
        decorate: Callable[[Canvas, str, FRect], object] = lambda *_cell: None,
    ) -> None:
        self.cards, self._box, self._decorate = cards, box, decorate
        self._query = ""
        self._chosen = dict.fromkeys(("side", "type", "cost", "set"), _ANY)
        self._facets = {
            it: {"side": card.side, "type": card.type, "cost": cost_band(card), "set": _set_of(it)}
            for it, card in cards.items()
        }
        self._index = Index(in_order(cards), self._words)
        below = FRect(box.x, box.y + FILTERS_HEIGHT + 12, box.w, box.h - FILTERS_HEIGHT - 12)
        self.grid: Grid[str] = Grid(
            below, _("Cards"), self._draw_card, columns=columns, rows=3, gap=8, follows_pointer=True
        )
        self.search("")

    def search(self, query: str) -> None:
        self._query = query
        wanted = [(facet, value) for facet, value in self._chosen.items() if value]
        self.grid.show(
            [
                card
                for card in self._index.find(query)
                if all(self._facets[card][facet] == value for facet, value in wanted)
            ]
        )

    def controls(self) -> list[Control]:
        """A filter that has only one thing to offer is left out."""
        filters = {facet: it for facet, it in self._options().items() if len(it) > 2}
        row = FRect(self._box.topleft, (self._box.w - 16, FILTERS_HEIGHT))
        return [
            *(
                Stepper(box, options[_ANY], options, self._chosen[it], partial(self._filter, it))
                for box, (it, options) in zip(
                    split(row, max(1, len(filters)), 8), filters.items(), strict=False
                )
            ),
            self.grid,
        ]

    def draw_behind(self, canvas: Canvas) -> None:
        if not self.grid.items:
            canvas.text(_("No card matches."), self.grid.box, Pen(20, theme.FADED, "Italic"))

    def _options(self) -> dict[str, dict[str, str]]:
        def present(facet: str) -> list[str]:
            return list(dict.fromkeys(facets[facet] for facets in self._facets.values()))

        sides = [seat for seat in SEATS if seat in present("side")]
        kinds = [it for it in CARD_TYPES if SIDE_OF[it] in sides]
        return {
            "side": {_ANY: _("Both sides")} | {it: say("{who}", who=seat_name(it)) for it in sides},
            "type": {_ANY: _("Any type")}
            | {
                kind: say("{type}", type=type_name(kind))
                for kind in kinds
                if self._chosen["side"] in (_ANY, SIDE_OF[kind])
            },
            "cost": {_ANY: _("Any cost")} | {it: _("Cost {n}").format(n=it) for it in COST_BANDS},
            "set": {_ANY: _("Any set")} | {name: name for name in present("set")},
        }

    def _filter(self, facet: str, value: str) -> None:
        self._chosen[facet] = value
        if self._chosen["type"] not in self._options()["type"]:
            self._chosen["type"] = _ANY
        self.search(self._query)

    def _words(self, card_id: str) -> tuple[str, str]:
        card = self.cards[card_id]
        return name_of(card), " ".join((card_id, str(type_name(card.type)), *card_text(card)))

    def _draw_card(self, canvas: Canvas, card_id: str, box: FRect, _hovered: bool) -> None:
        if card_id == self.grid.current:
            canvas.halo(box, theme.GOLD, 6)
        draw_card(canvas, card_id, self.cards[card_id], box)
        self._decorate(canvas, card_id, box)
