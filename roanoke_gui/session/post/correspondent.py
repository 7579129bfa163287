"""The friend who is far away, and the table of the player who is here."""

from dataclasses import replace

from roanoke_gui.session.match import Match
from roanoke_gui.session.players import Player
from roanoke_gui.session.post.codes import Envelope, write_code
from roanoke_gui.session.post.letters import (
    Letter,
    PackedTurn,
    first_turn,
    game_before,
    pack_turn,
    seal,
    unpack_turn,
    unseal,
)
from roanoke_gui.session.showing import Showing, ShowTable
from roanoke_gui.session.visibility import FixedSeat
from rules.base.files import BadInput
from rules.base.language import _
from rules.base.terms import OPPONENT, SEATS, seat_of_turn
from rules.content.model import LONGEST_NAME, one_line
from rules.game import moves_by_turn


class NothingNew(BadInput):
    """A sound code that has no turn to add, such as an older one that was copied with the new."""


class Correspondent(Player):
    """Their moves come in codes, a whole turn at a time; and the other seat's go to them so."""

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        assert match.record.post
        self.post = match.record.post
        self.seat = OPPONENT[self.post.seat]

    @property
    def has_last_word(self) -> bool:
        """Whether the game is over, and it was they who ended it."""
        game = self.match.game
        if game.ending == "conceded":
            return game.winner != self.seat
        return game.winner is not None and seat_of_turn(_turns_played(self.match)[-1]) == self.seat

    @property
    def is_owed_the_ending(self) -> bool:
        return self.match.to_move is None and not self.has_last_word

    def last_code(self) -> str | None:
        """Of the latest turn that was ended here. None before the first."""
        match, own = self.match, self.post.seat
        open_turn = None if self.is_owed_the_ending else match.turn
        turns = [it for it in _turns_played(match) if seat_of_turn(it) == own and it != open_turn]
        conceded = self.is_owed_the_ending and match.game.ending == "conceded"
        if not (turns or conceded):
            return None
        moves = pack_turn(match.game, turns[-1]) if turns else PackedTurn()
        name = match.record.names[own] if len(turns) <= 1 and not self.post.host else ""
        contents = seal(Letter(own, moves, conceded, name), self.post.key)
        return write_code(Envelope(self.post.game, contents), match.turn if conceded else turns[-1])

    def receive(self, contents: bytes) -> None:
        """Raises `BadInput`, and then has changed nothing."""
        match, letter = self.match, unseal(contents, self.post.key)
        if letter.sender != self.seat:
            raise NothingNew(
                _("This is your own code. Send it to your friend, and ask for theirs.")
            )
        if match.to_move is None:
            owed = _("Your friend may not know it yet: send your last code.")
            raise NothingNew(f"{_('This game is over.')} {owed * self.is_owed_the_ending}".strip())
        if letter.moves.turn == match.turn and match.to_move == self.seat:
            self._make_moves(letter)
        elif not letter.conceded:  # one may give up at any time, even as two codes cross
            raise self._out_of_order(letter.moves)
        if letter.conceded and match.to_move:
            match.concede(self.seat)
        if name := one_line(letter.name)[:LONGEST_NAME]:
            match.amend(names=match.record.names | {self.seat: name})

    def _make_moves(self, letter: Letter) -> None:
        moves = unpack_turn(self.match.game, letter.moves)
        trial = self.match.game.clone()
        for move in moves or ():
            trial.apply(move)
        if moves is None or (trial.to_move == self.seat and not letter.conceded):
            raise _another_table()
        self.play(moves, undoable=False)

    def _out_of_order(self, moves: PackedTurn) -> BadInput:
        match, turns = self.match, {"turn": moves.turn, "now": self.match.turn}
        if moves.turn > match.turn:
            words = _(
                "This code is for turn {turn}, but your game is only at turn {now}. Ask for the "
                "missing code, or for the invitation anew: that brings your game up to date."
            )
            return BadInput(words.format(**turns))
        if moves.turn not in _turns_played(match) or moves != pack_turn(match.game, moves.turn):
            return _another_table()
        if match.to_move != self.seat:
            words = _("You have had this code already: it is turn {turn}. Now it is your move.")
        else:
            words = _(
                "You have had this code already: it is turn {turn}. Ask for the code of turn "
                "{now}. If your friend is waiting too, send your last code again."
            )
        return NothingNew(words.format(**turns))


class ByPost(FixedSeat):
    """One's own seat. A turn that ended the game is played out before the ending, as any is."""

    def __init__(self, match: Match) -> None:
        self._friend = Correspondent(match)
        super().__init__(match, self._friend.post.seat)

    def look(self) -> Showing:
        shown = super().look()
        assert isinstance(shown, ShowTable) and shown.audience in SEATS
        if not self._friend.has_last_word:
            return shown
        before = game_before(self.match.game, _turns_played(self.match)[-1])
        return replace(shown, since=before.view(shown.audience))


def _turns_played(match: Match) -> list[int]:
    """Those in which a move has been made."""
    turns = enumerate(moves_by_turn(match.game), first_turn(match.game))
    return [turn for turn, moves in turns if moves]


def _another_table() -> BadInput:
    return BadInput(
        _(
            "This code does not fit your table: your copies of the game differ. Check that you "
            "both have the same version of Roanoke, and ask for the invitation anew."
        )
    )
