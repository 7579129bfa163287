"""The ways from the table to other screens, none of which it imports."""

from collections.abc import Callable
from typing import NamedTuple

from roanoke_gui.ui.actions import Action
from rules import View
from rules.base.terms import Seat
from rules.core.moves import Verb


class Links(NamedTuple):
    menu: Callable[[], None]
    curtain: Callable[[], None]
    rules: Callable[[], None]
    topic: Callable[[View, Verb | None], str]  # of the rules, for a decision and a move begun
    goals: Callable[[], None]
    log: Callable[[], None]
    discards: Callable[[Seat], None]
    notebook: Callable[[], None]
    peek: Callable[[Action], None]  # where both watch: show something private while this is held
