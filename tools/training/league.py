"""Who plays whom in training. Variety keeps the weights from fitting one opponent."""

from random import Random
from typing import NamedTuple, TypeVar

from benchmarks.release import ReleasedBot, play_out
from rules import Game, Move
from rules.base.terms import ROW_OF, SEATS, SLOTS_IN_ROW, Seat
from rules.bots import Bot
from rules.bots.players import Planner
from rules.bots.scripts import make_player
from rules.bots.style import Style
from rules.bots.thinking import Effort
from rules.bots.weights import Weights
from rules.content.library import stock_library
from rules.core.events import EventKind
from rules.core.state import InPlay, State
from rules.game import state_of

T = TypeVar("T")

FIRST_SEED = 10_000_000  # those below are left for measuring
_MOST_TURNS = 70
_TABLES = 120  # a full search for forced wins would double the cost of a game
_STANDARD_SHARE = 0.55  # the other scenarios share the rest
_BUILT_DECK_SHARE = 0.3
_PLAYERS: dict[Seat, dict[str, float]] = {
    "witch": {"learner": 69, "skilled": 16, "novice": 1, "rusher": 14},
    "hunter": {"learner": 80, "skilled": 13, "killer": 3, "gatherer": 2, "idler": 2},
}
_DISGUISES = {Style().disguise: 60, 0.0: 14, 0.3: 8, 0.6: 10, 1.3: 8}
_MORE_INFLUENCE = (0, 0, 0, 3, 7)
_MORE_CARDS = (0, 0, 1, 2, 3, 4)
_RELEASED = ("skilled", "novice")
# A taste that lasts a whole game tries what noise on single moves seldom would.
_TASTES: dict[EventKind, float] = {
    "play": 0.025, "raid": 0.02, "eliminate": 0.04, "lift": 0.02, "draw-action": 0.01,
    "convert": 0.015, "activate": 0.01, "pay": 0.01,
}  # fmt: skip


class Played(NamedTuple):
    start: Game
    moves: list[Move]
    teachers: list[Seat]  # the seats that played well enough to learn values from


def _pick(chance: Random, shares: dict[T, float]) -> T:
    return chance.choices(list(shares), list(shares.values()))[0]


def _learner(chance: Random, seed: int, weights: Weights) -> Bot:
    tastes = {kind: chance.gauss(0, it) for kind, it in _TASTES.items() if chance.random() < 0.25}
    disguise = _pick(chance, _DISGUISES)
    effort = Effort(noise=chance.choice((0.002, 0.005, 0.01, 0.04)), tables=_TABLES)
    return Planner(effort, seed, Style(disguise, tastes), weights)


def _give_head_start(state: State, seat: Seat, chance: Random) -> None:
    """Cards and influence that come by chance show their worth, though no player would buy them."""
    player = state.player(seat)
    player.influence += chance.choice(_MORE_INFLUENCE)
    given = chance.choice(_MORE_CARDS)
    for card in player.deck[:given]:
        kind = state.setup.cards[card].type
        if kind == "investigation":
            state.investigations = {**state.investigations, chance.choice(state.living): card}
        elif kind in ROW_OF and len(row := state.rows[ROW_OF[kind]]) < SLOTS_IN_ROW:
            state.set_row(ROW_OF[kind], (*row, InPlay(card)))
        else:
            player.hand = tuple(sorted((*player.hand, card)))
    player.deck = player.deck[given:]


def play(seed: int, weights: Weights | None) -> Played:
    """With no weights yet, the released bots stand in for the learner."""
    chance, library = Random(seed), stock_library()
    scenario = (
        "standard" if chance.random() < _STANDARD_SHARE else chance.choice([*library.scenarios])
    )
    decks = {}
    if chance.random() < _BUILT_DECK_SHARE:
        decks = {seat: chance.choice([*library.ready_made(seat)]) for seat in SEATS}
    names = {seat: _pick(chance, _PLAYERS[seat]) for seat in SEATS}
    if "learner" not in names.values():
        names[chance.choice(SEATS)] = "learner"
    if not weights or any(name in _RELEASED for name in names.values()):
        scenario, decks = "standard", {}  # the release lacks the later ones
    bots: dict[Seat, Bot] = {}
    for seat, name in names.items():
        if name == "learner" and weights:
            bots[seat] = _learner(chance, seed, weights)
        elif name == "learner" or name in _RELEASED:
            bots[seat] = ReleasedBot(
                name.replace("learner", "skilled"), seed, scenario, seed, decks
            )
        else:
            bots[seat] = make_player(name, seed)
    start = Game.new(scenario, seed, decks=decks)
    if not any(isinstance(bot, ReleasedBot) for bot in bots.values()):
        for seat in SEATS:
            _give_head_start(state_of(start), seat, chance)
    teachers = [seat for seat in SEATS if names[seat] == "learner"]
    return Played(start, play_out(start.clone(), bots, _MOST_TURNS), teachers)
