"""Tips for a first game: each once, by open information; and a win or a threat every time."""

from collections.abc import Callable
from typing import Final, NamedTuple

from roanoke_gui.session.guide.alerts import ritual_threat, win_at_hand
from roanoke_gui.session.guide.remarks import Remark
from roanoke_gui.storage.progress import Progress
from roanoke_gui.table.display import TableDisplay
from roanoke_gui.table.note import Layer, Note, NoteButton, room_for_tip
from roanoke_gui.ui.scene import Ui
from rules import View
from rules.base.language import N_, _
from rules.base.terms import CLUES_FOR_EVIDENCE, INNOCENTS_TO_LOSE, SECRETS_PER_FAVOR, Seat

_CLEARED_FOR_ALARM: Final = 2  # early enough for her to change her plan


class Tip(NamedTuple):
    seat: Seat | None  # None for either
    applies: Callable[[View], bool]
    words: str


def _ritual_is_offered(view: View) -> bool:
    """Where both watch, it is offered on every villager who has the favors."""
    moves = view.decision.moves if view.decision else ()
    return view.witch_is is None and any(move.verb == "ritual" for move in moves)


def _a_brew_is_charged(view: View) -> bool:
    return any(it.secrets >= view.setup.cards[it.card].charge for it in view.rows["brew"])


def _one_death_is_left(view: View) -> bool:
    return sum(it.dead for it in view.villagers.values()) == INNOCENTS_TO_LOSE - 1


# The most pressing first.
TIPS: Final = {
    "ritual-offered": Tip(
        "witch",
        _ritual_is_offered,
        N_("A villager has the favors for a ritual. If it is you, put a pawn there and win."),
    ),
    "last-innocent": Tip(
        "hunter",
        _one_death_is_left,
        N_("One more wrong elimination loses the game. Clear more suspects before you strike."),
    ),
    "clearing-clock": Tip(
        "witch",
        lambda view: view.suspects_drawn >= _CLEARED_FOR_ALARM,
        N_(
            "He is clearing suspects, and wins at eight. "
            "Block the villagers with 3 clues, and hurry to your ritual."
        ),
    ),
    "opening": Tip(
        "witch",
        lambda view: view.turn == 1,
        N_(
            "On the first turn you only visit two villagers of one colour. "
            "Spread the secrets, or they will give you away."
        ),
    ),
    "first-clues": Tip(
        "hunter",
        lambda view: view.turn == 2,
        N_("Gather 3 clues on one villager early. Every visit there then earns evidence."),
    ),
    "exonerate": Tip(
        "hunter",
        lambda view: view.evidence >= view.setup.scenario.evidence_to_exonerate,
        N_(
            "You have the evidence to exonerate. "
            "It clears a suspect, and tells her nothing of which."
        ),
    ),
    "charged-brew": Tip(
        "witch",
        _a_brew_is_charged,
        N_("A brew is charged. Click it whenever you like in your turn: it takes no pawn."),
    ),
    "convert": Tip(
        "witch",
        lambda view: any(it.secrets >= SECRETS_PER_FAVOR for it in view.villagers.values()),
        N_("A visit to a villager with 3 secrets makes a favor. Give a decoy some favors too."),
    ),
    "shield": Tip(
        "witch",
        lambda view: any(it.clues >= CLUES_FOR_EVIDENCE for it in view.villagers.values()),
        N_(
            "A villager with 3 clues gives him evidence, and can be eliminated. "
            "Your pawn there gets in his way."
        ),
    ),
    "favors": Tip(
        "hunter",
        lambda view: any(it.favors for it in view.villagers.values()),
        N_("She has her first favor. Keep 3 clues in that colour, so that you can raid in time."),
    ),
    "lift": Tip(
        "hunter",
        lambda view: bool(view.rows["enchantment"]),
        N_(
            "An enchantment is in play. "
            "Drop a pawn on it to lift it, for the influence on its blue badge."
        ),
    ),
    "aids": Tip(
        None,
        lambda view: view.turn > 4,
        N_("Notes, above the log, shows all that each villager has received, turn by turn."),
    ),
    "undo": Tip(
        None,
        lambda view: view.turn > 2,
        N_("Undo takes back any move that showed nothing hidden."),
    ),
}


class Tips(Layer):
    """At most one a turn, from the first action until the next move. An alert comes first."""

    def __init__(self, ui: Ui, progress: Progress, table: TableDisplay) -> None:
        self._ui, self._progress, self._controller = ui, progress, table.controller
        self._turn = 0  # of the latest tip
        self._for: tuple[View, str] | None = None  # the view and the language of the remark
        self._remark: Remark | None = None
        self._told: tuple[View, Tip] | None = None  # kept, to be said again in another language

    def note(self) -> Note | None:
        view, settings = self._controller.view, self._ui.settings
        if not settings.tips:
            return None
        if self._for != (view, settings.language):
            self._for = view, settings.language
            self._remark = self._alert(view) or self._tip(view)
        if self._remark is None:
            return None
        actions = (
            NoteButton(_("No more tips"), "no-more-tips", self._turn_off).keyed(),
            NoteButton(_("Got it"), "dismiss", self._put_away, primary=True).keyed(),
        )
        box = room_for_tip(self._controller.layout)
        return Note(box, self._remark.heading, self._remark.words, actions=actions)

    def _alert(self, view: View) -> Remark | None:
        # A win is sure only to one who knows their own secrets.
        if self._controller.seat.shown.kind == "own" and (win := win_at_hand(view)):
            return win
        return ritual_threat(view) if _asks_for_an_action(view) else None

    def _tip(self, view: View) -> Remark | None:
        if view.turn != self._turn and _asks_for_an_action(view):
            self._turn = view.turn
            self._told = (view, tip) if (tip := self._new_tip(view)) else None
        if self._told is None or self._told[0] != view:
            self._told = None
            return None
        return Remark(_("Tip"), _(self._told[1].words))

    def _new_tip(self, view: View) -> Tip | None:
        for name, tip in TIPS.items():
            new = name not in self._progress.saved.tips_seen
            if new and tip.seat in (None, view.to_move) and tip.applies(view):
                self._progress.see_tip(name)
                return tip
        return None

    def _put_away(self) -> None:
        self._remark = self._told = None

    def _turn_off(self) -> None:
        self._ui.change_settings(tips=False)


def _asks_for_an_action(view: View) -> bool:
    return view.decision is not None and view.decision.kind == "action"
