"""An estimate of how long a lesson takes a newcomer; see docs/development/lessons.md."""

import re
from collections.abc import Collection
from typing import Final, NamedTuple

from rules.lessons.format import Lesson

_WORDS_A_MINUTE: Final = 110
_SECONDS_A_GESTURE: Final = 6
_SECONDS_TO_WATCH_A_MOVE: Final = 1.5
_SECONDS_TO_THINK: Final = 60  # over a task, or the notebook


class Length(NamedTuple):
    steps: int
    words: int
    gestures: int
    minutes: float


def length(lessons: Collection[Lesson]) -> Length:
    steps = [step for lesson in lessons for step in lesson.steps]
    pages = [words for it in steps for words in (it.meanwhile, it.outcome) if words]
    texts = [*(it.say for it in steps), *pages, *(line for it in lessons for line in it.moral)]
    words = len(re.sub(r"\{\w+\}", "", " ".join(texts)).split())
    # A step without moves takes one press, and so does each page.
    moves = sum(len(it.task.solution if it.task else it.do) or 1 for it in steps)
    gestures = moves + len(pages) + len(lessons)
    seconds = (
        gestures * _SECONDS_A_GESTURE
        + sum(len(it.reply) for it in steps) * _SECONDS_TO_WATCH_A_MOVE
        + sum(bool(it.task or it.notebook) for it in steps) * _SECONDS_TO_THINK
    )
    return Length(len(steps), words, gestures, words / _WORDS_A_MINUTE + seconds / 60)
