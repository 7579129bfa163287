"""`roanoke check`: say what is wrong with decks, packs, scenarios, positions and saves."""

import sys
from argparse import Namespace

from roanoke_gui.app.commands.checking import report_on
from rules.base.files import BadInput, printable


def run(args: Namespace) -> int:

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
