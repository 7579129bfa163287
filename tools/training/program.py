"""Building the native copy, and having it play."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from rules.bots.tally import SIGNS
from tools.training.content import as_rust
from tools.training.inputs import ALL_SCALES, tables_of
from tools.training.model import READERS, Model

SOURCE = Path(__file__).with_name("native") / "main.rs"

# As `native/league.rs` writes them.
TABLE = np.dtype([("counts", "u1", len(ALL_SCALES)), ("places", "<u2", 48), ("follows", "u1")])
GOES_ON, ENDS_THE_TURN, EXPLORES = 2, 3, 4  # what follows a table, if not a loss (0) or a win (1)
READING = np.dtype(
    [("signs", "<f4", (9, len(SIGNS))), ("stage", "<f4", 3), ("offset", "<f4", 9), ("who", "<f4"),
     ("turn", "<f4"), ("teaches", "<f4")]
)  # fmt: skip
RESULT = np.dtype([("winner", "u1"), ("turns", "u1")])  # the winner by its place in `SEATS`


class Samples(NamedTuple):
    witch: np.ndarray  # tables between her actions, game after game
    hunter: np.ndarray
    signs: np.ndarray  # after each of her turns
    results: np.ndarray


_KINDS = Samples(TABLE, TABLE, READING, RESULT)


def build(folder: Path, units: int, optimised: bool = True) -> Path:
    content, program = folder.resolve() / "content.rs", folder.resolve() / "native.exe"
    content.write_text(as_rust(units, len(READERS)), "utf-8")
    options = ["-Copt-level=3", "-Ctarget-cpu=native", "-Ccodegen-units=1"] * optimised
    command = ["rustc", "--edition=2021", *options, SOURCE, "-o", program]
    subprocess.run(command, check=True, env=os.environ | {"ROANOKE_CONTENT": str(content)})
    return program


def _write_weights(path: Path, hers: Model, his: Model) -> Path:
    parts = *hers.readers(), tables_of(hers.witch), *his.readers(), tables_of(his.hunter)
    np.concatenate([it.ravel() for it in parts]).astype("<f4").tofile(path)
    return path


def play(program: Path, hers: Model, his: Model, games: Sequence[str], jobs: int) -> Samples:
    """Each of the `games` is a line from `league`."""
    with TemporaryDirectory() as name:
        weights, folders, running = _write_weights(Path(name, "weights"), hers, his), [], []
        for job in range(jobs):
            folders.append(folder := Path(name, str(job)))
            folder.mkdir()
            share = games[job * len(games) // jobs : (job + 1) * len(games) // jobs]
            (folder / "games").write_text("".join(share), "utf-8")
            with (folder / "games").open() as lines:
                running.append(subprocess.Popen([program, "league", weights, folder], stdin=lines))
        if any([it.wait() for it in running]):  # noqa: C419 - each is waited for
            raise ChildProcessError("the native copy failed")
        return Samples(
            *(
                np.concatenate([np.fromfile(it / part, kind) for it in folders])
                for part, kind in _KINDS._asdict().items()
            )
        )


def trace(program: Path, model: Model, games: Sequence[str]) -> list[str]:
    """For each game, played at random, a line for each decision."""
    with TemporaryDirectory() as name:
        command = [program, "trace", _write_weights(Path(name, "weights"), model, model)]
        output = subprocess.check_output(command, input="".join(games), text=True)
    return output.removesuffix("\n\n").split("\n\n")
