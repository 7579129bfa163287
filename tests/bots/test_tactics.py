from itertools import pairwise
from random import Random
from types import SimpleNamespace

import pytest

from rules.base.terms import VILLAGERS
from rules.bots import make_bot
from rules.bots.default_policy import default_move
from rules.bots.determinize import after, signature
from rules.bots.gains import Gains
from rules.bots.scripts import make_player
from rules.bots.threats import forced_win, ritual_threats, witch_can_be_killed
from rules.content.twists import Twists
from rules.core.blind import blind_state
from rules.game import state_of
from tests.bots.tables import others, play_turn, table

strong = pytest.mark.parametrize("level", ["skilled", "expert"])
COVERED = {villager: {"clues": 1} for villager in VILLAGERS}

WINS = {
    "feed, ready, ritual": lambda: table(5, {"red-2": {"favors": 3, "pawn": "hunter"}}),
    "a card feeds when the feeders cannot": lambda: table(
        5,
        {
            "red-2": {"favors": 3, "pawn": "hunter"},
            "blue-1": {"pawn": "hunter"},
            "blue-3": {"pawn": "hunter"},
            "green-1": {"dead": True},
        },
        witch={"influence": 1, "hand": ["whispers-at-the-well"]},
    ),
    "the last evidence": lambda: table(
        6, {"green-3": {"clues": 3}}, hunter={"evidence": 2, "cleared": others(7)}, pawns=1
    ),
    "two visits make the last source": lambda: table(
        6, {}, hunter={"evidence": 2, "cleared": others(7)}
    ),
    "the last suspect is killed": lambda: table(
        6,
        {**COVERED, "red-2": {"clues": 2, "pawn": "witch"}, "red-3": {"dead": True}},
        hunter={"cleared": others(7)},
    ),
}


@strong
@pytest.mark.parametrize("name", WINS)
def test_a_forced_win_is_taken(name, level):
    game = WINS[name]()
    seat = game.to_move
    play_turn(game, level)
    assert game.winner == seat


@pytest.mark.parametrize("name", WINS)
def test_the_line_of_a_forced_win_wins(name):
    game = WINS[name]()
    seat = game.to_move
    for move in forced_win(game.view(seat)):
        game.apply(move)
    assert game.winner == seat


def test_a_win_that_needs_a_lucky_draw_or_guess_is_not_forced():
    village = {
        "red-2": {"favors": 3, "pawn": "hunter"},
        "blue-1": {"dead": True},
        "blue-3": {"pawn": "hunter"},
        "green-1": {"pawn": "hunter"},
    }
    game = table(5, village, witch={"influence": 5, "deck": ["whispers-at-the-well"]})
    assert forced_win(game.view("witch")) is None
    game = table(6, {**COVERED, "red-2": {"clues": 3}}, hunter={"cleared": others(6)})
    assert forced_win(game.view("hunter")) is None


def can_win(state, seen):
    """By trying every move."""
    if state.winner or (state.between_actions and signature(state) in seen):
        return state.winner == state.mover
    if state.between_actions:
        seen.add(signature(state))
    return any(can_win(after(state, it), seen) for it in state.choices if it.verb != "end")


def endgame(chance):
    def some(*cards):
        return chance.sample(cards, chance.randrange(3))

    hers = chance.random() < 0.5
    village = {
        it: {"clues": chance.choice((0, 1, 2, 3)), "secrets": chance.choice((0, 0, 0, 1))}
        for it in VILLAGERS
    }
    village["red-2"]["favors"] = 3
    for villager in {*chance.sample(VILLAGERS, 2), *(["red-2"] if hers else [])}:
        village[villager]["pawn"] = "hunter" if hers else "witch"
    return table(
        5 if hers else 6,
        village,
        pawns=1 if hers else 2,
        witch={"influence": chance.randrange(3), "hand": some("knock-at-night", "crossed-palms")},
        hunter={
            "influence": chance.randrange(4),
            "evidence": chance.randrange(2),
            "cleared": others(7),
            "hand": some("loose-tongue", "ring-the-bell", "sworn-statement"),
        },
    )


def test_the_search_agrees_with_trying_every_move():
    chance, found = Random(1), []
    for _table in range(40):
        game = endgame(chance)
        view = game.view(game.to_move)
        found.append(forced_win(view) is not None)
        assert found[-1] == can_win(blind_state(view), set()), game.position()
    assert 8 < sum(found) < 32


@strong
@pytest.mark.parametrize(
    "village",
    [
        {"red-2": {"favors": 3, "clues": 1, "pawn": "witch"}, "red-1": {"clues": 3}},
        {"red-2": {"favors": 3, "pawn": "witch"}, "red-1": {"clues": 2}},
        {**COVERED, "red-2": {"favors": 4, "clues": 2, "pawn": "witch"}},
    ],
    ids=["ready, raid", "visit, ready, raid", "only a kill will do"],
)
def test_a_threatened_ritual_is_stopped(village, level):
    game = table(6, village)
    assert ritual_threats(game.view("hunter")) == ("red-2",)
    play_turn(game, level)
    assert game.winner == "hunter" or forced_win(game.view("witch")) is None


@strong
def test_a_cleared_villager_is_no_threat_and_is_left_alone(level):
    game = table(6, {"red-1": {"favors": 3, "clues": 4}}, hunter={"cleared": ["red-1"]})
    assert ritual_threats(game.view("hunter")) == ()
    assert ritual_threats(game.view("witch")) == ("red-1",)
    assert "raid red-1" not in play_turn(game, level)


