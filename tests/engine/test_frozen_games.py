"""Games that the first release played are still the same games. See tools/freeze_games.py."""

import json
import lzma
from pathlib import Path

import pytest

from rules import Game
from rules.base.terms import HOUSE_RULES, SEATS
from rules.content.scenarios import HEAD_STARTS
from rules.game import moves_by_turn, restarted, setup_of
from tools.freeze_games import checksum, shown_by

SAMPLE = Path(__file__).parents[1] / "samples" / "games-1.jsonl.xz"
SCENARIOS = ("welcome", "standard", "eleventh-hour", "fever-year")
ENDINGS = ("ritual", "three-innocents", "witch-killed", "all-cleared")
TAKES_EFFECT = {"location": "activate", "brew": "consume", "familiar": "empower"}


@pytest.fixture(scope="module")
def frozen():
    entries = map(json.loads, lzma.decompress(SAMPLE.read_bytes()).splitlines())
    return [(entry, Game.loads(entry["save"])) for entry in entries]


def test_every_decision_is_as_it_was(frozen):
    for number, (entry, finished) in enumerate(frozen):
        game = restarted(finished)
        so_far = checksum(game)
        for turn, moves in enumerate(moves_by_turn(finished)):
            for move in moves:
                game.apply(move)
                so_far = checksum(game, so_far)
            assert so_far == entry["checksums"][turn], (number, turn)
            so_far = 0
        assert game.winner


def test_a_seed_gives_the_same_deal_of_the_same_cards(frozen):
    for entry, finished in frozen[1:]:  # the first was not dealt
        dealt = Game.new(**entry["options"])
        assert dealt.position() == restarted(finished).position()
        now, then = (numbers_of(setup_of(game)) for game in (dealt, finished))
        now["cards"] = {card: now["cards"][card] for card in then["cards"]}
        assert now == then


def numbers_of(setup):
    """Words may change."""
    words = {"name", "summary", "flavour"}
    in_each = {key: {"__all__": words} for key in ("cards", "villagers", "decks")}
    return setup.model_dump(exclude={"scenario": words, **in_each})


def test_the_games_cover_all_that_was_released(frozen):
    cards = setup_of(frozen[1][1]).cards
    wanted = {("scenario", it) for it in SCENARIOS} | {("house rule", it) for it in HOUSE_RULES}
    wanted |= {("handicap", seat, level) for seat in SEATS for level in HEAD_STARTS}
    wanted |= {
        ("ending", it) for it in ("ritual", "three-innocents", "witch-killed", "all-cleared")
    }
    for card_id, card in cards.items():
        wanted.add(("play", card_id))
        if card.type in TAKES_EFFECT:
            wanted.add((TAKES_EFFECT[card.type], card_id))
        if card.activated:
            wanted.add(("activate", card_id))
        if card.upkeep or card.whenever or card.visitor or card.empower:
            wanted.add(("use", card_id))
    assert len(cards) == 74
    assert wanted - set().union(*(shown_by(game) for _entry, game in frozen)) == set()
