"""The report of an unexpected error, which a player can read without spoiling the game."""

import base64
import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from roanoke_gui.platform.atomic import write_atomically
from roanoke_gui.platform.folders import home
from roanoke_gui.platform.version import VERSION
from roanoke_gui.storage.paths import AUTOSAVE, fresh_path
from rules.base.files import MOST_SAVE_BYTES, BadInput, read_text
from rules.base.language import _


def report_crash(error: BaseException) -> str:
    """Write a report, and return the words that tell the player where it is."""
    for folder in (home() / "crashes", Path(tempfile.gettempdir())):
        path = fresh_path(folder, "roanoke-crash", ".txt")
        with suppress(OSError):
            write_atomically(path, _report(error))
            words = _("An unexpected error occurred. A report that you can send is in {file}")
            return words.format(file=path)
    return _("An unexpected error occurred, and no report could be written: {error}").format(
        error=_outline(error, 3)
    )


def _report(error: BaseException) -> str:
    # An error's message can name a card in a hand, or the witch.
    details = "".join(traceback.format_exception(error))
    with suppress(BadInput):
        details += f"\n{AUTOSAVE.name}:\n{read_text(home() / AUTOSAVE, MOST_SAVE_BYTES)}"
    lines = (
        f"Roanoke {VERSION}, {datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}",
        f"Python {platform.python_version()} on {platform.platform()}",
        "",
        _outline(error),
        "",
        _(
            "Below, in Base64, are the error’s message and your saved game, with the players’ "
            "names. They hold the game’s secrets: do not decode them if you mean to play on."
        ),
        "",
        base64.encodebytes(details.encode(errors="backslashreplace")).decode(),
    )
    return "\n".join(lines)


def _outline(error: BaseException, most_calls: int = 60) -> str:
    """The kind of error and the calls that led to it, with no values."""
    calls = traceback.extract_tb(error.__traceback__)[-most_calls:]
    places = (
        f"  {'/'.join(Path(call.filename).parts[-2:])}:{call.lineno} {call.name}" for call in calls
    )
    return "\n".join((type(error).__name__, *places))
