"""`roanoke simulate`: games between computer players, reported as a table or as JSON."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Final, TypeVar

from roanoke_gui.platform.folders import home
from roanoke_gui.platform.worker import cores, parallel_map
from roanoke_gui.storage.content import translated_names
from rules.base.files import BadInput, unknown
from rules.base.language import _
from rules.base.terms import SEATS
from rules.bots.players import LEVELS
from rules.bots.scripts import SCRIPTS
from rules.content.library import DeckChoice, Library
from rules.exchange.collection import load_collection
from rules.exchange.deck_files import read_deck
from rules.simulation.games import Pairing, play_games
from rules.simulation.report import report
from rules.simulation.wording import as_table

T = TypeVar("T")

_BAR_WIDTH: Final = 30


def run(args: argparse.Namespace) -> int:

    pairing = _pairing(args)
    seeds = range(args.seed, args.seed + args.games)
    games = play_games(pairing, seeds, partial(parallel_map, jobs=args.jobs or cores()))
    found = report(pairing, list(_with_progress(games, args.games)))
    print(json.dumps(asdict(found), indent=2) if args.json else as_table(pairing.setup, found))
    return 0


def _pairing(args: argparse.Namespace) -> Pairing:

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
    return Pairing(
        library.setup(args.scenario, args.house_rule, decks=decks), args.witch, args.hunter
    )


def _deck(library: Library, name: str) -> DeckChoice:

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
