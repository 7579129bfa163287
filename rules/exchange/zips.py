"""Opening a zip as a folder in memory, within limits. Nothing is unpacked to the disk."""

import io
import stat
import zipfile
import zlib
from pathlib import Path, PureWindowsPath
from typing import Final

from rules.base.files import MOST_DEPTH, BadInput, printable, read_bytes
from rules.base.language import _
from rules.content.packs import MOST_FILES, too_many_files

MOST_MEGABYTES: Final = 80  # packed or unpacked


def open_zip(path: Path) -> zipfile.Path:
    raw = read_bytes(path, MOST_MEGABYTES * 2**20)
    if raw.count(b"PK\1\2") > MOST_FILES:  # each entry's mark, counted before any is parsed
        raise too_many_files(path)
    checked = zipfile.ZipFile(io.BytesIO(), "w")
    checked.filename = str(path)
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MOST_MEGABYTES * 2**20:
                problem = _("{file}: is too large once unpacked; the limit is {limit} MB")
                raise BadInput(problem.format(file=path, limit=MOST_MEGABYTES))
            for name, entry in {_name(path, it): it for it in archive.infolist()}.items():
                if not entry.filename.endswith(("/", "\\")):
                    with archive.open(entry) as file:
                        checked.writestr(name, file.read(entry.file_size))
    except BadInput:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError):
        raise _unsupported(path) from None
    return zipfile.Path(checked)


def _name(path: Path, entry: zipfile.ZipInfo) -> str:
    name = PureWindowsPath(entry.filename)  # which parts at either kind of slash
    leaves = name.anchor or ".." in name.parts or stat.S_ISLNK(entry.external_attr >> 16)
    if leaves:
        problem = _("{file}: {name} is a link, or a path that leads out of the pack")
        raise BadInput(problem.format(file=path, name=printable(entry.filename[:60])))
    # The other methods cannot be unpacked a piece at a time.
    if (
        entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        or len(name.parts) > MOST_DEPTH
    ):
        raise _unsupported(path)
    return name.as_posix()


def _unsupported(path: Path) -> BadInput:
    problem = _("{file}: is damaged, has a password, or is not an ordinary zip; unpack it yourself")
    return BadInput(problem.format(file=path))
