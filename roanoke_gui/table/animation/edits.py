"""Small changes to a view, from which the tables between two real views are made."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules import View
from rules.base.terms import Row, Seat, Token
from rules.core.events import Event
from rules.core.in_force import InPlay

Edit = Callable[[View], View]


def table(**changes: Any) -> Edit:
    return lambda view: replace(view, **changes)


def villager(name: str, **changes: Any) -> Edit:
    def edit(view: View) -> View:
        changed = view.villagers[name]._replace(**changes)
        return replace(view, villagers=view.villagers | {name: changed})

    return edit


def board(seat: Seat, **additions: Any) -> Edit:
    """Add to its numbers and its piles."""

    def edit(view: View) -> View:
        old = view.board(seat)
        sums: dict[str, Any] = {name: getattr(old, name) + more for name, more in additions.items()}
        return board_becomes(seat, **sums)(view)

    return edit


def board_becomes(seat: Seat, **changes: Any) -> Edit:
    return lambda view: table(**{seat: view.board(seat)._replace(**changes)})(view)


def row(name: Row, cards: tuple[InPlay, ...]) -> Edit:
    return lambda view: replace(view, rows=view.rows | {name: cards})


def slot(name: Row, place: int, held: InPlay) -> Edit:
    def edit(view: View) -> View:
        cards = view.rows[name]
        return row(name, (*cards[:place], held, *cards[place + 1 :]))(view)

    return edit


def supply(token: Token, change: int) -> Edit:
    return lambda view: replace(view, supply=view.supply | {token: view.supply[token] + change})


def tokens(event: Event, change: int) -> Edit:
    """On the villager or the brew that the event names."""

    def edit(view: View) -> View:
        if event.slot:
            brew = view.rows["brew"][event.slot.place]
            return slot("brew", event.slot.place, brew._replace(secrets=brew.secrets + change))(
                view
            )
        assert event.villager and event.token
        count = view.villagers[event.villager].tokens(event.token) + change
        return villager(event.villager, **{event.token: count})(view)

    return edit


def without(cards: tuple[str, ...], gone: tuple[str, ...]) -> tuple[str, ...]:
    rest = list(cards)
    for card in gone:
        if card in rest:
            rest.remove(card)
    return tuple(rest)


def hand(seat: Seat, change: int, cards: tuple[str, ...]) -> Edit:
    """The faces count only in the view's own hand."""

    def edit(view: View) -> View:
        if view.seat == seat:
            held = sorted(view.hand + cards) if change > 0 else without(view.hand, cards)
            view = replace(view, hand=tuple(held))
        return board(seat, hand_size=change)(view)

    return edit
