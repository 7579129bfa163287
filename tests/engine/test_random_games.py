"""What must hold at every decision of any game."""

import pickle
import random
from collections import Counter
from itertools import chain
from typing import get_args

import pytest

from rules import Game
from rules.base.terms import EVIDENCE_SUPPLY, PAWN_OWNER, SUPPLY, TOKENS
from rules.core.decision import DecisionKind
from rules.core.moves import parse
from tests.engine.support import (
    crowded_game,
    mover_view,
    random_move,
    random_play,
    specimens,
    varied_game,
    views,
)


def cards_in(position):
    cards = Counter(it["investigation"] for it in position["villagers"].values())
    for seat in ("witch", "hunter"):
        for pile, entries in position[seat].items():
            if isinstance(entries, list) and pile != "cleared":
                cards.update(it["card"] if isinstance(it, dict) else it for it in entries)
    del cards[None]
    return cards


def assert_possible(position):
    village, witch, hunter = position["villagers"], position["witch"], position["hunter"]
    for token in TOKENS:
        counts = [it.get(token, 0) for it in (*village.values(), *witch["brews"])]
        assert min(counts) >= 0
        assert sum(counts) <= SUPPLY[token]
    assert 0 <= hunter["evidence"] <= EVIDENCE_SUPPLY
    assert min(witch["influence"], hunter["influence"], position["pawns"]) >= 0
    suspects = [position["witch_is"], *position["suspects"], *hunter["cleared"]]
    assert sorted(suspects) == sorted(village)
    for villager in village.values():
        assert not villager["dead"] or sum(map(bool, villager.values())) == 1
    pawns = Counter(PAWN_OWNER[it["pawn"]] for it in village.values() if it["pawn"])
    assert max(pawns.values(), default=0) <= 3


@pytest.mark.parametrize("seed", range(24))
def test_nothing_is_lost_or_made_and_a_move_is_always_offered(seed):
    start = varied_game(seed) if seed < 16 else crowded_game(seed)
    cards = cards_in(start.position())
    for game in random_play(start, seed, 600):
        position, moves = game.position(), game.choices()
        assert_possible(position)
        assert cards_in(position) == cards
        assert bool(moves) == (game.winner is None) == (game.ending is None)
        assert len(set(moves)) == len(moves)


def counts_in(view):
    counts = Counter(evidence=view.evidence)
    for seat in ("witch", "hunter"):
        counts["influence", seat] = view.board(seat).influence
        counts["hand", seat] = view.board(seat).hand_size
    for villager, here in view.villagers.items():
        counts.update({(token, villager): here.tokens(token) for token in TOKENS})
    return counts


def follow(counts, event, looking):
    """Change the counts as the log says that they changed."""
    kind, seat, amount = event.kind, event.seat, event.amount
    if event.token and event.villager:
        counts[event.token, event.villager] += amount if kind in ("put", "move") else -amount
    elif kind == "death":
        for key in counts:
            if key[0] == "clues" or key[1] == event.villager:
                counts[key] = 0
    elif kind in ("evidence", "exonerate"):
        counts["evidence"] += amount if kind == "evidence" else -amount
    elif kind in ("influence", "play", "lift", "pay", "empower"):
        counts["influence", seat] += amount if kind == "influence" else -amount
        counts["hand", seat] -= kind == "play"
    elif kind in ("draw", "keep"):
        counts["hand", seat] += amount
    elif kind == "random-discard" or (kind == "discard" and not looking):
        counts["hand", seat] -= amount


@pytest.mark.parametrize("seed", range(24))
def test_the_open_log_accounts_for_every_token_and_card(seed):
    start = varied_game(seed) if seed % 2 else crowded_game(seed)
    counts, before = counts_in(start.view("onlooker")), None
    *_, game = random_play(start, seed, 1500)
    while game.winner is None and mover_view(game).decision.kind != "action":
        game.apply(game.choices()[-1])
    view = game.view("onlooker")
    for event in chain(*view.past_turns, view.this_turn):
        follow(counts, event, looking=before == "keep")
        before = event.kind
    assert counts == counts_in(view)


def test_random_games_come_to_an_end():
    endings = set()
    for seed in range(12):
        *_, game = random_play(Game.new("welcome", seed), seed, 20_000)
        assert game.winner
        endings.add(game.ending)
    assert len(endings) > 1


def test_the_specimens_hold_every_kind_of_decision():
    assert {mover_view(game).decision.kind for game in specimens()} == set(get_args(DecisionKind))


def test_each_move_is_read_back_from_its_notation():
    for move in {move for game in specimens() for move in game.choices()}:
        assert parse(str(move)) == move


def test_a_clone_plays_alike_and_leaves_the_original_alone():
    for seed, game in enumerate(specimens()[::3]):
        before = (game.position(), game.choices(), views(game))
        *_, first = random_play(game.clone(), seed, 25)
        *_, second = random_play(game.clone(), seed, 25)
        assert (game.position(), game.choices(), views(game)) == before
        assert views(first) == views(second) != before[2]


def test_a_view_does_not_change_as_the_game_goes_on():
    for seed, specimen in enumerate(specimens()[::10]):
        game = specimen.clone()
        taken = views(game)
        list(random_play(game, seed, 25))
        assert taken == views(specimen)


def test_views_and_games_survive_pickling():
    for game in specimens()[::10]:
        assert pickle.loads(pickle.dumps(views(game))) == views(game)
        assert views(pickle.loads(pickle.dumps(game))) == views(game)


def test_a_position_continues_the_game_alike():
    chance = random.Random(0)
    waiting = [game for game in specimens() if mover_view(game).decision.kind == "action"]
    for specimen in waiting[::4]:
        game, copy = specimen.clone(), Game.from_position(specimen.position())
        for _ in range(100):
            assert copy.choices() == game.choices()
            if game.winner is None:
                move = random_move(game, chance)
                game.apply(move)
                copy.apply(move)
        assert copy.position() == game.position()
