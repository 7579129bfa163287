"""Checks that the native copy still plays by the rules, and judges a table as the game does."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rules.base.terms import SEATS
from rules.bots.features.village import Suspects
from rules.bots.suspicion import read
from rules.bots.tally import tallies
from rules.bots.value import Value
from rules.core.blind import blind_state
from rules.game import Game, new_game, state_of
from tools.training import program
from tools.training.content import setups
from tools.training.model import Model, as_the_game_has_it

_JUDGED_EVERY = 7  # decisions
_TOLERANCE = 0.02  # the copy rounds its weights more coarsely


def _chance(game: Game, value: Value) -> float:
    view = game.view(game.to_move)
    suspects = Suspects(read(tallies(view)[-1], value.reader))
    return value.chance(blind_state(view), suspects, {state_of(game).witch_is: 1})


def differences(native: Path, model: Model, seeds: Sequence[int]) -> Iterator[str]:
    """The first in each of some random games, which go through the setups in turn."""
    weights = as_the_game_has_it(model)
    games = [f"{seed % len(setups())} {seed}\n" for seed in seeds]
    for seed, decisions in zip(seeds, program.trace(native, model, games), strict=True):
        setup = setups()[seed % len(setups())]
        game, values = new_game(setup, seed), {it: Value(setup, it, weights) for it in SEATS}
        for number, decision in enumerate(decisions.splitlines()):
            theirs, move, *choices = decision.split(",")
            if (expected := list(map(str, game.choices()))) != choices:
                yield f"seed {seed}, decision {number}: {choices} in place of {expected}"
                break
            if number % _JUDGED_EVERY == 0:
                ours = _chance(game, values[game.to_move])
                if abs(ours - float(theirs)) > _TOLERANCE:
                    yield f"seed {seed}, decision {number}: a chance of {theirs} in place of {ours}"
                    break
            game.apply(move)
