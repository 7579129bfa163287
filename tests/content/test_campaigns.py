"""Campaigns as data: the bundled ones, rewards, feats, and a player's own."""

import shutil
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from roanoke_gui.app.commands.checking import report_on
from roanoke_gui.storage import content
from rules import Game
from rules.base.files import BadInput
from rules.bots.players import make_character
from rules.bots.style import STYLES
from rules.bots.suspicion import hunter_odds, open_odds
from rules.campaigns.chapters import chapter_setup
from rules.campaigns.feats import count_of, feat_text, is_done
from rules.campaigns.rewards import Swap, deck_after, offers, replaceable
from rules.content.campaigns import Counted, Cue, Feat, StyleName
from rules.content.legality import deck_faults
from rules.content.library import DATA, stock_library
from rules.core.position import Position
from rules.game import new_game

LIBRARY = stock_library()
DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = DOCS / "examples" / "ferry-tale"


def setup_for(chapter):
    campaign = next(it for it in LIBRARY.campaigns.values() if chapter in it.chapters)
    return chapter_setup(LIBRARY, campaign, chapter, deck_after(LIBRARY, campaign, []))


def play_a_turn(game, strength=2):
    seat, bot = game.to_move, make_character(strength, 1)
    while game.to_move == seat:
        game.apply(bot.choose(game.view(seat), game.choices()))


@pytest.mark.parametrize("campaign", LIBRARY.campaigns.values(), ids=LIBRARY.campaigns)
def test_each_chapter_has_its_own_twist_and_three_cards_that_keep_the_deck_legal(campaign):
    chapters = campaign.chapters.values()
    assert len({it.rules.twists for it in chapters} - {None}) == len(chapters) == 9
    assert len({it.opponent for it in chapters}) >= 3
    for seed in range(10):
        swaps, chance = [], Random(seed)
        for chapter in campaign.chapters:
            deck = deck_after(LIBRARY, campaign, swaps)
            offered = offers(LIBRARY, campaign, chapter, deck)
            assert len(set(offered) - set(deck.cards)) == 3
            taken = chance.choice(offered)
            given_up = chance.choice(replaceable(LIBRARY, campaign, deck, taken))
            swaps.append(Swap(taken=taken, given_up=given_up))
            deck = deck_after(LIBRARY, campaign, swaps)
            assert taken in deck.cards and not any(
                deck_faults(deck.cards, deck.side, LIBRARY.cards)
            )


def test_a_swap_that_does_not_fit_is_passed_over():
    campaign = LIBRARY.campaigns["black-book"]
    pairs = ("gone", "bailiff"), ("tripwire", "bailiff"), ("tripwire", "gone"), ("toad", "bailiff")
    swaps = [Swap(taken=taken, given_up=given_up) for taken, given_up in pairs]
    assert deck_after(LIBRARY, campaign, swaps) == deck_after(LIBRARY, campaign, [])


@pytest.mark.parametrize("chapter", LIBRARY.chapters)
def test_the_computer_plays_a_chapter_which_then_reloads(chapter):
    game = new_game(setup_for(chapter), 1)
    for _turn in range(4):
        play_a_turn(game, strength=0.5)
    assert Game.loads(game.dumps()).view("hunter") == game.view("hunter")
    assert len({new_game(setup_for(chapter), it).view("witch").witch_is for it in range(12)}) > 3


def test_the_computer_strikes_in_the_last_turn_of_a_trial():
    setup = setup_for("six-days")
    last = setup.scenario.twists.time_limit.last_turn
    table = {it: {"clues": 1} for it in setup.villagers}
    table["red-2"] |= {"favors": 1, "secrets": 2}
    play_a_turn(game := Game(Position(witch_is="red-2", turn=last, villagers=table), setup))
    assert game.ending == "witch-killed"


def test_the_computer_does_not_stake_its_last_mistake_on_a_blind_guess():
    setup = setup_for("two-graves")
    table = {it: {"clues": 3} for it in setup.villagers}
    table |= {it: {"dead": True} for it in setup.scenario.twists.dead}
    play_a_turn(game := Game(Position(witch_is="red-2", turn=4, villagers=table), setup))
    assert game.to_move == "witch"


