"""Salt and Ashes, card by card, and the scenarios that come with the game."""

import random
from collections import Counter

import pytest

from rules import Game
from rules.base.terms import CARD_TYPES, SEATS, VILLAGERS
from rules.content.effects import flattened
from rules.content.library import base_library, bundled_packs, stock_library
from rules.exchange.packs import open_pack

LIBRARY = stock_library()
PACK = next(it for it in bundled_packs() if it.folder.name == "salt-and-ashes")
START = 20  # influence


class Case:
    """One card's owner is to move, with that card where its type puts it."""

    def __init__(self, card_id, villager=(), turn=None, **sides):
        card = self.card = LIBRARY.cards[card_id]
        table = {
            "witch_is": "red-2",
            "turn": turn or (3 if card.side == "witch" else 4),
            "villagers": {"red-1": dict(villager)},
            "witch": {"influence": START, "deck": ["magpie"] * 9, **sides.get("witch", {})},
            "hunter": {"influence": START, "deck": ["watchtower"] * 9, **sides.get("hunter", {})},
        }
        key, entry = {
            "location": ("locations", {"card": card_id}),
            "brew": ("brews", {"card": card_id, "secrets": card.charge}),
            "ally": ("allies", card_id),
            "familiar": ("familiars", card_id),
            "enchantment": ("enchantments", card_id),
        }.get(card.type, ("hand", card_id))
        if card.type == "investigation":
            table["villagers"]["red-1"]["investigation"] = card_id
        else:
            table[card.side][key] = [entry, *table[card.side].get(key, [])]
        if sides.get("clues_everywhere"):
            table["villagers"] = {it: {"clues": 1} for it in VILLAGERS} | table["villagers"]
        self.game = Game.from_position(table)
        own = (card.effect, card.whenever and card.whenever.effect)
        effects = flattened(effect for each in own for effect in each or ())
        dumps = [effect.model_dump() for effect in effects]
        self.counts = [each.get("count") or each.get("draw") for each in dumps]

    def after(self, *moves):
        for move in moves:
            self.game.apply(move)
        return self.game.view(self.card.side)


RAID = ("raid red-1", *["take red-1"] * 3, "secrets")


def test_three_of_each_type_all_with_pictures_and_all_in_a_deck():
    cards = PACK.content.cards
    assert Counter(card.type for card in cards.values()) == dict.fromkeys(CARD_TYPES, 3)
    assert set(open_pack(PACK.folder, base_library()).pictures) == {
        ("cards", card) for card in cards
    }
    assert set(cards) <= {card for deck in PACK.content.decks.values() for card in deck.cards}
    assert [len(LIBRARY.ready_made(seat)) for seat in SEATS] == [4, 4]


def test_hue_and_cry():
    case = Case("hue-and-cry", {"pawn": "witch", "secrets": 5})
    here = case.after("play hue-and-cry", "target red-1").villagers["red-1"]
    assert (here.pawn, here.secrets) == (None, 0)


def test_turn_out_pockets():
    case = Case("turn-out-pockets", {"secrets": 5})
    view = case.after("play turn-out-pockets", "target red-1")
    assert [5 - view.villagers["red-1"].secrets, view.evidence] == case.counts


def test_ring_of_salt():
    case = Case("ring-of-salt", witch={"enchantments": ["blood-moon"]})
    view = case.after("play ring-of-salt", "target enchantment-1")
    assert (view.witch.discard, len(view.hand)) == (("blood-moon",), case.counts[1])


def test_pillory_reaches_a_villager_that_a_raid_cannot():
    case = Case("pillory", {"pawn": "witch", "clues": 9, "favors": 2})
    takes = ["take red-1"] * sum(case.counts)
    here = case.after("activate location-1", *takes).villagers["red-1"]
    assert [9 - here.clues, 2 - here.favors] == case.counts


def test_ducking_pond():
    case = Case("ducking-pond", {"pawn": "familiar"})
    here = case.after("activate location-1", "target red-1").villagers["red-1"]
    assert (here.pawn, here.clues) == (None, case.counts[1])


def test_toll_bridge():
    case = Case("toll-bridge")
    view = case.after("activate location-1")
    assert [view.hunter.influence - START, START - view.witch.influence] == case.counts


def test_bloodhound():
    case = Case("bloodhound", {"clues": 3, "secrets": 1})
    assert case.after(*RAID).evidence == case.counts[0]


def test_apothecary_works_in_the_witchs_turn():
    case = Case("apothecary", turn=3, witch={"brews": [{"card": "creeping-mist", "secrets": 4}]})
    view = case.after("consume brew-1")
    assert ([view.evidence, len(view.hand)], view.to_move) == (case.counts, "witch")


def test_gravedigger_puts_clues_back_on_the_living():
    case = Case("gravedigger", {"clues": 3}, clues_everywhere=True)
    villagers = case.after("eliminate red-1").villagers
    assert [it.clues for it in villagers.values() if not it.dead] == case.counts * 8
    assert villagers["red-1"].clues == 0


