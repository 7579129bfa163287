"""The `roanoke` command."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from roanoke_gui.commands import check, simulate
from roanoke_gui.drawing.theme import LARGEST_WINDOW, SMALLEST_WINDOW
from rules.files import BadInput

_COMMANDS = (
    ("simulate", simulate, "play many games between computer players"),
    ("check", check, "check decks, packs, scenarios, positions and saves"),
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_given: object, **_more: object) -> None:
        from roanoke_gui.version import installed_version  # slow to import and to look up

        print(f"roanoke {installed_version()}")
        parser.exit()


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,5})\s*[xX×]\s*(\d{1,5})", text.strip()):
        size = int(found[1]), int(found[2])
        if all(SMALLEST_WINDOW[axis] <= size[axis] <= LARGEST_WINDOW[axis] for axis in (0, 1)):
            return size
    least, most = ("x".join(map(str, limit)) for limit in (SMALLEST_WINDOW, LARGEST_WINDOW))
    raise argparse.ArgumentTypeError(f"{text!r} is not a size from {least} to {most}")


def _last_words(message: str) -> None:
    """On standard error; and in a box, for a program that was started without a terminal."""
    print(f"roanoke: {message}", file=sys.stderr)
    from_finder = sys.platform == "darwin" and hasattr(sys, "frozen") and not sys.argv[1:]
    if sys.__stderr__ is None or from_finder:
        with suppress(ImportError, RuntimeError):
            import pygame

            pygame.display.message_box("Roanoke", message, message_type="error")


def _parser() -> _Parser:
    parser = _Parser(prog="roanoke", description="A deduction game of witch and hunter, for two.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--new", metavar="SCENARIO", help="start a game: welcome, standard, …")
    start.add_argument("--position", metavar="FILE", type=Path, help="play on from a YAML position")
    start.add_argument("--load", metavar="FILE", type=Path, help="play on from a saved game")
    start.add_argument("--tutorial", action="store_true", help="learn the game, in six lessons")
    parser.add_argument("--seed", metavar="N", type=int, help="deal the same --new game again")
    parser.add_argument("--size", metavar="WxH", type=_size, help="the window's size for this run")
    commands = parser.add_subparsers(title="commands, which open no window", metavar="COMMAND")
    for name, module, summary in _COMMANDS:
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    parser.set_defaults(run=_open_window)
    return parser


def _open_window(args: argparse.Namespace) -> int:
    if args.seed is not None and args.new is None:
        raise BadInput("--seed needs --new")
    # Imported late, so that --help and the commands load no pygame.
    from roanoke_gui.launch import launch

    return launch(args)


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        return int(args.run(args))
    except BadInput as error:
        _last_words(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from roanoke_gui.storage.crash_report import report_crash

        _last_words(report_crash(error))
        return 1
