"""Taking pasted text to the games that its codes belong to."""

from dataclasses import dataclass, field

from roanoke_gui.session.match import Match
from roanoke_gui.session.post.codes import find_codes, read_code
from roanoke_gui.session.post.correspondent import Correspondent, NothingNew
from roanoke_gui.storage.post_box import PostBox
from rules.base.files import BadInput
from rules.base.language import _


@dataclass
class Delivery:
    advanced: list[Match] = field(default_factory=list)
    problem: str = ""  # beside a turn that arrived, never one of a code that was merely old
    about: Match | None = None  # the game that the problem is with, if that is known


def deliver(box: PostBox, text: str) -> Delivery:
    try:
        codes = list(dict.fromkeys(find_codes(text)))
    except BadInput as problem:
        return Delivery(problem=str(problem))
    if not codes:
        words = _("There is no code on the clipboard. Copy your friend’s message, and paste again.")
        return Delivery(problem=words)
    advanced: list[Match] = []
    refused: list[tuple[BadInput, Match | None]] = []
    for letters in codes:
        match = None
        try:
            game, contents = read_code(letters)
            if (match := box.find(game)) is None:
                raise _for_another_game()
            Correspondent(match).receive(contents)
        except BadInput as problem:
            refused.append((problem, match))
        else:
            advanced += [match] * (match not in advanced)
    box.flush()
    serious = [it for it in refused if not isinstance(it[0], NothingNew)]
    if told := serious or ([] if advanced else refused):
        return Delivery(advanced, str(told[-1][0]), told[-1][1])
    return Delivery(advanced)


def _for_another_game() -> BadInput:
    return BadInput(
        _(
            "This code is for a game that is not on this computer. "
            "Ask your friend for its invitation, and open that first."
        )
    )
