"""The estimated length of each lesson and course.

python -m benchmarks.lessons
"""

from rules.base.terms import SEATS
from rules.lessons.length import length
from rules.lessons.loading import course_of, lessons_of


def main():
    parts = {name: [lesson] for name, lesson in lessons_of("lessons").items()}
    for name, lessons in (parts | {seat: course_of(seat) for seat in SEATS}).items():
        print(
            "{:18} {:3} steps {:4} words {:3} gestures {:5.1f} min".format(name, *length(lessons))
        )


if __name__ == "__main__":
    main()
