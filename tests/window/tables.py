"""Crowded positions, made from the cards' data, for what must hold on the fullest table."""

from rules import Game
from rules.base.terms import VILLAGERS
from rules.content.library import stock_library


def _longest_named(kind, count):
    cards = stock_library().cards
    of_kind = (card for card in cards if cards[card].type == kind)
    return sorted(of_kind, key=lambda card: (-len(cards[card].name), card))[:count]


def full_position(seat, hand=7):
    """Every slot is filled and every villager laden; `hand` different cards are held."""
    cards = stock_library().cards
    hands = {
        side: [card for card in cards if cards[card].side == side] for side in ("witch", "hunter")
    }
    villagers = {
        villager: {"clues": 1 + number % 5, "secrets": number % 6, "favors": number % 2}
        for number, villager in enumerate(VILLAGERS)
    }
    for villager, card in zip(VILLAGERS[::2], _longest_named("investigation", 4), strict=False):
        villagers[villager]["investigation"] = card
    villagers["green-2"] = {"dead": True}
    villagers["blue-2"]["pawn"] = "hunter" if seat == "witch" else "witch"
    piles = {
        side: {"influence": 12, "hand": held[:hand], "deck": held, "discard": held[::2]}
        for side, held in hands.items()
    }
    return {
        "turn": 11 if seat == "witch" else 12,
        "witch_is": "red-2",
        "villagers": villagers,
        "hunter": piles["hunter"]
        | {
            "evidence": 4,
            "cleared": ["blue-1", "red-1"],
            "locations": [{"card": card} for card in _longest_named("location", 3)],
            "allies": _longest_named("ally", 3),
        },
        "witch": piles["witch"]
        | {
            "brews": [{"card": card, "secrets": 1} for card in _longest_named("brew", 3)],
            "familiars": _longest_named("familiar", 3),
            "enchantments": _longest_named("enchantment", 3),
        },
    }


def full_game(seat, hand=7):
    return Game.from_position(full_position(seat, hand))


def investigated_game(hand, villagers):
    """The hunter's turn, with a tip due, and these villagers watched for the witch's visits."""
    position = full_position("hunter", hand)
    for name, villager in position["villagers"].items():
        villager.pop("investigation", None)
        if name in villagers:
            villager["investigation"] = "stakeout"
    return Game.from_position(position)
