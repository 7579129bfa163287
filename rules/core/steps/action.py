"""The action phase: where a pawn may go, and what it does there (2.3)."""

from dataclasses import dataclass
from functools import cache
from typing import cast

from rules.base.terms import (
    INFLUENCE_PER_GAIN,
    OWN_TOKEN,
    PAWN_OWNER,
    SIDE_OF,
    VILLAGERS,
    Pawn,
    Seat,
)
from rules.core import pieces
from rules.core.decision import Decision, Refusal
from rules.core.events import Event, EventKind, event
from rules.core.moves import Move, Moves, Slot, Verb
from rules.core.state import State, Step, board_pawn
from rules.core.steps import hunting, playing, witchcraft
from rules.core.steps.base import no_opposing_pawn
from rules.core.steps.familiars import FamiliarActs
from rules.core.steps.open_actions import open_actions
from rules.core.steps.upkeep import pass_the_turn
from rules.core.steps.visit import visit

_ACTIONS = (
    "gain", "draw", "play", "ready", "visit", "activate", "lift", "exonerate", "raid", "eliminate",
    "ritual", "end",
)  # fmt: skip
_VISITED = {
    pawn: {at: Event("visit", seat, at, familiar=pawn == "familiar") for at in VILLAGERS}
    for pawn, seat in PAWN_OWNER.items()
}
_FAMILIAR_ACTS = {visited: FamiliarActs(visited) for visited in (*VILLAGERS, None)}


@dataclass(slots=True)
class ChooseAction(Step):
    """The bottom of the stack: it stays there from turn to turn.

    A third of all decisions are this one, so the engine calls `open_actions` and `act` itself.
    """

    def moves(self, state: State) -> Moves:
        return open_actions(state)

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if move.verb not in _ACTIONS:
            return Refusal("not-now")
        if move.verb == "end":
            return None if move in self.moves(state) else Refusal("pawns-left")
        if twists := state.handbook.twists:
            if move.verb in twists.barred:
                return Refusal("barred")
            if move.villager in twists.closed_in(state.turn):
                return Refusal("closed", move.villager)
        if move.verb == "exonerate":
            return hunting.against_exonerating(state)
        if not (state.familiar_pawn if move.familiar else state.pawns):
            return Refusal("no-familiar-pawn" if move.familiar else "no-pawn")
        if state.turn == 1 and move.verb != "visit":
            return Refusal("opening-visits")
        if move.villager:
            return _against_villager(state, move.verb, move.villager)
        if move.slot:
            against = hunting.against_lifting if move.verb == "lift" else _against_activating
            return against(state, move.slot)
        return playing.against_playing(state, move.card, 0) if move.card else None

    def describe(self, state: State) -> Decision:
        costs = playing.play_costs(state, state.choices, 0)
        for move in state.choices:
            if move.verb == "lift" and move.slot:
                card = state.rows["enchantment"][move.slot.place].card
                costs[move] = state.setup.cards[card].lift_cost
        return Decision("action", left=state.pawns + state.familiar_pawn, costs=costs)


def act(state: State, move: Move) -> None:
    """The answer to `ChooseAction`."""
    verb, villager = move.verb, move.villager
    if verb == "visit" and villager:
        pawn = state.pawn_on[villager] = _take_pawn(state, move.familiar, villager)
        state.events.append(_VISITED[pawn][villager])
        visit(state, villager)
    elif verb == "end":
        _end_the_turn(state)
    elif villager:
        _act_on_villager(state, verb, villager, move.familiar)
    else:
        _act_elsewhere(state, verb, move, move.familiar)


def _end_the_turn(state: State) -> None:
    twists = state.handbook.twists
    if twists and twists.time_limit and not twists.turns_left(state.turn):
        state.events.append(event("time-up", state.mover))
        state.finish(twists.time_limit.winner, "out-of-time")
    else:
        pass_the_turn(state)


def _against_villager(state: State, verb: Verb, villager: str) -> Refusal | None:
    if verb == "ready":
        token = OWN_TOKEN[state.mover]
        unpaid = Refusal("cannot-ready", villager, token=token, needed=1)
        can_pay = state.tokens(token)[villager]
        return no_opposing_pawn(state, villager) or (None if can_pay else unpaid)
    if villager in state.pawn_on:
        return Refusal("occupied", villager)
    match verb:
        case "raid":
            return hunting.against_raiding(state, villager)
        case "eliminate":
            return hunting.against_eliminating(state, villager)
        case "ritual":
            return witchcraft.against_ritual(state, villager)
    return witchcraft.against_opening_at(state, villager) if state.turn == 1 else None


def _against_activating(state: State, slot: Slot) -> Refusal | None:
    held = state.card_in(slot)
    if slot.row != "location" and not state.setup.cards[held.card].activated:
        return Refusal("not-activated", card=held.card)
    if SIDE_OF[slot.row] != state.mover:
        return Refusal("witch-only" if state.mover == "hunter" else "hunter-only")
    return Refusal("location-used", card=held.card) if held.used else None


@cache
def _action(kind: Verb | EventKind, seat: Seat, villager: str | None, familiar: bool) -> Event:
    return Event(cast(EventKind, kind), seat, villager, familiar=familiar)


def _take_pawn(state: State, familiar: bool, visited: str | None = None) -> Pawn:
    if not familiar:
        state.pawns -= 1
        return state.mover
    state.familiar_pawn = False
    if visited or "familiar-only-on-visits" not in state.handbook.house_rules:
        state.steps.append(_FAMILIAR_ACTS[visited])
    return "familiar"


def _put_pawn_on_board(state: State, space: Verb, familiar: bool) -> None:
    state.player(state.mover).board_pawns += (board_pawn(space, _take_pawn(state, familiar)),)


def _act_on_villager(state: State, verb: Verb, villager: str, familiar: bool) -> None:
    seat = state.mover
    state.events.append(_action(verb, seat, villager, familiar))
    match verb:
        case "ready":
            _put_pawn_on_board(state, verb, familiar)
            del state.pawn_on[villager]
            pieces.take_one(state, OWN_TOKEN[seat], villager)
        case "raid":
            state.pawn_on[villager] = _take_pawn(state, familiar)
            hunting.raid(state, villager)
        case "eliminate":
            _put_pawn_on_board(state, verb, familiar)
            hunting.eliminate(state, villager)
        case "ritual":
            state.pawn_on[villager] = _take_pawn(state, familiar)
            state.finish("witch", "ritual")


def _act_elsewhere(state: State, verb: Verb, move: Move, familiar: bool) -> None:
    seat = state.mover
    if verb == "activate" and seat == "hunter":
        _take_pawn(state, familiar)  # it stays on the location
    elif verb != "exonerate" or hunting.exonerating_takes_a_pawn(state):
        _put_pawn_on_board(state, verb, familiar)
    match verb:
        case "play" if move.card:
            playing.play(state, move.card, 0, familiar)
        case "gain":
            state.events.append(_action("gain-action", seat, None, familiar))
            pieces.change_influence(state, seat, INFLUENCE_PER_GAIN)
        case "draw":
            state.events.append(_action("draw-action", seat, None, familiar))
            pieces.draw(state, seat, 1)
        case "activate" if move.slot and seat == "witch":
            witchcraft.activate_enchantment(state, move.slot, familiar)
        case "activate" if move.slot:
            hunting.activate_location(state, move.slot)
        case "lift" if move.slot:
            hunting.lift(state, move.slot)
        case "exonerate":
            hunting.exonerate(state)
