"""Bring the catalogues up to date with the game, compile them, and list what is left to do.

python -m tools.translations        # every language
python -m tools.translations de     # one language; a new one is begun
"""

import argparse
import io
import sys
from copy import deepcopy

from babel import UnknownLocaleError
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from roanoke_gui.platform.language import FOLDER
from tools.messages import template
from tools.proofreading import faults

_KEPT_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")


class _Timeless(Catalog):
    """With no dates or tool versions, so that the same words always make the same files."""

    @property
    def mime_headers(self):
        return [header for header in super().mime_headers if header[0] in _KEPT_HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers):
        Catalog.mime_headers.fset(self, headers)


def read(path):
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def updated(old, messages):
    """A reworded message keeps its old translation, marked fuzzy; one that is gone is dropped."""
    merged = deepcopy(old)
    merged.update(deepcopy(messages))
    new = _Timeless(old.locale, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in filter(lambda it: it.id, merged):
        source = messages.get(message.id, message.context)
        message.locations = list(dict.fromkeys((file, None) for file, _line in source.locations))
        message.auto_comments = source.auto_comments
        message.flags &= {"fuzzy"}
        new[message.id] = message
    return new


def as_po(catalog):
    file = io.BytesIO()
    write_po(file, catalog, width=None)
    return file.getvalue().rstrip() + b"\n"


def as_mo(catalog):
    file = io.BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def refresh(path):
    """Returns what is wrong with the catalogue."""
    old = read(path) if path.exists() else Catalog(path.stem, header_comment="")
    catalog = updated(old, template())
    path.write_bytes(as_po(catalog))
    path.with_suffix(".mo").write_bytes(as_mo(catalog))
    return list(faults(catalog, template()))


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("codes", nargs="*", metavar="CODE", help="such as pl, de or pt_BR")
    codes = parser.parse_args(arguments).codes or sorted(it.stem for it in FOLDER.glob("*.po"))
    left = 0
    for code in codes:
        try:
            found = refresh(FOLDER / f"{code}.po")
        except (PoFileError, UnknownLocaleError, ValueError) as error:
            parser.exit(2, f"{code}.po: {error}\n")
        print(*(f"{code}.po: {fault}" for fault in found or ["complete"]), sep="\n")
        left += len(found)
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
