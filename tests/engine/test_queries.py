"""What the window asks the rules about a view."""

from rules.base.terms import VILLAGERS
from rules.core import queries
from tests.engine.support import game_at, mover_view, views

FAVORED = {"red-1": {"favors": 3}, "red-2": {"favors": 3}, "red-3": {"favors": 2}}
FAVORED["blue-1"] = {"favors": 4, "pawn": "hunter"}


def watched(game):
    return queries.open_view(game.view("onlooker"), mover_view(game).decision)


def rituals(view):
    return [str(move) for move in view.decision.moves if move.verb == "ritual"]


def test_a_watched_decision_is_the_same_whoever_she_is_and_whatever_she_holds():
    first, second = (
        watched(game_at(villagers=FAVORED, witch_is=witch, witch={"hand": [card], "influence": 1}))
        for witch, card in (("red-2", "magpie"), ("green-1", "restless-dreams"))
    )
    assert first == second
    assert rituals(first) == [
        "ritual red-1", "ritual red-2", "ritual red-1 familiar", "ritual red-2 familiar",
    ]  # fmt: skip
    assert "play" in map(str, first.decision.moves)


def test_no_ritual_is_offered_when_it_is_barred_or_to_the_hunter():
    assert not rituals(watched(game_at(villagers=FAVORED, ritual_barred=True)))
    assert not rituals(watched(game_at(villagers=FAVORED, turn=4)))


def test_a_watched_ritual_is_refused_for_its_open_reason():
    view = watched(game_at(villagers=FAVORED))
    ritual = next(move for move in view.decision.moves if move.verb == "ritual")
    assert queries.why_not(view, ritual._replace(villager="red-3")).code == "too-few-tokens"


def test_all_see_the_same_villagers_favored_and_eliminable_in_either_turn():
    village = {at: {"clues": 1} | FAVORED.get(at, {}) for at in VILLAGERS}
    village["blue-1"]["clues"] = village["green-2"]["clues"] = 3
    for turn in (3, 4):
        for view in views(game_at(villagers=village, turn=turn)):
            assert queries.favored_for_ritual(view) == ["blue-1", "red-1", "red-2"]
            assert queries.eliminable(view) == ["blue-1", "green-2"]
    village["red-3"] = {}
    assert queries.eliminable(mover_view(game_at(villagers=village))) == []
    welcome = game_at(villagers=village, scenario="welcome")
    assert queries.eliminable(mover_view(welcome)) == ["blue-1", "green-2"]


def test_an_investigation_replaces_another_only_when_it_must():
    village = {at: {"investigation": "loose-tongue"} for at in VILLAGERS}
    village["red-1"] = {"dead": True}
    full = mover_view(game_at(villagers=village, turn=4))
    assert queries.why_not_attach(full, "blue-1") is None
    assert queries.why_not_attach(full, "red-1").code == "dead"
    roomy = mover_view(game_at(villagers=village | {"red-3": {}}, turn=4))
    assert queries.why_not_attach(roomy, "blue-1").code == "has-investigation"


def test_a_death_sweeps_away_the_changes_before_it():
    placing = ("visit red-3", "put blue-1", "put blue-1", "skip")
    table = {"scenario": "welcome", "turn": 4, "villagers": {"red-1": {"clues": 3}}}
    before = game_at(*placing, **table).view("witch").this_turn
    assert queries.token_changes(before) == {("blue-1", "clues"): 2}
    after = game_at(*placing, "eliminate red-1", "visit blue-3", "put red-2", **table)
    assert queries.token_changes(after.view("witch").this_turn) == {("red-2", "clues"): 1}


def test_prices_at_a_skill_that_plays_cards_include_its_surcharge():
    witch = {"hand": ["magpie"]}
    game = game_at("visit green-2", "skip", villagers={"green-2": {"favors": 2}}, witch=witch)
    for asked in ("skill", "skill-again"):
        assert (mover_view(game).decision.kind, mover_view(game).prices) == (asked, {"magpie": 2})
        game.apply("use")
    assert mover_view(game).prices == {"magpie": 1}
