import pickle

import pytest

from rules import Game
from rules.bots import make_bot
from rules.bots.hints import hint
from rules.bots.suspicion import hunter_odds_by_turn
from rules.bots.threats import ritual_threats, witch_can_be_killed
from rules.text.hints import explain_hint


@pytest.mark.parametrize("level", ["random", "novice", "skilled"])
def test_every_aid_works_at_every_decision_of_a_game(level):
    game = Game.new("welcome", seed=2)
    bots = {seat: make_bot(level, seed=1) for seat in ("witch", "hunter")}
    while seat := game.to_move:
        view = game.view(seat)
        advice = hint(view)
        assert advice.move in game.choices()
        assert "None" not in explain_hint(view.setup, advice)
        assert set(ritual_threats(view)).isdisjoint(view.cleared)
        assert not witch_can_be_killed(game.view("hunter"))
        assert len(hunter_odds_by_turn(game.view("hunter"))) == view.turn
        bots[seat] = pickle.loads(pickle.dumps(bots[seat]))
        game.apply(bots[seat].choose(view, game.choices()))
