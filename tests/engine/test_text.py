"""Prompts, previews, the log and the cards' text say what really happens, in whole sentences."""

from itertools import chain
from typing import get_args

import pytest

from rules import Game
from rules.base.terms import VILLAGERS
from rules.content.library import stock_library
from rules.core.events import EventKind
from rules.core.moves import parse
from rules.core.position import Position
from rules.text.cards import card_text
from rules.text.log import log_lines
from rules.text.previews import preview
from rules.text.prompts import prompt
from tests.engine.support import (
    RARE_LINES,
    all_texts,
    along_rare_line,
    assert_well_formed,
    card_texts,
    game_at,
    mover_view,
    specimens,
    twisted,
    views,
)


def test_every_sentence_at_the_table_is_well_formed():
    for sentence in {it for game in specimens() for view in views(game) for it in all_texts(view)}:
        assert_well_formed(sentence)


def test_every_kind_of_event_is_well_told():
    conceded = game_at()
    conceded.concede("witch")
    ritual = game_at("ritual red-2", villagers={"red-2": {"favors": 3}})
    barred = game_at(witch={"influence": 30, "hand": ["borrowed-face"]})
    barred.apply(next(move for move in barred.choices() if move.card))
    last_turn = Position(witch_is="red-2", turn=6, pawns=0)
    timed_out = Game(last_turn, twisted(time_limit={"rounds": 3, "winner": "witch"}))
    timed_out.apply("end")
    rare = [game for card in RARE_LINES for game in along_rare_line(card)]
    events = {}
    for game in (*specimens()[::3], *rare, conceded, ritual, barred, timed_out):
        for view in views(game):
            events |= dict.fromkeys(chain(*view.past_turns[-4:], view.this_turn), view.setup)
    assert {event.kind for event in events} == set(get_args(EventKind))
    for event, setup in events.items():
        for line in log_lines(setup, [event]):
            assert_well_formed(line.text)


def test_every_card_has_well_formed_text():
    for card in stock_library().cards.values():
        assert card_text(card)
        for sentence in card_texts(card):
            assert_well_formed(sentence)


def test_the_price_shown_is_the_price_paid():
    priced = 0
    for game in specimens():
        view = mover_view(game)
        for move, cost in view.decision.costs.items():
            after = game.clone()
            after.apply(move)
            events = after.view("onlooker").this_turn[len(view.this_turn) :]
            if events:  # an enchantment for a full row is paid for with its slot
                priced += 1
                assert events[0].amount == cost
                assert not cost or f" {cost} influence" in preview(view, move)
                assert not move.card or view.prices[move.card] == cost
    assert priced > 200


def test_a_visit_yields_evidence_or_a_conversion_just_when_its_preview_says_so():
    promises = set()
    for game in specimens():
        view = mover_view(game)
        for move in (it for it in game.choices() if it.verb == "visit" and not it.familiar):
            after, words = game.clone(), preview(view, move)
            after.apply(move)
            if view.to_move == "witch":
                promised = "may become a favor" in words
                assert promised == (mover_view(after).decision.kind == "convert")
            elif mover_view(after).decision.kind != "investigation":
                promised = "Gain 1 evidence. Put" in words
                assert promised == (mover_view(after).evidence > view.evidence)
            else:
                continue
            promises.add((view.to_move, promised))
    assert len(promises) == 4


FULL_ROW = {"influence": 2, "hand": ["blood-moon"], "enchantments": ["tangled-paths"] * 3}
LAST_CHANCE = {key: {"dead": True} for key in VILLAGERS[:2]} | {"red-3": {"clues": 3}}


@pytest.mark.parametrize(
    ("position", "moves", "words"),
    [
        (
            {"villagers": {"red-3": {"secrets": 3, "investigation": "house-arrest"}}},
            ["visit red-3"],
            "Visit the Baker. House Arrest takes effect. Put 2 secrets on blue villagers."
            " Gain 1 influence.",
        ),
        (
            {"turn": 4, "villagers": {"red-3": {"clues": 2, "investigation": "loose-tongue"}}},
            ["visit red-3"],
            "Visit the Baker. You may use Loose Tongue. Gain 1 evidence."
            " Put 2 clues on blue villagers. Gain 1 influence.",
        ),
        (
            {"turn": 4, "hunter": {"evidence": 9}, "villagers": {"red-3": {"clues": 3}}},
            ["visit red-3"],
            "Visit the Baker. Put 2 clues on blue villagers. Gain 1 influence.",
        ),
        (
            {"witch": {"hand": ["creeping-mist"], "influence": 1}},
            ["play creeping-mist"],
            "Play Creeping Mist for 1 influence."
            " Once it holds 4 secrets, consume it: Put 1 secret on each villager.",
        ),
        (
            {"witch": {"hand": ["magpie"], "influence": 1}},
            ["play magpie"],
            "Play Magpie for 1 influence."
            " Whenever it acts: Gain 1 influence. Or discard 1 card: Gain 3 influence.",
        ),
        (
            {"turn": 4, "hunter": {"hand": ["watchtower"], "influence": 1}},
            ["play watchtower"],
            "Play Watchtower for 1 influence. Later, for a pawn: Remove 2 secrets from villagers.",
        ),
        ({}, ["draw"], "There is no card left to draw."),
        (
            {"witch": FULL_ROW},
            ["play blood-moon"],
            "Play Blood Moon for 1 influence or more, by its slot."
            " Activate: Put 3 secrets on villagers.",
        ),
        (
            {"witch": {"familiars": ["magpie"], "hand": ["magpie"]}},
            ["gain familiar", "empower familiar-1"],
            "Discard 1 card to empower Magpie. Gain 3 influence.",
        ),
        (
            {"scenario": "welcome", "turn": 4, "villagers": LAST_CHANCE},
            ["eliminate red-3"],
            "Eliminate the Baker: you win if that is the witch, and lose if not.",
        ),
    ],
)
def test_the_words_of_a_preview(position, moves, words):
    assert preview(mover_view(game_at(*moves[:-1], **position)), parse(moves[-1])) == words


def test_the_prompts_and_the_log_of_a_visit():
    game, asked = game_at(villagers={"red-3": {"secrets": 3, "favors": 1}}), []
    for move in ("visit red-3 familiar", "convert", "put blue-1", "put blue-1", "use"):
        game.apply(move)
        asked.append(prompt(mover_view(game)))
    assert asked == [
        "Turn 3 secrets on the Baker into a favor?",
        "Put 2 secrets on blue villagers.",
        "Put 1 secret on a blue villager.",
        "Use the Baker’s skill? Gain 1 influence.",
        "With 2 favors there, use the Baker’s skill again? Gain 1 influence.",
    ]
    assert list(all_texts(game.view("hunter"))) == [
        "The witch visits the Baker with the familiar pawn.",
        "The witch converts 3 secrets on the Baker.",
        "The witch puts 1 favor on the Baker.",
        "The witch puts 2 secrets on the Castaway.",
        "The witch gains 1 influence.",
    ]
