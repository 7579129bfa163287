"""Passing the turn, and the upkeep that begins the next (2.2)."""

from dataclasses import dataclass

from rules.base.terms import HAND_LIMIT, OPPONENT, PAWN_OWNER, PAWNS, STANDING_ROW
from rules.core import pieces
from rules.core.decision import Decision, Refusal
from rules.core.events import Log, event
from rules.core.moves import ON_SLOT, SLOTS, Move
from rules.core.state import State, Step, in_play
from rules.core.steps.base import (
    Cause,
    UseCard,
    perform,
    too_dear,
)
from rules.core.steps.familiars import DiscardFromHand


def pass_the_turn(state: State) -> None:
    state.log, state.events = Log(state.log, state.events), []
    state.turn += 1
    state.mover = seat = OPPONENT[state.mover]
    state.ritual_barred, state.extra_pawns = False, 0
    if state.lasting:
        state.lasting = tuple([it for it in state.lasting if it.owner != seat])
    _take_back_pawns(state)

    # The stack runs from its end, so the last step of the upkeep goes on first.
    steps, setup = state.steps, state.setup
    bottom = len(steps)
    if state.rows[STANDING_ROW[seat]]:
        if seat == "hunter":
            steps.append(_PAY_FIRST_ALLY)
        if _mark_upkeep_effects(state):
            steps.append(_UPKEEP_EFFECTS)
    steps.insert(bottom if "hand-limit-last" in setup.house_rules else len(steps), _HAND_LIMIT)
    if twists := setup.scenario.twists:
        for custom in reversed(twists.customs):
            if custom.side == seat:
                perform(state, custom.upkeep, Cause(custom.side))


def _take_back_pawns(state: State) -> None:
    seat, pawn_on = state.mover, state.pawn_on
    state.pawns, state.familiar_pawn = PAWNS[seat], seat == "witch"
    for villager in list(pawn_on):
        if PAWN_OWNER[pawn_on[villager]] == seat:
            del pawn_on[villager]
    state.player(seat).board_pawns = ()
    if seat == "hunter":
        for place, held in enumerate(state.rows["location"]):
            if held.used:
                state.set_slot("location", place, in_play(held.card))


def _mark_upkeep_effects(state: State) -> bool:
    """Put the mover's upkeep effects on offer, and say whether there are any."""
    cards, row, found = state.setup.cards, STANDING_ROW[state.mover], False
    for place, held in enumerate(state.rows[row]):
        if cards[held.card].upkeep:
            state.set_slot(row, place, in_play(held.card, due=True))
            found = True
    return found


@dataclass(slots=True)
class HandLimit(DiscardFromHand):
    allows_brews = True

    def moves(self, state: State) -> list[Move]:
        too_many = len(state.player(state.mover).hand) > HAND_LIMIT
        return DiscardFromHand.moves(self, state) if too_many else []

    def describe(self, state: State) -> Decision:
        return Decision("hand-limit", left=len(state.player(state.mover).hand) - HAND_LIMIT)

    def answer(self, state: State, move: Move) -> None:
        assert move.card
        pieces.discard_from_hand(state, move.card)
        state.steps.append(self)


@dataclass(slots=True)
class UpkeepEffects(Step):
    allows_brews = True

    def moves(self, state: State) -> list[Move]:
        row = STANDING_ROW[state.mover]
        return [ON_SLOT["use"][row][at] for at, held in enumerate(state.rows[row]) if held.due]

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if move.verb == "use" and move.slot and move.slot.row == STANDING_ROW[state.mover]:
            return Refusal("not-due", card=state.card_in(move.slot).card)
        return None

    def describe(self, state: State) -> Decision:
        return Decision("upkeep", left=len(self.moves(state)))

    def answer(self, state: State, move: Move) -> None:
        assert move.slot
        card = state.card_in(move.slot).card
        state.set_slot(move.slot.row, move.slot.place, in_play(card))
        state.steps.append(self)
        UseCard(state.setup.cards[card].upkeep, Cause(state.mover, card)).run(state)

    def skipped(self, state: State) -> None:
        row = STANDING_ROW[state.mover]
        state.set_row(row, tuple([in_play(held.card) for held in state.rows[row]]))


@dataclass(slots=True)
class PayAlly(Step):
    optional = False

    place: int

    def _card_and_cost(self, state: State) -> tuple[str, int]:
        card = state.rows["ally"][self.place].card
        return card, state.setup.cards[card].upkeep_cost

    def moves(self, state: State) -> list[Move]:
        if self.place >= len(state.rows["ally"]):
            return []
        pay, dismiss = ON_SLOT["pay"]["ally"][self.place], ON_SLOT["dismiss"]["ally"][self.place]
        return [dismiss] if self.refusal(state, pay) else [pay, dismiss]

    def refusal(self, state: State, move: Move) -> Refusal | None:
        paying = move == ON_SLOT["pay"]["ally"][self.place]
        return too_dear(state, *self._card_and_cost(state)) if paying else None

    def describe(self, state: State) -> Decision:
        card, cost = self._card_and_cost(state)
        costs = {move: cost for move in state.choices if move.verb == "pay"}
        left = len(state.rows["ally"]) - self.place
        return Decision("pay-ally", card, left=left, slot=SLOTS["ally"][self.place], costs=costs)

    def answer(self, state: State, move: Move) -> None:
        card, cost = self._card_and_cost(state)
        if move.verb == "dismiss":
            pieces.discard_from_play(state, SLOTS["ally"][self.place], unpaid=cost)
            state.steps.append(self)  # the next ally has slid into this slot
            return
        state.hunter.influence -= cost
        state.events.append(event("pay", "hunter", amount=cost, cards=(card,), slot=move.slot))
        state.steps.append(PayAlly(self.place + 1))


_HAND_LIMIT, _UPKEEP_EFFECTS, _PAY_FIRST_ALLY = HandLimit(), UpkeepEffects(), PayAlly(0)
