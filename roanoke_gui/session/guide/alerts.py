"""What decides the game now, and so is said every time. It goes by the mover's own view."""

from roanoke_gui.session.guide.remarks import Remark, worded
from rules import View
from rules.base.language import N_, _
from rules.bots.threats import forced_win, stands_out
from rules.core.queries import favored_for_ritual
from rules.text.nouns import say, villager_name
from rules.text.previews import headline


def win_at_hand(view: View) -> Remark | None:
    """The next move of a sure win in this turn."""
    if not (line := forced_win(view)):
        return None
    first, heading = line[0], _("You can win this turn")
    if first.verb == "ritual":
        words = _("You have the favors. Put a pawn on your own villager, and hold the ritual!")
        return Remark(heading, words, (first,))
    words = _("A sure win is within reach. The next step: {move}")
    return Remark(heading, words.format(move=headline(view, first)), (first,))


def no_decoy(view: View) -> Remark | None:
    """For the witch, until she has mended it or ended her turn."""
    if not stands_out(view):
        return None
    words = N_(
        "Your villager is by far the richest, and he will see it. "
        "Give a decoy {secrets} secrets too, or undo and share them out."
    )
    return Remark(_("You stand out"), worded(words, view))


def ritual_threat(view: View) -> Remark | None:
    """For the hunter, while he has a pawn to answer it with. Of several, one at a time."""
    if view.seat != "hunter" or not view.pawns:
        return None
    suspects = [
        villager
        for villager in favored_for_ritual(view)
        # His own pawn there stays through her turn.
        if villager not in view.cleared and view.villagers[villager].pawn != "hunter"
    ]
    if not suspects:
        return None
    villager = suspects[0]
    if view.villagers[villager].pawn:
        words = _(
            "{villager} has the favors for the ritual, and her pawn for a shield. "
            "With a clue there, Ready removes the pawn. Then raid, eliminate or visit."
        )
    else:
        words = _(
            "{villager} has the favors for the ritual. "
            "Raid or eliminate, or at least visit, so that your pawn is in her way."
        )
    return Remark(
        _("She may win next turn"), say(words, villager=villager_name(view.setup, villager))
    )
