"""The table on the screen: it follows its seat's view, and draws what is being done."""

from collections.abc import Callable
from dataclasses import replace

from roanoke_gui.platform.music import Mood
from roanoke_gui.session.seat_handle import SeatHandle
from roanoke_gui.session.showing import is_first_decision
from roanoke_gui.session.tension import tension
from roanoke_gui.table.animation.animator import Animator
from roanoke_gui.table.input import advice
from roanoke_gui.table.input.controller import Controller
from roanoke_gui.table.input.focus import Focus
from roanoke_gui.table.input.gestures import Gestures
from roanoke_gui.table.layout import log_columns
from roanoke_gui.table.links import Links
from roanoke_gui.table.model import Grip, TableModel
from roanoke_gui.table.note import Layer
from roanoke_gui.table.paint import closeups
from roanoke_gui.table.paint.deck_list import draw_deck_list
from roanoke_gui.table.paint.focus_mark import draw_focus
from roanoke_gui.table.paint.held import draw_dragged
from roanoke_gui.table.paint.log_panel import TABLE_TEXT_SIZE, LogPanel, page_parts
from roanoke_gui.table.paint.log_pointer import LogPointer, light_up
from roanoke_gui.table.paint.prompt import draw_prompt
from roanoke_gui.table.paint.table import corner_radius, table_layers
from roanoke_gui.table.places import Place
from roanoke_gui.table.tooltips.tooltips import Tooltips
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.drawing.regions import Layers, show_layers
from roanoke_gui.ui.scene import Scene, Ui
from rules import View


