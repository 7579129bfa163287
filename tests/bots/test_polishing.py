from random import Random
from types import SimpleNamespace

from rules.bots.planning import Beam, RatedPlan, is_finished
from rules.bots.polishing import polished
from rules.core import engine
from rules.core.blind import blind_state
from rules.core.moves import parse
from tests.bots.tables import table

VISITS = ["visit blue-3", "put red-1", "use"], ["visit green-3", "put blue-1", "use"]


def improved(game, moves, chance):
    start = blind_state(game.view(game.to_move))
    beam, state = Beam(SimpleNamespace(chance=chance), 1, 0.0, Random(0)), start.clone()
    line = [parse(it) for it in moves]
    for move in line:
        engine.make(state, move)
    best = polished(beam, start, [beam.rated(RatedPlan(0.0, (), start).followed_by(line, state))])
    assert is_finished(best.state)
    return [str(move) for move in best.line]


def test_each_small_decision_is_made_again_for_how_the_turn_ends():
    def chance(state):
        return 0.5 + 0.1 * state.clues["red-2"] * (1 + state.clues["blue-2"])

    best = improved(table(4, {}, pawns=2), [*VISITS[0], *VISITS[1]], chance)
    assert best == ["visit blue-3", "put red-2", "use", "visit green-3", "put blue-2", "use"]


def test_actions_change_places_where_one_prepares_the_other():
    game = table(4, {"blue-3": {"clues": 2}}, pawns=2)
    moves = [*VISITS[0], "visit green-3", "put blue-3", "use"]
    assert improved(game, moves, lambda it: 0.5 + 0.1 * it.evidence) == moves[3:] + moves[:3]


def test_a_draw_comes_first_while_pawns_can_make_use_of_it():
    game = table(4, {}, pawns=2, hunter={"deck": ["stakeout"]})
    assert improved(game, ["gain", "draw"], lambda _state: 0.5) == ["draw", "gain"]


def test_no_token_or_skill_is_given_up_whatever_the_value_says():
    def chance(state):
        return 0.9 - 0.1 * sum(state.clues.values()) - 0.1 * state.hunter.influence

    assert improved(table(4, {}, pawns=1), VISITS[0], chance) == VISITS[0]
