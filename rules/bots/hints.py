"""What the skilled player would do, and why. `rules.bots.wording` puts the reason into words."""

from dataclasses import replace
from typing import Final, NamedTuple

from rules.bots.determinize import Line
from rules.bots.players import EFFORTS
from rules.bots.reasons import Reason, reason_for, reason_for_a_win
from rules.bots.style import PLAIN_STYLE
from rules.bots.thinking import Thinker
from rules.bots.threats import forced_win
from rules.bots.weights import shipped_weights
from rules.core.blind import blind_state
from rules.core.moves import Move
from rules.core.view import View

_CAREFUL: Final = replace(EFFORTS["skilled"], noise=0.0)


class Hint(NamedTuple):
    move: Move
    reason: Reason


def hint(view: View, seed: int = 0) -> Hint | None:
    """None unless the view is the mover's. Keep one seed for a game: it picks her decoys."""
    if not view.decision:
        return None
    if win := forced_win(view):
        return Hint(win[0], reason_for_a_win(view, win))
    if len(view.decision.moves) == 1:
        return Hint(view.decision.moves[0], Reason("only-move"))
    thinker = Thinker(view.setup, _CAREFUL, seed, PLAIN_STYLE, shipped_weights())
    return explained(view, thinker.think(view, blind_state(view)))


def explained(view: View, line: Line) -> Hint:
    """The first move of this plan, with its reason."""
    return Hint(line[0], reason_for(view, line))
