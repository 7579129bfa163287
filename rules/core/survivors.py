"""The moves that depend on who is alive, worked out once for each set of the living."""

from functools import cache
from itertools import combinations
from typing import Final

from rules.base.terms import COLOUR_OF, COLOURS, VILLAGERS, VILLAGERS_OF
from rules.core.moves import ON_VILLAGER, PLAIN, Moves, Verb, with_familiar

# The pawns in the village are one number, with two bits for each villager, and so six for a colour.
SHUT: Final = {villager: 1 << 2 * place for place, villager in enumerate(VILLAGERS)}
READYABLE: Final = {villager: 2 * bit for villager, bit in SHUT.items()}
_VERB_FOR_BITS: Final[tuple[Verb | None, ...]] = ("visit", None, "ready", None)

_GAIN_AND_DRAW: Final = PLAIN["gain"], PLAIN["draw"]
_WHOLE_COLOURS: Final = [
    tuple(villager for villager in VILLAGERS if COLOUR_OF[villager] in colours)
    for count in range(len(COLOURS) + 1)
    for colours in combinations(COLOURS, count)
]


class Survivors:
    """It is never changed once made, so that clones can share it."""

    __slots__ = ("_by_familiar", "_by_pawn", "_living", "puts")

    def __init__(self, living: tuple[str, ...]) -> None:
        self._living = living
        self.puts = {
            villagers: tuple([ON_VILLAGER["put"][it] for it in villagers if it in living])
            for villagers in _WHOLE_COLOURS
        }
        blue, green, red = (_visits_by_pawns(it, living) for it in VILLAGERS_OF.values())
        self._by_pawn = blue, green, [it + _GAIN_AND_DRAW for it in red]
        self._by_familiar = tuple(
            [tuple(map(with_familiar, moves)) for moves in colour] for colour in self._by_pawn
        )

    def __reduce__(self) -> tuple[object, ...]:
        return survivors_of, (self._living,)

    def common_moves(self, pawns: int, familiar: bool) -> Moves:
        """The actions that need no card, and that both seats have."""
        blue, green, red = self._by_familiar if familiar else self._by_pawn
        return blue[pawns & 63] + green[pawns >> 6 & 63] + red[pawns >> 12]


def _visits_by_pawns(colour: tuple[str, ...], living: tuple[str, ...]) -> list[Moves]:
    """For each value of the colour's bits, a `visit` or a `ready` for whoever is open to one."""
    return [
        tuple([
            ON_VILLAGER[verb][villager] for place, villager in enumerate(colour)
            if villager in living and (verb := _VERB_FOR_BITS[bits >> 2 * place & 3])
        ])
        for bits in range(64)
    ]  # fmt: skip


@cache
def survivors_of(living: tuple[str, ...]) -> Survivors:
    return Survivors(living)
