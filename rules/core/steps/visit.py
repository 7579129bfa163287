"""A visit to a villager (4.1, 5.1)."""

from dataclasses import dataclass
from functools import cache

from rules.base.terms import (
    CLUES_FOR_EVIDENCE,
    CONVERSIONS_PER_VISIT,
    FAVORS_TO_REPEAT_SKILL,
    OWN_TOKEN,
    SECRETS_PER_FAVOR,
    VILLAGERS_OF,
    Colour,
    Seat,
)
from rules.content.effects import Play
from rules.core import pieces
from rules.core.decision import Decision
from rules.core.events import event
from rules.core.moves import PLAIN, Move
from rules.core.state import State, Step
from rules.core.steps.base import (
    Cause,
    UseCard,
    perform,
    trigger,
)
from rules.core.steps.placing import PlaceOne, PutTokens


def visit(state: State, villager: str) -> None:
    seat, host = state.mover, state.setup.villagers[villager]
    trigger(state, "witch-visit" if seat == "witch" else "hunter-visit", villager)  # so, after it
    state.steps += _steps_of_visit(seat, villager, host.tokens, host.target)
    card = state.investigations.get(villager)
    if card and state.setup.cards[card].visitor == seat:
        investigation = UseCard(state.setup.cards[card].effect, Cause("hunter", card, villager))
        state.steps.append(investigation if seat == "witch" else OfferInvestigation(investigation))


@cache
def _steps_of_visit(seat: Seat, villager: str, tokens: int, target: Colour) -> tuple[Step, ...]:
    """Those after the investigation, last first."""
    is_witch, cause = seat == "witch", Cause(seat, None, villager)
    put = PutTokens(
        OWN_TOKEN[seat], tokens, cause, VILLAGERS_OF[target], on_brews=is_witch, interruptible=True
    )
    first = Convert(villager, CONVERSIONS_PER_VISIT) if is_witch else GatherEvidence(villager)
    return UseSkill(villager, False), put, first


@dataclass(slots=True)
class OfferInvestigation(Step):
    use: UseCard

    def moves(self, state: State) -> list[Move]:
        return [PLAIN["use"]]

    def describe(self, state: State) -> Decision:
        return Decision("investigation", self.use.cause.card, self.use.cause.villager)

    def answer(self, state: State, move: Move) -> None:
        self.use.run(state)


@dataclass(slots=True)
class GatherEvidence(Step):
    villager: str

    def run(self, state: State) -> None:
        if state.clues[self.villager] >= CLUES_FOR_EVIDENCE:
            pieces.change_evidence(state, +1)


@dataclass(slots=True)
class Convert(Step):
    allows_brews = True

    villager: str
    left: int

    def moves(self, state: State) -> list[Move]:
        return [PLAIN["convert"]] if state.secrets[self.villager] >= SECRETS_PER_FAVOR else []

    def describe(self, state: State) -> Decision:
        return Decision("convert", villager=self.villager, token="secrets", left=self.left)

    def answer(self, state: State, move: Move) -> None:
        state.secrets[self.villager] -= SECRETS_PER_FAVOR
        state.events.append(event("convert", "witch", self.villager, "secrets", SECRETS_PER_FAVOR))
        if self.left > 1:
            state.steps.append(Convert(self.villager, self.left - 1))
        state.steps.append(PlaceOne("favors", self.villager, Cause("witch", None, self.villager)))


@dataclass(slots=True)
class UseSkill(Step):
    allows_brews = True

    villager: str
    again: bool

    def moves(self, state: State) -> list[Move]:
        if self.again and state.favors[self.villager] < FAVORS_TO_REPEAT_SKILL:
            return []
        return [PLAIN["use"]]

    def describe(self, state: State) -> Decision:
        first = state.setup.villagers[self.villager].skill[0]
        return Decision(
            "skill-again" if self.again else "skill",
            villager=self.villager,
            surcharge=first.surcharge if isinstance(first, Play) else 0,
        )

    def answer(self, state: State, move: Move) -> None:
        seat, villager = state.mover, self.villager
        state.events.append(event("skill", seat, villager))
        if seat == "witch" and not self.again:
            state.steps.append(UseSkill(villager, True))
        perform(state, state.setup.villagers[villager].skill, Cause(seat, None, villager))
