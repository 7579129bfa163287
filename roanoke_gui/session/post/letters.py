"""What a code holds: one turn, packed so that neither its letters nor its length tell of it."""

import hashlib
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Final

from roanoke_gui.session.post.codes import damaged
from rules import Game, Move, saves
from rules.base.terms import SEATS, Seat
from rules.game import moves_by_turn, restarted, state_of

_FIELDS: Final = struct.Struct(">B?HH4sB")  # sender, conceded, turn, count, table, name's length
_MARK_BYTES: Final = 4
# The moves are padded to a size that follows from the log, which both players see.
_ROOM_BYTES: Final = 20
_EVENTS_PER_ROOM: Final = 32


@dataclass(frozen=True)
class PackedTurn:
    turn: int = 0  # 0: there is none, since the sender gave up before moving
    count: int = 0  # of its moves
    choices: bytes = b""  # one number, each digit of which picks among the legal moves
    table: bytes = bytes(4)  # the checksum of the table that they lead to


@dataclass(frozen=True)
class Letter:
    sender: Seat
    moves: PackedTurn
    conceded: bool = False
    name: str = ""  # the sender's, with their first turn


def first_turn(game: Game) -> int:
    return restarted(game).view("onlooker").turn


def game_before(game: Game, turn: int) -> Game:
    """A copy of it, as that turn began."""
    earlier = restarted(game)
    for move in chain.from_iterable(moves_by_turn(game)[: turn - first_turn(game)]):
        earlier.apply(move)
    return earlier


def pack_turn(game: Game, turn: int) -> PackedTurn:
    replay, moves = game_before(game, turn), moves_by_turn(game)[turn - first_turn(game)]
    number, weight = 0, 1
    for move in moves:
        choices = _in_order(replay.choices())
        number += weight * choices.index(move)
        weight *= len(choices)
        replay.apply(move)
    view = replay.view("onlooker")
    events = view.this_turn if view.turn == turn else view.past_turns[-1]
    rooms = max(len(events) // _EVENTS_PER_ROOM, weight.bit_length() // (8 * _ROOM_BYTES)) + 1
    choices_made = number.to_bytes(rooms * _ROOM_BYTES, "little")
    return PackedTurn(turn, len(moves), choices_made, _table_of(replay))


def unpack_turn(game: Game, packed: PackedTurn) -> list[Move] | None:
    """The moves, tried on a copy. None unless they are the mover's, and lead to the same table."""
    trial, number = game.clone(), int.from_bytes(packed.choices, "little")
    moves: list[Move] = []
    for _move in range(packed.count):
        if trial.to_move != game.to_move:
            return None
        choices = _in_order(trial.choices())
        number, chosen = divmod(number, len(choices))
        moves.append(choices[chosen])
        trial.apply(moves[-1])
    return moves if not number and _table_of(trial) == packed.table else None


def seal(letter: Letter, key: str) -> bytes:
    """Scrambled against a glance. This is courtesy, not security: both players have the key."""
    moves, name = letter.moves, letter.name.encode()
    sender = SEATS.index(letter.sender)
    plain = _FIELDS.pack(sender, letter.conceded, moves.turn, moves.count, moves.table, len(name))
    plain += name + moves.choices
    mark = _stream(key, plain, _MARK_BYTES)
    return mark + _scrambled(plain, key, mark)


def unseal(contents: bytes, key: str) -> Letter:
    mark = contents[:_MARK_BYTES]
    plain = _scrambled(contents[_MARK_BYTES:], key, mark)
    if len(plain) < _FIELDS.size or mark != _stream(key, plain, _MARK_BYTES):
        raise damaged()
    sender, conceded, turn, count, table, name_bytes = _FIELDS.unpack_from(plain)
    name, choices = plain[_FIELDS.size :][:name_bytes], plain[_FIELDS.size + name_bytes :]
    moves = PackedTurn(turn, count, choices, table)
    return Letter(SEATS[sender % len(SEATS)], moves, conceded, name.decode(errors="ignore"))


def _in_order(choices: Sequence[Move]) -> list[Move]:
    """By notation, so that a code does not depend on the order in which the engine lists them."""
    return sorted(choices, key=str)


def _table_of(game: Game) -> bytes:
    return bytes.fromhex(saves.digest(state_of(game)))


def _stream(key: str, source: bytes, length: int) -> bytes:
    return hashlib.shake_256(bytes.fromhex(key) + source).digest(length)


def _scrambled(data: bytes, key: str, mark: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(data, _stream(key, mark, len(data)), strict=True))
