from dataclasses import replace
from typing import get_args

import pytest

from rules import Game
from rules.bots.hints import Hint, explained, hint
from rules.bots.players import EFFORTS, Planner
from rules.bots.reasons import Reason, ReasonKind, reason_for_a_win
from rules.bots.style import PLAIN_STYLE
from rules.bots.uses import Use, use_of
from rules.bots.wording import explain_hint
from rules.content.library import stock_library
from rules.core.moves import SKIP, parse
from tests.bots.tables import decisions, others, table


def test_a_hint_is_the_skilled_players_move_without_noise_at_every_decision():
    reasons = []
    for game in decisions("welcome", 2):
        view = game.view(game.to_move)
        advice = hint(view, seed=7)
        player = Planner(replace(EFFORTS["skilled"], noise=0), 7, PLAIN_STYLE)
        assert advice.move == player.choose(view, game.choices())
        assert "None" not in explain_hint(view.setup, advice)
        reasons.append(advice.reason.kind)
    assert len(set(reasons)) >= 12
    assert reasons.count("best-on-balance") < len(reasons) / 20


def test_the_waiting_seat_gets_none():
    assert hint(Game.new().view("hunter")) is None


def test_the_reason_names_the_threat():
    village = {"red-2": {"favors": 3, "clues": 1, "pawn": "witch"}, "red-1": {"clues": 3}}
    view = table(6, village, pawns=2).view("hunter")
    advice = hint(view)
    assert (str(advice.move), advice.reason.kind) == ("ready red-2", "stop-ritual")
    assert explain_hint(view.setup, advice).startswith("The Blacksmith could hold the ritual")


def test_a_forced_win_is_called_one():
    advice = hint(table(5, {"red-2": {"favors": 3}}).view("witch"))
    assert (str(advice.move), advice.reason.kind) == ("ritual red-2", "ritual-now")


def test_only_a_move_before_the_winning_one_is_said_to_lead_to_it():
    game = table(5, {"red-2": {"favors": 3}})
    view, ritual = game.view("witch"), parse("ritual red-2")
    assert why(game, "ritual red-2") == "Nothing can stop you now."
    assert reason_for_a_win(view, (parse("gain"), ritual)).kind == "win-by-ritual"


def test_a_repeated_skill_is_never_added_up_in_silence():
    game = table(5, {"blue-1": {"favors": 2}}, witch={"deck": ["magpie"] * 5})
    visit = ("visit blue-1", "put red-1")
    assert why(game, *visit, "use", "use").endswith("4 cards. That is with the skill used twice.")
    assert why(game, *visit, "use", "skip").endswith("2 cards.")
    for move in visit:
        game.apply(move)
    assert why(game, "use", "use") == "It brings you 2 cards."
    game.apply("use")
    assert why(game, "use") == "It brings you 2 cards."


@pytest.mark.parametrize("kind", get_args(ReasonKind))
def test_every_reason_has_a_sentence(kind):
    setup, amounts = Game.new(seed=1).view("witch").setup, (("clues", 2), ("cards", 1))
    for use in get_args(Use):
        reason = Reason(kind, "red-1", "magpie", 2, use, amounts, amounts, amounts)
        reason = reason._replace(played=("toad",))
        sentence = explain_hint(setup, Hint(SKIP, reason))
        assert sentence[0].isupper()
        assert sentence.endswith(".")


def why(game, *line):
    view = game.view(game.to_move)
    return explain_hint(view.setup, explained(view, tuple(map(parse, line))))


@pytest.mark.parametrize(
    ("villagers", "line", "sentence"),
    [
        ({}, ("visit blue-3", "put red-1", "use"), "It brings you 1 clue and 2 influence."),
        ({}, ("draw",), "It brings you 1 card."),
        ({"red-1": {"clues": 3}}, ("visit red-1",), "The Magistrate has enough clues"),
        ({"red-1": {"clues": 3, "favors": 2}}, ("raid red-1",), "The odds on the Magistrate are"),
    ],
)
def test_a_reason_names_what_the_move_does_on_this_table(villagers, line, sentence):
    assert why(table(4, villagers, hunter={"deck": ["loose-tongue"]}), *line).startswith(sentence)


def test_a_clue_is_counted_towards_evidence():
    game = table(4, {"red-1": {"clues": 2}, "red-2": {"clues": 1}})
    game.apply("visit blue-3")
    assert why(game, "put red-1").startswith("From then on, a visit to the Magistrate")
    assert why(game, "put red-2") == "With 1 clue more, the Blacksmith will give you evidence."
    assert why(game, "put red-3").endswith("a clue on everyone, and the Baker has none.")


def test_influence_is_gained_for_a_card():
    game = table(3, {}, witch={"influence": 0, "hand": ["whispers-at-the-well"]})
    assert why(game, "gain") == "Then you can afford Whispers at the Well."
    game = table(3, {}, witch={"influence": 5, "hand": ["whispers-at-the-well"]})
    assert why(game, "gain") == "It brings you 2 influence."


