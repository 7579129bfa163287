"""Any illegal move, at any decision, is refused for a reason that is true."""

from functools import cache
from typing import get_args

import pytest

from rules import IllegalMove
from rules.base.terms import COLOUR_OF, COLOURS, PAWN_OWNER, ROWS, VILLAGERS, VILLAGERS_OF
from rules.core.moves import VERBS, parse
from rules.core.refusals import RefusalCode, why_not
from rules.game import state_of
from rules.text.refusals import explain
from tests.engine.support import assert_well_formed, game_at, mover_view, specimens

SLOTS = [f"{row}-{place}" for row in ROWS for place in (1, 2, 3)]
NEVER_FOR = {
    "witch": {"raid", "eliminate", "lift", "exonerate", "pay", "dismiss"},
    "hunter": {"ritual", "consume", "convert", "empower"},
}


@cache
def moves_on(subject):
    spellings = (f"{verb} {subject}".strip() + end for verb in VERBS for end in ("", " familiar"))
    cards_are_meant = subject and subject not in (*VILLAGERS, *SLOTS, *COLOURS)
    return [it for it in map(parse, spellings) if it and bool(it.card) == bool(cards_are_meant)]


def every_move(view):
    subjects = {"", *VILLAGERS, *SLOTS, *COLOURS, *view.hand, *view.looking, "magpie", "watchtower"}
    return [move for subject in sorted(subjects) for move in moves_on(subject)]


def is_true(refusal, view, move):
    """Whether the table bears out what the refusal says."""
    seat, village, decision = view.to_move, view.villagers, view.decision
    here, offered = village.get(refusal.villager), {legal.verb for legal in decision.moves}
    row = view.rows[move.slot.row] if move.slot else ()
    held = row[move.slot.place] if move.slot and move.slot.place < len(row) else None
    card = view.setup.cards.get(refusal.card)
    short = refusal.held < refusal.needed
    colour_offered = {COLOUR_OF[legal.villager] for legal in decision.moves if legal.villager}
    match refusal.code:
        case "witch-only" | "hunter-only":
            theirs = move.verb in (*NEVER_FOR[seat], "activate") or move.familiar
            return theirs and not refusal.code.startswith(seat)
        case "answer-first":
            vague = move.verb not in offered or move.familiar or not move.villager
            return decision.kind != "action" and (vague or decision.kind == "target-destroy")
        case "not-now":
            return decision.kind == "action" and move.verb not in offered
        case "cannot-skip":
            return move.verb == "skip"
        case "pawns-left":
            return move.verb == "end" and (view.pawns or view.familiar_pawn)
        case "no-pawn":
            return not view.pawns and not move.familiar
        case "no-familiar-pawn":
            return move.familiar and not view.familiar_pawn
        case "opening-visits":
            return view.turn == 1 and move.verb != "visit"
        case "opening-colour":
            return view.turn == 1 and colour_offered == {refusal.colour}
        case "dead":
            return here.dead
        case "occupied":
            return here.pawn
        case "no-opposing-pawn":
            return PAWN_OWNER.get(here.pawn, seat) == seat
        case "cannot-ready":
            return PAWN_OWNER[here.pawn] != seat and not here.tokens(refusal.token)
        case "too-few-tokens":
            return short and here.tokens(refusal.token) == refusal.held
        case "nothing-to-raid":
            return not here.secrets and not here.favors
        case "colour-lacks-clues":
            clues = sum(village[each].clues for each in VILLAGERS_OF[COLOUR_OF[move.villager]])
            return short and refusal.held == clues
        case "bare-villager":
            return not here.dead and not here.clues
        case "not-the-witch":
            return refusal.villager != view.witch_is
        case "ritual-barred":
            return view.ritual_barred
        case "too-little-evidence":
            return short and refusal.held == view.evidence
        case "not-in-hand":
            return move.card not in view.hand
        case "not-looked-at":
            return move.card not in view.looking
        case "too-dear":
            return short and refusal.held == view.board(seat).influence
        case "cannot-empower":
            pay = view.setup.cards[held.card].empower.pay
            return pay.influence > view.witch.influence or pay.cards > len(view.hand)
        case "empty-slot":
            return held is None
        case "location-used":
            return held.used
        case "not-activated":
            return card.type != "location" and not card.activated
        case "not-due":
            return not held.due
        case "not-charged":
            return short and (refusal.held, refusal.needed) == (held.secrets, card.charge)
        case "brew-busy":
            return decision.kind != "action" and "consume" not in offered
        case "brew-full":
            return held.secrets == card.charge
        case "brews-only":
            return not colour_offered
        case "wrong-colour":
            return colour_offered == {refusal.colour} != {COLOUR_OF[move.villager]}
        case "colour-served":
            return refusal.colour not in colour_offered
        case "same-villager":
            return view.this_turn[-1][:3] == ("pick-up", seat, move.villager)
        case "wrong-villager":
            return move.villager != refusal.villager == decision.villager
        case "not-bare":
            return here.tokens(refusal.token)
        case "has-investigation":
            return here.investigation
        case "no-investigation":
            return not here.investigation
        case "supply-empty":
            return not view.supply[refusal.token]
    return False


