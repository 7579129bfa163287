"""The process that turns SVG into PNG. resvg holds the GIL, so a thread would stall the window.

It imports nothing of the game's, to start quickly and stay small, and ends when its input does.
"""

import faulthandler
import os
import struct
from typing import Final

import resvg_py

REQUEST: Final = struct.Struct("<III")  # width, height, and the length of the SVG that follows
REPLY: Final = struct.Struct("<I")  # the length of the PNG that follows; 0 if there is none
_MOST_SECONDS: Final = 30


def png_of(svg: bytes, size: tuple[int, int]) -> bytes:
    """Empty if the SVG cannot be rendered."""
    try:
        return resvg_py.svg_to_bytes(
            svg.decode(), width=size[0], height=size[1], skip_system_fonts=True
        )
    except ValueError:
        return b""


def serve() -> int:
    # By number, because a program with no console has no sys.stdin.
    with open(0, "rb") as requests, open(1, "wb") as replies, open(os.devnull, "w") as nowhere:  # noqa: PTH123
        while len(header := requests.read(REQUEST.size)) == REQUEST.size:
            width, height, length = REQUEST.unpack(header)
            # This watchdog needs no GIL, so even an endless picture cannot outlive the game.
            faulthandler.dump_traceback_later(_MOST_SECONDS, exit=True, file=nowhere)
            png = png_of(requests.read(length), (width, height))
            faulthandler.cancel_dump_traceback_later()
            replies.write(REPLY.pack(len(png)) + png)
            replies.flush()
    return 0


if __name__ == "__main__":
    serve()
