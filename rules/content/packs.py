"""A pack's YAML files, in a folder or a zip. Nothing outside the pack is ever read."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Final, TypeVar

from rules.base.files import AnyPath, BadInput, Document, unreadable
from rules.base.language import _
from rules.base.typed_files import YAML_SUFFIXES, read_yaml
from rules.content.model import LONGEST_NAME, Model, Name, Summary, Version, one_line
from rules.content.reading import KINDS, Content, Kind, read_content, refuse_clashes

P = TypeVar("P", bound=AnyPath)

MANIFEST: Final = "pack"
MOST_FILES: Final = 2_000  # in one folder, or one zip
_LITTER: Final = (".", "~", "__macosx", "thumbs.db", "desktop.ini")


class Manifest(Model):
    version: Version = 1
    name: Name | None = None
    summary: Summary = ""


@dataclass(frozen=True)
class Pack:
    folder: AnyPath
    name: str
    summary: str
    content: Content
    documents: dict[Kind, Document]

    def must_fit(self, known: Content) -> None:
        refuse_clashes(self.documents, self.content, known)


def listing(folder: P) -> list[P]:
    """What a folder holds, less what systems and editors leave behind. It need not exist."""
    try:
        paths: list[P] = sorted(folder.iterdir(), key=str) if folder.is_dir() else []  # type: ignore[arg-type]
    except OSError as error:
        raise unreadable(folder, error) from None
    if len(paths) > MOST_FILES:
        raise too_many_files(folder)
    return [path for path in paths if not path.name.lower().startswith(_LITTER)]


def too_many_files(folder: AnyPath) -> BadInput:
    problem = _("{file}: holds too many files; the limit is {limit}")
    return BadInput(problem.format(file=folder, limit=MOST_FILES))


def is_folder(path: AnyPath) -> bool:
    return os.path.isdir(path) if isinstance(path, Path) else path.is_dir()  # noqa: PTH112 (never raises)


def inside(folder: AnyPath, path: AnyPath) -> AnyPath:
    # Unlike Path.resolve, realpath does not raise on a loop of links.
    if isinstance(path, Path) and not Path(os.path.realpath(path)).is_relative_to(
        os.path.realpath(str(folder))
    ):
        raise BadInput(_("{file}: is a link to something outside the pack").format(file=path))
    return path


def yaml_files(folder: AnyPath) -> dict[str, AnyPath]:
    """Those that a pack is read from, by kind."""
    files: dict[str, AnyPath] = {}
    for path in listing(folder):
        stem = path.stem.lower()
        if path.suffix.lower() in YAML_SUFFIXES and stem in (MANIFEST, *KINDS):
            if stem in files:
                problem = _("{file}: keep either this or {other}")
                raise BadInput(problem.format(file=path, other=files[stem].name))
            files[stem] = inside(folder, path)
    return files


def read_pack(folder: AnyPath, files: dict[str, AnyPath], known: Content) -> Pack:
    """A pack may use what is `known`. Its pictures are read apart."""
    documents = {kind: read_yaml(files[kind]) for kind in KINDS if kind in files}
    manifest = read_yaml(files[MANIFEST]).as_a(Manifest) if MANIFEST in files else Manifest()
    if not documents:
        problem = _("{file}: is not a pack; it needs one of the files {names}")
        names = ", ".join(f"{kind}.yaml" for kind in KINDS)
        raise BadInput(problem.format(file=folder, names=names))
    folder_name = Path(os.path.realpath(str(folder))).name.removesuffix(".zip")
    name = manifest.name or one_line(folder_name)[:LONGEST_NAME]
    return Pack(folder, name, manifest.summary, read_content(documents, known), documents)
