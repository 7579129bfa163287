"""The beats that are made from views and events."""

import random
from typing import get_args

import pytest

from roanoke_gui.table.animation import script
from roanoke_gui.table.layout import lay_out
from rules import Game
from rules.base.terms import SEATS
from rules.core.events import EventKind


def turns_of_a_random_game(seed, scenario="standard", turns=24):
    """The game as each turn began, and as it ended."""
    game, chance = Game.new(scenario, seed=seed), random.Random(seed)
    for _turn in range(turns):
        before, mover = game.clone(), game.to_move
        while game.to_move == mover:
            keen = [move for move in game.choices() if move.verb not in ("skip", "dismiss")]
            game.apply(chance.choice(keen or game.choices()))
        if game.winner:
            return
        yield before, game.clone()


def table(view):
    rows = {row: [held[:3] for held in cards] for row, cards in view.rows.items()}
    boards = [view.board(seat)._replace(discard=sorted(view.board(seat).discard)) for seat in SEATS]
    counts = view.supply, view.evidence, view.suspects_drawn, view.pawns, view.familiar_pawn
    return view.villagers, rows, boards, counts, view.hand, view.cleared, view.turn


def test_every_kind_of_event_is_staged():
    assert set(script.STAGING) == set(get_args(EventKind))


@pytest.mark.parametrize("seed", range(6))
def test_a_turn_played_out_in_beats_ends_on_the_real_table(seed):
    for before, after in turns_of_a_random_game(seed, ("standard", "welcome")[seed % 2]):
        for seat in SEATS:
            old, new = before.view(seat), after.view(seat)
            beats = script.between(old, new, lay_out(new, seat))
            assert table(beats[-1].after) == table(new)


def test_a_replay_takes_a_few_seconds_besides_its_moments_and_the_cards_that_it_holds_up():
    for before, after in turns_of_a_random_game(7):
        seat = after.to_move
        beats = script.replay(before.view(seat), after.view(seat), lay_out(after.view(seat), seat))
        plain = [beat for beat in beats if not (beat.exhibit or beat.moment)]
        assert 1 < sum(beat.seconds / beat.pace for beat in plain) < 7


@pytest.mark.parametrize("seed", range(3))
def test_single_moves_and_their_undoing_never_show_a_negative_count(seed):
    game, chance = Game.new(seed=seed), random.Random(seed)
    while game.to_move and game.view("onlooker").turn < 20:
        seat = game.to_move
        old = game.view(seat)
        game.apply(chance.choice(game.choices()))
        new, layout = game.view(seat), lay_out(old, seat)
        beats = script.between(old, new, layout)
        assert len(script.rewind(new, old, layout)) == len(beats)
        for view in (beat.during for beat in beats):
            counts = [*view.supply.values(), view.pawns, *view.witch[:3], *view.hunter[:3]]
            assert min(counts + [n for it in view.villagers.values() for n in it[:3]]) >= 0
