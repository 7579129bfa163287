"""A code as text: bytes spelt so that a chat cannot spoil them, and finding them again."""

import html
import re
import unicodedata
import zlib
from typing import Final, NamedTuple

from rules.base.files import BadInput
from rules.base.language import _

VERSION: Final = 1
GAME_ID_BYTES: Final = 6
MOST_LETTERS: Final = 100_000  # in one paste
MOST_CODES: Final = 200  # read from one paste; the last ones

# One for each hexadecimal digit. They spell no word, no smiley and no Markdown.
_LETTERS: Final = "CDFGHJKMNPQSTVWZ"
_DIGITS: Final = "0123456789abcdef"
_CODE: Final = re.compile(rf"ROANOKE[0-9]+([{_LETTERS}]{{8,}})|([{_LETTERS}]{{32,}})")
_HEAD_BYTES: Final = 3  # the length and the version
_CHECK_BYTES: Final = 4


class Envelope(NamedTuple):
    game: str  # its id
    contents: bytes


def write_code(envelope: Envelope, turn: int) -> str:
    """The turn is there for people to read, and for nothing else."""
    inside = bytes.fromhex(envelope.game) + envelope.contents
    data = (_HEAD_BYTES + len(inside) + _CHECK_BYTES).to_bytes(2) + bytes([VERSION]) + inside
    letters = (data + _check(data)).hex().translate(str.maketrans(_DIGITS, _LETTERS))
    return f"ROANOKE{turn}{letters}"


def find_codes(text: str) -> list[str]:
    """The letters of all that looks like a code, sound or not. Words may cling to their ends."""
    if len(text) > MOST_LETTERS:
        raise BadInput(_("That text is too long. Copy only the message that has the code."))
    # An entity longer than this is none, and its number would be too long for `int`.
    plain = re.sub(r"&#?\w{1,8};", lambda it: html.unescape(it[0]), text)
    plain = re.sub(r"(?i)<w?br ?/?>|\\[nr]", "", unicodedata.normalize("NFKC", plain))
    found = _CODE.findall(re.sub("[^A-Z0-9]", "", plain.upper()))
    return [marked or bare for marked, bare in found[-MOST_CODES:]]


def read_code(letters: str) -> Envelope:
    """The length and the check are the same in every version, so damage is never taken for one."""
    digits = letters.translate(str.maketrans(_LETTERS, _DIGITS))
    data = bytes.fromhex(digits[: len(digits) // 2 * 2])
    length = int.from_bytes(data[:2])
    whole = _HEAD_BYTES + _CHECK_BYTES <= length <= len(data)
    data, check = data[: length - _CHECK_BYTES], data[length - _CHECK_BYTES : length]
    if not whole or check != _check(data):
        raise damaged()
    if data[2] > VERSION:
        raise BadInput(
            _("This code is from a newer version of Roanoke. Update, and then paste it again.")
        )
    game, contents = data[_HEAD_BYTES:][:GAME_ID_BYTES], data[_HEAD_BYTES + GAME_ID_BYTES :]
    if data[2] != VERSION or not contents:
        raise damaged()
    return Envelope(game.hex(), contents)


def damaged() -> BadInput:
    return BadInput(
        _("This code is damaged or cut short. Ask your friend to copy it again and send it whole.")
    )


def _check(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECK_BYTES)
