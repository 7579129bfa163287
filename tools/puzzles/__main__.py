"""Finds, chooses and proves the daily puzzles; see docs/development/daily-puzzles.md."""

import argparse
import time
from collections import Counter
from itertools import count
from pathlib import Path

from rules.daily import proof
from rules.daily.days import PUZZLES_FILE, all_puzzles
from rules.daily.puzzle import Aim, Puzzle
from rules.daily.solution import idea_of
from tools.puzzles.choosing import calendar_of
from tools.puzzles.finding import plainest, puzzles_in


def find(found: Path, seed: int, seconds: float, each: int) -> None:
    """Adds to the file, until it has enough of each aim or the CPU time is spent."""
    found.touch()
    tally: Counter[Aim] = Counter(it.aim for it in _read(found))
    with found.open("a", encoding="utf-8") as file:
        for game in count(seed):
            for puzzle in puzzles_in(game, lambda aim: tally[aim] < each):
                tally[puzzle.aim] += 1
                file.write(_line(puzzle))
                file.flush()
            print(f"game {game}, {time.process_time():.0f} s: {dict(tally)}", flush=True)
            if time.process_time() > seconds:
                return


def choose(found: Path, fortnights: int) -> None:
    days = calendar_of(map(plainest, _read(found)), fortnights)
    PUZZLES_FILE.write_text("".join(map(_line, days)), encoding="utf-8", newline="\n")


def prove() -> None:
    puzzles = all_puzzles()
    for number, puzzle in enumerate(puzzles, 1):
        if not proof.is_proved(puzzle):
            raise SystemExit(f"Line {number}: its solution can be foiled.")
        if proof.is_solved_by_chance(puzzle):
            raise SystemExit(f"Line {number}: an idle or a random turn solves it.")
    print(f"Proved {len(puzzles)} puzzles in {time.process_time():.0f} s of CPU.")
    print("Aims:", dict(Counter(it.aim for it in puzzles)))
    print("Ideas:", dict(Counter(map(idea_of, puzzles))))


def _read(found: Path) -> list[Puzzle]:
    return [Puzzle.model_validate_json(it) for it in found.read_text("utf-8").splitlines()]


def _line(puzzle: Puzzle) -> str:
    return puzzle.model_dump_json(exclude_defaults=True) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    commands = parser.add_subparsers(required=True)
    finding, choosing, proving = map(commands.add_parser, ("find", "choose", "prove"))
    for command in (finding, choosing):
        command.add_argument("found", type=Path, help="the file of puzzles found")
    finding.add_argument("--seed", type=int, default=1, help="of the first game")
    finding.add_argument("--seconds", type=float, default=600, help="of CPU time")
    finding.add_argument("--each", type=int, default=40, help="puzzles of each aim")
    choosing.add_argument("--fortnights", type=int, default=10)
    for command, run in ((finding, find), (choosing, choose), (proving, prove)):
        command.set_defaults(run=run)
    options = vars(parser.parse_args())
    options.pop("run")(**options)


if __name__ == "__main__":
    main()