def test_the_odds_allow_for_liars_and_for_snow():
    setup = setup_for("fishwifes-oath")
    first, second, _third = setup.scenario.twists.liars
    game = Game(Position(witch_is="red-2", turn=4, suspects=[first], hunter={"evidence": 3}), setup)
    game.apply("exonerate")
    odds = hunter_odds(game.view("hunter"))
    assert odds[first] == odds[second] == pytest.approx(odds["red-2"] * 2 / 3)

    table = {"red-2": {"favors": 3}}
    game = Game(Position(witch_is="red-2", turn=4, villagers=table), setup_for("under-snow"))
    for move in ("gain", "gain", "gain", "end", "gain", "gain", "gain familiar", "end"):
        game.apply(move)
    assert open_odds(game.view("hunter"))["red-2"] > 0.2  # she could not have held the ritual


def test_a_feat_needs_a_win_and_its_count():
    table = {"red-2": {"favors": 3}, "red-1": {"favors": 1}}
    witch = {"hand": ["toad"], "influence": 9}
    game = Game.from_position({"witch_is": "red-2", "turn": 5, "villagers": table, "witch": witch})
    feat = Feat(name="Decoy", count="favored-villagers", at_least=2)
    game.apply("play toad")
    assert not is_done(feat, game.view("onlooker"), "witch")
    game.apply("ritual red-2")
    end = game.view("onlooker")
    counts = {it: count for it in get_args(Counted) if (count := count_of(it, end, "witch"))}
    assert counts == {"rounds": 3, "cards": 1, "favors": 4, "favored-villagers": 2}
    assert is_done(feat, end, "witch") and not is_done(feat, end, "hunter")
    assert not is_done(Feat(name="Quick", count="rounds", at_most=2), end, "witch")
    assert feat_text(feat) == "Win with at least 2 villagers holding a favor."


def test_every_style_is_one_that_the_computer_has_and_every_word_is_in_the_manual():
    assert set(get_args(StyleName)) == set(STYLES)
    page = (DOCS / "campaigns.md").read_text("utf-8")
    assert all(f"`{it}`" in page for kind in (StyleName, Cue, Counted) for it in get_args(kind))
    assert all(it.read_text("utf-8") in page for it in EXAMPLE.iterdir())


def test_check_passes_the_bundled_pack_and_a_players_own_is_loaded(home):
    assert report_on(DATA / "packs" / "the-last-year").endswith("campaigns: 2; chapters: 18.")
    assert report_on(EXAMPLE / "campaigns.yaml").endswith("campaigns: 1; chapters: 1.")
    shutil.copytree(EXAMPLE, home / "packs" / "tale")
    assert "low-water" in content.library().chapters


def test_a_side_may_be_typed_in_any_case(tmp_path):
    for file in EXAMPLE.iterdir():
        text = file.read_text("utf-8").replace("side: hunter", "side: Hunter")
        (tmp_path / file.name).write_text(text.replace("side: witch", "side: WITCH"), "utf-8")
    assert report_on(tmp_path).endswith("campaigns: 1; chapters: 1.")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("opponent: old-tib", "opponent: old-tub", "line 10.*opponent.*old-tib"),
        ("opponent: old-tib", "opponent: parson-crane", "opponent"),
        ("deck: hunter-standard", "deck: witch-standard", "line 4.*deck"),
        ("[dawn-search,", "[toad,", "belongs to the other side"),
        ("[dawn-search,", "[bailiff,", "in the deck, or among the rewards, already"),
        ("low-water:", "sea-chest:", "already taken"),
        ("strength: 1.5", "strength: 9", "strength"),
        ("x: 400", "x: 4000", "spot"),
        ("at_most: 0", "at_most: 0, at_least: 1", "needs one of"),
        (
            "evidence_to_exonerate: 2",
            "start: {hunter: {in_play: [eavesdropper]}}",
            "the deck needs",
        ),
    ],
)
def test_check_names_a_mistake_in_a_campaign(tmp_path, old, new, cause):
    file = shutil.copytree(EXAMPLE, tmp_path / "tale") / "campaigns.yaml"
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BadInput, match=f"campaigns.yaml.*{cause}"):
        report_on(file.parent)
