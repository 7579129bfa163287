"""What happened to each villager in a turn, read from the open events."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from rules.base.language import pgettext
from rules.base.terms import Pawn, Token
from rules.core.events import Turn
from rules.text.nouns import SYMBOLS


@dataclass
class Footprints:
    visitors: list[Pawn] = field(default_factory=list)
    received: Counter[Token] = field(default_factory=Counter)
    lost: Counter[Token] = field(default_factory=Counter)
    readied: bool = False  # by the witch
    raided: bool = False
    died: bool = False

    def in_symbols(self, pawn: Callable[[Pawn], str], death: str) -> str:
        words = [pgettext("trail", "readied")] * self.readied + list(map(pawn, self.visitors))
        words += [pgettext("trail", "raid")] * self.raided + [death] * self.died
        for sign, tally in (("+", self.received), ("−", self.lost)):
            words += [f"{sign}{count}{SYMBOLS[token]}" for token, count in sorted(tally.items())]
        return " ".join(words)


def trail(turn: Turn) -> dict[str, Footprints]:
    found: dict[str, Footprints] = defaultdict(Footprints)
    for event in turn:
        if not event.villager:
            continue
        if event.kind == "visit":
            found[event.villager].visitors.append("familiar" if event.familiar else event.seat)
        elif event.kind == "raid":
            found[event.villager].raided = True
        elif event.kind == "ready" and event.seat == "witch":
            found[event.villager].readied = True
        elif event.kind == "death":
            found[event.villager].died = True
        elif event.token:
            here = found[event.villager]
            tally = here.received if event.kind in ("put", "move") else here.lost
            tally[event.token] += event.amount
    return dict(found)
