"""A pack's pictures, checked so that they are safe to hand to a renderer."""

import struct
import zlib
from typing import Final, Literal, NamedTuple

from rules.base.files import AnyPath, BadInput, read_bytes
from rules.base.language import _
from rules.exchange.svg import MOST_ASPECT, checked_svg

PICTURE_SUFFIXES: Final = (".svg", ".png")
MOST_PNG_BYTES: Final = 4 * 1024 * 1024
MOST_PNG_PIXELS: Final = 2048  # each way

_PNG_SIGNATURE: Final = b"\x89PNG\r\n\x1a\n"
_PIXEL_CHUNKS: Final = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")


class PictureFile(NamedTuple):
    format: Literal["svg", "png"]
    data: bytes


def read_picture(path: AnyPath) -> PictureFile:
    if path.suffix.lower() == ".svg":
        return PictureFile("svg", checked_svg(read_bytes(path), str(path)))
    return PictureFile("png", checked_png(read_bytes(path, MOST_PNG_BYTES), str(path)))


def read_bundled_picture(path: AnyPath) -> PictureFile:
    """The tests check these. Checking them all at each launch would freeze the title."""
    return PictureFile("svg", path.read_bytes())


def checked_png(raw: bytes, source: str) -> bytes:
    """The picture with only its pixels: text and profiles can unpack to any size."""
    chunks = _chunks(raw)
    names = [chunk[4:8] for chunk in chunks]
    whole = names[-1:] == [b"IEND"] and b"IDAT" in names and names.count(b"IHDR") == 1
    if not whole or not chunks[0].startswith(b"\0\0\0\rIHDR"):
        raise BadInput(_("{file}: is not a PNG picture, or is damaged").format(file=source))
    shorter, longer = sorted(struct.unpack_from(">II", chunks[0], 8))
    if longer > MOST_PNG_PIXELS:
        problem = _("{file}: is too large; the limit is {limit} pixels each way")
        raise BadInput(problem.format(file=source, limit=MOST_PNG_PIXELS))
    if not shorter or longer > shorter * MOST_ASPECT:
        problem = _("{file}: one side may be at most {limit} times the other")
        raise BadInput(problem.format(file=source, limit=MOST_ASPECT))
    return _PNG_SIGNATURE + b"".join(chunk for chunk in chunks if chunk[4:8] in _PIXEL_CHUNKS)


def _chunks(raw: bytes) -> list[bytes]:
    """Each with its length, name and checksum, up to the end mark or the first damaged one."""
    chunks: list[bytes] = []
    at = len(_PNG_SIGNATURE) if raw.startswith(_PNG_SIGNATURE) else len(raw)
    while at < len(raw) and not (chunks and chunks[-1][4:8] == b"IEND"):
        end = at + 12 + int.from_bytes(raw[at : at + 4])
        chunk, at = raw[at:end], end
        if end > len(raw) or zlib.crc32(chunk[4:-4]) != int.from_bytes(chunk[-4:]):
            break
        chunks.append(chunk)
    return chunks
