"""How the bots behaved in some games: their disguise, their variety, and their wasted moves."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from statistics import median

import numpy as np

from rules import Game, Move
from rules.base.terms import HAND_LIMIT
from rules.bots.keen_reader import shipped_keen_reader
from rules.bots.planning import changed_by_actions
from rules.game import state_of
from rules.simulation.estimates import rate
from tools.training.fitting import fit_reader, reader_odds
from tools.training.keen import keen_odds
from tools.training.readings import Played, readings

_FOLDS = 5
_SOON = 15  # the turn by which she should beat a hunter who does nothing
_HER_TURNS = {"fourth": 7, "sixth": 11}


def spelt(hits: float, trials: int) -> str:
    if not (share := rate(hits, trials)):
        return "none"
    interval = f"[{100 * share.low:.1f}, {100 * share.high:.1f}]"
    return f"{hits:g}/{trials} = {share.value:.1%} {interval}"


def disguise(games: list[Played]) -> Iterator[str]:
    """A reader is fitted afresh to four fifths of the games, and tried on the rest, in turn.

    The keen reader, which was fitted to many more games of a witch like her, is tried on all.
    """
    folds = [readings(games[at::_FOLDS]) for at in range(_FOLDS)]
    named = []
    for fold in folds:
        reader = fit_reader(np.concatenate([other for other in folds if other is not fold]))
        named += list(reader_odds(fold, reader).argmax(1) == fold["who"])
    whole = np.concatenate(folds)
    keenly = keen_odds(whole, shipped_keen_reader()).argmax(1) == whole["who"]
    for who, found in (("a fresh reader", np.array(named)), ("the keen reader", keenly)):
        for name, turn in _HER_TURNS.items():
            hits = found[whole["turn"] == turn]
            yield f"{who} names her after her {name} turn: {spelt(hits.sum(), len(hits))}"


def habits(games: list[Played]) -> Iterator[str]:
    seen: Counter[str] = Counter()
    openings: Counter[frozenset[str | None]] = Counter()
    endings: Counter[str] = Counter()
    turns = []
    for start, moves in games:
        first_turn = takewhile(lambda move: move.verb != "end", moves)
        openings[frozenset(move.villager for move in first_turn if move.verb == "visit")] += 1
        game = start.clone()
        seen.update(_doings(game, moves))
        endings[game.ending or "unfinished"] += 1
        turns.append(state_of(game).turn)
    yield "endings: " + ", ".join(f"{it} {count}" for it, count in endings.most_common())
    late = sum(turn > _SOON for turn in turns)
    yield f"turns: median {median(turns)}, most {max(turns)}; past turn {_SOON}: {late}"
    yield f"commonest opening: {spelt(max(openings.values()), len(games))}"
    yield f"moves that changed nothing: hers {seen['witch idle']}, his {seen['hunter idle']}"
    yield f"her turns that end on a full hand: {spelt(seen['witch full'], seen['witch end'])}"
    yield f"kills that hit: {spelt(endings['witch-killed'], seen['hunter eliminate'])}"
    yield f"allies dismissed: {spelt(seen['hunter dismiss'], seen['ally'])}"


def _doings(game: Game, moves: list[Move]) -> Iterator[str]:
    """Makes the moves. An idle one is a whole action, or a token that is taken and put back."""
    state = state_of(game)
    before, reclaimed = None, None
    for move in moves:
        seat = state.mover
        yield f"{seat} {move.verb}"
        if state.between_actions:
            before = None if move.verb == "end" else changed_by_actions(state.clone())
        if move.verb == "end" and len(state.player(seat).hand) >= HAND_LIMIT:
            yield f"{seat} full"
        if move.verb == "play" and state.setup.cards[move.card].type == "ally":
            yield "ally"
        if reclaimed == move._replace(verb="take") and move.verb == "put":
            yield f"{seat} idle"
        reclaims = move.verb == "take" and game.view(seat).decision.kind == "reclaim"
        reclaimed = move if reclaims else None
        game.apply(move)
        if state.between_actions and changed_by_actions(state) == before:
            yield f"{seat} idle"
