"""Why a villager's odds are what they are, in words."""

from collections.abc import Sequence

from rules.base.language import pgettext
from rules.bots.grounds import Ground, GroundKind


def reason_lines(grounds: Sequence[Ground]) -> list[str]:
    """Each is signed by whether it raises the odds or lowers them."""
    if not grounds:
        return [pgettext("reason", "nothing stands out")]
    return [f"{'+' if it.weight > 0 else '−'} {_words(it.kind)}" for it in grounds]


def _words(kind: GroundKind) -> str:
    words: dict[GroundKind, str] = {
        "nothing-spent": pgettext("reason", "has had no secrets or favors"),
        "little-spent": pgettext("reason", "secrets and favors: below average"),
        "much-spent": pgettext("reason", "secrets and favors: above average"),
        "most-spent": pgettext("reason", "has had the most secrets and favors"),
        "fed-lately": pgettext("reason", "got secrets lately"),
        "visited": pgettext("reason", "the witch visits here more than elsewhere"),
        "readied": pgettext("reason", "the witch spent a pawn to ready this villager"),
        "clues-hidden": pgettext("reason", "the witch took clues away from here"),
        "neglected": pgettext("reason", "3 secrets were left unconverted"),
        "passed-up": pgettext("reason", "could have held the ritual, and did not"),
    }
    return words[kind]