class TableDisplay(Scene):
    def __init__(
        self, ui: Ui, seat: SeatHandle, links: Links, layer: Callable[["TableDisplay"], Layer]
    ) -> None:
        super().__init__(ui)
        self.seat, self.links = seat, links
        self.controller = Controller(ui, seat)
        self.focus = Focus(self.controller)
        self.tooltips = Tooltips(ui)
        self.log = LogPanel(log_columns(self.controller.layout), TABLE_TEXT_SIZE)
        self.log.show_last_turn(ui.canvas, seat.view)
        self.trail = LogPointer(ui, self.log)
        self._press: tuple[Place, Point] | None = None
        self._dragging = False
        self._hovered: Place | None = None
        self._looking = False  # at her own identity
        self._model: tuple[object, TableModel] | None = None
        self._foreseen: tuple[object, advice.Line | None] | None = None
        self._tension = tension(seat.view)
        self.layer = Layer()
        self.animator = Animator(ui, seat.view, self.model)
        self.layer = layer(self)

    # Drawing

    def model(self) -> TableModel:
        controller = self.controller
        view, seat = controller.view, controller.seat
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
            seat.notes,
        )
        if self._model is None or self._model[0] != state:
            gestures = controller.gestures
            model = TableModel(
                view,
                controller.layout,
                seat.names,
                prices=gestures.prices,
                glowing=gestures.glowing(controller.grip, controller.layout),
                enabled=controller.enabled_buttons(),
                grip=controller.grip,
                dragging=self._dragging,
                selected_pawn=controller.selected_pawn if gestures.asked == "action" else None,
                shows_identity=shows_identity,
                unwatched=seat.shown.unwatched,
                notes=seat.notes,
            )
            self._model = state, model
        return self.layer.adjust(self._model[1])

    def draw(self, canvas: Canvas) -> None:
        self._follow_view()
        model = self.model()
        if self.ui.scene is not self:
            self.animator.update()
        self._draw_still(canvas, self._with_note(self.animator.shown()))
        if not self.animator.captioned:
            draw_prompt(canvas, model.layout, *self.line())
        if not self.animator.in_suspense:
            self.layer.draw(canvas, model, self.ui.pointer)
        self.animator.draw(canvas)
        if self.ui.scene is self and not self.animator.captioned:
            self._draw_pointing(canvas, self._with_note(model))

    def _with_note(self, model: TableModel) -> TableModel:
        note = self.layer.note()
        return replace(model, note=note.box) if note else model

    def _draw_still(self, canvas: Canvas, model: TableModel) -> None:
        """Painted only where it changes, so that most frames are little more than a blit."""
        logged = self.animator.logged()
        enabled = model.enabled if self.animator.in_suspense else self.model().enabled
        back = self.log.rows_back if logged is self.controller.view else 0

        def layers() -> Layers:
            log = (*page_parts(model, enabled), *self.log.parts(canvas, logged, back))
            return table_layers(model, log)

        show_layers(canvas, (self, model, logged, back, enabled), layers)
        if model.shows_identity and not self.controller.view.winner and not model.view.looking:
            closeups.draw_identity(canvas, model)

    def line(self) -> advice.Line:
        controller, place = self.controller, self._hovered
        gestures, grip = controller.gestures, controller.grip
        if line := self.layer.line():
            return line
        if controller.complaint:
            return controller.complaint, "refusal"
        help_ = None if grip else controller.help
        if help_ and self.focus.move in (None, help_.hinted_move) and (hint := help_.hint_line()):
            return hint, "preview"
        if self.focus.inspecting:
            return advice.inspecting(gestures, self.focus.place)
        if len(moves := self.focus.moves) > 1:
            return advice.choice_of(gestures, [(move,) for move in moves]), "preview"
        if move := self.focus.move:
            plain_answer = move.verb in ("use", "skip") and not move.slot
            if gestures.asked != "action" and (plain_answer or move.verb in ("put", "take")):
                return advice.wanted(gestures, grip, self._dragging)
            return advice.describe(gestures, (move,)), "preview"
        if place == Place("button", "undo") and (bar := controller.why_no_undo()):
            return bar, "refusal"
        if place == Place("button", "redo") and (bar := controller.seat.why_no_redo()):
            return bar, "refusal"
        # While a question is open, it matters more than the plain outcome of a click.
        previews = grip or gestures.asked in ("action", "upkeep", "familiar", "replace")
        if place and previews and (outcome := self._outcome(gestures, grip, place)):
            return outcome
        return advice.wanted(gestures, grip, self._dragging)

    def _outcome(self, gestures: Gestures, grip: Grip, place: Place) -> advice.Line | None:
        """Kept, since a drag asks in every frame."""
        if self._foreseen is None or self._foreseen[0] != (gestures, grip, place):
            self._foreseen = (gestures, grip, place), advice.outcome(gestures, grip, place)
        return self._foreseen[1]

    def _draw_pointing(self, canvas: Canvas, model: TableModel) -> None:
        layout, grip, focused = model.layout, model.grip, self.focus.place
        place = focused or self._hovered
        if place and place in layout.boxes:
            box = layout[place]
            if focused:
                draw_focus(canvas, place, box)
            elif place in model.glowing or place.kind in ("button", "discard"):
                canvas.rect(box.inflate(5, 5), None, theme.WHITE, 2, corner_radius(place, box) + 2)
            hides_identity = model.shows_identity and place.kind == "villager"
            if not self._dragging and not grip.card and not hides_identity:
                closeups.draw_closeup(canvas, model, place)
                draw_deck_list(canvas, model, place)
        if self.controller.help and (hinted := self.controller.help.hinted_move):
            light_up(canvas, layout, self.controller.gestures.home(hinted))
        self.trail.draw(canvas, model)
        self.tooltips.draw(canvas, model, [model.note] if model.note else [])
        draw_dragged(canvas, model, self.ui.pointer)

    # Following the game

    def notices_top(self) -> float:
        """Where both watch, the log lies along the top of the window."""
        layout = self.controller.layout
        return layout[Place("panel", "log")].bottom + 2 if layout.shared else super().notices_top()

    def subject(self) -> View:
        return self.controller.view

    def music(self) -> Mood:
        if not self.moving:  # or the music would tell how a move ends before the picture does
            self._tension = tension(self.controller.view)
        return Mood("table", self._tension)

    def topic(self) -> str:
        grip, move = self.controller.grip, self.focus.move
        begun = "play" if grip.card else grip.space
        return self.links.topic(self.subject(), begun or (move.verb if move else None))

    def update(self) -> None:
        self._follow_view()
        self.animator.update()  # first, or a frame of the table would come before the ending
        self.seat.update(self.moving)
        self._follow_view()
        busy = bool(
            self._press or self.controller.grip or self.focus.move or self.animator.captioned
        )
        inspected = self.focus.place if self.focus.inspecting else None
        busy |= not inspected and self.layer.covers(self.ui.pointer)
        self.tooltips.update(self.model(), inspected, busy)
        self.layer.update()
        if self.controller.help and self.controller.help.update():
            self.focus.go_to_hint()
            self.ui.redraw()

    @property
    def moving(self) -> bool:
        """Whether the picture is still on its way to the seat's view."""
        self._follow_view()
        return self.animator.moving

    def skip_animation(self) -> None:
        self._follow_view()
        self.animator.skip()

    def replay(self) -> None:
        seat = self.controller.seat
        if seat.view.past_turns:
            self.let_go()
            self._follow_view()
            self.animator.replay(seat.view_before_last_turn())

    def input_coming(self) -> bool:
        self._follow_view()
        return self.animator.give_way()

    def _follow_view(self) -> None:
        if self.controller.follow_view():
            self._press, self._dragging, self._hovered = None, False, None
            self.focus.follow_moves()
            self.trail.clear()
            self.log.show_last_turn(self.ui.canvas, self.controller.view)
            self.ui.redraw()

    def language_changed(self) -> None:
        self._model = self._foreseen = None
        self.controller.complaint, self.log.rows_back = "", 0

    def let_go(self) -> None:
        self._press, self._dragging, self._looking, self._hovered = None, False, False, None
        self.controller.put_down()
        self.tooltips.hush()
        self.trail.clear()
