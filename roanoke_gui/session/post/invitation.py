"""The file that seats a friend: the deal, the turns ended so far, and the packs' pictures."""

import base64
import json
import secrets
import zlib
from dataclasses import dataclass
from typing import Annotated, Final, Literal

from pydantic import BaseModel, Field, ValidationError

from roanoke_gui.session.match import Match
from roanoke_gui.session.post.letters import game_before
from roanoke_gui.session.record import Post, Record
from rules import saves
from rules.base.files import MOST_SAVE_BYTES, BadInput
from rules.base.language import _
from rules.base.terms import OPPONENT, Seat
from rules.exchange.pictures import PictureFile, checked_png
from rules.exchange.svg import checked_svg

KIND: Final = "roanoke-invitation"
SUFFIX: Final = ".roanoke"
VERSION: Final = 1
MOST_PICTURE_BYTES: Final = 16 * 2**20  # in all
MOST_BYTES: Final = 24 * 2**20
_MOST_PICTURES: Final = 2_000

_PictureName = Annotated[str, Field(pattern=r"^(cards|villagers)/[a-z0-9-]{1,70}\.(svg|png)$")]


class _Heading(BaseModel):
    game: Literal["roanoke-invitation"]
    version: int = Field(ge=1, strict=True)


class _File(_Heading):
    save: str  # compressed, in Base64
    pictures: dict[_PictureName, str] = Field(max_length=_MOST_PICTURES)  # in Base64


@dataclass(frozen=True)
class Invitation:
    match: Match  # as the one who opens it will have it
    pictures: dict[str, PictureFile]  # by names such as "cards/<id>"


def by_post(match: Match, seat: Seat) -> Match:
    """Make a new game one that is played by post, from this seat."""
    match.amend(post=Post(seat=seat, key=secrets.token_hex(16), host=True))
    return match


def invitation_to(match: Match, pictures: dict[str, PictureFile]) -> Invitation:
    """Without the turn in progress, which can still be undone, and without the notebook."""
    own = match.record
    assert own.post
    post = Post(seat=OPPONENT[own.post.seat], key=own.post.key, host=not own.post.host)
    game = game_before(match.game, match.turn) if match.to_move else match.game.clone()
    record = Record(id=own.id, names=own.names, help=own.help, post=post)
    return Invitation(Match(game, record=record), pictures)


def write_invitation(invitation: Invitation) -> str:
    save = zlib.compress(saves.write(invitation.match.to_save()).encode())
    pictures = {
        f"{name}.{picture.format}": base64.b64encode(picture.data).decode()
        for name, picture in invitation.pictures.items()
    }
    file = {"game": KIND, "version": VERSION, "save": base64.b64encode(save).decode()}
    return json.dumps(file | {"pictures": pictures}, indent=1) + "\n"


def read_invitation(text: str) -> Invitation:
    """Raises `BadInput`. The rules replay its moves, and its pictures are checked as a pack's."""
    try:
        if _Heading.model_validate_json(text).version > VERSION:
            raise _newer()
        file = _File.model_validate_json(text)
        unpacker = zlib.decompressobj()
        packed = unpacker.decompress(base64.b64decode(file.save), MOST_SAVE_BYTES)
        if not unpacker.eof:
            raise _damaged()
        save = packed.decode()
        raw = {name: base64.b64decode(data) for name, data in file.pictures.items()}
    except BadInput:
        raise
    except (ValidationError, ValueError, zlib.error):
        raise _damaged() from None
    pictures = {name.rpartition(".")[0]: _picture(name, data) for name, data in raw.items()}
    return Invitation(_match_of(save), pictures)


def _match_of(save: str) -> Match:
    try:
        match = Match.from_save(saves.read(save))
    except BadInput:
        # It came whole, by its checksum. The cause is left out: it could name a secret card.
        raise BadInput(
            _(
                "This version of Roanoke cannot play the game in this invitation. "
                "Check that you both have the same version, and ask for the invitation anew."
            )
        ) from None
    sent = match.record
    if sent.post is None:
        raise _damaged()
    record = Record(id=sent.id, names=sent.names, help=sent.help, post=sent.post)
    return Match(match.game, record=record)


def _picture(name: str, data: bytes) -> PictureFile:
    if name.endswith(".svg"):
        return PictureFile("svg", checked_svg(data, name))
    return PictureFile("png", checked_png(data, name))


def _newer() -> BadInput:
    return BadInput(_("This invitation is from a newer version of Roanoke. Update to open it."))


def _damaged() -> BadInput:
    return BadInput(
        _("This invitation is damaged or cut short. Ask your friend to send the file again.")
    )
