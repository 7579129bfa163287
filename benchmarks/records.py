"""What the record book costs with 5,000 finished games.

python -m benchmarks.records
"""

import json
import pickle
import tempfile
import time
from pathlib import Path

from roanoke_gui.platform.worker import Worker
from roanoke_gui.session.match import Match
from roanoke_gui.storage.paths import FINISHED
from roanoke_gui.storage.record_book import CACHE, read_book
from rules import saves
from tests.records.shelf import FEAT_GAMES, replayed

GAMES, TIMED = 5000, 300


def cpu(work):
    began = time.process_time()
    return work(), time.process_time() - began


def main(home):
    (home / FINISHED).mkdir()
    texts = [saves.write(Match(replayed(it), {"witch": "Ann"}).to_save()) for it in FEAT_GAMES]
    for number in range(TIMED):
        (home / FINISHED / f"{number}.json").write_text(texts[number % len(texts)])
    _book, spent = cpu(lambda: read_book(home, seconds=float("inf")))
    print(
        f"First reading: {1000 * spent / TIMED:.1f} ms a game, {spent * GAMES / TIMED:.0f} s in all"
    )

    # The rest are entered in the cache as reading would, each as a deal of its own among 20 people.
    cache = json.loads((home / CACHE).read_text())
    read = [result for _stamp, result in cache["files"].values()]
    for number in range(GAMES):
        path = home / FINISHED / f"{number}.json"
        path.write_text(texts[number % len(texts)])
        _when, _deal, winner, ending, _witch, _hunter, *rest = read[number % TIMED]
        result = [
            number,
            f"{number:016x}",
            winner,
            ending,
            f"{number % 20}",
            f"{number % 19}",
            *rest,
        ]
        cache["files"][path.name] = [[path.stat().st_mtime_ns, path.stat().st_size], result]
    (home / CACHE).write_text(json.dumps(cache))

    book, spent = cpu(lambda: read_book(home))
    assert (book.games, book.unread) == (GAMES, 0)
    print(f"A later opening: {spent:.2f} s")
    sent = pickle.dumps(book)
    print(f"Of that, in the window's process: {1000 * cpu(lambda: pickle.loads(sent))[1]:.1f} ms")
    worker = Worker()
    worker.submit(read_book, home).result()
    spent = worker.submit(time.process_time).result()
    worker.stop()
    print(f"With a worker that has yet to start: {spent:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
