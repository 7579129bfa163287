"""Effects with a choice, a condition or a look at hidden cards, each worked out by hand."""

import pytest

from rules import Game
from rules.base.files import BadInput, Document
from rules.content.cards import Card
from rules.core.queries import open_view
from rules.text.log import log_lines
from rules.text.previews import preview
from rules.text.prompts import prompt
from tests.engine.support import all_texts, game_with, legal, mover_view

GAIN = {"gain": "influence", "count": 1}
HERE = {"put": "clues", "count": 1, "where": "this-villager"}


def playing(*effects, hunter=(), moves=(), **position):
    """The hunter, with no influence, has just played a free event that says this."""
    hunter = dict(hunter)
    hunter["hand"] = ["church-tithe", *hunter.get("hand", ())]
    game = game_with({"church-tithe": {"effect": effects}}, turn=4, hunter=hunter, **position)
    return after(game, "play church-tithe", *moves)


def after(game, *moves):
    for move in moves:
        game.apply(move)
    return game


def log(game, seat):
    view = game.view(seat)
    return [line.text for line in log_lines(view.setup, view.this_turn)]


def test_only_the_chosen_option_happens():
    game = playing({"choose": [[GAIN], [{"gain": "evidence", "count": 2}]]})
    view = mover_view(game)
    assert legal(game) == ["first", "second"]
    assert preview(view, game.choices()[1]) == "Gain 2 evidence."
    assert prompt(view) == "Choose: 1)\xa0Gain 1 influence. 2)\xa0Gain 2 evidence."
    view = mover_view(after(game, "second"))
    assert (view.hunter.influence, view.evidence) == (0, 2)


TABLE = {
    "villagers": {
        "red-1": {"clues": 4, "secrets": 5, "favors": 3, "investigation": "stakeout"},
        "red-3": {"favors": 1},
        "blue-1": {"dead": True},
    },
    "hunter": {"cleared": ["blue-2", "blue-3", "green-1"]},
    "witch": {
        "hand": ["magpie"] * 6,
        "brews": [{"card": "seers-tea"}] * 2,
        "enchantments": ["blood-moon"] * 3,
    },
}
MEASURED = {
    "clues": 4, "secrets": 5, "favors": 3, "favored-villagers": 2, "dead-villagers": 1,
    "cleared-suspects": 3, "opposing-hand": 6, "brews": 2, "enchantments": 3, "investigations": 1,
}  # fmt: skip


@pytest.mark.parametrize(("measure", "count"), MEASURED.items())
def test_a_measure_is_counted_and_compared(measure, count):
    def gained(effect):
        game = playing({"target": "villager", "then": [effect]}, moves=["target red-1"], **TABLE)
        return mover_view(game).hunter.influence

    assert gained({"for_each": measure, "then": [GAIN]}) == count
    assert gained({"for_each": measure, "up_to": 2, "then": [GAIN]}) == min(count, 2)
    condition = {"when": measure, "then": [GAIN], "otherwise": [GAIN, GAIN]}
    assert [gained(condition | {"at_least": count + more}) for more in (0, 1)] == [1, 2]


def test_a_search_takes_one_card_unseen_and_shuffles():
    deck = ["bailiff", "watchtower", "fur-trapper", "bailiff", "stakeout", "crossroads"]
    game = playing({"search": ["ally"]}, hunter={"deck": deck})
    assert legal(game) == ["keep bailiff", "keep fur-trapper", "done"]
    own = after(game, "keep fur-trapper").position()["hunter"]
    deck.remove("fur-trapper")
    assert own["hand"] == ["fur-trapper"]
    assert sorted(own["deck"]) == sorted(deck)
    assert own["deck"] not in (deck, sorted(deck))
    assert log(game, "witch")[-1] == "The hunter takes 1 card from the deck."


def test_a_search_that_finds_nothing_looks_like_one_given_up():
    pair = [playing({"search": ["ally"]}, hunter={"deck": [it]}) for it in ("bailiff", "stakeout")]
    assert pair[0].view("witch") == pair[1].view("witch")
    assert prompt(mover_view(pair[1])) == "Your deck holds no such card."
    assert after(pair[0], "done").view("witch") == after(pair[1], "done").view("witch")


def test_a_discard_is_taken_back_in_the_open_but_never_the_card_itself():
    game = playing({"recover": ["event"]}, hunter={"discard": ["stern-sermon", "bailiff"]})
    assert legal(game) == ["keep stern-sermon", "done"]
    watched = open_view(game.view("onlooker"), mover_view(game).decision)
    assert watched.looking == ("stern-sermon",)
    view = mover_view(after(game, "keep stern-sermon"))
    assert (view.hand, view.hunter.discard) == (("stern-sermon",), ("bailiff", "church-tithe"))
    assert "Stern Sermon" in log(game, "witch")[-1]


def test_a_peek_shows_the_hand_to_the_peeker_alone():
    game = playing({"peek": "hand", "seize": 1}, witch={"hand": ["magpie", "toad"]})
    assert mover_view(game).looking == ("magpie", "toad")
    assert "Toad" not in " ".join(all_texts(game.view("onlooker")))
    hers = after(game, "seize magpie").view("witch")
    assert (hers.hand, hers.witch.discard) == (("toad",), ("magpie",))
    assert mover_view(game).looking == ()


def test_the_foreseen_card_goes_on_top():
    deck = ["bailiff", "watchtower", "stakeout", "crossroads"]
    game = playing({"foresee": 3}, hunter={"deck": deck})
    assert "keep crossroads" not in legal(game)
    stacked = after(game, "keep stakeout").position()["hunter"]["deck"]
    assert stacked == ["stakeout", "bailiff", "watchtower", "crossroads"]


