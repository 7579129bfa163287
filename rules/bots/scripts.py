"""Players with one idea each. They find the blind spots that self-play hides."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final

from rules.base.terms import (
    CLUES_FOR_EVIDENCE,
    CLUES_TO_ELIMINATE,
    COLOUR_OF,
    SECRETS_PER_FAVOR,
    VILLAGERS,
    VILLAGERS_OF,
    Seat,
)
from rules.bots.default_policy import LONGEST_TURN, way_out
from rules.bots.players import Bot, make_bot
from rules.bots.suspicion import hunter_odds
from rules.core.moves import Move, Verb
from rules.core.view import View

Liking = Callable[[View, Move], float]

_PLAIN_SENSE: Final = {"ritual": 99, "exonerate": 99, "convert": 50, "skip": 0.5, "gain": 0.1}


class Script:
    """Makes the move that it likes best, and plays no cards."""

    def __init__(self, liking: Liking) -> None:
        self._liking = liking

    def choose(self, view: View, choices: Sequence[Move]) -> Move:
        if len(view.this_turn) > LONGEST_TURN:
            return way_out(tuple(choices))
        return max(choices, key=lambda it: _PLAIN_SENSE.get(it.verb) or self._liking(view, it))


def _feeds(view: View, visited: str, target: str) -> int:
    host = view.setup.villagers[visited]
    return host.tokens if host.target == COLOUR_OF[target] else 0


def _rush(view: View, move: Move) -> float:
    """Every secret goes on the witch herself."""
    assert view.witch_is
    herself = view.villagers[view.witch_is]
    missing = view.setup.scenario.favors_for_ritual - herself.favors
    ripe = herself.secrets >= SECRETS_PER_FAVOR
    if move.villager == view.witch_is:
        if move.verb == "ready":
            return 20 if missing <= 0 or herself.secrets > SECRETS_PER_FAVOR else 0
        if move.verb == "visit":
            last_pawn = view.pawns + view.familiar_pawn == 1
            return 20 if ripe and missing > 0 and last_pawn else 0
        return 10 if move.verb == "put" else 0
    if move.verb == "visit" and move.villager:
        return 1 + _feeds(view, move.villager, view.witch_is)
    return 0


def _hoard(view: View, move: Move) -> float:
    """Pile secrets on herself, and make no favor until one visit can make two."""
    assert view.witch_is
    herself = view.villagers[view.witch_is]
    too_soon = not herself.favors and herself.secrets < 2 * SECRETS_PER_FAVOR
    if too_soon and move.villager == view.witch_is and move.verb != "put":
        return 0
    return _rush(view, move)


def _lurk(view: View, move: Move) -> float:
    """Keep a neighbour ahead of herself, until it is one favor short of a ritual."""
    assert view.witch_is
    neighbours = VILLAGERS_OF[COLOUR_OF[view.witch_is]]
    decoy = next(
        (it for it in neighbours if it != view.witch_is and not view.villagers[it].dead), None
    )
    enough = SECRETS_PER_FAVOR * (view.setup.scenario.favors_for_ritual - 1)
    if decoy and load(view, decoy) < min(enough, load(view, view.witch_is) + 2):
        return _rush(replace(view, witch_is=decoy), move)
    return _rush(view, move)


def _spread(view: View, move: Move) -> float:
    """Raise the three of her colour evenly, and only the last favor for herself alone."""
    assert view.witch_is
    if view.villagers[view.witch_is].favors >= view.setup.scenario.favors_for_ritual - 1:
        return _rush(view, move)
    alive = [it for it in VILLAGERS_OF[COLOUR_OF[view.witch_is]] if not view.villagers[it].dead]
    ripe = [it for it in alive if view.villagers[it].secrets >= SECRETS_PER_FAVOR]
    if move.verb == "visit" and move.villager in ripe:
        return 20
    return _rush(replace(view, witch_is=min(alive, key=lambda it: load(view, it))), move)


def _frame(view: View, move: Move) -> float:
    """Rush a villager of another colour up to the last favor, and only then herself."""
    assert view.witch_is
    scapegoat = VILLAGERS[VILLAGERS.index(view.witch_is) - len(VILLAGERS_OF["red"])]
    framed = view.villagers[scapegoat]
    done = framed.dead or framed.favors >= view.setup.scenario.favors_for_ritual - 1
    begun = load(view, view.witch_is) >= SECRETS_PER_FAVOR
    return _rush(view if done or begun else replace(view, witch_is=scapegoat), move)


def _suspects(view: View) -> list[str]:
    return [it for it in VILLAGERS if not view.villagers[it].dead and it not in view.cleared]


def _most_loaded(view: View) -> str:
    return max(_suspects(view), key=lambda it: load(view, it))


def load(view: View, villager: str) -> int:
    """The witch's tokens on it, counted in secrets."""
    tokens = view.villagers[villager]
    return tokens.secrets + SECRETS_PER_FAVOR * tokens.favors


def _clues_wanted_for_a_kill(view: View, villager: str, target: str) -> int:
    it = view.villagers[villager]
    if villager == target:
        return max(0, CLUES_TO_ELIMINATE + (it.pawn is not None) - it.clues)
    return int(view.setup.scenario.eliminate_needs_clues_everywhere and not (it.clues or it.dead))


def _kill(view: View, move: Move) -> float:
    """Eliminate the most loaded villager as soon as the rules allow."""
    return _eliminate(view, move, _most_loaded(view))


