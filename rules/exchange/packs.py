"""A pack: a folder of YAML and pictures. Nothing outside the folder is ever read."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Final, Literal

from rules.base.files import BadInput, Document, unknown, unreadable
from rules.base.language import _
from rules.base.typed_files import YAML_SUFFIXES, read_yaml
from rules.content.model import LONGEST_NAME, Model, Name, Summary, Version, one_line
from rules.content.reading import KINDS, Content, Kind, read_content, refuse_clashes
from rules.exchange.card_names import folded
from rules.exchange.pictures import PICTURE_SUFFIXES, Picture, read_picture

Subject = Literal["cards", "villagers"]  # each has a folder of pictures
Pictures = dict[tuple[Subject, str], Picture]

MANIFEST: Final = "pack"
MOST_FILES: Final = 2_000  # in one folder
MOST_PICTURE_MEGABYTES: Final = 64  # in one pack
_OTHER_PICTURES: Final = (".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".heic")


class Manifest(Model):
    version: Version = 1
    name: Name | None = None
    summary: Summary = ""


@dataclass(frozen=True)
class Pack:
    folder: Path
    name: str
    summary: str
    content: Content
    documents: dict[Kind, Document]

    def must_fit(self, known: Content) -> None:
        refuse_clashes(self.documents, self.content, known)


def pack_folders(parent: Path) -> list[Path]:
    return [path for path in listing(parent) if os.path.isdir(path)]  # noqa: PTH112 (never raises)


def listing(folder: Path) -> list[Path]:
    """What a folder holds, less what systems and editors leave behind. It need not exist."""
    try:
        paths = sorted(folder.iterdir()) if folder.is_dir() else []
    except OSError as error:
        raise unreadable(folder, error) from None
    if len(paths) > MOST_FILES:
        problem = _("{file}: holds too many files; the limit is {limit}")
        raise BadInput(problem.format(file=folder, limit=MOST_FILES))
    return [path for path in paths if not path.name.startswith((".", "~", "__MACOSX"))]


def read_pack(folder: Path, known: Content) -> Pack:
    """A pack may use what is `known`. Its pictures are left to `read_pictures`."""
    files = _yaml_files(folder)
    documents = {kind: read_yaml(files[kind]) for kind in KINDS if kind in files}
    manifest = read_yaml(files[MANIFEST]).as_a(Manifest) if MANIFEST in files else Manifest()
    if not documents:
        problem = _("{file}: is not a pack; it needs one of the files {names}")
        names = ", ".join(f"{kind}.yaml" for kind in KINDS)
        raise BadInput(problem.format(file=folder, names=names))
    name = manifest.name or one_line(folder.resolve().name)[:LONGEST_NAME]
    pack = Pack(folder, name, manifest.summary, read_content(documents, known), documents)
    pack.must_fit(known)
    return pack


def _yaml_files(folder: Path) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in listing(folder):
        stem, suffix = path.stem.lower(), path.suffix.lower()
        if suffix in PICTURE_SUFFIXES:
            problem = _("{file}: a picture belongs in the folder cards or villagers")
            raise BadInput(problem.format(file=path))
        if suffix not in YAML_SUFFIXES:
            continue
        if stem not in (MANIFEST, *KINDS):
            names = [f"{name}.yaml" for name in (MANIFEST, *KINDS)]
            raise BadInput(f"{path}: {unknown(path.name, names)}")
        if stem in files:
            raise _doubled(path, files[stem])
        files[stem] = inside(folder, path)
    return files


def read_pictures(pack: Pack) -> Pictures:
    portraits = [each.picture or its_id for its_id, each in pack.content.villagers.items()]
    wanted: dict[Subject, list[str]] = {
        "cards": list(pack.content.cards),
        "villagers": [*portraits, *(f"{portrait}-dead" for portrait in portraits)],
    }
    pictures: Pictures = {}
    size = 0
    for subject, ids in wanted.items():
        for picture_id, path in _picture_files(pack.folder, subject, ids).items():
            picture = pictures[subject, picture_id] = read_picture(path)
            size += len(picture.data)
            if size > MOST_PICTURE_MEGABYTES * 2**20:
                problem = _("{file}: its pictures are too large; the limit is {limit} MB in all")
                raise BadInput(problem.format(file=pack.folder, limit=MOST_PICTURE_MEGABYTES))
    return pictures


def _picture_files(folder: Path, subject: Subject, ids: list[str]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    paths = listing(inside(folder, folder / subject))
    for path in paths:
        if path.suffix.lower() in PICTURE_SUFFIXES:
            stem = folded(path.stem)
            if stem not in ids:
                raise BadInput(f"{path}: {unknown(stem, ids)}")
            if stem in files:
                raise _doubled(path, files[stem])
            files[stem] = inside(folder, path)
    for path in paths:
        # The original of a picture that has been converted may stay.
        if path.suffix.lower() in _OTHER_PICTURES and folded(path.stem) not in files:
            raise BadInput(_("{file}: save this picture as PNG or SVG").format(file=path))
    return files


def _doubled(path: Path, other: Path) -> BadInput:
    return BadInput(_("{file}: keep either this or {other}").format(file=path, other=other.name))


def inside(folder: Path, path: Path) -> Path:
    # Unlike Path.resolve, realpath does not raise on a loop of links.
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise BadInput(_("{file}: is a link to something outside the pack").format(file=path))
    return path
