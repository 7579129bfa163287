"""The lessons and puzzles that come with the game."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Final, Literal, get_args

from rules.base.terms import SEATS, Seat
from rules.base.typed_files import read_yaml
from rules.content.library import DATA, stock_library
from rules.core.position import Position, faults
from rules.game import Game
from rules.lessons.format import Lesson

LessonKind = Literal["lessons", "puzzles"]
LESSON_KINDS: Final[tuple[LessonKind, ...]] = get_args(LessonKind)


@cache
def lessons_of(name: LessonKind) -> dict[str, Lesson]:
    """By id, which is the file's name; the witch's come first."""
    found = [(path.stem, read_lesson(path)) for path in sorted((DATA / name).glob("*.yaml"))]
    return dict(sorted(found, key=lambda entry: SEATS.index(entry[1].seat)))


def course_of(seat: Seat) -> list[Lesson]:
    return [lesson for lesson in lessons_of("lessons").values() if lesson.seat == seat]


def read_lesson(path: Path) -> Lesson:
    document = read_yaml(path)
    lesson = document.as_a(Lesson)
    positions: dict[tuple[str | int, ...], Position | None] = {("position",): lesson.position}
    positions |= {("steps", at, "position"): it.position for at, it in enumerate(lesson.steps)}
    for where, position in positions.items():
        if position:
            setup = stock_library().setup(position.scenario, position.house_rules)
            for place, problem in faults(position, setup):
                raise document.fault((*where, *place), problem)
    return lesson


def game_from(position: Position, opening: tuple[str, ...] = ()) -> Game:
    game = Game(position, stock_library().setup(position.scenario, position.house_rules))
    for move in opening:
        game.apply(move)
    return game


def lesson_strings() -> Iterator[str]:
    """Every string that a lesson or a puzzle shows. Their context in a catalogue is "lesson"."""
    for name in LESSON_KINDS:
        for lesson in lessons_of(name).values():
            yield from (lesson.title, lesson.summary)
            for step in lesson.steps:
                yield from filter(None, (step.meanwhile, step.say, step.otherwise, step.outcome))
                yield from (*step.task.hints, *step.task.verdicts.values()) if step.task else ()
            yield from lesson.moral
