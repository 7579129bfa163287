"""What is on the screen, and for whom: plain data, from which the screens are drawn."""

from dataclasses import dataclass, field
from typing import Literal

from rules import View
from rules.base.terms import Audience, Seat

# What lies behind the curtain: a seat's turn, the table that both watch, or a private choice there.
Behind = Literal["turn", "open-table", "choice", "sudden-choice"]
# A seat's own table, the one that both watch, or a private choice at that one.
TableKind = Literal["own", "open", "choice"]


@dataclass(frozen=True)
class ShowCurtain:
    seat: Seat  # who is to lift it
    behind: Behind
    view: View  # an onlooker's


@dataclass(frozen=True)
class ShowSecrets:
    """The witch meets herself, before the table is opened to both."""

    view: View


@dataclass(frozen=True)
class ShowTable:
    view: View
    audience: Audience  # whose knowledge may be shown; every look at the match goes by it
    actor: Seat  # whose pawns and hand are at the bottom
    near: Seat  # whose board is
    kind: TableKind = "own"
    unwatched: bool = False  # there is no person to keep a secret from
    # As the table is set up: the view to move on from, or whether to replay the last turn.
    since: View | None = field(default=None, compare=False)
    replays: bool = field(default=False, compare=False)
    setting: int = 0  # another number is another table, and not a move at this one
    on_phone: bool = False  # the actor's secrets are
    can_take_back: bool = False  # a pawn waits on Play for a card, and no move has been made

    @property
    def waits_for_phone(self) -> bool:
        return self.on_phone and self.view.decision is None

    def is_same_table(self, other: "ShowTable") -> bool:
        return (self.kind, self.near, self.setting) == (other.kind, other.near, other.setting)


@dataclass(frozen=True)
class ShowEnding:
    view: View  # an onlooker's


Showing = ShowCurtain | ShowSecrets | ShowTable | ShowEnding


def is_for_the_mover_alone(shown: Showing) -> bool:
    """Where both watch: whether the other player is to look away."""
    if isinstance(shown, ShowCurtain):
        return shown.behind != "open-table"
    return isinstance(shown, ShowSecrets) or (
        isinstance(shown, ShowTable) and shown.kind == "choice"
    )


def is_first_decision(view: View) -> bool:
    """Whether the mover has yet to do anything at this table: the witch is then shown herself."""
    return view.to_move is not None and not view.this_turn and len(view.past_turns) < 2
