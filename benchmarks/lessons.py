"""An estimate of how long each lesson takes a newcomer, from its words and gestures.

python -m benchmarks.lessons
"""

import re
from typing import NamedTuple

from rules.base.terms import SEATS
from rules.lessons.loading import lessons_of

WORDS_A_MINUTE = 130
SECONDS_A_GESTURE = 4
SECONDS_TO_WATCH_A_MOVE = 1.5
SECONDS_TO_PLAN_A_TASK = 30


class Length(NamedTuple):
    steps: int
    words: int
    gestures: int
    minutes: float


def length(lessons):
    steps = [step for lesson in lessons for step in lesson.steps]
    morals = [line for lesson in lessons for line in lesson.moral]
    words = len(re.sub(r"\{\w+\}", "", " ".join([it.say for it in steps] + morals)).split())
    # A step without moves takes one press, and so does each last page.
    gestures = len(lessons) + sum(len(it.task.solution if it.task else it.do) or 1 for it in steps)
    seconds = (
        gestures * SECONDS_A_GESTURE
        + sum(len(it.reply) for it in steps) * SECONDS_TO_WATCH_A_MOVE
        + sum(it.task is not None for it in steps) * SECONDS_TO_PLAN_A_TASK
    )
    return Length(len(steps), words, gestures, words / WORDS_A_MINUTE + seconds / 60)


def course(seat):
    return [lesson for lesson in lessons_of("lessons").values() if lesson.seat == seat]


def main():
    parts = {name: [lesson] for name, lesson in lessons_of("lessons").items()}
    for name, lessons in (parts | {seat: course(seat) for seat in SEATS}).items():
        print(
            "{:18} {:3} steps {:4} words {:3} gestures {:5.1f} min".format(name, *length(lessons))
        )


if __name__ == "__main__":
    main()
