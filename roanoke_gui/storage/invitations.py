"""Invitations as files: writing one to be sent, and opening one that has come."""

from pathlib import Path

from roanoke_gui.platform import folders
from roanoke_gui.platform.atomic import write_atomically
from roanoke_gui.session.match import Match
from roanoke_gui.session.post import invitation
from roanoke_gui.session.post.invitation import Invitation
from roanoke_gui.session.record import Post
from roanoke_gui.storage import pack_store
from roanoke_gui.storage.paths import INVITATIONS
from rules.base.files import BadInput, read_text
from rules.base.terms import SEATS
from rules.content.setup import Setup
from rules.exchange.pictures import PictureFile


def save_invitation(match: Match) -> Path:
    """For the other seat. Raises `OSError`."""
    assert match.record.post
    pictures = _pictures_for(match.view("onlooker").setup)
    path = _path_for(match.record.post)
    write_atomically(path, invitation.write_invitation(invitation.invitation_to(match, pictures)))
    return path


def open_invitation(path: Path) -> Invitation:
    """Raises `BadInput`, with the file and the cause."""
    text = read_text(path, invitation.MOST_BYTES)
    try:
        return invitation.read_invitation(text)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def was_written_here(post: Post) -> bool:
    """Whether this seat's invitation came from this computer, whose game may since have gone."""
    try:
        return open_invitation(_path_for(post)).match.record.post == post
    except BadInput:
        return False


def _path_for(post: Post) -> Path:
    return folders.home() / INVITATIONS / f"roanoke-{post.game[:6]}{invitation.SUFFIX}"


def _pictures_for(setup: Setup) -> dict[str, PictureFile]:
    """Of all that could come up, as far as both know, so that they tell nothing of a built deck."""
    portraits = [villager.picture for villager in setup.villagers.values()]
    cards = sorted({card for seat in SEATS for card in setup.possible_cards(seat)})
    wanted = [f"villagers/{it}{state}" for it in portraits for state in ("", "-dead")]
    at_hand = {
        f"{subject}/{name}": picture
        for pack in pack_store.installed()
        for (subject, name), picture in pack.pictures.items()
    }
    chosen, room = {}, invitation.MOST_PICTURE_BYTES
    for name in [*wanted, *(f"cards/{card}" for card in cards)]:
        if (picture := at_hand.get(name)) and len(picture.data) <= room:
            chosen[name], room = picture, room - len(picture.data)
    return chosen
