"""The table on the screen: it follows its chair's view, and draws what is being done."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from roanoke_gui.screens.reference.topics import topic_at_hand
from roanoke_gui.screens.tutorial.tips import Tips
from roanoke_gui.session.chair import Chair
from roanoke_gui.table.animation.animator import Animator
from roanoke_gui.table.input import advice
from roanoke_gui.table.input.controller import Controller
from roanoke_gui.table.input.focus import Focus
from roanoke_gui.table.layout import LOG_LINES
from roanoke_gui.table.model import Picture, is_first_decision
from roanoke_gui.table.note import Coach
from roanoke_gui.table.paint import closeups
from roanoke_gui.table.paint.held import draw_dragged
from roanoke_gui.table.paint.log_panel import LogPanel, draw_links
from roanoke_gui.table.paint.log_pointer import LogPointer, light_up
from roanoke_gui.table.paint.prompt import draw_prompt
from roanoke_gui.table.paint.table import corner_radius, paint_table
from roanoke_gui.table.places import Place
from roanoke_gui.table.tooltips.tooltips import Tooltips
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.scene import Scene
from rules import View
from rules.base.language import _

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App


class TableDisplay(Scene):
    def __init__(self, app: App, chair: Chair) -> None:
        super().__init__(app)
        self.controller = Controller(app, chair)
        self.focus = Focus(self.controller)
        self.tooltips = Tooltips(app)
        self.coach: Coach = Tips(app, self.controller)
        self.log = LogPanel(LOG_LINES, 14)
        self.log.show_last_turn(app.canvas, chair.view)
        self.trail = LogPointer(app, self.log)
        self._press: tuple[Place, Point] | None = None
        self._dragging = False
        self._hovered: Place | None = None
        self._looking = False  # at her own identity
        self._picture: tuple[object, Picture] | None = None
        self.motion = Animator(app, chair.view, self.picture)

    # Drawing

    def picture(self) -> Picture:
        controller = self.controller
        view, chair = controller.view, controller.chair
        # She is shown who she is until her first move, and afterwards only while she looks.
        opening = view.decision is not None and is_first_decision(view)
        shows_identity = view.witch_is is not None and (
            self._looking or opening or bool(view.winner)
        )
        state = (
            view,
            controller.grip,
            self._dragging,
            controller.selected_pawn,
            shows_identity,
            chair.notes,
        )
        if self._picture is None or self._picture[0] != state:
            gestures = controller.gestures
            picture = Picture(
                view,
                controller.layout,
                chair.names,
                prices=gestures.prices,
                glowing=gestures.glowing(controller.grip, controller.layout),
                enabled=controller.enabled_buttons(),
                grip=controller.grip,
                dragging=self._dragging,
                selected_pawn=controller.selected_pawn if gestures.asked == "action" else None,
                shows_identity=shows_identity,
                unwatched=chair.unwatched,
                notes=chair.notes,
            )
            self._picture = state, picture
        return self._picture[1]

    def draw(self, canvas: Canvas) -> None:
        self._follow_view()
        picture = self.picture()
        if self.app.scene is not self:
            self.motion.update()
        self._draw_still(canvas, self._with_note(self.motion.shown()))
        if not self.motion.captioned:
            draw_prompt(canvas, picture.layout, *self.line())
        self.coach.draw(canvas, picture, self.app.pointer)
        self.motion.draw(canvas)
        if self.app.scene is self and not self.motion.captioned:
            self._draw_pointing(canvas, self._with_note(picture))

    def _with_note(self, picture: Picture) -> Picture:
        note = self.coach.note()
        return replace(picture, note=note.box) if note else picture

    def _draw_still(self, canvas: Canvas, picture: Picture) -> None:
        """Painted only when it changes, so that a frame in mid-drag is little more than a blit."""
        state = (self, picture, self.log.rows_back)
        canvas.still(state, lambda still: self.paint_still(still, picture))

    def paint_still(self, canvas: Canvas, picture: Picture) -> None:
        paint_table(canvas, picture)
        view = self.controller.view
        draw_links(canvas, self.picture())
        # The log does not tell of the end before the table has shown it.
        self.log.draw(canvas, picture.view if view.winner else view)
        if picture.shows_identity and not view.winner:
            closeups.draw_identity(canvas, picture)

    def line(self) -> advice.Line:
        controller, place = self.controller, self._hovered
        gestures, grip = controller.gestures, controller.grip
        if controller.complaint:
            return controller.complaint, "refusal"
        help_ = None if grip else controller.help
        if help_ and self.focus.move in (None, help_.hinted_move) and (hint := help_.hint_line()):
            return hint, "preview"
        if self.focus.inspecting:
            return _("Inspecting: Tab goes to the next card or symbol; Esc goes back."), "prompt"
        if move := self.focus.move:
            plain_answer = move.verb in ("use", "skip") and not move.slot
            if gestures.asked != "action" and (plain_answer or move.verb in ("put", "take")):
                return advice.wanted(gestures, grip, self._dragging)
            return advice.describe(gestures, (move,)), "preview"
        if place == Place("button", "undo") and (bar := controller.why_no_undo()):
            return bar, "refusal"
        if place == Place("button", "redo") and (bar := controller.chair.why_no_redo()):
            return bar, "refusal"
        # While a question is open, it matters more than the plain outcome of a click.
        previews = grip or gestures.asked in ("action", "upkeep", "familiar", "replace")
        if place and previews and (outcome := advice.outcome(gestures, grip, place)):
            return outcome
        return advice.wanted(gestures, grip, self._dragging)

    def _draw_pointing(self, canvas: Canvas, picture: Picture) -> None:
        layout, grip, focused = picture.layout, picture.grip, self.focus.place
        place = focused or self._hovered
        if place and place in layout.boxes:
            box = layout[place]
            if focused:
                canvas.focus_ring(box, corner_radius(place, box))
            elif place in picture.glowing or place.kind in ("button", "discard"):
                canvas.rect(box.inflate(5, 5), None, theme.WHITE, 2, corner_radius(place, box) + 2)
            hides_identity = picture.shows_identity and place.kind == "villager"
            if not self._dragging and not grip.card and not hides_identity:
                closeups.draw_closeup(canvas, picture, place)
        if self.controller.help and (hinted := self.controller.help.hinted_move):
            light_up(canvas, layout, self.controller.gestures.home(hinted))
        self.trail.draw(canvas, picture)
        self.tooltips.draw(canvas, picture, [picture.note] if picture.note else [])
        draw_dragged(canvas, picture, self.app.pointer)

    # Following the game

    def subject(self) -> View:
        return self.controller.view

    def topic(self) -> str:
        grip, move = self.controller.grip, self.focus.move
        begun = "play" if grip.card else grip.space
        return topic_at_hand(self.subject(), begun or (move.verb if move else None))

    def update(self) -> None:
        self._follow_view()
        busy = bool(self._press or self.controller.grip or self.focus.move or self.motion.captioned)
        inspected = self.focus.place if self.focus.inspecting else None
        busy |= not inspected and self.coach.covers(self.app.pointer)
        self.tooltips.update(self.picture(), inspected, busy)
        self.motion.update()
        if self.controller.help:
            self.controller.help.update()

    @property
    def moving(self) -> bool:
        """Whether the picture is still on its way to the chair's view."""
        self._follow_view()
        return self.motion.moving

    def settle(self) -> None:
        self._follow_view()
        self.motion.settle()

    def replay(self) -> None:
        chair = self.controller.chair
        if chair.view.past_turns:
            self.let_go()
            self._follow_view()
            self.motion.replay(chair.view_before_last_turn())

    def input_coming(self) -> None:
        self._follow_view()
        self.motion.give_way()

    def _follow_view(self) -> None:
        if self.controller.follow_view():
            self._press, self._dragging, self._hovered = None, False, None
            self.focus.settle()
            self.trail.clear()
            self.log.show_last_turn(self.app.canvas, self.controller.view)
            self.app.redraw()

    def language_changed(self) -> None:
        self._picture, self.controller.complaint, self.log.rows_back = None, "", 0

    def let_go(self) -> None:
        self._press, self._dragging, self._looking, self._hovered = None, False, False, None
        self.controller.put_down()
        self.tooltips.hush()
        self.trail.clear()
