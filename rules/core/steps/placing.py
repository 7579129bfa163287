"""Putting tokens on the table, and what happens when the supply runs out (7.3, 7.4)."""

from dataclasses import dataclass, replace
from typing import Literal

from rules.base.terms import COLOUR_OF, TOKEN_OWNER, VILLAGERS_OF, Colour, Seat, Token
from rules.core import pieces
from rules.core.decision import Decision, DecisionKind, Refusal
from rules.core.events import PUT_ONE
from rules.core.in_force import InPlay
from rules.core.moves import ON_COLOUR, ON_SLOT, ON_VILLAGER, Move, Moves
from rules.core.state import State, Step
from rules.core.steps.base import (
    Cause,
    too_few_tokens,
    trigger,
)

_TAKE, _PUT_ON_BREW = ON_VILLAGER["take"], ON_SLOT["put"]["brew"]


def is_charged(state: State, brew: InPlay) -> bool:
    return brew.secrets == state.handbook.charges[brew.card]


def put_token(state: State, seat: Seat, token: Token, villager: str) -> None:
    state.tokens(token)[villager] += 1
    state.events.append(PUT_ONE[token][seat][villager])
    if token == "favors":
        trigger(state, "favor", villager)


def reclaim_moves(state: State, token: Token, seat: Seat) -> Moves:
    """The placed tokens that may go back to an empty supply, to be placed anew."""
    if not seat == state.mover == TOKEN_OWNER[token]:
        return ()
    if "no-moving-tokens" in state.handbook.house_rules:
        return ()
    moves = [_TAKE[villager] for villager, count in state.tokens(token).items() if count]
    if token == "secrets":
        brews = zip(ON_SLOT["take"]["brew"], state.rows["brew"], strict=False)
        moves += [move for move, brew in brews if brew.secrets]
    return tuple(moves)


def _against_reclaiming(state: State, token: Token, move: Move) -> Refusal | None:
    if move.verb == "put":
        return Refusal("supply-empty", token=token)
    taken_from = move.villager if move.verb == "take" else None
    return too_few_tokens(state, token, taken_from) if taken_from else None


@dataclass(slots=True)
class PutTokens(Step):
    """The mover places tokens one at a time."""

    token: Token
    left: int
    cause: Cause
    villagers: tuple[str, ...]  # whole colours that may receive them, if alive
    on_brews: bool = False
    spread: Literal["freely", "bare-villagers", "one-per-colour"] = "freely"
    interruptible: bool = False  # a visit's own tokens are; those of a card are not
    reclaimed: bool = False  # between a `take` and its `put`

    @property
    def allows_brews(self) -> bool:
        return self.interruptible and not self.reclaimed

    def moves(self, state: State) -> Moves:
        places = state.survivors.puts[self.villagers]
        if self.spread == "bare-villagers":
            tokens = state.tokens(self.token)
            places = tuple([it for it in places if it.villager and not tokens[it.villager]])
        if self.on_brews and state.rows["brew"]:
            for place, brew in enumerate(state.rows["brew"]):
                if not is_charged(state, brew):
                    places += (_PUT_ON_BREW[place],)
        if places and not state.supply(self.token):
            return reclaim_moves(state, self.token, self.cause.owner)
        return places

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if not state.supply(self.token):
            return _against_reclaiming(state, self.token, move)
        if move.verb != "put":
            return None
        if move.slot and is_charged(state, brew := state.card_in(move.slot)):
            return Refusal("brew-full", card=brew.card)
        if not move.villager:
            return None
        if move.villager in self.villagers:
            return Refusal("not-bare", move.villager, token=self.token)
        if colour := self._colour():
            return Refusal("wrong-colour", move.villager, colour=colour)
        if self.villagers:
            return Refusal("colour-served", colour=COLOUR_OF[move.villager])
        return Refusal("brews-only")

    def describe(self, state: State) -> Decision:
        kind: DecisionKind = "put" if state.supply(self.token) else "reclaim"
        cause = self.cause
        return Decision(kind, cause.card, cause.villager, self.token, self.left, self._colour())

    def _colour(self) -> Colour | None:
        colours = {COLOUR_OF[villager] for villager in self.villagers}
        return colours.pop() if len(colours) == 1 else None

    def answer(self, state: State, move: Move) -> None:
        if move.verb == "take":
            pieces.take_token(state, self.token, move)
            state.steps.append(replace(self, reclaimed=True))
            return
        if self.left > 1:
            state.steps.append(self._after(move))
        if villager := move.villager:
            put_token(state, self.cause.owner, self.token, villager)
        elif move.slot:
            pieces.change_brew(state, self.cause.owner, move.slot, +1)

    def _after(self, move: Move) -> "PutTokens":
        villagers = self.villagers
        if self.spread == "one-per-colour" and move.villager:
            served = COLOUR_OF[move.villager]
            villagers = tuple(villager for villager in villagers if COLOUR_OF[villager] != served)
        return PutTokens(
            self.token, self.left - 1, self.cause, villagers, self.on_brews, self.spread,
            self.interruptible,
        )  # fmt: skip


@dataclass(slots=True)
class PlaceOne(Step):
    """A token whose place is already named. It asks only if the supply is empty."""

    token: Token
    villager: str
    cause: Cause

    def moves(self, state: State) -> Moves:
        if state.supply(self.token):
            return ()
        return reclaim_moves(state, self.token, self.cause.owner)

    def refusal(self, state: State, move: Move) -> Refusal | None:
        return _against_reclaiming(state, self.token, move)

    def describe(self, state: State) -> Decision:
        return Decision("reclaim", self.cause.card, self.villager, self.token, left=1)

    def answer(self, state: State, move: Move) -> None:
        pieces.take_token(state, self.token, move)
        self.run(state)

    def run(self, state: State) -> None:
        if state.supply(self.token):
            put_token(state, self.cause.owner, self.token, self.villager)


def place_on_each(
    state: State, token: Token, count: int, villagers: tuple[str, ...], cause: Cause
) -> None:
    for villager in reversed(villagers):
        if villager in state.living:
            state.steps += [PlaceOne(token, villager, cause)] * count


@dataclass(slots=True)
class PickColour(Step):
    token: Token
    count: int
    cause: Cause
    on_each: bool  # `count` on each villager of the colour, not in all

    def moves(self, state: State) -> Moves:
        return tuple(ON_COLOUR.values())

    def describe(self, state: State) -> Decision:
        return Decision("colour", self.cause.card, self.cause.villager, self.token, self.count)

    def answer(self, state: State, move: Move) -> None:
        colour = move.colour
        assert colour
        if self.on_each:
            place_on_each(state, self.token, self.count, VILLAGERS_OF[colour], self.cause)
        else:
            state.steps.append(PutTokens(self.token, self.count, self.cause, VILLAGERS_OF[colour]))
