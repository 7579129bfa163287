"""Why a villager's odds are what they are, in words."""

from collections.abc import Sequence
from typing import Final

from rules.base.language import pgettext
from rules.bots.grounds import Ground, GroundKind

_NEGLECT: Final = ("nothing-spent", "little-spent", "neglected", "passed-up")


def reason_lines(grounds: Sequence[Ground]) -> list[str]:
    """Each is signed by whether it raises the odds or lowers them."""
    if not grounds:
        return [pgettext("reason", "nothing stands out")]
    return list(map(_line, grounds))


def _line(ground: Ground) -> str:
    words = _words(ground.kind)
    if ground.weight > 0:
        return f"+ {words}"
    if ground.kind not in _NEGLECT:  # a minus on what looks suspicious needs a word of why
        words = pgettext("reason", "{reason} (a decoy?)").format(reason=words)
    return f"− {words}"


def _words(kind: GroundKind) -> str:
    words: dict[GroundKind, str] = {
        "nothing-spent": pgettext("reason", "has had no secrets or favors"),
        "little-spent": pgettext("reason", "has had a few secrets or favors"),
        "much-spent": pgettext("reason", "secrets and favors: above average"),
        "most-spent": pgettext("reason", "has had the most secrets and favors"),
        "fed-lately": pgettext("reason", "got secrets lately"),
        "visited": pgettext("reason", "the witch has visited here"),
        "readied": pgettext("reason", "the witch spent a pawn to ready this villager"),
        "clues-hidden": pgettext("reason", "the witch took clues away from here"),
        "neglected": pgettext("reason", "3 secrets were left unconverted"),
        "passed-up": pgettext("reason", "could have held the ritual, and did not"),
    }
    return words[kind]
