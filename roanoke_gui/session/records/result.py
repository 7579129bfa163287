"""All that the record book needs of one finished game."""

import hashlib
import json
from typing import NamedTuple

from roanoke_gui.session.match import Match
from roanoke_gui.session.names import Level
from roanoke_gui.session.records.feats import feats_of_the_winner
from rules.base.terms import OPPONENT, SEATS, Ending, Seat
from rules.game import restarted


class Result(NamedTuple):
    when: float  # as a timestamp
    deal: str  # the same for every copy of a game, and for every ending that it is played to
    winner: Seat
    ending: Ending
    # A person's name, which is empty for the owner of this computer if none was typed. It is None
    # for the computer, and for one of two people who gave no name.
    witch: str | None
    hunter: str | None
    level: Level | None  # of the computer, if it played
    feats: tuple[str, ...]  # the winner's

    def name_of(self, seat: Seat) -> str | None:
        return self.witch if seat == "witch" else self.hunter


def result_of(match: Match, when: float) -> Result | None:
    """None for a game that does not count."""
    view, record = match.view("onlooker"), match.record
    if not (view.winner and view.ending) or record.played_on is not None:
        return None
    # Not the save's own text of it, which changes when a newer version writes the game again.
    start = json.dumps(restarted(match.game).position(), sort_keys=True)
    alone = {OPPONENT[it] for it in record.computer} | (
        {record.post.seat} if record.post else set()
    )
    typed = {seat: " ".join(record.names[seat].split()) for seat in SEATS}
    witch, hunter = (
        typed[it] if it not in record.computer and (typed[it] or it in alone) else None
        for it in ("witch", "hunter")
    )
    return Result(
        when=when,
        deal=hashlib.sha256(start.encode()).hexdigest()[:16],
        winner=view.winner,
        ending=view.ending,
        witch=witch,
        hunter=hunter,
        level=next(iter(record.computer.values()), None),
        feats=feats_of_the_winner(view),
    )
