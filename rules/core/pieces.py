"""The small changes to the table that steps are made of. Each one logs itself."""

from typing import TypeVar

from rules.base.chance import shuffled
from rules.base.terms import EVIDENCE_SUPPLY, SIDE_OF, Seat, Token
from rules.core.events import REMOVE_ONE, Event, event
from rules.core.moves import Move, Slot
from rules.core.state import State, in_play

T = TypeVar("T")


def change_influence(state: State, seat: Seat, change: int) -> None:
    player = state.player(seat)
    if change := change if change > -player.influence else -player.influence:
        player.influence += change
        state.events.append(event("influence", seat, None, None, change))


def change_evidence(state: State, change: int) -> None:
    if change := max(-state.evidence, min(change, EVIDENCE_SUPPLY - state.evidence)):
        state.evidence += change
        state.events.append(event("evidence", "hunter", None, None, change))


def remove_tokens(state: State, seat: Seat, token: Token, villager: str, most: int) -> None:
    tokens = state.tokens(token)
    if amount := most if most < tokens[villager] else tokens[villager]:
        tokens[villager] -= amount
        state.events.append(event("remove", seat, villager, token, amount))


def change_brew(state: State, seat: Seat, slot: Slot, change: int) -> None:
    brew = state.rows["brew"][slot.place]
    state.set_slot("brew", slot.place, in_play(brew.card, brew.secrets + change))
    state.events.append(
        event("put" if change > 0 else "remove", seat, None, "secrets", 1, (brew.card,), slot)
    )


def take_one(state: State, token: Token, villager: str) -> None:
    """The mover returns to the supply a token that this villager is known to hold."""
    state.tokens(token)[villager] -= 1
    state.events.append(REMOVE_ONE[token][state.mover][villager])


def take_token(state: State, token: Token, move: Move) -> None:
    """Return one token to the supply from the villager or brew that a `take` names."""
    if move.villager:
        take_one(state, token, move.villager)
    elif move.slot:
        change_brew(state, state.mover, move.slot, -1)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Less one copy of this one."""
    at = items.index(item)
    return items[:at] + items[at + 1 :]


def take_from_deck(state: State, seat: Seat, most: int) -> tuple[str, ...]:
    """Cards off the top, sorted; the discards make a new deck if more are needed (6.5)."""
    player = state.player(seat)
    if len(player.deck) < most and player.discard:
        new_deck, state.seed = shuffled(sorted(player.discard), state.seed)
        player.deck, player.discard = player.deck + new_deck, ()
        state.events.append(event("shuffle", seat))
    cards, player.deck = player.deck[:most], player.deck[most:]
    return tuple(sorted(cards))


def add_to_hand(state: State, seat: Seat, cards: tuple[str, ...]) -> None:
    player = state.player(seat)
    player.hand = tuple(sorted(player.hand + cards))


def draw(state: State, seat: Seat, most: int) -> None:
    if cards := take_from_deck(state, seat, most):
        add_to_hand(state, seat, cards)
        state.events.append(Event("draw", seat, None, None, len(cards), cards))


def discard_from_hand(state: State, card: str) -> None:
    player = state.player(state.mover)
    player.hand = without(player.hand, card)
    player.discard += (card,)
    state.events.append(event("discard", state.mover, None, None, 1, (card,)))


def discard_at_random(state: State, seat: Seat, most: int) -> None:
    player = state.player(seat)
    if player.hand:
        hand, state.seed = shuffled(player.hand, state.seed)
        lost, player.hand = tuple(sorted(hand[:most])), tuple(sorted(hand[most:]))
        player.discard += lost
        state.events.append(Event("random-discard", seat, amount=len(lost), cards=lost))


def vacate(state: State, slot: Slot) -> str:
    """Take a card out of its slot; those to its right slide left."""
    row = state.rows[slot.row]
    state.set_row(slot.row, row[: slot.place] + row[slot.place + 1 :])
    return row[slot.place].card


def discard_from_play(state: State, slot: Slot, unpaid: int = 0) -> None:
    """`unpaid` is the upkeep that a dismissed ally was owed."""
    card, owner = vacate(state, slot), SIDE_OF[slot.row]
    state.player(owner).discard += (card,)
    state.events.append(event("leave", owner, None, None, unpaid, (card,), slot))


def discard_investigation(state: State, villager: str) -> None:
    if card := state.investigations.get(villager):
        state.investigations = {at: it for at, it in state.investigations.items() if at != villager}
        state.hunter.discard += (card,)
        state.events.append(event("leave", "hunter", villager, cards=(card,)))
