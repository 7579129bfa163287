"""Carrying on after an unexpected error."""

import sys
from collections.abc import Callable

from roanoke_gui.app.shell import App
from roanoke_gui.storage.crash_report import report_crash
from roanoke_gui.ui.widgets.question import Question
from rules.base.language import _


def run_guarded(app: App, run: Callable[[App], None]) -> None:
    """After an error, go to the title and say so. If even that cannot be shown, it is raised."""
    apology: Question | None = None
    while app.running:
        try:
            run(app)
        except Exception as error:
            app.autosaver.abandon()
            app.worker.stop()
            if apology in app.ui.scenes:
                raise
            where = report_crash(error)
            print(f"roanoke: {where}", file=sys.stderr)
            app.title()
            kept = _("Your game is kept as it was last saved.")
            apology = Question(app.ui, _("Something went wrong"), f"{where}\n{kept}")
            app.ui.open(apology)