def test_every_refusal_is_true_and_reads_well():
    examples = {}
    for game in specimens()[::2]:
        view = mover_view(game)
        for move in every_move(view):
            refusal = why_not(view, move)
            assert (refusal is None) == (move in game.choices())
            if refusal:
                assert is_true(refusal, view, move), (refusal, str(move), game.position())
                examples[refusal] = view
    for refusal, view in examples.items():
        assert_well_formed(explain(view, refusal))
    assert len({refusal.code for refusal in examples}) > len(get_args(RefusalCode)) * 2 / 3


def test_the_actions_listed_are_just_those_that_nothing_refuses():
    """For speed, the list is made without asking for a refusal of each."""
    states = [state_of(game) for game in specimens() if state_of(game).between_actions]
    for state in states:
        subjects = {"", *state.living, *state.player(state.mover).hand}
        subjects |= {f"{row}-{at + 1}" for row in ROWS for at in range(len(state.rows[row]))}
        for move in (move for subject in subjects for move in moves_on(subject)):
            if move.verb not in (*NEVER_FOR[state.mover], "consume"):
                assert (state.steps[-1].refusal(state, move) is None) == (move in state.choices)
    assert len(states) > 50


CLUES = {key: {"clues": 3} for key in VILLAGERS} | {"red-3": {}}
FULL_ROW = {"influence": 2, "hand": ["blood-moon"], "enchantments": ["tangled-paths"] * 3}


@pytest.mark.parametrize(
    ("position", "moves", "message"),
    [
        (
            {"turn": 4, "villagers": CLUES},
            ["eliminate red-1"],
            "Every villager needs a clue: the Baker has none.",
        ),
        ({"turn": 4}, ["eliminate red-3"], "That needs 3 clues on the Baker, who has none."),
        ({"turn": 4}, ["exonerate"], "Exonerating takes 3 evidence, and you have 0."),
        ({"turn": 1}, ["visit red-1", "skip", "skip", "visit blue-1"], "one colour: red."),
        ({"ritual_barred": True}, ["ritual red-2"], "A card has ruled out the ritual this turn."),
        ({"villagers": {"red-2": {"favors": 2}}}, ["ritual red-2"], "Blacksmith, who has 2."),
        (
            {"witch": FULL_ROW},
            ["play blood-moon", "replace enchantment-3"],
            "That takes 3 influence for Blood Moon, and you have 2.",
        ),
        (
            {"turn": 4, "witch": {"familiars": ["magpie"]}},
            ["activate familiar-1"],
            "Magpie is not activated by a pawn.",
        ),
        ({}, ["visit red-3", "put red-1"], "Choose a blue villager, not the Magistrate."),
        ({}, ["visit red-3", "gain"], "Not that, not now. Put 2 secrets on blue villagers."),
    ],
)
def test_the_words_of_a_refusal(position, moves, message):
    game = game_at(*moves[:-1], **position)
    with pytest.raises(IllegalMove) as caught:
        game.apply(moves[-1])
    assert str(caught.value).endswith(message)


def test_the_waiting_seat_learns_nothing_from_a_refusal():
    view = game_at("visit red-1").view("hunter")
    assert {why_not(view, move).code for move in every_move(view)} == {"not-your-turn"}
