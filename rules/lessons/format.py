"""The file format that lessons and puzzles share. docs/development/lessons.md describes it."""

from fnmatch import fnmatchcase
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from rules.base.language import _
from rules.base.terms import VILLAGERS, Seat
from rules.content.model import Model, Name, Version, Whole, one_line
from rules.core.moves import VERBS, Move, parse
from rules.core.position import Position

TaskGoal = Literal["win", "survive", "decoy", "hide", "accuse"]
Difficulty = Literal["easy", "medium", "hard"]


def _spells_a_move(notation: str) -> str:
    if parse(notation) is None:
        raise ValueError(_("is not a move"))
    return notation


def _is_a_pattern(pattern: str) -> str:
    is_wild = "*" in pattern and pattern.partition(" ")[0] in VERBS
    return pattern if is_wild else _spells_a_move(pattern)


Words = Annotated[str, Field(min_length=1, max_length=240), AfterValidator(one_line)]
Moves = tuple[Annotated[str, AfterValidator(_spells_a_move)], ...]
Patterns = tuple[Annotated[str, AfterValidator(_is_a_pattern)], ...]
PlaceName = Annotated[str, Field(pattern=r"^[a-z]+:[a-z0-9 -]+$")]


def matches(pattern: str, move: Move) -> bool:
    """A pattern that names no pawn is content with either kind."""
    spellings = (move, move._replace(familiar=False))
    return any(fnmatchcase(str(spelling), pattern) for spelling in spellings)


class Task(Model):
    goal: TaskGoal
    decoy: str | None = None  # the villager who is to hold the favors for a ritual
    favors: Whole = 0  # that the witch is to have while she hides
    verdicts: dict[str, Words] = Field(default_factory=dict)  # by the villager who is accused
    hints: tuple[Words, ...] = Field(min_length=1)
    solution: Moves = Field(min_length=1)

    @model_validator(mode="after")
    def _names_its_decoy(self) -> Self:
        if self.decoy not in (VILLAGERS if self.goal == "decoy" else (None,)):
            raise ValueError(_("names a villager as decoy exactly when its goal is decoy"))
        if (self.favors > 0, bool(self.verdicts)) != (self.goal == "hide", self.goal == "accuse"):
            raise ValueError(_("has favors exactly when its goal is hide, and verdicts for accuse"))
        return self


class LessonStep(Model):
    """It waits for the moves in `do`, a task, the curtain, the notebook, or else to be read."""

    id: Whole = 0  # what stored progress knows it by, wherever it is moved to
    say: Words
    position: Position | None = None  # the table is set anew for this step
    meanwhile: Words | None = None  # what has happened on the way to that position
    point: tuple[PlaceName, ...] = ()
    do: Patterns = ()
    task: Task | None = None
    curtain: bool = False
    notebook: bool = False
    otherwise: Words | None = None  # why another move will not do
    reply: Moves = ()  # the opponent's turn, once this step is done
    outcome: Words | None = None  # said before the table is put away

    @model_validator(mode="after")
    def _waits_for_one_thing(self) -> Self:
        if sum(map(bool, (self.do, self.task, self.curtain, self.notebook))) > 1:
            raise ValueError(_("may have only one of do, task, curtain and notebook"))
        if bool(self.position) != bool(self.meanwhile):
            raise ValueError(_("needs both position and meanwhile, or neither"))
        if self.task and self.point:
            raise ValueError(_("a task has no pointer"))
        return self


class Lesson(Model):
    version: Version
    title: Name
    summary: Words
    picture: str  # in the list: a file of assets/, without its ending
    seat: Seat
    difficulty: Difficulty | None = None  # only a puzzle has one
    position: Position
    opening: Moves = ()  # made before the first step
    steps: tuple[LessonStep, ...] = Field(min_length=1)
    moral: tuple[Words, ...] = Field(min_length=1, max_length=4)  # shown at the end

    @property
    def is_puzzle(self) -> bool:
        return self.difficulty is not None

    def number_of(self, step_id: int) -> int:
        """Where the step with this id stands; 0 if there is none."""
        return next((at for at, step in enumerate(self.steps) if step.id == step_id), 0)

    @model_validator(mode="after")
    def _tells_its_steps_apart(self) -> Self:
        if len({step.id for step in self.steps}) < len(self.steps):
            raise ValueError(_("needs a different id for each step"))
        return self

    @model_validator(mode="after")
    def _ends_with_a_task(self) -> Self:
        if self.steps[-1].task is None:
            raise ValueError(_("must end with a task"))
        for step, following in pairwise(self.steps):
            if step.task and not following.position:
                raise ValueError(_("needs a position in each step that follows a task"))
        return self
