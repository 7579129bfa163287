"""Passing the turn, and the upkeep that begins the next (2.2)."""

from dataclasses import dataclass

from rules.base.terms import HAND_LIMIT, OPPONENT, PAWN_OWNER, PAWNS, STANDING_ROW
from rules.core import pieces
from rules.core.decision import Decision, Refusal
from rules.core.events import Log, event
from rules.core.moves import ON_SLOT, SLOTS, Move, Moves
from rules.core.state import State, Step, in_play
from rules.core.steps.base import (
    Cause,
    log_use,
    perform,
    perform_card,
    too_dear,
)
from rules.core.steps.familiars import DiscardFromHand


def pass_the_turn(state: State) -> None:
    state.log, state.events = Log(state.log, state.events), []
    state.turn += 1
    state.mover = seat = OPPONENT[state.mover]
    state.ritual_barred, state.extra_pawns = False, 0
    if state.lasting:
        state.set_lasting(tuple([it for it in state.lasting if it.owner != seat]))
    _take_back_pawns(state)

    # The stack runs from its end, so the last step of the upkeep goes on first.
    steps, limit_last = state.steps, "hand-limit-last" in state.handbook.house_rules
    if limit_last:
        steps.append(_HAND_LIMIT)
    if seat == "hunter" and state.rows["ally"]:
        steps.append(_PAY_FIRST_ALLY)
    if state.in_force.upkeeps[seat]:
        _mark_upkeep_effects(state, due=True)
        steps.append(_UPKEEP_EFFECTS)
    twists = state.handbook.twists
    if not limit_last and (twists or len(state.player(seat).hand) > HAND_LIMIT):
        steps.append(_HAND_LIMIT)
    if twists:
        for custom in reversed(twists.customs):
            if custom.side == seat:
                perform(state, custom.upkeep, Cause(custom.side))


def _take_back_pawns(state: State) -> None:
    seat = state.mover
    state.pawns, state.familiar_pawn = PAWNS[seat], seat == "witch"
    state.pawn_on = {at: pawn for at, pawn in state.pawn_on.items() if PAWN_OWNER[pawn] != seat}
    state.player(seat).board_pawns = ()
    if seat == "hunter":
        for place, held in enumerate(state.rows["location"]):
            if held.used:
                state.set_slot("location", place, in_play(held.card))


def _mark_upkeep_effects(state: State, due: bool) -> None:
    row = STANDING_ROW[state.mover]
    for place in state.in_force.upkeeps[state.mover]:
        state.set_slot(row, place, in_play(state.rows[row][place].card, 0, False, due))


@dataclass(slots=True)
class HandLimit(DiscardFromHand):
    allows_brews = True

    def moves(self, state: State) -> Moves:
        too_many = len(state.player(state.mover).hand) > HAND_LIMIT
        return DiscardFromHand.moves(self, state) if too_many else ()

    def describe(self, state: State) -> Decision:
        return Decision("hand-limit", left=len(state.player(state.mover).hand) - HAND_LIMIT)

    def answer(self, state: State, move: Move) -> None:
        assert move.card
        pieces.discard_from_hand(state, move.card)
        state.steps.append(self)


@dataclass(slots=True)
class UpkeepEffects(Step):
    allows_brews = True

    def moves(self, state: State) -> Moves:
        row = STANDING_ROW[state.mover]
        moves: Moves = ()
        for place in state.in_force.upkeeps[state.mover]:
            if state.rows[row][place].due:
                moves += (ON_SLOT["use"][row][place],)
        return moves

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
        log_use(state, state.mover, card)
        perform_card(state, card, "upkeep")

    def skipped(self, state: State) -> None:
        _mark_upkeep_effects(state, due=False)


@dataclass(slots=True)
class PayAlly(Step):
    optional = False

    place: int

    def _card_and_cost(self, state: State) -> tuple[str, int]:
        card = state.rows["ally"][self.place].card
        return card, state.setup.cards[card].upkeep_cost

    def moves(self, state: State) -> Moves:
        if self.place >= len(state.rows["ally"]):
            return ()
        pay, dismiss = ON_SLOT["pay"]["ally"][self.place], ON_SLOT["dismiss"]["ally"][self.place]
        return (
            (pay, dismiss)
            if self._card_and_cost(state)[1] <= state.hunter.influence
            else (dismiss,)
        )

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