def test_opened_letters():
    case = Case("opened-letters", turn=3, witch={"hand": ["magpie"] * 3})
    assert len(case.after("visit red-1").witch.discard) == case.card.effect[0].discard


def test_telltale_mark():
    case = Case("telltale-mark", turn=3)
    assert [case.after("visit red-1").evidence] == case.counts


def test_queens_warrant():
    case = Case("queens-warrant", hunter={"hand": ["watchtower"]})
    view = case.after("visit red-1", "use", "play watchtower")
    assert (view.rows["location"][0].card, view.hunter.influence) == ("watchtower", START)


def test_scapegoat():
    case = Case("scapegoat", {"clues": 5})
    here = case.after("play scapegoat", "target red-1").villagers["red-1"]
    assert [5 - here.clues, here.secrets] == case.counts


def test_call_in_a_debt():
    case = Case("call-in-a-debt", {"favors": 1})
    view = case.after("play call-in-a-debt", "take red-1", *["put red-2"] * case.counts[1])
    assert view.villagers["red-1"].favors == 0
    assert [view.villagers["red-2"].secrets, len(view.hand)] == case.counts[1:]


def test_burnt_pages():
    case = Case("burnt-pages", hunter={"evidence": 5})
    view = case.after("play burnt-pages")
    assert [5 - view.evidence, len(view.hand)] == case.counts


def test_wild_yeast_plays_cards_with_no_pawn():
    case = Case("wild-yeast", witch={"hand": ["magpie"] * 2})
    view = case.after("consume brew-1", "play magpie", "play magpie")
    assert (len(view.rows["familiar"]), view.witch.influence, view.pawns) == (2, START, 2)


def test_mother_of_vinegar_charges_another_brew():
    case = Case("mother-of-vinegar", witch={"brews": [{"card": "creeping-mist"}]})
    view = case.after("consume brew-1", *["put brew-1"] * case.counts[0])
    assert [brew.secrets for brew in view.rows["brew"]] == case.counts


def test_poppy_syrup_frees_the_witch_for_her_ritual():
    case = Case("poppy-syrup", {"pawn": "hunter"})
    view = case.after("consume brew-1", "target red-1")
    assert (view.villagers["red-1"].pawn, view.pawns) == (None, 2)


def test_chimney_cat():
    case = Case("chimney-cat", {"clues": 1})
    view = case.after("draw familiar", "use familiar-1", "take red-1")
    assert (view.villagers["red-1"].clues, view.witch.influence) == (0, START + case.counts[1])
    case = Case("chimney-cat", hunter={"evidence": 1})
    assert case.after("draw familiar", "empower familiar-1").evidence == 0


def test_deaths_head_moth():
    case = Case("deaths-head-moth", {"favors": 1})
    case.after("visit red-1 familiar", "skip", "skip", "empower familiar-1", "take red-1")
    view = case.after("put blue-1")
    assert (view.villagers["blue-1"].favors, view.ritual_barred) == (1, True)


def test_ships_rat():
    case = Case("ships-rat", hunter={"locations": [{"card": "watchtower"}]})
    view = case.after("draw familiar", "empower familiar-1", "target location-1")
    assert view.hunter.discard == ("watchtower",)


def test_undying_embers_work_after_the_brew():
    case = Case("undying-embers", witch={"brews": [{"card": "creeping-mist", "secrets": 4}]})
    view = case.after("consume brew-1")
    assert [len(view.hand), view.witch.influence - START] == case.counts
    assert [event.kind for event in view.this_turn[-4:-2]] == ["put", "use"]


def test_widows_curse():
    case = Case("widows-curse", {"clues": 3}, turn=4, clues_everywhere=True)
    assert [case.after("eliminate red-1").villagers["red-2"].secrets] == case.counts


def test_thorn_hedge():
    case = Case("thorn-hedge", {"clues": 3, "secrets": 9}, turn=4)
    assert [case.after(*RAID).villagers["red-1"].secrets] == case.counts


@pytest.mark.parametrize(
    "options",
    [
        {"scenario": "eleventh-hour"},
        {"scenario": "fever-year"},
        {"decks": {"witch": "the-stillroom", "hunter": "the-assize"}},
        {"decks": {"witch": "the-masquerade", "hunter": "the-dragnet"}},
    ],
    ids=str,
)
def test_random_games_end_and_replay_from_a_save(options):
    for seed in range(3):
        game, chance = Game.new(seed=seed, **options), random.Random(seed)
        while not game.winner:
            game.apply(chance.choice(game.choices()))
        assert Game.loads(game.dumps()).position() == game.position()


@pytest.mark.parametrize("scenario", LIBRARY.scenarios)
def test_every_ready_made_deck_may_be_brought_to_every_scenario(scenario):
    for deck in (deck for seat in SEATS for deck in LIBRARY.ready_made(seat).values()):
        assert LIBRARY.faults_for(LIBRARY.scenarios[scenario], deck) == []