def test_discarding_is_a_cost_that_is_paid_whole_or_not_at_all():
    effect = {"discard_own": 2, "then": [GAIN]}
    short = mover_view(playing(effect, hunter={"hand": ["bailiff"]}))
    assert (short.hand, short.hunter.influence, short.decision.kind) == (("bailiff",), 0, "action")
    game = playing(effect, hunter={"hand": ["bailiff"] * 2})
    assert legal(game) == ["discard bailiff"]
    paid = mover_view(after(game, "discard bailiff", "discard bailiff"))
    assert (paid.hand, paid.hunter.influence) == ((), 1)


def test_two_extra_pawns_are_the_most_and_last_one_turn():
    game = playing({"extra": "pawn"}, {"extra": "pawn", "count": 2})
    assert mover_view(game).pawns == 4
    assert Game.from_position(game.position()).position() == game.position()
    after(game, *["gain"] * 4, "end", "gain", "gain", "gain familiar", "end")
    assert (mover_view(game).pawns, mover_view(game).extra_pawns) == (3, 0)


def test_a_lasting_effect_holds_for_one_round_and_survives_a_position():
    until = {
        "until": "next-turn",
        "standing": {"opponent_costs": 2, "raid_clues": 1},
        "whenever": {"after": ["witch-visit"], "effect": [HERE]},
    }
    game = playing(until, witch={"hand": ["magpie"]}, moves=["gain", "gain", "end"])
    game = Game.from_position(game.position())
    assert (mover_view(game).prices, mover_view(game).clues_to_raid) == ({"magpie": 3}, 4)
    assert mover_view(after(game, "visit red-3", "skip")).villagers["red-3"].clues == 0
    assert mover_view(after(game, "skip")).villagers["red-3"].clues == 1
    view = mover_view(after(game, "gain", "gain familiar", "end"))
    assert (view.lasting, view.clues_to_raid) == ((), 3)


def test_a_card_is_not_set_off_by_its_own_playing():
    trigger = {"cost": 0, "whenever": {"after": ["hunter-play"], "effect": [GAIN]}}
    game = game_with({"town-crier": trigger}, turn=4, hunter={"hand": ["town-crier"] * 2})
    assert mover_view(after(game, "play town-crier")).hunter.influence == 0
    assert mover_view(after(game, "play town-crier")).hunter.influence == 1


@pytest.mark.parametrize(
    ("seat", "card", "secret", "twin"),
    [
        ("witch", "crossed-palms", "is-you", {"witch_is": "red-1"}),
        ("hunter", "church-tithe", "is-cleared", {"hunter": {"cleared": ["red-1"]}}),
    ],
)
@pytest.mark.parametrize("hidden", [{"peek": "hand"}, {"foresee": 2}])
def test_a_condition_on_a_secret_shows_only_to_its_owner(seat, card, secret, twin, hidden):
    def table(owner, witch_is="red-2", hunter=()):
        effect = [{"target": "villager", "then": [{"when": secret, "then": [hidden]}]}]
        game = game_with(
            {"crossed-palms": {"effect": effect}, "church-tithe": {"effect": effect}},
            turn=3 if owner == "witch" else 4,
            witch_is=witch_is,
            witch={"hand": ["crossed-palms"], "deck": ["magpie", "toad"]},
            hunter={
                "hand": ["church-tithe"],
                "deck": ["bailiff", "stakeout"],
                "cleared": ["blue-1"],
                **dict(hunter),
            },
        )
        return after(game, f"play {card if owner == seat else other_card}", "target red-1")

    other, other_card = (
        ("hunter", "church-tithe") if seat == "witch" else ("witch", "crossed-palms")
    )
    holds, fails = table(seat, **twin), table(seat)
    assert mover_view(holds).looking and not mover_view(fails).looking
    assert mover_view(holds).decision.kind == mover_view(fails).decision.kind
    for _before_and_after_answering in range(2):
        for pair in ((holds, fails), [Game.loads(game.dumps()) for game in (holds, fails)]):
            for outsider in (other, "onlooker"):
                assert pair[0].view(outsider) == pair[1].view(outsider)
        if mover_view(holds).decision.kind != "action":
            holds.apply(holds.choices()[-2:][0])
            fails.apply("done")
    assert " may have " in log(holds, other)[-1]
    # On the other side's card it would be a way to ask for the secret.
    assert table(other, **twin).view(other) == table(other).view(other)


LASTING = {"until": "next-turn", "standing": {"own_costs": 1}}


@pytest.mark.parametrize(
    ("effect", "problem"),
    [
        ({"when": "is-you", "then": [GAIN]}, "give its secret away"),
        ({"when": "is-you", "then": [{"peek": "hand", "seize": 1}]}, "give its secret away"),
        ({"when": "is-you", "then": [{"foresee": 2}], "otherwise": [GAIN]}, "give its secret away"),
        (
            {"for_each": "brews", "then": [{"for_each": "brews", "then": [GAIN]}]},
            "another for_each",
        ),
        ({"until": "next-turn"}, "needs one of"),
        ({"until": "next-turn", "whenever": {"after": ["raid"], "effect": [LASTING]}}, "multiply"),
        (
            {"until": "next-turn", "whenever": {"after": ["raid"], "effect": [{"peek": "hand"}]}},
            "may not ask for a choice",
        ),
        ({"choose": [[GAIN]]}, "choose"),
        ({"choose": [[GAIN], []]}, "choose"),
    ],
)
def test_what_the_language_refuses(effect, problem):
    with pytest.raises(BadInput, match=problem):
        Document({"name": "A", "type": "charm", "cost": 0, "effect": [effect]}, "A").as_a(Card)
