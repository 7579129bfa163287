import pickle
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

import rules.bots
from rules import Game
from rules.base.files import Document
from rules.base.terms import HOUSE_RULES, SEATS
from rules.bots import make_bot
from rules.bots.players import LEVELS
from rules.content.cards import Card
from rules.content.library import stock_library
from rules.game import game_at, new_game
from rules.simulation.games import Pairing, play_games
from tests.bots.tables import decisions, play_turn, table

THINKERS = ("novice", "skilled", "expert")


def test_the_package_exports_two_names():
    assert rules.bots.__all__ == ["Bot", "make_bot"]


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="did you mean expert"):
        make_bot("exprt")


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_seed_gives_the_same_moves_through_pickling(level):
    game, twin = Game.new("standard", 5), Game.new("standard", 5)
    for _turn in range(1 if level == "master" else 2):
        bot, seat = make_bot(level, 3), twin.to_move
        for expected in play_turn(game, make_bot(level, 3)):
            bot, view = pickle.loads(pickle.dumps((bot, twin.view(seat))))
            assert str(bot.choose(view, twin.choices())) == expected
            twin.apply(expected)


def test_the_witch_varies_her_opening():
    turns = [play_turn(Game.new("standard", n), make_bot("skilled", n)) for n in range(60)]
    openings = Counter(frozenset(it for it in turn if it.startswith("visit")) for turn in turns)
    assert len(openings) >= 4
    assert max(openings.values()) <= len(turns) * 0.4


@pytest.mark.parametrize("level", ["novice", "skilled"])
def test_a_new_bot_takes_over_at_any_decision(level):
    for game in islice(decisions("standard", 1, "random"), 250):
        assert make_bot(level).choose(game.view(game.to_move), game.choices()) in game.choices()


def test_a_bot_chooses_afresh_after_an_undo():
    game, bot = Game.new("standard", 2), make_bot("skilled")
    before = game.clone()
    first = bot.choose(game.view("witch"), game.choices())
    game.apply(first)
    bot.choose(game.view("witch"), game.choices())
    assert bot.choose(before.view("witch"), before.choices()) == first


@pytest.mark.parametrize("level", THINKERS)
def test_the_hunter_plays_alike_whoever_the_witch_is(level):
    village = {"red-2": {"secrets": 4}, "blue-1": {"favors": 2, "clues": 2}}
    turns = [
        play_turn(table(6, village, witch_is, witch={"hand": [card]}), level)
        for witch_is, card in (("red-2", "magpie"), ("blue-1", "blood-moon"))
    ]
    assert turns[0] == turns[1]


def test_cards_are_judged_by_effect_and_not_by_id():
    setup = stock_library().setup("welcome")
    renamed = setup.model_copy(
        update={
            "cards": {f"x-{name}": card for name, card in setup.cards.items()},
            "decks": {
                seat: deck.model_copy(
                    update={"cards": {f"x-{c}": n for c, n in deck.cards.items()}}
                )
                for seat, deck in setup.decks.items()
            },
        }
    )
    game, twin = new_game(setup, 4), new_game(renamed, 4)
    moves = [move for _turn in range(6) for move in play_turn(game, "skilled")]
    twins = [move for _turn in range(6) for move in play_turn(twin, "skilled")]
    assert any(move.startswith("play") for move in moves)
    assert [move.replace("x-", "") for move in twins] == moves


def with_card(fields, side):
    """A game whose mover holds two of a card that the stock library does not have."""
    library = stock_library()
    card = Document({"name": "Novelty", "cost": 0, **fields}).as_a(Card)
    position = {
        "turn": 3 if side == "witch" else 4,
        "witch_is": "red-2",
        side: {"hand": ["novelty"] * 2},
    }
    return game_at(Document(position), replace(library, cards={**library.cards, "novelty": card}))


@pytest.mark.parametrize("level", THINKERS)
def test_a_new_card_is_played_if_it_helps_and_not_if_it_harms(level):
    def plays(token):
        effect = [{"put": token, "count": 1, "where": "each-villager"}]
        return "play novelty" in play_turn(
            with_card({"type": "event", "effect": effect}, "hunter"), level
        )

    assert plays("clues")
    assert not plays("secrets")


@pytest.mark.parametrize("level", LEVELS)
def test_a_turn_ends_though_cards_allow_an_endless_loop(level):
    # The second copy is played after the first is discarded, and draws it back.
    effect = [{"gain": "influence", "count": 5}, {"draw": 2}]
    game = with_card({"type": "charm", "effect": effect}, "witch")
    looping = [{"put": "secrets", "count": 1}, {"draw": 2}, {"play": 30}]
    for each in (game, with_card({"type": "charm", "effect": looping}, "witch")):
        each.apply("play novelty")
        assert play_turn(each, level)[-1] == "end"


@pytest.mark.parametrize("scenario", stock_library().scenarios)
def test_every_scenario_is_played_to_its_end(scenario):
    (record,) = play_games(Pairing(stock_library().setup(scenario), "skilled", "novice"), [1])
    assert record.winner


def test_house_rules_and_hidden_deck_lists_are_no_obstacle():
    library = stock_library()
    decks = {seat: dict(library.setup("standard").decks[seat].cards) for seat in SEATS}
    setup = library.setup("welcome", HOUSE_RULES, decks=decks)
    game = new_game(setup, 1)
    assert "hunter" not in game.view("witch").setup.decks
    for level in ("expert", "expert", *["skilled"] * 60):
        if not game.winner:
            play_turn(game, level)
    assert game.winner


@pytest.mark.parametrize(
    ("stronger", "weaker", "seeds", "least"),
    [("novice", "random", 8, 14), ("skilled", "novice", 8, 10)],
)
def test_a_level_beats_the_one_below(stronger, weaker, seeds, least):
    setup = stock_library().setup("standard")
    hers = play_games(Pairing(setup, stronger, weaker), range(seeds))
    his = play_games(Pairing(setup, weaker, stronger), range(seeds))
    wins = sum(it.winner == "witch" for it in hers) + sum(it.winner == "hunter" for it in his)
    assert wins >= least
