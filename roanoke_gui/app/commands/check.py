"""`roanoke check`: say what is wrong with decks, packs, scenarios, positions and saves."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rules.base.files import BadInput, printable
from rules.base.language import _


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar=_("FILE"),
        help=_("a deck, a pack’s folder, zip or one of its files, a position or a save"),
    )


def run(args: Namespace) -> int:
    # Imported late: the title menu, which shares the parser, needs none of the rules.
    from roanoke_gui.app.commands.checking import report_on

    status = 0
    for path in args.files:
        try:
            report = report_on(path)
        except BadInput as problem:
            print(*map(printable, str(problem).split("\n")), sep="\n", file=sys.stderr)
            status = 2
            continue
        if len(args.files) > 1:
            print(f"# {printable(str(path))}")
        print(report)
    return status
