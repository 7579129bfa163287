"""The action phase: where a pawn may go, and what it does there (2.3)."""

from dataclasses import dataclass

from rules.base.terms import INFLUENCE_PER_GAIN, OWN_TOKEN, PAWN_OWNER, SIDE_OF, Pawn
from rules.core import pieces
from rules.core.decision import Decision, Refusal
from rules.core.events import event
from rules.core.moves import ON_VILLAGER, PLAIN, Move, Slot, Verb, with_familiar
from rules.core.state import State, Step, board_pawn
from rules.core.steps import hunting, playing, witchcraft
from rules.core.steps.base import no_opposing_pawn
from rules.core.steps.familiars import FamiliarActs
from rules.core.steps.upkeep import pass_the_turn
from rules.core.steps.visit import visit

_VISIT, _READY = ON_VILLAGER["visit"], ON_VILLAGER["ready"]
_EXONERATE, _END = PLAIN["exonerate"], PLAIN["end"]
_ALWAYS_OPEN = (PLAIN["gain"], PLAIN["draw"])
_ACTIONS = (
    "gain", "draw", "play", "ready", "visit", "activate", "lift", "exonerate", "raid", "eliminate",
    "ritual", "end",
)  # fmt: skip
_STAYS_ON_VILLAGER = ("visit", "raid", "ritual")


@dataclass(slots=True)
class ChooseAction(Step):
    """The bottom of the stack: it stays there from turn to turn."""

    optional = False
    allows_brews = True

    def moves(self, state: State) -> list[Move]:
        moves = []
        if state.pawns or state.familiar_pawn:
            moves = _pawn_moves(state)
            if twists := state.setup.scenario.twists:
                closed = twists.closed_in(state.turn)
                moves = [it for it in moves if it.villager not in closed]
                moves = [it for it in moves if it.verb not in twists.barred]
            if state.familiar_pawn:
                by_familiar = list(map(with_familiar, moves))
                moves = moves + by_familiar if state.pawns else by_familiar
        must_place_a_pawn = bool(moves)
        if state.mover == "hunter" and hunting.can_exonerate(state):
            moves.append(_EXONERATE)
        if not must_place_a_pawn:
            moves.append(_END)
        return moves

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if move.verb not in _ACTIONS:
            return Refusal("not-now")
        if move.verb == "end":
            return None if move in self.moves(state) else Refusal("pawns-left")
        if twists := state.setup.scenario.twists:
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

    def answer(self, state: State, move: Move) -> None:
        state.steps.append(self)
        verb, villager, _card, slot, _colour, familiar = move
        if verb == "end":
            _end_the_turn(state)
            return
        if verb != "exonerate" or hunting.exonerating_takes_a_pawn(state):
            _place_pawn(state, verb, villager, slot, familiar)
        if villager:
            _act_on_villager(state, verb, villager, familiar)
        else:
            _act_elsewhere(state, verb, move, familiar)


def _end_the_turn(state: State) -> None:
    twists = state.setup.scenario.twists
    if twists and twists.time_limit and not twists.turns_left(state.turn):
        state.events.append(event("time-up", state.mover))
        state.finish(twists.time_limit.winner, "out-of-time")
    else:
        pass_the_turn(state)


def _pawn_moves(state: State) -> list[Move]:
    """Those that `refusal` lets through, found directly: this is most of the engine's work."""
    if state.turn == 1:
        return [_VISIT[at] for at in state.living if not _against_villager(state, "visit", at)]
    seat, pawn_on = state.mover, state.pawn_on
    own_tokens = state.secrets if seat == "witch" else state.clues
    moves = []
    for villager in state.living:
        if villager not in pawn_on:
            moves.append(_VISIT[villager])
        elif own_tokens[villager] and PAWN_OWNER[pawn_on[villager]] != seat:
            moves.append(_READY[villager])
    moves += _ALWAYS_OPEN
    moves += playing.playable(state, 0)
    moves += witchcraft.witch_moves(state) if seat == "witch" else hunting.hunter_moves(state)
    return moves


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


def _place_pawn(
    state: State, verb: Verb, villager: str | None, slot: Slot | None, familiar: bool
) -> None:
    pawn: Pawn = state.mover
    if familiar:
        pawn, state.familiar_pawn = "familiar", False
        if verb == "visit":
            state.steps.append(FamiliarActs(villager))
        elif "familiar-only-on-visits" not in state.setup.house_rules:
            state.steps.append(FamiliarActs(None))
    else:
        state.pawns -= 1
    if villager and verb in _STAYS_ON_VILLAGER:
        state.pawn_on[villager] = pawn
    elif not (slot and slot.row == "location"):
        state.player(state.mover).board_pawns += (board_pawn(verb, pawn),)


def _act_on_villager(state: State, verb: Verb, villager: str, familiar: bool) -> None:
    seat = state.mover
    match verb:
        case "visit":
            state.events.append(event(verb, seat, villager, familiar=familiar))
            visit(state, villager)
        case "ready":
            del state.pawn_on[villager]
            state.events.append(event(verb, seat, villager, familiar=familiar))
            pieces.remove_tokens(state, seat, OWN_TOKEN[seat], villager, 1)
        case "raid":
            hunting.raid(state, villager)
        case "eliminate":
            hunting.eliminate(state, villager)
        case "ritual":
            state.events.append(event(verb, seat, villager, familiar=familiar))
            state.finish("witch", "ritual")


def _act_elsewhere(state: State, verb: Verb, move: Move, familiar: bool) -> None:
    seat = state.mover
    match verb:
        case "play" if move.card:
            playing.play(state, move.card, 0, familiar)
        case "gain":
            state.events.append(event("gain-action", seat, familiar=familiar))
            pieces.change_influence(state, seat, INFLUENCE_PER_GAIN)
        case "draw":
            state.events.append(event("draw-action", seat, familiar=familiar))
            pieces.draw(state, seat, 1)
        case "activate" if move.slot and seat == "witch":
            witchcraft.activate_enchantment(state, move.slot, familiar)
        case "activate" if move.slot:
            hunting.activate_location(state, move.slot)
        case "lift" if move.slot:
            hunting.lift(state, move.slot)
        case "exonerate":
            hunting.exonerate(state)
