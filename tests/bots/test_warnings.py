"""Warnings and the search behind them, against trying every move."""

from pathlib import Path
from random import Random
from typing import get_args

import pytest
import yaml

from rules import Game
from rules.base.terms import PAWNS, VILLAGERS
from rules.bots import yields
from rules.bots.determinize import after, at_next_turn, pawns_left, signature
from rules.bots.threats import danger_after_this_turn, forced_win
from rules.content import effects as fx
from rules.content.effects import Occasion
from rules.core.blind import NOBODY, UNSEEN, blind_state
from tests.bots.tables import others, table


def test_the_bots_know_every_effect_and_trigger():
    assert set(yields.YIELDS) == set(fx.EFFECT_VERBS.values())
    assert set(yields.RATES) == set(get_args(Occasion))


def test_the_search_does_not_count_an_unknown_effect_as_nothing(monkeypatch):
    monkeypatch.delitem(yields.YIELDS, fx.Gain)
    hunter = {"cleared": others(7), "evidence": 1, "hand": ["sworn-statement"]}
    assert str(forced_win(table(6, {}, hunter=hunter, pawns=1).view("hunter"))[0]).startswith(
        "play"
    )


def test_a_short_kill_is_not_lost_among_the_ways_to_move_clues():
    position = yaml.safe_load(Path(__file__).with_name("missed-warning.yaml").read_text("utf-8"))
    assert danger_after_this_turn(Game.from_position(position).view("witch")).elimination


def test_a_raid_that_earns_the_last_evidence_is_warned_of():
    village = {"red-2": {"clues": 1, "favors": 1}, "red-3": {"clues": 2}}
    hunter = {"influence": 1, "evidence": 1, "cleared": others(7), "allies": ["bloodhound"]}
    assert danger_after_this_turn(table(5, village, hunter=hunter).view("witch")).clearing


def reaches(state, is_met, seen):
    """By trying every move."""
    if is_met(state) or state.winner:
        return is_met(state)
    # Face-down cards are of no use here, nor is influence to the hunter once he has paid.
    state.witch.hand = state.hunter.hand = ()
    state.hunter.influence *= state.pawns == PAWNS["hunter"]
    state.witch.influence = min(state.witch.influence, 5)
    key = signature(state)
    if state.steps in seen.setdefault(key, []):
        return False
    seen[key].append(state.steps)
    moves = (move for move in state.choices if move.verb != "end" and move.card != UNSEEN)
    if state.mover == "witch" and state.between_actions and pawns_left(state) == 1:
        moves = (move for move in moves if move.verb in ("ritual", "consume"))  # it takes a pawn
    return any(reaches(after(state, move), is_met, seen) for move in moves)


def random_table(chance, turn):
    """The mover's pawns are out. Two villagers are dead, which leaves fewer moves to try."""

    def some(*cards):
        return chance.sample(cards, chance.randrange(2))

    village = {
        it: {"clues": chance.choice((0, 1, 1, 1, 1, 1, 2, 3)), "secrets": chance.random() < 0.15}
        for it in VILLAGERS
    }
    village = {it: {token: int(n) for token, n in held.items()} for it, held in village.items()}
    village["red-2"] |= {"clues": chance.randint(1, 3), "favors": chance.choice((2, 3, 3))}
    dead = chance.sample(others(8), 2)
    village |= {it: {"dead": True} for it in dead}
    free = [it for it in others(8) if it not in dead]
    pawns = ("witch", "witch", "familiar") if turn % 2 else ("hunter",) * PAWNS["hunter"]
    sat_on = ["red-2" if chance.random() < 0.6 else None, *chance.sample(free, 2)]
    for villager, pawn in zip(filter(None, sat_on), pawns, strict=False):
        village[villager]["pawn"] = pawn
    hunter = {
        "influence": chance.randrange(3),
        "evidence": chance.randrange(3),
        "cleared": others(7) if turn % 2 else [it for it in others(8) if it not in dead],
        "locations": [{"card": it} for it in some("courthouse", "crossroads", "ducking-pond")],
        "allies": some("fur-trapper", "bloodhound", "quartermaster"),
    }
    witch = {"familiars": some("black-hare", "deaths-head-moth"), "influence": chance.randrange(6)}
    return table(turn, village, pawns=0, familiar_pawn=False, hunter=hunter, witch=witch)


def her_true_dangers(view):
    state = at_next_turn(blind_state(view), "hunter")
    state.witch_is = NOBODY
    return (
        reaches(state, lambda it: it.ending == "all-cleared", {}),
        reaches(state, lambda it: "red-2" not in it.living, {}),
    )


def his_true_danger(view):
    state = blind_state(view)
    state.witch_is = "red-2"
    return reaches(at_next_turn(state, "witch"), lambda it: it.ending == "ritual", {})


@pytest.mark.parametrize("seat", ["witch", "hunter"])
def test_warnings_agree_with_trying_every_move(seat, monkeypatch):
    monkeypatch.setitem(PAWNS, "hunter", 2)  # with three, trying every move takes seconds a table
    chance, answers = Random(3), set()
    for _table in range(16):
        game = random_table(chance, 5 if seat == "witch" else 6)
        view = game.view(seat)
        danger = danger_after_this_turn(view)
        if seat == "witch":
            found = danger.clearing, danger.elimination
            assert found == her_true_dangers(view), game.position()
        else:
            found = ("red-2" in danger.rituals,)
            assert found == (his_true_danger(view),), game.position()
        answers |= set(enumerate(found))
    assert len(answers) == 2 * len(found)  # each warning was both given and withheld
