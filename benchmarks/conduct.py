"""How the bots behaved in some games: their disguise, their variety, and their wasted moves."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

import numpy as np

from rules.base.terms import HAND_LIMIT
from rules.bots.planning import changed_by_actions
from rules.game import state_of
from rules.simulation.estimates import rate
from tools.training.fitting import fit_reader, reader_odds
from tools.training.league import Played
from tools.training.samples import for_the_reader, joined

_FOLDS = 5
_HER_TURNS = {"fourth": 7, "sixth": 11}


def spelt(hits: float, trials: int) -> str:
    if not (share := rate(hits, trials)):
        return "none"
    interval = f"[{100 * share.low:.1f}, {100 * share.high:.1f}]"
    return f"{hits:g}/{trials} = {share.value:.1%} {interval}"


def disguise(games: list[Played]) -> Iterator[str]:
    """A reader is fitted afresh to four fifths of the games, and tried on the rest, in turn."""
    folds = [for_the_reader(games[at::_FOLDS]) for at in range(_FOLDS)]
    named, turns = [], np.concatenate([fold["turn"] for fold in folds])
    for fold in folds:
        reader = fit_reader(joined(other for other in folds if other is not fold))
        named += list(reader_odds(fold, reader).argmax(1) == fold["who"])
    for name, turn in _HER_TURNS.items():
        hits = np.array(named)[turns == turn]
        yield f"a fresh reader names her after her {name} turn: {spelt(hits.sum(), len(hits))}"


def habits(games: list[Played]) -> Iterator[str]:
    seen: Counter[str] = Counter()
    openings: Counter[frozenset[str | None]] = Counter()
    endings: Counter[str] = Counter()
    turns = []
    for start, moves, _teachers in games:
        game = start.clone()
        state = state_of(game)
        before, acting = changed_by_actions(state), False
        first_turn = moves[: [move.verb for move in moves].index("end")]
        openings[frozenset(move.villager for move in first_turn if move.verb == "visit")] += 1
        for move in moves:
            if state.between_actions:
                before, acting = changed_by_actions(state.clone()), move.verb != "end"
            if move.verb == "end":
                seen[f"{state.mover} turns"] += 1
                seen[f"{state.mover} full"] += len(state.player(state.mover).hand) >= HAND_LIMIT
            seen[move.verb] += 1
            seen["ally"] += bool(
                move.verb == "play" and state.setup.cards[move.card].type == "ally"
            )
            game.apply(move)
            seen[game.ending] += 1
            if acting and state.between_actions:
                seen["idle"] += changed_by_actions(state) == before
        seen["idle"] += sum(
            (a.verb, b.verb, a[1:]) == ("take", "put", b[1:]) for a, b in _reclaims(start, moves)
        )
        endings[game.ending or "unfinished"] += 1
        turns.append(state.turn)
    yield "endings: " + ", ".join(f"{it} {count}" for it, count in endings.most_common())
    yield f"turns: median {median(turns)}, most {max(turns)}"
    yield f"commonest opening: {spelt(max(openings.values()), len(games))}"
    yield f"actions and token moves that changed nothing: {seen['idle']}"
    yield f"her turns that end on a full hand: {spelt(seen['witch full'], seen['witch turns'])}"
    yield f"kills that hit: {spelt(seen['witch-killed'], seen['eliminate'])}"
    yield f"allies dismissed: {spelt(seen['dismiss'], seen['ally'])}"


def _reclaims(start, moves):
    """Each token taken back to an empty supply, with the move after it."""
    game = start.clone()
    for move, following in pairwise(moves):
        if move.verb == "take" and game.view(game.to_move).decision.kind == "reclaim":
            yield move, following
        game.apply(move)
