"""What each villager adds to the counts of the whole village."""

from typing import Final, Literal, NamedTuple

from rules.base.terms import (
    CLUES_FOR_EVIDENCE,
    COLOUR_OF,
    COLOURS,
    FAVORS_TO_REPEAT_SKILL,
    PAWN_OWNER,
    SECRETS_PER_FAVOR,
    Pawn,
    Seat,
)
from rules.bots.features.counters import FLAG
from rules.bots.network import Scale
from rules.bots.yields import usual_of
from rules.content.effects import touched
from rules.content.setup import Setup

# Whether a player can visit a villager when next it places pawns: at once, after readying it, or
# not at all, since its own pawn is there.
Access = Literal["free", "covered", "shut"]

WHOLE: Final = 200  # odds are counted in these parts
_FEW: Final = (0, 1, 3)
_SHARE: Final = (0, WHOLE // 3, WHOLE)

SUMS: Final[dict[str, Scale]] = {
    "bare": (0, 1, 2, 3, 5, 9),
    "one clue": (0, 3, 9),
    "two clues": (0, 1, 2, 5),
    "sources": (0, 1, 2, 3, 4, 5, 7),
    "sources with a spare clue": _FEW,
    "clues": (0, 12, 24, 30),
    "sources open to him": (0, 1, 2, 3, 5),
    "two clues, open to him": _FEW,
    "rich sources": (0, 1, 2, 3),
    "rich sources open to him": _FEW,
    "rich, with two clues": _FEW,
    "sources of influence": _FEW,
    "sources of cards": _FEW,
    "sources of plays": _FEW,
    "covered sources with a spare clue": _FEW,
    "held sources": (0, 1, 2, 3),
    "held, with two clues": _FEW,
    "held, with no clue": _FEW,
    "held, with no secret": _FEW,
    "held and ripe": _FEW,
    "held and rich": (0, 1, 2, 3),
    "held, of influence": _FEW,
    "held, of cards": _FEW,
    "held, of plays": (0, 1, 2, 3),
    "held and doubled": _FEW,
    "opposed": (0, 3),
    "opposed and rich": _FEW,
    "opposed, of plays": _FEW,
    "secrets": (0, 4, 10, 24, 30),
    "with secrets": (0, 3, 9),
    "ripe": _FEW,
    "favors": (0, 2, 5, 12),
    "favored": (0, 1, 2, 4, 9),
    "doubled": _FEW,
    "doubled, of influence": FLAG,
    "doubled, of cards": FLAG,
    "doubled, of plays": FLAG,
    "favors enough": (0, 1, 2),
    "his investigations at sources": _FEW,
    "his investigations at the rich": _FEW,
    "his investigations at plays": _FEW,
    "his investigations open to him": _FEW,
    "hers at the rich": _FEW,
    "hers at plays": _FEW,
    "hers at the favored": _FEW,
}
BY_ODDS: Final[dict[str, Scale]] = dict.fromkeys(
    (
        "no favor short", "one favor short", "two favors short", "a secret", "two secrets", "ripe",
        "a clue", "two clues", "three clues", "four clues", "held", "held and near", "opposed",
        "watched",
    ),
    _SHARE,
)  # fmt: skip
BY_COLOUR: Final = ("bare", "clues", "secrets", "favors", "open twos", "open sources that feed it")


class VillagerTraits(NamedTuple):
    """A villager, apart from what lies on it."""

    colour: int
    target: int
    tokens: int
    gives_influence: bool
    gives_cards: bool
    gives_plays: bool


def traits_of(setup: Setup, villager: str) -> VillagerTraits:
    it = setup.villagers[villager]
    plays = "play" in touched(it.skill)
    influence, cards = (usual_of(each, it.skill, "witch") > 0 for each in ("influence", "cards"))
    return VillagerTraits(
        COLOURS.index(COLOUR_OF[villager]), COLOURS.index(it.target), it.tokens,
        influence and not plays, cards and not plays, plays,
    )  # fmt: skip


def access(seat: Seat, mover: Seat, midway: bool, pawn: Pawn | None) -> Access:
    """`midway` is while the mover has a pawn left; after that its next turn is what counts."""
    if pawn is None or (seat == mover and not midway):
        return "free"
    if PAWN_OWNER[pawn] != seat:
        return "covered"
    return "shut" if seat == mover else "free"


class VillagerCounts:
    """One villager as it stands. There are few such, so each is worked out once and kept.

    `sums` and `flags` hold one count in each byte, so that adding two adds all their counts.
    """

    def __init__(
        self, host: VillagerTraits, mover: Seat, midway: bool, clues: int, secrets: int,
        favors: int, missing: int, pawn: Pawn | None, visitor: Seat | None,
    ) -> None:  # fmt: skip
        self.host, self.clues, self.secrets, self.favors = host, clues, secrets, favors
        self.missing = missing  # favors, for the ritual
        self.load = secrets + SECRETS_PER_FAVOR * favors
        self.his_access = access("hunter", mover, midway, pawn)
        self.her_access = access("witch", mover, midway, pawn)
        self.held = pawn is not None and PAWN_OWNER[pawn] == mover
        self.opposed = pawn is not None and midway and not self.held
        self.watched = visitor == "witch"
        self.sums = int.from_bytes(bytes(self._sums(visitor) + self._by_colour()), "little")
        self.flags = int.from_bytes(bytes(self._flags()), "little")

    def _sums(self, visitor: Seat | None) -> list[int]:
        host, clues, secrets, held = self.host, self.clues, self.secrets, self.held
        source, two = clues >= CLUES_FOR_EVIDENCE, clues == CLUES_FOR_EVIDENCE - 1
        spare, rich, free = clues > CLUES_FOR_EVIDENCE, host.tokens > 1, self.his_access == "free"
        ripe, doubled = secrets >= SECRETS_PER_FAVOR, self.favors >= FAVORS_TO_REPEAT_SKILL
        skills = host.gives_influence, host.gives_cards, host.gives_plays
        plays, his, hers = host.gives_plays, visitor == "hunter", self.watched
        return [
            not clues, clues == 1, two, source, spare, clues, source and free, two and free,
            source and rich, source and rich and free, two and rich,
            *[source and it for it in skills], spare and self.his_access == "covered",
            *[held and it for it in (source, two, not clues, not secrets, ripe, rich, *skills)],
            held and doubled, self.opposed, self.opposed and rich, self.opposed and plays,
            secrets, secrets > 0, ripe, self.favors, self.favors > 0, doubled,
            *[doubled and it for it in skills], self.missing <= 0,
            *[his and it for it in (source, rich, plays, free)],
            *[hers and it for it in (rich, plays, self.favors > 0)],
        ]  # fmt: skip

    def _by_colour(self) -> list[int]:
        host, free = self.host, self.his_access == "free"
        two = free and self.clues == CLUES_FOR_EVIDENCE - 1
        own = not self.clues, self.clues, self.secrets, self.favors, two
        places = [(it, host.colour) for it in own]
        places.append((free and self.clues >= CLUES_FOR_EVIDENCE, host.target))
        return [count * (at == it) for count, at in places for it in range(len(COLOURS))]

    def _flags(self) -> list[bool]:
        return [
            *[self.missing <= it for it in (0, 1, 2)], *[self.secrets >= it for it in (1, 2, 3)],
            *[self.clues >= it for it in (1, 2, 3, 4)], self.held, self.held and self.missing <= 1,
            self.opposed, self.watched,
        ]  # fmt: skip
