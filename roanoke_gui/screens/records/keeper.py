"""Has the worker read the record book, for as long as the screen that wants it is shown."""

import time
from collections.abc import Callable
from pathlib import Path

from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.records.scene import RecordBookScene
from roanoke_gui.screens.records.wording import remarks_on
from roanoke_gui.session.match import Match
from roanoke_gui.session.records.book import Book
from roanoke_gui.session.records.result import Result, result_of
from roanoke_gui.storage.record_book import read_book
from roanoke_gui.ui.scene import Ui


class RecordKeeper:
    def __init__(self, ui: Ui, worker: Worker, folder: Path) -> None:
        self._ui, self._worker, self._folder = ui, worker, folder

    def open_book(self) -> None:
        self._ui.open(scene := RecordBookScene(self._ui))
        self._read(scene.show)

    def look_up(self, match: Match, tell: Callable[[list[str]], None]) -> None:
        if not (result := result_of(match, time.time())):
            return

        def show(book: Book) -> None:
            if not book.unread:  # a part of the book would give a wrong score
                tell(remarks_on(result, book))

        self._read(show, result)

    def _read(self, show: Callable[[Book], None], latest: Result | None = None) -> None:
        """`show` is given the book each time that more of it is read."""
        scene, job = self._ui.scene, self._worker.submit(read_book, self._folder, latest)

        def poll() -> bool:
            nonlocal job
            if scene not in self._ui.scenes:
                return False
            if not job.done():
                return True
            if not job.cancelled():  # as it is when another screen stops the worker
                show(book := job.result())
                self._ui.redraw()
                if not book.unread:
                    return False
            job = self._worker.submit(read_book, self._folder, latest)
            return True

        if poll():
            self._ui.each_frame(poll)
