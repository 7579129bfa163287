"""One round after another, kept in a folder."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from rules.base.terms import SEATS, Seat
from tools.training import fitting, league, program, readings
from tools.training.model import Model

_SEEDS_IN_ROUND = 100_000
# A value that met the same few games again and again would learn their luck.
_KEPT = 400  # rounds, whose games are kept
_REPLAYED = 3  # of those, picked by chance, that each new round is fitted together with
_AVERAGED = 100  # rounds, at most
_OTHERS = 0.85  # readings of witches from outside the league, for each of the league's
_GAMES_IN_BATCH = 3000
_OTHERS_REPEATED = 5  # for the keen reader, to whom they are then a fifth of all
_READER_RATE = 0.2  # a reader that leapt to each round's fit would chase the witch in circles


def _nearer(reader: np.ndarray, readings: np.ndarray) -> np.ndarray:
    return reader + _READER_RATE * (fitting.fit_reader(readings, reader, steps=1) - reader)


class Rounds:
    def __init__(self, folder: Path, first_model: Callable[[], Model]) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        done = sorted(folder.glob("round-*.npz"))
        self.played = int(done[-1].stem.removeprefix("round-")) + 1 if done else 0
        self.model = Model(**np.load(done[-1])) if done else first_model()

    def play_one(self, native: Path, games: int, rate: float, jobs: int) -> float:
        """The share of its games that the witch won."""
        old, first = self.model, league.FIRST_SEED + self.played * _SEEDS_IN_ROUND
        lines = [league.game(seed) for seed in range(first, first + games)]
        samples = program.play(native, old, old, lines, jobs)

        def refitted(seat: Seat) -> np.ndarray:
            value, chance = getattr(old, seat), np.random.default_rng(self.played)
            kept = sorted(self._folder.glob(f"{seat}-*.npy"))
            for path in kept[:-_KEPT]:
                path.unlink()
            picked = chance.permutation(kept[-_KEPT:])[:_REPLAYED]
            tables = np.concatenate([getattr(samples, seat), *map(np.load, picked)])
            self._keep(f"{seat}-{self.played:05}.npy", np.save, getattr(samples, seat))
            return fitting.fit_value(value, fitting.lessons_in(tables, value), rate, chance)

        with ThreadPoolExecutor(jobs) as pool:
            values = pool.map(refitted, SEATS)
        of_learners = samples.signs[samples.signs["teaches"] > 0]
        others = np.random.default_rng(self.played).permutation(self._other_readings(jobs))
        of_all = np.concatenate([samples.signs, others[: int(_OTHERS * len(samples.signs))]])
        readers = _nearer(old.reader, of_all), _nearer(old.sharp_reader, of_learners)
        self.model = Model(*readers, *values)
        self._keep(f"round-{self.played:05}.npz", np.savez, **self.model._asdict())
        self.played += 1
        return float((samples.results["winner"] == SEATS.index("witch")).mean())

    def averaged(self) -> Model:
        """Over the latest third of the rounds, so that the luck in each of them cancels."""
        done = sorted(self._folder.glob("round-*.npz"))
        latest = [Model(**np.load(it)) for it in done[-min(_AVERAGED, len(done) // 3 + 1) :]]
        return Model(*(np.mean(part, 0) for part in zip(self.model, *latest[:-1], strict=True)))

    def readings_for_the_keen_reader(self, native: Path, batches: int, jobs: int) -> np.ndarray:
        """Of witches who play by the averaged weights, and of those from outside the league."""
        final, found = self.averaged(), []
        for batch in range(batches):
            if not (path := self._folder / f"readings-{self.played:05}-{batch:02}.npy").exists():
                first = league.FIRST_SEED_TO_READ + batch * _GAMES_IN_BATCH
                lines = list(map(league.game_to_read, range(first, first + _GAMES_IN_BATCH)))
                self._keep(
                    path.name, np.save, program.play(native, final, final, lines, jobs).signs
                )
            found.append(np.load(path))
        return np.concatenate([*found, *[self._other_readings(jobs)] * _OTHERS_REPEATED])

    def _other_readings(self, jobs: int) -> np.ndarray:
        if not (path := self._folder / "strangers.npy").exists():
            self._keep(path.name, np.save, readings.of_strangers(jobs))
        return np.load(path)

    def _keep(self, name: str, save: Callable[..., None], *array: object, **arrays: object) -> None:
        """In one step, so that a round that was cut short is played again."""
        unfinished = self._folder / f"unfinished-{name}"
        save(unfinished, *array, **arrays)
        unfinished.replace(self._folder / name)
