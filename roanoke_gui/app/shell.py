"""The program's parts, put together: events in, frames out. It needs a surface, not a window."""

import time
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path

import pygame

from roanoke_gui.app.events import Dispatcher
from roanoke_gui.platform.store import Store, cause_of
from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.menus.title import TitleScene
from roanoke_gui.screens.routes import Routes
from roanoke_gui.storage.autosaver import Autosaver
from roanoke_gui.storage.progress import Progress
from roanoke_gui.ui.drawing import art
from roanoke_gui.ui.notices import Notices
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.question import Question
from rules.base.language import _


class App:
    def __init__(
        self,
        surface: pygame.Surface,
        clock: Callable[[], float] = time.monotonic,
        lang: str | None = None,
        worker: Worker | None = None,
    ) -> None:
        notices = Notices(clock)
        self.store = Store(notices.add, clock)
        self.autosaver = Autosaver(self.store, notices.add)
        self.ui = ui = Ui(surface, self.store, notices, clock, lang)
        self.worker = worker or Worker()
        self.progress = Progress(self.store)
        self.running = True
        self._asking_to_quit: Question | None = None
        self.events = Dispatcher(
            ui,
            {
                "full-screen": lambda: ui.change_settings(full_screen=not ui.settings.full_screen),
                "rules": lambda: self.go.reference(),
                "paste": lambda: self.go.paste_code(),
                "mute": self._switch_sound,
            },
        )

    @cached_property
    def go(self) -> Routes:
        # Imported late: it brings in every screen and the rules, which the title does without.
        from roanoke_gui.app.router import Router

        return Router(
            self.ui, self.store, self.worker, self.autosaver, self.progress, self.title, self.quit
        )

    def title(self) -> None:
        self.autosaver.at_work = False
        self.ui.show(TitleScene(self.ui, lambda: self.go, self.autosaver, self.progress))

    def quit(self) -> None:
        """Every way of closing comes here, and asks first if anything would be lost."""
        self.autosaver.update()
        if self._asking_to_quit:
            self.ui.close(self._asking_to_quit)
        if not (error := self.store.writes.finish()):
            self._stop()
            return
        text = _(
            "Your latest moves or changes could not be saved in {folder}: {cause}. "
            "If you quit now, they will be lost."
        ).format(folder=self.store.folder, cause=cause_of(error))
        self._asking_to_quit = Question(self.ui, _("Quit the game?"), text, (_("Quit"), self._stop))
        self.ui.open(self._asking_to_quit)

    def _stop(self) -> None:
        self.autosaver.flush()
        if self.running:
            for scene in self.ui.scenes:
                scene.quitting()
        self.running = False

    def frame(self, events: Iterable[pygame.Event]) -> bool:
        """Take the events, and draw if anything has changed. True if there is a new picture."""
        if art.collect():
            (self.ui.repaint if self.ui.canvas.keeps_rough else self.ui.redraw)()
        for event in events:
            self.handle(event)
        self.ui.scene.update()
        self.ui.run_jobs()
        self.events.update()
        self.autosaver.update()
        self.ui.notices.show_lasting(self.store.warning())
        return self.ui.draw()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self.go.open_file(Path(event.file))
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        else:
            self.events.handle(event)

    def _switch_sound(self) -> None:
        ui = self.ui
        off, on = _("Sound is off. M turns it on again."), _("Sound is on.")
        ui.change_settings(muted=not ui.settings.muted)
        ui.notices.withdraw(on if ui.settings.muted else off)
        ui.notify(off if ui.settings.muted else on)
        ui.speaker.play("click")
