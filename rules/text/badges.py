"""What the badge in the corner of a card's picture says, on the table and on a phone."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from rules.content.cards import Card
from rules.text.nouns import SYMBOLS

BadgeKind = Literal["upkeep", "lift", "charge", "charged", "witch", "hunter"]


class Badge(NamedTuple):
    text: str
    kind: BadgeKind


def corner_badge(card: Card, glyphs: Mapping[str, str], secrets: int | None = None) -> Badge | None:
    """`glyphs` has the character for each symbol. `secrets` is how many lie on a brew in play."""
    influence = SYMBOLS["influence"]
    if card.type == "ally":
        return Badge(f"{glyphs['upkeep']} {card.upkeep_cost}", "upkeep")
    if card.type == "enchantment":
        return Badge(f"{card.lift_cost} {influence}", "lift")
    if card.type == "brew":
        held = "" if secrets is None else f"{secrets}/"
        text = f"{held}{card.charge} {SYMBOLS['secrets']}"
        return Badge(text, "charged" if secrets == card.charge else "charge")
    if card.empower:
        pay = card.empower.pay
        costs = ((pay.influence, influence), (pay.cards, glyphs["card"]))
        text = " ".join(f"{number} {glyph}" for number, glyph in costs if number)
        return Badge(text or "0", "upkeep")
    return Badge(glyphs[card.visitor], card.visitor) if card.visitor else None
