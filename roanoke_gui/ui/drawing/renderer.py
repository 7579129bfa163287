"""SVG to PNG, as a job for a worker: resvg holds the GIL, so a thread would stall the window.

It imports nothing of the game's, so that the worker starts quickly and stays small.
"""

import faulthandler
import os
from pathlib import Path
from typing import Final

import resvg_py

_MOST_SECONDS: Final = 30


def png_of(svg: bytes, size: tuple[int, int]) -> bytes:
    """Empty if the SVG cannot be rendered."""
    try:
        return resvg_py.svg_to_bytes(
            svg.decode(), width=size[0], height=size[1], skip_system_fonts=True
        )
    except ValueError:
        return b""


def png_in_time(svg: bytes, size: tuple[int, int], game_pid: int) -> bytes:
    """A watchdog that needs no GIL ends a worker whose picture is endless; but never the game."""
    with Path(os.devnull).open("w") as nowhere:
        faulthandler.dump_traceback_later(_MOST_SECONDS, exit=os.getpid() != game_pid, file=nowhere)
        try:
            return png_of(svg, size)
        finally:
            faulthandler.cancel_dump_traceback_later()
