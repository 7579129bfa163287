"""Who plays whom in training. Variety keeps the weights from fitting one opponent."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from rules.base.terms import Seat
from rules.bots.style import PLAIN_STYLE
from rules.core.moves import VERBS, Verb
from tools.training.content import setups
from tools.training.model import HEEDLESS, HUNCH, LEARNED, SHARP, STRONG_HUNCH, WATCHFUL

FIRST_SEED = 10_000_000
FIRST_SEED_TO_READ = 9_100_000  # those below nine million are left for measuring


class Character(NamedTuple):
    noise: float = 0.005
    width: int = 2
    daring: float = 0.25  # the share of its turns in which it places one pawn on a whim
    disguise: float = 0.0
    haste: float = 0.0  # its liking for a secret on herself, or for a piece of evidence
    reader: int = LEARNED
    idle: bool = False
    teaches: bool = True  # whether the value learns from its play
    influence: int = 0  # these four are a head start
    cards: int = 0
    tokens: int = 0
    evidence: int = 0
    tastes: Mapping[Verb, float] = {}

    def __str__(self) -> str:
        numbers = *self[:-1], *(self.tastes.get(verb, 0) for verb in VERBS)
        return " ".join(f"{it:g}" for it in numbers)


_RIVAL = Character(teaches=False, daring=0.0)
_CHARACTERS: dict[Seat, list[tuple[Character, int]]] = {
    "witch": [
        (Character(disguise=PLAIN_STYLE.disguise), 55),
        (Character(disguise=1.0), 8),
        (Character(disguise=0.3), 10),
        (Character(), 12),
        (_RIVAL._replace(reader=HEEDLESS, disguise=0.9, haste=0.01), 7),
        (_RIVAL._replace(reader=HEEDLESS, haste=0.06), 8),
    ],
    "hunter": [
        (Character(), 25),
        (Character(haste=0.025), 15),
        (Character(reader=SHARP, haste=0.01), 12),
        (Character(reader=WATCHFUL, haste=0.015), 20),
        (Character(reader=HUNCH, haste=0.03, tastes={"eliminate": -0.25}), 12),
        (Character(reader=HUNCH, haste=0.03), 8),
        (_RIVAL._replace(reader=STRONG_HUNCH, haste=0.02), 4),
        (_RIVAL._replace(reader=HUNCH, haste=0.1, tastes={"eliminate": -1, "raid": -0.2}), 2),
        (_RIVAL._replace(idle=True), 2),
    ],
}
_STANDARD_SHARE = 0.5  # the other scenarios share the rest
_BUILT_DECK_SHARE = 0.3
_NOISES = (0.005, 0.01, 0.02)
_WIDE_NOISES = (0.005, 0.025, 0.025, 0.1, 0.26)
_FEARED = (*[LEARNED] * 5, HUNCH, STRONG_HUNCH, WATCHFUL)  # the reader that she plays against
_FRAMING, _FRAMING_SHARE = 2.5, 0.08  # a disguise under which decoys come well before herself
# A taste that lasts a whole game tries what noise on single moves seldom would.
_TASTES: dict[Verb, float] = {
    "play": 0.02, "raid": 0.02, "eliminate": 0.04, "lift": 0.02, "draw": 0.01, "convert": 0.015,
    "activate": 0.01, "pay": 0.01, "consume": 0.01, "empower": 0.01,
}  # fmt: skip


def line(setup: int, seed: int, witch: Character, hunter: Character) -> str:
    """As `native/main.rs` reads it. `setup` is a place in `setups()`."""
    return f"{setup} {seed} {witch} {hunter}\n"


def _character(seat: Seat, chance: Random, head_start: bool) -> Character:
    characters, shares = zip(*_CHARACTERS[seat], strict=True)
    (it,) = chance.choices(characters, shares)
    tastes = {
        verb: chance.gauss(0, most) for verb, most in _TASTES.items() if chance.random() < 0.15
    }
    return it._replace(
        noise=chance.choice(_NOISES),
        tastes=tastes | dict(it.tastes),
        influence=chance.choice((0, 0, 3, 7)) * head_start,
        cards=chance.choice((0, 1, 2, 3, 4)) * head_start,
        tokens=chance.choice((0, 0, 0, 3, 9)) * head_start,
        evidence=chance.choice((0, 0, 2, 5, 9)) * head_start * (seat == "hunter"),
    )


def _setup(chance: Random) -> int:
    scenario = (
        "standard" if chance.random() < _STANDARD_SHARE else chance.choice(setups()).scenario_id
    )
    own, *built = (at for at, it in enumerate(setups()) if it.scenario_id == scenario)
    return chance.choice(built) if built and chance.random() < _BUILT_DECK_SHARE else own


def game(seed: int) -> str:
    chance = Random(seed)
    setup, head_start = _setup(chance), chance.random() < 0.4
    return line(setup, seed, *(_character(seat, chance, head_start) for seat in _CHARACTERS))


def game_to_read(seed: int) -> str:
    """For the keen reader. Its witches vary more: in skill, in bluff, and in whom they fear."""
    chance = Random(seed)
    setup = _setup(chance)
    witch, hunter = (_character(seat, chance, head_start=False) for seat in _CHARACTERS)
    if witch.teaches:
        witch = witch._replace(reader=chance.choice(_FEARED), noise=chance.choice(_WIDE_NOISES))
    if chance.random() < _FRAMING_SHARE:
        witch = witch._replace(disguise=_FRAMING)
    witch = witch._replace(daring=0.0, teaches=False, width=chance.choice((1, 2, 2)))
    return line(setup, seed, witch, hunter._replace(daring=0.0, teaches=False, width=1))
