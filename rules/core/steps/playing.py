"""Paying for cards and bringing them into play (section 6)."""

from dataclasses import dataclass

from rules.base.terms import MOST_PLAYS_IN_TURN, ROW_OF, SLOTS_IN_ROW, Row
from rules.content.cards import Card
from rules.core import pieces
from rules.core.decision import Decision, Refusal
from rules.core.events import event
from rules.core.moves import ON_SLOT, SLOTS, Move, Moves
from rules.core.state import State, Step, in_play
from rules.core.steps.base import (
    CardPart,
    Cause,
    PickVillager,
    perform_card,
    too_dear,
    trigger,
)


def _slot_surcharge(state: State) -> int:
    """That of the next free enchantment slot, or of the first if the row is full (6.3)."""
    return len(state.rows["enchantment"]) % SLOTS_IN_ROW


def price(state: State, card: Card, change: int, place: int | None = None) -> int:
    """The cost with `change` added, in the given slot or else the cheapest that it can take."""
    if card.type == "enchantment":
        change += _slot_surcharge(state) if place is None else place
    cost = card.cost + change
    return cost if cost > 0 else 0


def playable(state: State, surcharge: int) -> Moves:
    """The cards whose `price` the mover can pay."""
    player = state.witch if state.mover == "witch" else state.hunter
    budget = player.influence - surcharge - state.in_force.cost_change[state.mover]
    moves: Moves = ()
    plays, last = state.handbook.plays, ""
    for card in player.hand:
        if card != last:  # a hand is sorted, so copies lie together
            move, cost, by_slot = plays[card]
            if cost <= budget and not (by_slot and cost + _slot_surcharge(state) > budget):
                moves += (move,)
            last = card
    return moves


def against_playing(state: State, card: str, surcharge: int) -> Refusal | None:
    if card not in state.player(state.mover).hand:
        return Refusal("not-in-hand")
    change = surcharge + state.in_force.cost_change[state.mover]
    return too_dear(state, card, price(state, state.setup.cards[card], change))


def play_costs(state: State, moves: tuple[Move, ...], surcharge: int) -> dict[Move, int]:
    cards, change = state.setup.cards, surcharge + state.in_force.cost_change[state.mover]
    return {move: price(state, cards[move.card], change) for move in moves if move.card}


def play(state: State, card_id: str, surcharge: int, familiar: bool = False) -> None:
    player, card = state.player(state.mover), state.setup.cards[card_id]
    change = surcharge + state.in_force.cost_change[state.mover]
    player.hand = pieces.without(player.hand, card_id)
    trigger(state, "witch-play" if state.mover == "witch" else "hunter-play")  # so, after it
    row = ROW_OF.get(card.type)
    full = row is not None and len(state.rows[row]) == SLOTS_IN_ROW
    if full and row == "enchantment":
        player.aside += (card_id,)
        state.steps.append(ReplaceEnchantment(card_id, row, change, familiar))
        return
    _pay(state, card_id, price(state, card, change), familiar)
    if row and not full:
        state.set_row(row, (*state.rows[row], in_play(card_id)))
    elif row or card.type == "investigation":
        player.aside += (card_id,)
        state.steps.append(Replace(card_id, row) if row else Attach(card_id))
    else:
        use_up(state, card_id, "effect")


def _pay(state: State, card: str, cost: int, familiar: bool) -> None:
    state.player(state.mover).influence -= cost
    state.events.append(event("play", state.mover, None, None, cost, (card,), None, None, familiar))


def use_up(state: State, card: str, part: CardPart) -> None:
    """Carry out a card that is in no pile, and only then discard it."""
    state.player(state.mover).aside += (card,)
    state.steps.append(DiscardUsed(card))
    perform_card(state, card, part)


def _take_from_aside(state: State, card: str) -> None:
    player = state.player(state.mover)
    player.aside = pieces.without(player.aside, card)


@dataclass(slots=True)
class DiscardUsed(Step):
    card: str

    def run(self, state: State) -> None:
        _take_from_aside(state, self.card)
        state.player(state.mover).discard += (self.card,)


@dataclass(slots=True)
class PlayCards(Step):
    """Cards played by a skill or an effect."""

    left: int
    surcharge: int
    cause: Cause

    def moves(self, state: State) -> Moves:
        events = state.events
        long_turn = len(events) >= MOST_PLAYS_IN_TURN
        if long_turn and sum(event.kind == "play" for event in events) >= MOST_PLAYS_IN_TURN:
            return ()
        return playable(state, self.surcharge)

    def refusal(self, state: State, move: Move) -> Refusal | None:
        card = move.card if move.verb == "play" else None
        return against_playing(state, card, self.surcharge) if card else None

    def describe(self, state: State) -> Decision:
        costs = play_costs(state, state.choices, self.surcharge)
        card, villager = self.cause.card, self.cause.villager
        return Decision(
            "play", card, villager, left=self.left, surcharge=self.surcharge, costs=costs
        )

    def answer(self, state: State, move: Move) -> None:
        assert move.card
        if self.left > 1:
            state.steps.append(PlayCards(self.left - 1, self.surcharge, self.cause))
        play(state, move.card, self.surcharge)


@dataclass(slots=True)
class Replace(Step):
    optional = False

    card: str
    row: Row

    def moves(self, state: State) -> Moves:
        return ON_SLOT["replace"][self.row]

    def describe(self, state: State) -> Decision:
        return Decision("replace", self.card)

    def answer(self, state: State, move: Move) -> None:
        assert move.slot
        place, row = move.slot.place, state.rows[self.row]
        pieces.discard_from_play(state, SLOTS[self.row][place])
        _take_from_aside(state, self.card)
        state.set_row(self.row, (*row[:place], in_play(self.card), *row[place + 1 :]))


@dataclass(slots=True)
class ReplaceEnchantment(Replace):
    """It is paid for only now, since its cost depends on the slot (6.3)."""

    change: int
    familiar: bool

    def _cost(self, state: State, move: Move) -> int:
        assert move.slot
        return price(state, state.setup.cards[self.card], self.change, move.slot.place)

    def moves(self, state: State) -> Moves:
        return tuple([it for it in Replace.moves(self, state) if not self.refusal(state, it)])

    def refusal(self, state: State, move: Move) -> Refusal | None:
        replacing = move in Replace.moves(self, state)
        return too_dear(state, self.card, self._cost(state, move)) if replacing else None

    def describe(self, state: State) -> Decision:
        costs = {move: self._cost(state, move) for move in self.moves(state)}
        return Decision("replace", self.card, costs=costs)

    def answer(self, state: State, move: Move) -> None:
        _pay(state, self.card, self._cost(state, move), self.familiar)
        Replace.answer(self, state, move)


def against_attaching(state: State, villager: str) -> Refusal | None:
    """An investigation replaces another only once every villager has one (6.4)."""
    if villager in state.investigations and len(state.investigations) < len(state.living):
        return Refusal("has-investigation", villager)
    return None


@dataclass(slots=True)
class Attach(PickVillager):
    verb = "attach"
    optional = False

    card: str

    def against(self, state: State, villager: str) -> Refusal | None:
        return against_attaching(state, villager)

    def describe(self, state: State) -> Decision:
        return Decision("attach", self.card)

    def answer(self, state: State, move: Move) -> None:
        assert move.villager
        pieces.discard_investigation(state, move.villager)
        _take_from_aside(state, self.card)
        state.investigations = {**state.investigations, move.villager: self.card}
        state.events.append(event("attach", "hunter", move.villager, cards=(self.card,)))
