"""The words for a condition, and for what "for each" counts."""

from typing import Final, assert_never

from rules.base.language import N_, _, ngettext
from rules.content.effects import Measure, When

EACH: Final[dict[Measure, str]] = {
    "clues": N_("For each clue on this villager (up to {n}): {effect}"),
    "secrets": N_("For each secret on this villager (up to {n}): {effect}"),
    "favors": N_("For each favor on this villager (up to {n}): {effect}"),
    "favored-villagers": N_("For each villager with a favor (up to {n}): {effect}"),
    "dead-villagers": N_("For each dead villager (up to {n}): {effect}"),
    "cleared-suspects": N_("For each cleared suspect (up to {n}): {effect}"),
    "opposing-hand": N_("For each card in the opposing hand (up to {n}): {effect}"),
    "brews": N_("For each brew in play (up to {n}): {effect}"),
    "enchantments": N_("For each enchantment in play (up to {n}): {effect}"),
    "investigations": N_("For each investigation in play (up to {n}): {effect}"),
}


def condition(effect: When) -> str:
    """A sentence that is still to be given its `n` and its `effect`."""
    n = effect.at_least
    # fmt: off
    match effect.when:
        case "is-you":
            return _("If this villager is you, secretly: {effect}")
        case "is-cleared":
            return _("If you cleared this villager, secretly: {effect}")
        case "clues":
            return ngettext("If this villager has a clue: {effect}",
                            "If this villager has {n}+ clues: {effect}", n)
        case "secrets":
            return ngettext("If this villager has a secret: {effect}",
                            "If this villager has {n}+ secrets: {effect}", n)
        case "favors":
            return ngettext("If this villager has a favor: {effect}",
                            "If this villager has {n}+ favors: {effect}", n)
        case "favored-villagers":
            return ngettext("If any villager has a favor: {effect}",
                            "If {n}+ villagers have favors: {effect}", n)
        case "dead-villagers":
            return ngettext("If any villager is dead: {effect}",
                            "If {n}+ villagers are dead: {effect}", n)
        case "cleared-suspects":
            return ngettext("If any suspect is cleared: {effect}",
                            "If {n}+ suspects are cleared: {effect}", n)
        case "opposing-hand":
            return ngettext("If the opponent holds a card: {effect}",
                            "If the opponent holds {n}+ cards: {effect}", n)
        case "brews":
            return ngettext("If a brew is in play: {effect}",
                            "If {n}+ brews are in play: {effect}", n)
        case "enchantments":
            return ngettext("If an enchantment is in play: {effect}",
                            "If {n}+ enchantments are in play: {effect}", n)
        case "investigations":
            return ngettext("If an investigation is in play: {effect}",
                            "If {n}+ investigations are in play: {effect}", n)
        case _:
            assert_never(effect.when)
    # fmt: on
