"""What the pad's buttons do at the table just now."""

from roanoke_gui.session.automatic import upkeep_move
from roanoke_gui.table.input.controller import FAMILIAR_PAWN, Controller
from roanoke_gui.table.input.focus import Focus
from roanoke_gui.table.model import pawns_in_hand
from roanoke_gui.table.paint.prompt import all_upkeep_label
from roanoke_gui.ui.pad_hints import PadHint
from rules.base.language import _
from rules.text.previews import label


def table_hints(controller: Controller, focus: Focus, on_note: list[PadHint]) -> list[PadHint]:
    """`on_note` are those of a lesson's note or a tip, which has the first say."""
    if focus.inspecting:
        return [("back", _("Back")), ("older-line", _("Log"))]
    view, gestures, moves = controller.view, controller.gestures, focus.moves
    pawns = pawns_in_hand(view, controller.layout.actor)
    has_secrets = view.witch_is or controller.seat.shown.kind == "open"
    several = len(moves) == 1 and len(gestures.with_all_tokens((moves[0],))) > 1
    can_switch = gestures.asked == "action" and FAMILIAR_PAWN in pawns and len(pawns) > 1
    hints: list[tuple[object, PadHint]] = [
        (True, ("confirm", label(moves[0]) if len(moves) == 1 else _("Choose"))),
        (several, ("all", _("All here"))),
        (upkeep_move(view), ("all", all_upkeep_label(view))),
        (True, ("inspect", _("Inspect"))),
        (can_switch, ("switch-pawn", _("Other pawn"))),
        (has_secrets, ("peek", _("Hold for secrets"))),
        (not controller.why_no_undo(), ("undo", _("Undo"))),
        (True, ("back", _("Menu"))),
        (controller.help, ("hint", _("Hint"))),
        (True, ("notebook", _("Notes"))),
        (True, ("goals", _("How to win"))),
    ]
    taken = dict(on_note)
    return on_note + [hint for wanted, hint in hints if wanted and hint[0] not in taken]
