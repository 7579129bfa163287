"""The arguments of the commands that open no window. It loads none of the rules."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Final

from rules.base.language import _
from rules.base.terms import SEATS

_MOST_GAMES: Final = 100_000
_MOST_JOBS: Final = 61


def _whole(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            problem = _("{text} is not a whole number from {least} to {most}")
            raise argparse.ArgumentTypeError(
                problem.format(text=repr(text[:30]), least=least, most=most)
            )
        return int(text)

    return number


def for_simulate(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--scenario", default="standard", help=_("standard (the default), welcome, …"))
    add("--games", metavar="N", type=_whole(1, _MOST_GAMES), default=200, help=_("by default 200"))
    for seat in SEATS:
        add(
            f"--{seat}",
            metavar=_("PLAYER"),
            default="skilled",
            help=_("random, novice, skilled (the default), expert, master, or a script"),
        )
    for seat in SEATS:
        add(f"--{seat}-deck", metavar=_("DECK"), help=_("a ready-made deck’s id, or a deck file"))
    add("--house-rule", metavar=_("SWITCH"), action="append", default=[], help=_("may be repeated"))
    add("--seed", metavar="N", type=_whole(0, 10**18), default=0, help=_("that of the first game"))
    add("--jobs", metavar="N", type=_whole(1, _MOST_JOBS), help=_("by default, one for each core"))
    add("--json", action="store_true", help=_("print JSON in place of the table"))


def for_check(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar=_("FILE"),
        help=_("a deck, a pack’s folder, zip or one of its files, a position or a save"),
    )
