"""A whole pack as a player hands it over: its content, its pictures and its warnings."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Final, Literal, get_args

from rules.base.files import AnyPath, BadInput, printable, unknown
from rules.base.language import _
from rules.base.typed_files import YAML_SUFFIXES
from rules.content.packs import MANIFEST, Pack, inside, is_folder, listing, read_pack, yaml_files
from rules.content.reading import KINDS, Content
from rules.exchange.card_names import folded
from rules.exchange.card_warnings import card_warnings
from rules.exchange.pictures import PICTURE_SUFFIXES, PictureFile, read_picture
from rules.exchange.zips import open_zip

Subject = Literal["cards", "villagers", "characters", "campaigns", "chapters"]  # picture folders
Pictures = dict[tuple[Subject, str], PictureFile]

MOST_PICTURE_MEGABYTES: Final = 64  # in one pack
MOST_EXTRA_FOLDERS: Final = 3
SUBJECTS: Final[tuple[Subject, ...]] = get_args(Subject)
_OTHER_PICTURES: Final = (".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".heic")


@dataclass(frozen=True)
class LoadedPack(Pack):
    path: Path  # the folder or zip; `folder` may be deeper
    pictures: Pictures
    files: dict[str, AnyPath]  # all that was read, by its proper name within a pack
    ignored: tuple[str, ...]  # all that was not, and why

    def warnings(self, known: Content) -> list[str]:
        return [*card_warnings(self, known), *self.ignored]


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not is_folder(path)


def open_pack(path: Path, known: Content) -> LoadedPack:
    """From a folder or a zip, in which it may lie inside extra folders."""
    folder: AnyPath = open_zip(path) if is_zip(path) else path
    ignored: list[str] = []
    for _level in range(MOST_EXTRA_FOLDERS):
        inner = [each for each in listing(folder) if is_folder(each)]
        if yaml_files(folder) or len(inner) != 1 or inner[0].name.lower() in SUBJECTS:
            break
        ignored += [_ignored(each) for each in listing(folder) if not is_folder(each)]
        folder = inside(path, inner[0])
    files = yaml_files(folder)
    read = {each.name for each in files.values()}
    for each in listing(folder):
        if each.name not in read and not (each.name.lower() in SUBJECTS and is_folder(each)):
            ignored.append(_ignored(each))
    try:
        pack = read_pack(folder, files, known)
        pack.must_fit(known)
    except BadInput as problem:  # a misnamed file may be the cause
        raise BadInput("\n".join([str(problem), *ignored[:5]])) from None
    return with_pictures(path, pack, files, ignored)


def with_pictures(
    path: Path,
    pack: Pack,
    read: dict[str, AnyPath],
    ignored: list[str],
    reader: Callable[[AnyPath], PictureFile] = read_picture,
) -> LoadedPack:
    portraits = [each.picture or its_id for its_id, each in pack.content.villagers.items()]
    wanted = {
        "cards": list(pack.content.cards),
        "villagers": [*portraits, *(f"{portrait}-dead" for portrait in portraits)],
        "characters": list(pack.content.characters),
        "campaigns": list(pack.content.campaigns),
        "chapters": [it + end for it in pack.content.chapters for end in ("", "-after")],
    }
    files = {f"{kind}.yaml": file for kind, file in read.items()}
    pictures: Pictures = {}
    ignored, size = [*ignored], 0
    for subject, file in _picture_folders(pack.folder):
        picture_id, suffix = folded(file.stem), file.suffix.lower()
        if picture_id not in wanted[subject] or suffix not in PICTURE_SUFFIXES:
            ignored.append(_ignored_picture(file, wanted[subject]))
        elif (subject, picture_id) in pictures:
            ignored.append(_because(file, _("another picture has the same name")))
        else:
            files[f"{subject}/{picture_id}{suffix}"] = inside(pack.folder, file)
            picture = pictures[subject, picture_id] = reader(file)
            if (size := size + len(picture.data)) > MOST_PICTURE_MEGABYTES * 2**20:
                problem = _("{file}: its pictures are too large; the limit is {limit} MB in all")
                raise BadInput(problem.format(file=path, limit=MOST_PICTURE_MEGABYTES))
    return LoadedPack(**vars(pack), path=path, pictures=pictures, files=files, ignored=(*ignored,))


def _picture_folders(folder: AnyPath) -> Iterator[tuple[Subject, AnyPath]]:
    for subject in SUBJECTS:
        for each in listing(folder):
            if each.name.lower() == subject:
                yield from ((subject, file) for file in listing(inside(folder, each)))


def _ignored_picture(path: AnyPath, ids: Collection[str]) -> str:
    if path.suffix.lower() in _OTHER_PICTURES:
        return _because(path, _("save this picture as PNG or SVG"))
    if path.suffix.lower() in PICTURE_SUFFIXES:
        return _because(path, unknown(folded(path.stem), ids) if ids else "")
    return _because(path, "")


def _ignored(path: AnyPath) -> str:
    if is_folder(path) or path.suffix.lower() in (*PICTURE_SUFFIXES, *_OTHER_PICTURES):
        return _because(path, _("a picture belongs in the folder cards or villagers"))
    if any(suffix in path.name.lower() for suffix in YAML_SUFFIXES):
        return _because(path, unknown(path.name, [f"{it}.yaml" for it in (MANIFEST, *KINDS)]))
    return _because(path, "")


def _because(path: AnyPath, cause: str) -> str:
    words = _("{file}: is ignored: {cause}") if cause else _("{file}: is ignored")
    return words.format(file=printable(str(path)), cause=cause)
