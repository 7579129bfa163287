"""Every way that the hidden cards of a table could lie.

A card is settled only when a move turns it up, so a search never lists whole deals.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from rules.base.terms import VILLAGERS
from rules.core import engine
from rules.core.moves import Move
from rules.core.state import State

Pile = tuple[str, ...]


class HiddenCards(NamedTuple):
    """How hidden things lie. What is None stays as it is."""

    witch_is: str | None = None
    top_suspect: str | None = None
    hand: Pile | None = None  # the mover's
    deck: Pile | None = None  # the mover's

    def lay(self, state: State) -> None:
        if self.witch_is:
            others = (*state.suspects, state.witch_is)
            state.witch_is = self.witch_is
            state.suspects = tuple(it for it in others if it != self.witch_is)
        if top := self.top_suspect:
            state.suspects = (top, *(it for it in state.suspects if it != top))
        player = state.player(state.mover)
        if self.hand is not None:
            player.hand = self.hand
        if self.deck is not None:
            if len(self.deck) > len(player.deck):  # the discards have been shuffled in
                player.discard = ()
            player.deck = self.deck
        if self.hand is not None:
            engine.advance(state)  # other cards, or another witch, have other moves


def possible_witches(state: State) -> list[str]:
    """As far as the hunter knows."""
    return [villager for villager in state.living if villager not in state.cleared]


def possible_hands(state: State) -> Iterator[HiddenCards]:
    """Each way to split the mover's unseen cards between hand and deck."""
    player = state.player(state.mover)
    for hand, deck in _splits(player.hand + player.deck, len(player.hand)):
        yield HiddenCards(hand=hand, deck=deck)


def outcomes(state: State, move: Move) -> Iterator[tuple[HiddenCards, State]]:
    """The table after the move, for each thing that it could turn up.

    An elimination is taken to miss whenever it could, since a hit ends the game in his favor.
    """
    if deals := list(_suspects_turned_up(state, move)):
        yield from ((deal, after(state, move, deal)) for deal in deals)
        return
    child = after(state, move)
    player, later = state.player(state.mover), child.player(state.mover)
    if later.deck is player.deck:
        yield HiddenCards(), child
        return
    events = child.events[len(state.events) :]
    drawn = sum(event.amount for event in events if event.kind in ("draw", "look"))
    shuffled = any(event.kind == "shuffle" for event in events)
    sure, pile = (player.deck, player.discard) if shuffled else ((), player.deck)
    for top, rest in _splits(pile, min(len(pile), drawn - len(sure))):
        deal = HiddenCards(deck=sure + top + rest)
        yield deal, after(state, move, deal)


def after(state: State, move: Move, deal: HiddenCards | None = None) -> State:
    state = state.clone()
    if deal:
        deal.lay(state)
    engine.make(state, move)
    return state


def _suspects_turned_up(state: State, move: Move) -> Iterator[HiddenCards]:
    if move.verb == "eliminate":
        others = [it for it in possible_witches(state) if it != move.villager]
        yield HiddenCards(witch_is=others[0] if others else move.villager)
    elif move.verb == "exonerate":
        for drawn in (it for it in VILLAGERS if it not in state.cleared):
            if others := [it for it in possible_witches(state) if it != drawn]:
                yield HiddenCards(witch_is=others[0], top_suspect=drawn)


def _splits(cards: Pile, size: int) -> Iterator[tuple[Pile, Pile]]:
    for taken in dict.fromkeys(combinations(sorted(cards), size)):
        yield taken, tuple(sorted((Counter(cards) - Counter(taken)).elements()))
