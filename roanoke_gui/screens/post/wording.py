"""What to call the friend who is far away."""

from roanoke_gui.session.names import full_name
from roanoke_gui.session.record import Record
from rules.base.terms import OPPONENT


def friend_of(record: Record) -> str:
    assert record.post
    return full_name(record.names, OPPONENT[record.post.seat])
