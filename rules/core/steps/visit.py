"""A visit to a villager (4.1, 5.1)."""

from dataclasses import dataclass
from functools import lru_cache

from rules.base.terms import (
    CLUES_FOR_EVIDENCE,
    CONVERSIONS_PER_VISIT,
    FAVORS_TO_REPEAT_SKILL,
    OWN_TOKEN,
    SECRETS_PER_FAVOR,
    VILLAGERS_OF,
    Seat,
)
from rules.content.effects import Play
from rules.core import pieces
from rules.core.decision import Decision
from rules.core.events import Event, event
from rules.core.handbook import Handbook
from rules.core.moves import PLAIN, Move, Moves
from rules.core.state import State, Step
from rules.core.steps.base import (
    Cause,
    UseCard,
    performing,
    trigger,
)
from rules.core.steps.placing import PlaceOne, PutTokens

_USE, _CONVERT = (PLAIN["use"],), (PLAIN["convert"],)


def visit(state: State, villager: str) -> None:
    seat = state.mover
    trigger(state, "witch-visit" if seat == "witch" else "hunter-visit", villager)  # so, after it
    state.steps += _steps_of_visit(state.handbook, seat, villager)
    if villager in state.investigations:
        state.steps += _investigating(
            state.handbook, seat, villager, state.investigations[villager]
        )


@lru_cache(maxsize=256)
def _investigating(handbook: Handbook, seat: Seat, villager: str, card_id: str) -> tuple[Step, ...]:
    if (card := handbook.setup.cards[card_id]).visitor != seat:
        return ()
    use = UseCard(card.effect, Cause("hunter", card_id, villager))
    return (use if seat == "witch" else OfferInvestigation(use),)


@lru_cache(maxsize=256)
def _steps_of_visit(handbook: Handbook, seat: Seat, villager: str) -> tuple[Step, ...]:
    """Those after the investigation, last first."""
    host, is_witch = handbook.setup.villagers[villager], seat == "witch"
    cause, targets = Cause(seat, None, villager), VILLAGERS_OF[host.target]
    skill, used = performing(host.skill, cause), event("skill", seat, villager)
    again = (UseSkill(villager, True, used, skill),) if is_witch else ()
    put = PutTokens(OWN_TOKEN[seat], host.tokens, cause, targets, is_witch, interruptible=True)
    first = Convert(villager, CONVERSIONS_PER_VISIT) if is_witch else GatherEvidence(villager)
    return UseSkill(villager, False, used, again + skill), put, first


@dataclass(slots=True)
class OfferInvestigation(Step):
    use: UseCard

    def moves(self, state: State) -> Moves:
        return _USE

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

    def moves(self, state: State) -> Moves:
        return _CONVERT if state.secrets[self.villager] >= SECRETS_PER_FAVOR else ()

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
    used: Event
    then: tuple[Step, ...]  # what using it leads to, last first

    def moves(self, state: State) -> Moves:
        if self.again and state.favors[self.villager] < FAVORS_TO_REPEAT_SKILL:
            return ()
        return _USE

    def describe(self, state: State) -> Decision:
        first = state.setup.villagers[self.villager].skill[0]
        return Decision(
            "skill-again" if self.again else "skill",
            villager=self.villager,
            surcharge=first.surcharge if isinstance(first, Play) else 0,
        )

    def answer(self, state: State, move: Move) -> None:
        state.events.append(self.used)
        state.steps += self.then
