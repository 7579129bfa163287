"""How one computer player differs from another of the same strength."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from rules.core.events import EventKind


@dataclass(frozen=True)
class Style:
    # How much the witch plays for each decoy, where 1 is as much as for herself.
    disguise: float = 0.85
    # What is added to a plan's chance of winning for each such event in it: 0.03 is a marked taste.
    tastes: Mapping[EventKind, float] = field(default_factory=dict)


PLAIN_STYLE: Final = Style()
STYLES: Final = {
    "plain": PLAIN_STYLE,
    "bold": Style(tastes={"eliminate": 0.15}),
    "patient": Style(tastes={"eliminate": -0.25}),
    "raider": Style(tastes={"raid": 0.12}),
    "hasty": Style(disguise=0.0, tastes={"convert": 0.02}),
    "sly": Style(disguise=1.4),
    "brewer": Style(tastes={"consume": 0.05}),
    "card-lover": Style(tastes={"play": 0.06, "draw": 0.03}),
}
