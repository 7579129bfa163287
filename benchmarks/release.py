"""The bots of release 1.0, taken from git, as rivals that never change."""

import io
import re
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from rules import Game, Move, View
from rules.base.terms import Seat
from rules.bots import Bot
from rules.core.moves import parse

COMMIT = "585af6f"
PACKAGE = "released"
_ROOT = Path(__file__).resolve().parents[1]


def unpack(folder: Path) -> None:
    """Its `rules` is renamed, so that one process can hold both."""
    command = ["git", "-C", str(_ROOT), "archive", COMMIT, "rules", "data"]
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(command))) as archive:
        archive.extractall(folder / "unpacked", filter="data")
    (folder / "unpacked" / "rules").rename(folder / PACKAGE)
    (folder / "unpacked" / "data").rename(folder / PACKAGE / "data")
    (folder / "unpacked").rmdir()
    for path in (folder / PACKAGE).rglob("*.py"):
        source = re.sub(r"\b(from|import) rules\b", rf"\1 {PACKAGE}", path.read_text("utf-8"))
        path.write_text(source, "utf-8")


@cache
def _unpacked() -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory()
    unpack(Path(folder.name))
    sys.path.append(folder.name)
    return folder


def _module(name: str) -> ModuleType:
    if not find_spec(PACKAGE):
        _unpacked()
    return import_module(f"{PACKAGE}.{name}")


class ReleasedBot:
    """It plays on its own copy of the game, so it must be told of every move, by either seat."""

    def __init__(
        self, level: str, seed: int, scenario: str, game_seed: int, decks: dict[str, str]
    ) -> None:
        self._bot = _module("bots").make_bot(level, seed)
        self._game = _module("game").Game.new(scenario, game_seed, decks=decks)

    def see(self, move: Move) -> None:
        self._game.apply(str(move))

    def choose(self, view: View, choices: Sequence[Move]) -> Move:
        game = self._game
        move = parse(str(self._bot.choose(game.view(game.to_move), game.choices())))
        assert move
        return move


def play_out(game: Game, bots: dict[Seat, Bot], most_turns: int) -> list[Move]:
    """The moves of a game between bots, of which any may be the release's."""
    moves = []
    while (seat := game.to_move) and (view := game.view(seat)).turn <= most_turns:
        moves.append(bots[seat].choose(view, game.choices()))
        game.apply(moves[-1])
        for bot in bots.values():
            if isinstance(bot, ReleasedBot):
                bot.see(moves[-1])
    return moves
