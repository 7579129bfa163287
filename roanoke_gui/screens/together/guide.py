"""The guide at the table: its note, and its arrow at the move that it waits for."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from roanoke_gui.screens.tutorial import pointer
from roanoke_gui.session.guide.ideas import remark_on
from roanoke_gui.session.guide.opening import Lead
from roanoke_gui.session.guide.pages import GuidePage
from roanoke_gui.session.guide.remarks import Remark, worded
from roanoke_gui.table.display import TableDisplay
from roanoke_gui.table.input.advice import Line
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.note import Layer, Note, NoteButton, room_for_note, room_for_tip
from roanoke_gui.table.paint.prompt import Tone
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from rules import View
from rules.base.language import _


class Guide(Layer):
    def __init__(self, lead: Callable[[], Lead | None], table: TableDisplay) -> None:
        self._controller, self._animator = table.controller, table.animator
        self._ui, self._find_lead = table.ui, lead
        self._view: View | None = None  # that the two below were found for
        self._language = ""
        self._lead: Lead | None = None
        self._remark: Remark | None = None
        self._read: set[GuidePage] = set()

    def _follow(self) -> None:
        view, language = self._controller.view, self._ui.settings.language
        if view is self._view and language == self._language:
            return
        self._view, self._language, self._lead = view, language, self._find_lead()
        if lead := self._lead:
            self._remark = Remark(_(lead.step.heading), worded(lead.step.words, view))
        else:
            self._remark = remark_on(view, self._controller.seat.views_so_far)

    def _page(self) -> GuidePage | None:
        """The one to be read before the step at hand."""
        self._follow()
        pages = self._lead.step.read_first if self._lead else ()
        return next((page for page in pages if page not in self._read), None)

    def _turn(self, page: GuidePage) -> None:
        self._read.add(page)
        self._controller.complaint = ""

    def note(self) -> Note | None:
        page, layout = self._page(), self._controller.layout
        if page:
            words = worded(page.words, self._controller.view)
            go_on = NoteButton(_("Next"), "confirm", partial(self._turn, page), primary=True)
            return Note(room_for_note(layout), _(page.heading), words, actions=(go_on,))
        remark = self._remark
        if remark is None:
            return None
        if self._lead:
            corner = "{} / {}".format(*self._lead.progress)
            return Note(room_for_note(layout), remark.heading, remark.words, corner)
        dismiss = partial(setattr, self, "_remark", None)
        got_it = NoteButton(_("Got it"), "dismiss", dismiss).keyed()
        return Note(room_for_tip(layout), remark.heading, remark.words, actions=(got_it,))

    def give_hint(self) -> bool:
        self._follow()
        if self._lead:
            self._controller.complaint = _("The note says what to do. Hints begin on turn 5.")
        return self._lead is not None

    def line(self) -> Line | None:
        """The table's own prompt would also offer the brew, which the guide keeps for later."""
        if self._page():
            tone: Tone = "refusal" if self._controller.complaint else "prompt"
            return _("Read the note below, then press Next."), tone
        if self._lead and self._lead.ahead[0].verb == "end" and not self._controller.complaint:
            return _("Nothing is left to place. End your turn."), "prompt"
        return None

    def adjust(self, model: TableModel) -> TableModel:
        """While it leads, only what it waits for glows."""
        if self._page():
            return replace(model, glowing=frozenset())
        if self._lead is None:
            return model
        return replace(model, glowing=frozenset(filter(self._leads_on, model.glowing)))

    def _leads_on(self, place: Place) -> bool:
        controller = self._controller
        plans = controller.gestures.plans(controller.grip, place)
        if place.kind == "hand":
            plans.append(controller.gestures.playing(place.name))
        return any(not controller.seat.objection(plan) for plan in plans)

    def pointed_at(self) -> list[Place]:
        if page := self._page():
            return [pointer.place_named(page.about)]
        gestures = self._controller.gestures
        if self._lead is None:
            return [gestures.home(move) for move in self._remark.moves] if self._remark else []
        move, *later = self._lead.ahead
        if gestures.via_skill and later and later[0].verb == "play":
            move = later[0]  # playing the card uses the skill too
        return [gestures.home(move)]

    def draw(self, canvas: Canvas, model: TableModel, mouse: Point) -> None:
        layout, note = model.layout, self.note()
        if note is None or self._animator.captioned:
            return
        pointer.draw_pointer(canvas, layout, self.pointed_at(), note.box)
        note.draw(canvas, mouse)
