from typing import get_args

import pytest

from rules import Game
from rules.bots import make_bot
from rules.bots.hints import Hint, Reason, hint
from rules.bots.wording import explain_hint
from rules.core.moves import SKIP
from tests.bots.tables import decisions, table


def test_a_hint_is_the_skilled_players_move_at_every_decision():
    reasons = set()
    for game in decisions("welcome", 2):
        view = game.view(game.to_move)
        advice = hint(view, seed=7)
        assert advice.move == make_bot("skilled", 7).choose(view, game.choices())
        assert "None" not in explain_hint(view.setup, advice)
        reasons.add(advice.reason)
    assert len(reasons) >= 10


def test_the_waiting_seat_gets_none():
    assert hint(Game.new().view("hunter")) is None


def test_the_reason_names_the_threat():
    village = {"red-2": {"favors": 3, "clues": 1, "pawn": "witch"}, "red-1": {"clues": 3}}
    view = table(6, village, pawns=2).view("hunter")
    advice = hint(view)
    assert (str(advice.move), advice.reason) == ("ready red-2", "stop-ritual")
    assert explain_hint(view.setup, advice).startswith("The Blacksmith could hold the ritual")


def test_a_forced_win_is_called_one():
    advice = hint(table(5, {"red-2": {"favors": 3}}).view("witch"))
    assert (str(advice.move), advice.reason) == ("ritual red-2", "forced-win")


@pytest.mark.parametrize("reason", get_args(Reason))
def test_every_reason_has_a_sentence(reason):
    sentence = explain_hint(Game.new(seed=1).view("witch").setup, Hint(SKIP, reason, "red-1"))
    assert sentence[0].isupper()
    assert sentence.endswith(".")