@strong
def test_the_hunter_does_not_stake_the_game_on_a_blind_guess(level):
    dead = {"blue-1": {"dead": True}, "blue-2": {"dead": True}}
    game = table(6, {**COVERED, "red-1": {"clues": 3}, **dead})
    assert not any(move.startswith("eliminate") for move in play_turn(game, level))


def test_the_hunter_sits_on_those_who_feed_the_suspect():
    def sits_on_a_red_feeder(suspect):
        game = table(4, {suspect: {"secrets": 2, "favors": 1}}, witch_is=suspect)
        moves = play_turn(game, make_bot("skilled"))
        return sum(f"visit {feeder}" in moves for feeder in ("blue-1", "blue-3", "green-1"))

    assert sits_on_a_red_feeder("red-2") > sits_on_a_red_feeder("blue-2")


def test_a_ritual_is_no_threat_if_the_villager_cannot_be_freed():
    village = {
        "red-2": {"favors": 3, "pawn": "hunter"},
        "blue-1": {"pawn": "hunter"},
        "blue-3": {"pawn": "hunter"},
    }
    assert ritual_threats(table(6, village, pawns=0).view("hunter")) == ("red-2",)
    village["green-1"] = {"dead": True}
    assert ritual_threats(table(6, village, pawns=0).view("hunter")) == ()


@pytest.mark.parametrize(
    ("herself", "killable"),
    [
        ({"clues": 0}, True),
        ({"clues": 2, "pawn": "witch"}, True),
        ({"clues": 1, "pawn": "witch"}, False),
    ],
)
def test_whether_the_witch_can_be_killed(herself, killable):
    game = table(5, {**COVERED, "red-2": herself}, pawns=1)
    assert witch_can_be_killed(game.view("witch")) is killable
    assert not witch_can_be_killed(game.view("hunter"))


@pytest.mark.parametrize(("rounds", "kills"), [(3, True), (20, False)])
def test_the_hunter_guesses_when_his_time_is_up(rounds, kills):
    game = table(6, {**COVERED, "red-1": {"clues": 3}})
    state, twists = state_of(game), Twists(time_limit={"rounds": rounds, "winner": "witch"})
    scenario = state.setup.scenario.model_copy(update={"twists": twists})
    state.setup = state.setup.model_copy(update={"scenario": scenario})
    assert any(move.startswith("eliminate") for move in play_turn(game, "skilled")) == kills


@pytest.mark.parametrize("level", ["novice", "skilled"])
def test_a_clue_taken_back_to_an_empty_supply_goes_somewhere_else(level):
    heaps = dict(zip(VILLAGERS, (9, 3, 3, 3, 3, 3, 3, 3, 0), strict=True))
    game = table(6, {villager: {"clues": clues} for villager, clues in heaps.items()})
    moves = [move.split() for move in play_turn(game, level)]
    moved = [(a[1], b[1]) for a, b in pairwise(moves) if (a[0], b[0]) == ("take", "put")]
    assert moved
    assert all(source != target for source, target in moved)


def test_a_forced_win_puts_no_clue_back_where_it_was():
    heaps = dict(zip(VILLAGERS, (2, 3, 4, 5, 3, 2, 2, 6, 3), strict=True))
    village = {villager: {"clues": clues} for villager, clues in heaps.items()}
    village["blue-2"]["pawn"] = village["red-3"]["pawn"] = "witch"
    village["blue-3"]["investigation"] = "written-confession"
    village["green-2"]["investigation"] = "paid-informer"
    game = table(18, village, witch_is="blue-1", hunter={"cleared": VILLAGERS[2:]})
    moves = [move.split() for move in play_turn(game, "skilled")]
    assert game.ending == "all-cleared"
    assert not [a for a, b in pairwise(moves) if a[0] == "take" and b == ["put", a[1]]]


@pytest.mark.parametrize("level", ["novice", "skilled"])
def test_an_ally_that_costs_nothing_is_kept(level):
    game = table(3, {"red-2": {"favors": 2}}, pawns=0, hunter={"allies": ["bailiff"]})
    for move in ("gain familiar", "end"):
        game.apply(move)
    assert play_turn(game, level)[0] == "pay ally-1"


def test_a_familiar_that_would_do_nothing_is_not_used():
    game = table(3, {}, pawns=0, witch={"familiars": ["toad"], "influence": 0})
    game.apply("draw familiar")
    assert play_turn(game, "skilled") == ["skip", "end"]


def test_nothing_is_paid_to_a_familiar_for_a_card_that_is_then_not_played():
    witch = {"familiars": ["garden-spider"], "hand": ["magpie"], "influence": 9}
    game = table(5, {}, witch=witch)
    game.apply("gain familiar")
    state = blind_state(game.view("witch"))
    # Even by a judge who would rather be rid of her hand.
    judge = SimpleNamespace(
        chance=lambda it: 0.9 - 0.1 * len(it.witch.hand) - 0.3 * len(it.rows["familiar"])
    )
    assert "empower familiar-1" in map(str, state.choices)
    assert default_move(state, Gains(judge)).verb == "skip"


@pytest.mark.parametrize("seed", range(3))
def test_the_master_clears_a_suspect_before_his_other_pawns_are_placed(seed):
    village = {"red-1": {"clues": 3}, "blue-1": {"secrets": 2}, "green-2": {"secrets": 2}}
    game = table(6, village, hunter={"evidence": 2})
    moves = play_turn(game, make_player("master", seed))
    assert moves[0] == "visit red-1"
    assert "exonerate" in moves
