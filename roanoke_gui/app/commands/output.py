"""Getting the command's words to the player, who may have started it with no console."""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Final, TextIO

from rules.base.language import _

_MOST_LINES_IN_A_BOX: Final = 35
_PROGRESS_BAR: Final = re.compile(r"^\[[#-]+\] \d+/\d+\n", re.MULTILINE)  # stale by the end


def has_no_console() -> bool:
    """True of the Windows executable, and of the Mac's when Finder starts it."""
    from_finder = sys.platform == "darwin" and not sys.argv[1:]
    return hasattr(sys, "frozen") and (sys.platform == "win32" or from_finder)


def allow_any_letter() -> None:
    """Windows would write to a file in a code page, and a terminal may lack some letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8" if sys.platform == "win32" else None
            stream.reconfigure(encoding=encoding, errors="replace")


@contextmanager
def delivered_at_the_end(errors_with_output: bool) -> Iterator[None]:
    """What is printed goes to where it was redirected, or else into a message box."""
    output, errors = io.StringIO(), io.StringIO()
    to_output, to_errors = sys.__stdout__, sys.__stderr__
    # Beside a redirected output, a shell hands over its console, which cannot be written to.
    if sys.platform == "darwin" or (to_errors and to_errors.isatty()):
        to_errors = None
    if errors_with_output and not to_errors:
        errors = output
    try:
        with redirect_stdout(output), redirect_stderr(errors):
            yield
    finally:
        unsent = _send(output.getvalue(), to_output)
        if errors is not output:
            unsent += _send(_PROGRESS_BAR.sub("", errors.getvalue()), to_errors)
        if unsent:
            _show_in_a_box(unsent)


def print_at_once(line: str) -> None:
    """While the window is open. It shows the same, so a line that has nowhere to go is dropped."""
    if has_no_console():
        _send(f"{line}\n", sys.__stdout__)
    else:
        with suppress(OSError):
            print(line, flush=True)


def forget_errors() -> None:
    """After a game that ended well: the window has told of its troubles already."""
    if has_no_console():
        sys.stderr.truncate(0)


def _send(text: str, stream: TextIO | None) -> str:
    """Returns what could not be sent."""
    if text and isinstance(stream, io.TextIOWrapper):
        with suppress(OSError):
            # Without the mark, Windows' own programs take UTF-8 for a code page. JSON is ASCII.
            stream.reconfigure(encoding="utf-8" if text.isascii() else "utf-8-sig")
            print(text, end="", file=stream, flush=True)
            return ""
    return text


def _show_in_a_box(text: str) -> None:
    lines = text.splitlines()
    if len(lines) > _MOST_LINES_IN_A_BOX:
        rest = _("To read it all, add “> result.txt” to the command.")
        lines[_MOST_LINES_IN_A_BOX:] = ["…", rest]
    with suppress(ImportError, RuntimeError):
        import pygame  # late, so that --help and the commands load none of it

        pygame.display.message_box("Roanoke", "\n".join(lines))