def _eliminate(view: View, move: Move, target: str) -> float:
    wanted = {it: _clues_wanted_for_a_kill(view, it, target) for it in VILLAGERS}
    if move.villager == target and move.verb in ("eliminate", "ready"):
        return 20 if not any(wanted.values()) and view.pawns > (move.verb == "ready") else 0
    if move.verb == "put" and move.villager:
        return 1 + wanted[move.villager]
    if move.verb == "visit" and move.villager and move.villager != target:
        host = view.setup.villagers[move.villager]
        room = sum(clues for it, clues in wanted.items() if COLOUR_OF[it] == host.target)
        return 1 + min(room, host.tokens) + room / 10
    return 0


def _gather(view: View, move: Move) -> float:
    """Visit for evidence, and put clues where they will soonest give more."""
    if not move.villager:
        return 0
    clues = view.villagers[move.villager].clues
    if move.verb == "put":
        return 2 + clues if clues < CLUES_FOR_EVIDENCE else 1
    if move.verb == "visit":
        return view.setup.villagers[move.villager].tokens + 10 * (clues >= CLUES_FOR_EVIDENCE)
    return 0


def _harry(view: View, move: Move) -> float:
    """Raid the most loaded villager whenever it has a favor, and gather evidence meanwhile."""
    target = _most_loaded(view)
    return _raid(view, move, target) if view.villagers[target].favors else _gather(view, move)


def _raid(view: View, move: Move, target: str, taking: Verb = "favor") -> float:
    clues = sum(view.villagers[it].clues for it in VILLAGERS_OF[COLOUR_OF[target]])
    if move.verb == taking or (move.verb, move.villager) == ("raid", target):
        return 40
    if (move.verb, move.villager) == ("ready", target):
        return 30 if clues > view.clues_to_raid and view.pawns > 1 else 0
    if move.verb == "put" and move.villager == target:
        return 5 if clues <= view.clues_to_raid else _gather(view, move)
    if move.verb == "visit" and move.villager:
        feeds = 8 * _feeds(view, move.villager, target) * (clues <= view.clues_to_raid)
        return 0 if move.villager == target else feeds + _gather(view, move)
    return _gather(view, move)


def _block(view: View, move: Move) -> float:
    """Sit on the most loaded villager and on its richest feeders, and raid it at the last."""
    target = _most_loaded(view)
    if view.villagers[target].favors >= view.setup.scenario.favors_for_ritual:
        return _harry(view, move)
    if move.verb == "visit" and move.villager:
        in_her_way = 3 if move.villager == target else _feeds(view, move.villager, target)
        return 6 * in_her_way + _gather(view, move)
    return _gather(view, move)


def _stalk(view: View, move: Move) -> float:
    """Harry her until three suspects are cleared, and then go for the kill."""
    return _kill(view, move) if view.suspects_drawn >= 3 else _harry(view, move)


def _skim(view: View, move: Move) -> float:
    """Raid the largest pile of secrets before it is a favor, and else play as the harrier."""
    target = max(_suspects(view), key=lambda it: view.villagers[it].secrets)
    ritual_looms = (
        view.villagers[_most_loaded(view)].favors >= view.setup.scenario.favors_for_ritual
    )
    if ritual_looms or view.villagers[target].secrets < SECRETS_PER_FAVOR:
        return _harry(view, move)
    return _raid(view, move, target, "secrets")


def _reckon(view: View, move: Move) -> float:
    """Go by the notebook: raid its chief suspect's favors, and kill at better than even odds."""
    odds, needed = hunter_odds(view), view.setup.scenario.favors_for_ritual
    target = max(
        odds, key=lambda it: (odds[it] > 0 and view.villagers[it].favors >= needed, odds[it])
    )
    favors = view.villagers[target].favors
    if odds[target] > 1 / 2 and favors < needed:
        return _eliminate(view, move, target)
    return _raid(view, move, target) if favors else _gather(view, move)


class Cardless:
    """A skilled player who never plays a card, and plans accordingly."""

    def __init__(self, seed: int) -> None:
        self._bot = make_bot("skilled", seed)

    def choose(self, view: View, choices: Sequence[Move]) -> Move:
        assert view.decision
        moves = tuple(move for move in choices if move.verb != "play")
        if moves[0].card:  # one to keep or discard, of those that it hides from itself
            return moves[0]
        blind = replace(view, hand=(), decision=replace(view.decision, moves=moves))
        return self._bot.choose(blind, moves)


_LIKINGS: Final[dict[str, Liking]] = {
    "rusher": _rush,
    "hoarder": _hoard,
    "lurker": _lurk,
    "harrier": _harry,
    "spreader": _spread,
    "blocker": _block,
    "stalker": _stalk,
    "framer": _frame,
    "skimmer": _skim,
    "reckoner": _reckon,
    "killer": _kill,
    "gatherer": _gather,
    "idler": lambda view, move: 0,
}
SCRIPTS: Final[dict[Seat, tuple[str, ...]]] = {
    "witch": ("rusher", "hoarder", "lurker", "spreader", "framer", "cardless"),
    "hunter": (
        "killer", "gatherer", "harrier", "blocker", "stalker", "skimmer", "reckoner", "idler",
        "cardless",
    ),
}  # fmt: skip


def make_player(name: str, seed: int) -> Bot:
    """A script or a level."""
    if name in _LIKINGS:
        return Script(_LIKINGS[name])
    return Cardless(seed) if name == "cardless" else make_bot(name, seed)
