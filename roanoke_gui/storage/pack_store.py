"""Opening a pack from anywhere, and installing it in the data folder."""

import json
import shutil
from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory

from roanoke_gui.platform import folders
from roanoke_gui.storage import content
from roanoke_gui.storage.file_kinds import FileKind
from rules.base.files import AnyPath, BadInput
from rules.content.library import DATA, Library, base_library, bundled_packs, stock_library
from rules.content.packs import is_folder, read_pack, yaml_files
from rules.exchange.packs import LoadedPack, is_zip, open_pack, with_pictures


def replaced_folder() -> Path:
    return folders.home() / "replaced-packs"


def open_any(path: Path, kind: FileKind) -> LoadedPack:
    """A whole pack, or one file of a pack with the others beside it that it may refer to."""
    if kind == "pack":
        path = path if is_folder(path) or is_zip(path) else path.parent
        known = stock_library()
        if path.resolve().parent == DATA / "packs":
            earlier = (it.content for it in bundled_packs() if it.folder.name < path.resolve().name)
            known = reduce(Library.joined, earlier, base_library())
        return open_pack(path, known)
    alone: dict[str, AnyPath] = {kind: path}
    files = yaml_files(path.parent) | alone if path.stem.lower() == kind else alone
    folder = path.parent if path.stem.lower() == kind else path.with_suffix("")
    return with_pictures(path, read_pack(folder, files, stock_library()), files, [])


def installed() -> list[LoadedPack]:
    return [it for it in content.collection().packs if it.path.parent == content.packs_folder()]


def installed_copy(pack: LoadedPack) -> LoadedPack | None:
    packs = content.collection().packs
    return next(
        (it for it in packs if (it.content, it.pictures) == (pack.content, pack.pictures)), None
    )


def rivals(pack: LoadedPack) -> list[LoadedPack]:
    """The installed packs that it cannot load beside, such as an older version of itself."""
    found = []
    for other in installed():
        try:
            pack.must_fit(other.content)
        except BadInput:
            found.append(other)
    return found


def install(pack: LoadedPack) -> None:
    """Copy the files that were read, and move its rivals to `replaced_folder`.

    Raises `BadInput` if it would not load, and `OSError` if it cannot be written.
    """
    old, beside = rivals(pack), stock_library()
    for other in installed():
        beside = beside if other in old else beside.joined(other.content)
    pack.must_fit(beside)
    content.packs_folder().mkdir(parents=True, exist_ok=True)
    try:
        with TemporaryDirectory(prefix=".", dir=content.packs_folder()) as scratch:
            draft = Path(scratch, "pack")
            manifest = {"version": 1, "name": pack.name, "summary": pack.summary}
            files = {name: file.read_bytes() for name, file in pack.files.items()}
            for name, data in (
                {"pack.yaml": json.dumps(manifest, ensure_ascii=False).encode()} | files
            ).items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(data)
            for other in old:
                replaced_folder().mkdir(exist_ok=True)
                kept = content.free_path(replaced_folder(), other.name, ".zip" * is_zip(other.path))
                shutil.move(other.path, kept)
            draft.rename(content.free_path(content.packs_folder(), pack.name))
    finally:
        content.reload()