def test_a_move_that_leads_up_to_a_raid_says_so():
    game = table(6, {"red-2": {"favors": 3}, "red-1": {"clues": 2}})
    line = ("visit blue-3", "put red-1", "use", "raid red-2")
    assert why(game, *line).endswith("next turn, and this prepares a raid.")


@pytest.mark.parametrize(
    ("card", "sentence"),
    [
        ("paid-informer", "Each of your visits to the Baker then gives you more influence."),
        ("stakeout", "Each of her visits to the Baker then gives you more clues."),
    ],
)
def test_an_investigation_is_laid_for_what_visits_will_give(card, sentence):
    game = table(4, {}, hunter={"hand": [card]})
    game.apply(f"play {card}")
    assert why(game, "attach red-3") == sentence


def test_a_kill_that_stops_a_ritual_gives_its_odds_and_each_clue_its_own_reason():
    village = {villager: {"clues": 1} for villager in others(7)}
    game = table(6, {**village, "red-2": {"favors": 4, "clues": 3}})
    game.apply("visit blue-3")
    assert why(game, "put red-3", "use", "eliminate red-2").endswith("the Baker has none.")
    for move in ("put red-3", "use"):
        game.apply(move)
    assert "next turn, and is the witch with odds of" in why(game, "eliminate red-2")


@pytest.mark.parametrize(
    ("card", "sentence"),
    [
        ("record-room", "When it takes effect, it can bring you 1 clue and 2 cards."),
        ("town-crier", "When it takes effect, it can bring you 2 clues."),
        ("night-watchman", "When it takes effect, it can cost your opponent 1 secret."),
        ("bailiff", "Later it gives you cheaper raids."),
    ],
)
def test_a_card_that_stays_in_play_is_counted_out_on_this_table(card, sentence):
    hunter = {"hand": [card], "influence": 9, "deck": ["stakeout"] * 2}
    assert why(table(4, {"red-1": {"secrets": 1}}, hunter=hunter), f"play {card}") == sentence


def test_what_the_opponent_gains_is_not_left_out():
    sentence = why(table(4, {}), "visit green-3", "put blue-1", "use")
    assert sentence == "It brings you 1 clue and 3 influence. Your opponent gains 1 influence."


@pytest.mark.parametrize(
    ("card", "use"),
    [
        ("borrowed-face", "moves-favors"),
        ("grey-fox", "moves-clues"),
        ("black-sabbat", "pawns"),
        ("devils-bargain", "favors"),
        ("draught-of-forgetting", "drains-cards"),
        ("ships-rat", "drains-influence"),
        ("turn-a-friend", "destroys"),
        ("queens-warrant", "plays"),
    ],
)
def test_a_card_is_said_to_be_good_for_what_it_does(card, use):
    assert use_of(stock_library().cards[card]) == use


def test_a_card_is_counted_out_where_it_does_most():
    village = {"blue-1": {"clues": 1}, "red-3": {"clues": 3}}
    game = table(5, village, witch={"hand": ["wash-of-rue"], "influence": 5})
    assert why(game, "play wash-of-rue").endswith("it can cost your opponent 3 clues.")


def test_each_card_answers_for_its_own_effect():
    witch = {"hand": ["whispers-at-the-well", "turn-a-friend"], "influence": 12}
    game = table(5, {}, witch=witch, hunter={"allies": ["town-crier"]})
    visit = ("visit green-2", "put blue-1", "use")
    first = ("play whispers-at-the-well", "colour red")
    second = ("play turn-a-friend", "target ally-1")
    assert why(game, *visit, *first, *second) == (
        "It lets you play Whispers at the Well and Turn a Friend without another pawn."
    )
    for move in visit:
        game.apply(move)
    assert why(game, *first, *second) == "It brings you 3 secrets."
    assert why(game, *second) == "Your opponent loses Town Crier, which gives them more clues."


@pytest.mark.parametrize(("favors", "ending"), [(1, "ritual nearer."), (2, "your ritual needs.")])
def test_the_last_favor_is_called_the_last(favors, ending):
    game = table(5, {"red-2": {"favors": favors, "secrets": 3}})
    assert why(game, "visit red-2", "convert").endswith(ending)


def test_a_hint_that_leaves_a_ritual_open_says_so():
    assert why(table(6, {"red-2": {"favors": 3}}), "gain").endswith(
        "But the Blacksmith still threatens the ritual."
    )
    cleared = table(6, {"red-1": {"favors": 3}}, hunter={"cleared": ["red-1"]})
    assert why(cleared, "gain") == "It brings you 2 influence."


def test_tokens_that_a_card_moves_are_not_left_out():
    game = table(5, {"red-2": {"clues": 2}}, witch={"hand": ["false-trail"]})
    moving = ("take red-2", "put blue-1") * 2
    sentence = why(game, "play false-trail", *moving, "skip", "put red-2", "put red-2")
    assert sentence == "It brings you 2 secrets. It also moves 2 clues."
