"""Effects that lead to others: a choice, a condition, and "for each"."""

from dataclasses import dataclass, replace
from typing import assert_never, cast

from rules.base.terms import OPPONENT, VILLAGERS
from rules.content.effects import KNOWER, Choose, ForEach, Measure, When
from rules.core.decision import Decision
from rules.core.moves import OPTION_VERBS, PLAIN, Move, Moves
from rules.core.state import State, Step
from rules.core.steps.base import Cause, perform


def measure(state: State, what: Measure, cause: Cause) -> int:
    match what:
        case "clues" | "secrets" | "favors":
            return state.tokens(what)[cause.villager] if cause.villager else 0
        case "favored-villagers":
            return sum(map(bool, state.favors.values()))
        case "dead-villagers":
            return len(VILLAGERS) - len(state.living)
        case "cleared-suspects":
            return len(state.cleared)
        case "opposing-hand":
            return len(state.player(OPPONENT[cause.owner]).hand)
        case "brews":
            return len(state.rows["brew"])
        case "enchantments":
            return len(state.rows["enchantment"])
        case "investigations":
            return len(state.investigations)
        case _:
            assert_never(what)


def secret_holds(state: State, cause: Cause) -> bool:
    """True where there is no secret condition, and never for a secret of the opponent's."""
    if cause.secret is None:
        return True
    known = (state.witch_is,) if cause.owner == "witch" else state.known_innocents
    return KNOWER[cause.secret] == cause.owner and cause.villager in known


def when(state: State, effect: When, cause: Cause) -> None:
    if effect.when in KNOWER:
        # The same steps follow either way. Each decides by `secret_holds` what it shows.
        perform(state, effect.then, replace(cause, secret=effect.when))
    else:
        holds = measure(state, cast(Measure, effect.when), cause) >= effect.at_least
        perform(state, effect.then if holds else effect.otherwise, cause)


def for_each(state: State, effect: ForEach, cause: Cause) -> None:
    perform(state, effect.then * min(measure(state, effect.for_each, cause), effect.up_to), cause)


@dataclass(slots=True)
class ChooseOption(Step):
    optional = False

    effect: Choose
    cause: Cause

    def moves(self, state: State) -> Moves:
        return tuple([PLAIN[verb] for verb in OPTION_VERBS[: len(self.effect.choose)]])

    def describe(self, state: State) -> Decision:
        return Decision("option", self.cause.card, self.cause.villager, options=self.effect.choose)

    def answer(self, state: State, move: Move) -> None:
        perform(state, self.effect.choose[OPTION_VERBS.index(move.verb)], self.cause)
