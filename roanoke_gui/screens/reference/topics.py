"""All the pages of the reference, and which of them explains a decision."""

from typing import Final

from roanoke_gui.screens.reference.topics_basics import BASICS
from roanoke_gui.screens.reference.topics_cards import CARDS
from roanoke_gui.screens.reference.topics_sides import HUNTER, WITCH
from rules import View
from rules.base.terms import CardType
from rules.core.decision import DecisionKind
from rules.core.moves import Verb

TOPICS: Final = BASICS | WITCH | HUNTER | CARDS

_OF_DECISION: Final[dict[DecisionKind, str]] = {
    "hand-limit": "upkeep",
    "upkeep": "upkeep",
    "pay-ally": "ally",
    "action": "turn",
    "investigation": "investigation",
    "convert": "witch-visit",
    "skill-again": "witch-visit",
    "familiar": "familiar",
    "discard-cost": "familiar",
    "play": "playing",
    "replace": "playing",
    "attach": "investigation",
    "keep": "basic-actions",
    "target-evict": "villagers",
    "target-destroy": "playing",
    "option": "playing",
    "search": "hidden",
    "recover": "hidden",
    "peek": "hidden",
    "foresee": "hidden",
    "raid-clues": "raid",
    "raid-choice": "raid",
}
_OF_ACTION: Final[dict[Verb, str]] = {
    "gain": "basic-actions",
    "draw": "basic-actions",
    "play": "playing",
    "ready": "ready",
    "lift": "enchantment",
    "exonerate": "exonerate",
    "raid": "raid",
    "eliminate": "eliminate",
    "ritual": "ritual",
    "consume": "brew",
}


def topic_of_type(kind: CardType) -> str:
    return kind if kind in TOPICS else "one-off"


def topic_at_hand(view: View, intended: Verb | None = None) -> str:
    """`intended` is the action that the player has begun, or has in focus."""
    decision = view.decision
    if decision is None:
        return "goals" if view.winner else "turn"
    visiting = decision.kind == "skill" or (decision.kind == "put" and not decision.card)
    if visiting or intended == "visit":
        return f"{view.to_move}-visit"
    if decision.kind == "action" and intended == "activate":
        return "location" if view.to_move == "hunter" else "enchantment"
    if decision.kind == "action" and intended in _OF_ACTION:
        return _OF_ACTION[intended]
    return _OF_DECISION.get(decision.kind, "tokens")
