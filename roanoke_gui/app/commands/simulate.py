"""`roanoke simulate`: games between computer players, reported as a table or as JSON."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Final, TypeVar

from roanoke_gui.platform.worker import cores, parallel_map
from rules.base.files import BadInput, unknown
from rules.base.language import _
from rules.base.terms import SEATS

if TYPE_CHECKING:
    from rules.content.library import DeckChoice, Library
    from rules.simulation.games import Match

T = TypeVar("T")

_MOST_GAMES: Final = 100_000
_MOST_JOBS: Final = 61
_BAR_WIDTH: Final = 30


def _whole(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            problem = _("{text} is not a whole number from {least} to {most}")
            raise argparse.ArgumentTypeError(
                problem.format(text=repr(text[:30]), least=least, most=most)
            )
        return int(text)

    return number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--scenario", default="standard", help=_("standard (the default), welcome, …"))
    add("--games", metavar="N", type=_whole(1, _MOST_GAMES), default=200, help=_("by default 200"))
    for seat in SEATS:
        add(
            f"--{seat}",
            metavar=_("PLAYER"),
            default="skilled",
            help=_("random, novice, skilled (the default), expert, or a script"),
        )
    for seat in SEATS:
        add(f"--{seat}-deck", metavar=_("DECK"), help=_("a ready-made deck’s id, or a deck file"))
    add("--house-rule", metavar=_("SWITCH"), action="append", default=[], help=_("may be repeated"))
    add("--seed", metavar="N", type=_whole(0, 10**18), default=0, help=_("that of the first game"))
    add("--jobs", metavar="N", type=_whole(1, _MOST_JOBS), help=_("by default, one for each core"))
    add("--json", action="store_true", help=_("print JSON in place of the table"))


def run(args: argparse.Namespace) -> int:
    from rules.simulation.games import play_games
    from rules.simulation.report import report
    from rules.simulation.wording import as_table

    match = _match(args)
    seeds = range(args.seed, args.seed + args.games)
    games = play_games(match, seeds, partial(parallel_map, jobs=args.jobs or cores()))
    found = report(match, list(_with_progress(games, args.games)))
    print(json.dumps(asdict(found), indent=2) if args.json else as_table(match.setup, found))
    return 0


def _match(args: argparse.Namespace) -> Match:
    from roanoke_gui.platform.folders import home
    from rules.bots.players import LEVELS
    from rules.bots.scripts import SCRIPTS
    from rules.exchange.collection import load_collection
    from rules.simulation.games import Match

    for seat in SEATS:
        players = (*LEVELS, *SCRIPTS[seat])
        if getattr(args, seat) not in players:
            raise BadInput(f"--{seat}: {unknown(getattr(args, seat), players)}")
    collection = load_collection(home() / "packs")
    for pack in collection.broken:
        warning = _("The pack {name} is left out: {problem}")
        print(warning.format(name=pack.name, problem=pack.problem), file=sys.stderr)
    library = collection.library
    decks = {
        seat: _deck(library, name) for seat in SEATS if (name := getattr(args, f"{seat}_deck"))
    }
    return Match(
        library.setup(args.scenario, args.house_rule, decks=decks), args.witch, args.hunter
    )


def _deck(library: Library, name: str) -> DeckChoice:
    from roanoke_gui.storage.content import translated_names
    from rules.exchange.deck_files import read_deck

    path = Path(name)
    if name in library.decks or not (path.suffix or path.name != name):
        return name
    reading = read_deck(path, library.cards, translated_names())
    if reading.faults:
        raise BadInput("\n".join(reading.faults))
    return reading.deck


def _with_progress(items: Iterable[T], total: int) -> Iterator[T]:
    """The bar is redrawn in place on a terminal; a log gets a line for every tenth."""
    in_place = sys.stderr.isatty()

    def show(done: int) -> None:
        bar = f"[{'#' * (_BAR_WIDTH * done // total):-<{_BAR_WIDTH}}] {done}/{total}"
        if in_place or done * 10 // total > (done - 1) * 10 // total:
            print(bar, end="\r" if in_place and done < total else "\n", file=sys.stderr, flush=True)

    show(0)
    for done, item in enumerate(items, 1):
        show(done)
        yield item
