"""Freeze whole games of a release, for later versions to replay.

    cd RELEASE && PYTHONPATH=. python THIS_FILE tests/samples/games-1.jsonl.xz

Random games are kept for as long as they show something that no earlier one did.
"""

import json
import lzma
import random
import sys
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rules import Game
from rules.content.library import stock_library

TRIES = 120
HOUSE_RULES = (
    "exonerate-takes-pawn", "no-moving-tokens", "hand-limit-last", "familiar-only-on-visits",
)  # fmt: skip
CARD_EVENTS = ("play", "use", "empower", "activate", "consume")
SEATS = ("witch", "hunter")


def checksum(game: Game, so_far: int = 0) -> int:
    """Of the table and the legal moves. It names each field, so that a new one changes nothing."""
    position, view = game.position(), game.view("onlooker")
    facts = [position[key] for key in ("seed", "turn", "pawns", "witch_is", "suspects")]
    facts += [position[seat][key] for seat in SEATS for key in ("influence", "hand", "deck")]
    facts += [view.board(seat).discard for seat in SEATS]
    facts += [(it.clues, it.secrets, it.favors, it.dead) for it in view.villagers.values()]
    facts += [(held.card, held.secrets) for row in view.rows.values() for held in row]
    facts += [view.evidence, view.supply, view.clues_to_raid, game.winner, game.ending]
    facts += map(str, game.choices())
    return zlib.crc32(json.dumps(facts).encode(), so_far)


def shown_by(game: Game) -> set[tuple[object, ...]]:
    view = game.view("onlooker")
    setup, events = view.setup, [it for turn in (*view.past_turns, view.this_turn) for it in turn]
    shown: set[tuple[object, ...]] = {("scenario", setup.scenario_id), ("ending", game.ending)}
    shown |= {("house rule", rule) for rule in setup.house_rules}
    shown |= {(it.kind, it.cards[0]) for it in events if it.kind in CARD_EVENTS}
    shown |= {("skill", setup.scenario_id, it.villager) for it in events if it.kind == "skill"}
    if setup.handicap:
        shown.add(("handicap", setup.handicap.side, setup.handicap.level))
    return shown


def played_out(game: Game, chance: random.Random, first: Sequence[str] = ()) -> list[int]:
    """Play to the end, choosing the verbs in `first` where it can. A checksum for each turn."""
    checksums = [checksum(game)]
    while not game.winner:
        verbs = sorted({move.verb for move in game.choices()})
        eager = [it for it in verbs if it not in ("skip", "dismiss", "lift", "ready", "raid")]
        verb = chance.choice([it for it in first if it in verbs] or verbs + eager * 3)
        game.apply(chance.choice([move for move in game.choices() if move.verb == verb]))
        checksums[-1] = checksum(game, checksums[-1])
        if verb == "end":
            checksums.append(0)
    return checksums


def random_options(chance: random.Random) -> dict[str, Any]:
    library = stock_library()
    return {
        "scenario": chance.choice(sorted(library.scenarios)),
        "seed": chance.getrandbits(64),
        "house_rules": [rule for rule in HOUSE_RULES if chance.random() < 0.3],
        "decks": {seat: chance.choice(sorted(library.ready_made(seat))) for seat in SEATS},
        "handicap": chance.choice([None, (chance.choice(SEATS), chance.randint(1, 3))]),
    }


def at_the_limits() -> Game:
    """What a deal seldom comes to: endless plays, heaps of secrets and the cheapest raid."""
    hunter: dict[str, Any] = {
        "hand": ["church-tithe"] * 40,
        "allies": ["parish-scribe"],
        "evidence": 9,
    }
    hunter["cleared"] = ["blue-1", "blue-2", "blue-3", "green-1", "green-2"]
    village = {f"red-{number}": {"secrets": 10} for number in (1, 2, 3)}
    table = {"witch_is": "red-2", "turn": 4, "hunter": hunter, "villagers": village}
    start = Game.from_position(table)
    save = json.loads(start.dumps())
    save["setup"]["cards"]["church-tithe"] |= {"cost": 0, "effect": [{"play": 1}]}
    save["setup"]["cards"]["parish-scribe"]["standing"] = {"raid_clues": -3}
    return Game.loads(json.dumps(save))


def frozen_games() -> Iterator[dict[str, Any]]:
    chance, shown = random.Random(1587), set[tuple[object, ...]]()
    game = at_the_limits()
    checksums = played_out(game, random.Random(0), first=("play", "convert"))
    yield {"options": None, "checksums": checksums, "save": game.dumps()}
    for _ in range(TRIES):
        options = random_options(chance)
        try:
            game = Game.new(**options)
        except ValueError:  # the deck lacks a card that the scenario starts with
            continue
        checksums = played_out(game, chance)
        if not shown_by(game) <= shown:
            shown |= shown_by(game)
            yield {"options": options, "checksums": checksums, "save": game.dumps()}


if __name__ == "__main__":
    lines = "".join(json.dumps(game) + "\n" for game in frozen_games())
    Path(sys.argv[1]).write_bytes(lzma.compress(lines.encode()))
