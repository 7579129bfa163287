"""The table as a scene: mouse and keys go to the controller, and its state is drawn."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

import pygame

from roanoke_gui.drawing import theme
from roanoke_gui.drawing.canvas import Canvas, Point
from roanoke_gui.motion.animator import Animator
from roanoke_gui.notebook.pointing import LogPointer, light_up
from roanoke_gui.notebook.scene import NotebookScene
from roanoke_gui.play.chair import Chair
from roanoke_gui.reference.goals_scene import GoalsScene
from roanoke_gui.reference.tooltips import Tooltips
from roanoke_gui.reference.topics import topic_at_hand
from roanoke_gui.scene import DRAG_THRESHOLD, Key, Scene
from roanoke_gui.scenes.discards import DiscardsScene
from roanoke_gui.scenes.full_log import FullLogScene
from roanoke_gui.table import advice, closeups
from roanoke_gui.table.controller import Controller
from roanoke_gui.table.focus import Focus
from roanoke_gui.table.layout import LOG_LINES
from roanoke_gui.table.log_panel import LogPanel, draw_links
from roanoke_gui.table.note import Coach
from roanoke_gui.table.paint import corner_radius, paint_table
from roanoke_gui.table.paint_held import draw_dragged
from roanoke_gui.table.paint_prompt import draw_prompt
from roanoke_gui.table.picture import Picture, is_first_decision
from roanoke_gui.table.places import Place
from roanoke_gui.tutorial.tips import Tips
from rules import View
from rules.terms import SEATS, Seat
from rules.text.language import _

if TYPE_CHECKING:
    from roanoke_gui.app import App

_SECRET: Final = Place("button", "secret")


class TableScene(Scene):
    def __init__(
        self,
        app: App,
        chair: Chair,
        open_menu: Callable[[], None],
        drop_curtain: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self.controller = Controller(app, chair)
        self.focus = Focus(self.controller)
        self.tooltips = Tooltips(app)
        self.coach: Coach = Tips(app, self.controller)
        self.log = LogPanel(LOG_LINES, 14)
        self.log.show_last_turn(app.canvas, chair.view)
        self.trail = LogPointer(app, self.log)
        self._open_menu, self._drop_curtain = open_menu, drop_curtain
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
                notes=chair.notes,
            )
            self._picture = state, picture
        return self._picture[1]

    def draw(self, canvas: Canvas) -> None:
        self._follow_view()
        picture = self.picture()
        if self.app.scene is not self:
            self.motion.update()
        self._draw_still(canvas, self.motion.shown())
        if not self.motion.captioned:
            draw_prompt(canvas, picture.layout, *self.line())
        self.coach.draw(canvas, picture, self.app.pointer)
        self.motion.draw(canvas)
        if self.app.scene is self and not self.motion.captioned:
            self._draw_pointing(canvas, picture)

    def _draw_still(self, canvas: Canvas, picture: Picture) -> None:
        """Painted only when it changes, so that a frame in mid-drag is little more than a blit."""
        state = (self, picture, self.log.rows_back)
        canvas.still(state, lambda still: self.paint_still(still, picture))

    def paint_still(self, canvas: Canvas, picture: Picture) -> None:
        paint_table(canvas, picture)
        view = self.controller.view
        draw_links(canvas, self.picture())
        self.log.draw(canvas, view)
        if picture.shows_identity and not view.winner:
            closeups.draw_identity(canvas, picture)

    def line(self) -> advice.Line:
        controller, place = self.controller, self._hovered
        gestures, grip = controller.gestures, controller.grip
        if controller.complaint:
            return controller.complaint, "refusal"
        if not grip and controller.help and (hint := controller.help.hint_line()):
            return hint, "preview"
        if self.focus.inspecting:
            return _("Inspecting: Tab goes to the next card or symbol; Esc goes back."), "prompt"
        if move := self.focus.move:
            if gestures.asked != "action" and move.verb in ("use", "skip") and not move.slot:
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
        note = self.coach.note()
        self.tooltips.draw(canvas, picture, [note.box] if note else [])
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

    # The mouse

    def pointer_moved(self, point: Point) -> None:
        self._follow_view()
        controller = self.controller
        if self._press and not self._dragging and math.dist(self._press[1], point) > DRAG_THRESHOLD:
            self._begin_drag(self._press[0])
        self.trail.point_at(controller.view, point)
        place = self._place_at(point)
        if self.coach.pointer_moved(point):
            self.app.redraw()
        if place != self._hovered or self._dragging:
            if self._hovered is not None and place != self._hovered and self._press is None:
                controller.complaint = ""
            self._hovered = place
            self.focus.clear()
            self.app.redraw()

    def _place_at(self, point: Point) -> Place | None:
        return None if self.coach.covers(point) else self.controller.layout.at(point)

    def _begin_drag(self, place: Place) -> None:
        if self.controller.can_take_up(place):
            self.controller.take_up(place)
            self._dragging = bool(self.controller.grip)
            self._press = self._press if self._dragging else None
            self.app.redraw()

    def pressed(self, point: Point) -> None:
        self._follow_view()
        place = self._hovered = self._place_at(point)
        self.coach.pressed(point)
        self._press = (place, point) if place else None
        self._looking = place == _SECRET
        self.controller.complaint = ""
        self.focus.clear()

    def released(self, point: Point) -> None:
        press, dragging = self._press, self._dragging
        self._press, self._dragging, self._looking = None, False, False
        place = self._place_at(point)
        self.coach.released(point)
        if press and place == press[0]:
            if dragging:
                self.controller.put_down()
            if not dragging or place.kind == "pawn":
                self._click(place)
        elif dragging:
            self.controller.bring_to(place)

    def _click(self, place: Place) -> None:
        controller = self.controller
        buttons: dict[str, Callable[[], None]] = {
            "undo": controller.undo,
            "redo": controller.redo,
            "menu": self._open_menu,
            "rules": self.app.go.reference,
            "hint": self.ask_for_hint,
            "notes": self.open_notebook,
            "log": self._open_log,
            "replay": self.replay,
            "all-upkeep": controller.chair.do_all_upkeep,
            "secret": lambda: None,  # it is held, not clicked
        }
        if place.kind == "button":
            buttons[place.name]()
        elif place.kind == "progress" and not controller.grip:
            self._open_goals()
        elif place.kind == "discard" and not controller.grip.card:
            self._browse(next(seat for seat in SEATS if seat == place.name))
        else:
            controller.click(place)

    def right_clicked(self) -> None:
        self.let_go()

    def scrolled(self, lines: int) -> None:
        self.log.scroll(self.app.canvas, self.controller.view, 2 * lines)
        self.trail.point_at(self.controller.view, self.app.pointer)

    def let_go(self) -> None:
        self._press, self._dragging, self._looking, self._hovered = None, False, False, None
        self.controller.put_down()
        self.tooltips.hush()
        self.trail.clear()

    # The keyboard

    def shortcut(self, key: Key) -> bool:
        letter = key.code == pygame.K_c and not key.command and not self.app.scene.typing
        if letter or key.code == pygame.K_F2:
            self._drop_curtain()
            return True
        return False

    def key_down(self, key: Key) -> None:
        self._follow_view()
        controller = self.controller
        controller.complaint = ""
        if self.coach.key_down(key):
            self.focus.clear()
        elif key.step:
            self.trail.clear()
            self.focus.step(key.step)
        elif key.command:
            if key.code == pygame.K_y or (key.code == pygame.K_z and key.shift):
                controller.redo()
            elif key.code == pygame.K_z:
                controller.undo()
        elif action := self.key_actions().get(key.code):
            action()

    def key_actions(self) -> dict[int, Callable[[], None]]:
        return {
            pygame.K_RETURN: self._enter,
            pygame.K_ESCAPE: self._escape,
            pygame.K_SPACE: lambda: setattr(self, "_looking", True),
            pygame.K_f: self._switch_pawn,
            pygame.K_a: self._do_all_upkeep,
            pygame.K_i: self.focus.toggle_inspecting,
            pygame.K_d: lambda: self._browse(self.controller.layout.actor),
            pygame.K_g: self._open_goals,
            pygame.K_h: self.ask_for_hint,
            pygame.K_n: self.open_notebook,
            pygame.K_COMMA: lambda: self.trail.step(self.controller.view, -1),
            pygame.K_PERIOD: lambda: self.trail.step(self.controller.view, +1),
            pygame.K_l: self._open_log,
            pygame.K_r: self.replay,
            pygame.K_PAGEUP: lambda: self.scrolled(4),
            pygame.K_PAGEDOWN: lambda: self.scrolled(-4),
        }

    def key_up(self, code: int) -> None:
        if code == pygame.K_SPACE:
            self._looking = False

    def _enter(self) -> None:
        if move := self.focus.move:
            self.controller.make((move,))
        elif not self.focus.inspecting:
            self.focus.step(+1)

    def _escape(self) -> None:
        if self.controller.grip or self.focus.inspecting:
            self.let_go()
            self.focus.clear()
        else:
            self._open_menu()

    def _switch_pawn(self) -> None:
        self._press, self._dragging = None, False
        self.controller.switch_pawn()
        self.focus.settle()

    def _do_all_upkeep(self) -> None:
        if Place("button", "all-upkeep") in self.controller.layout.boxes:
            self.controller.chair.do_all_upkeep()

    def _browse(self, seat: Seat) -> None:
        self.app.open(DiscardsScene(self.app, self.controller.view, seat))

    def ask_for_hint(self) -> None:
        self.controller.ask_for_hint()

    def open_notebook(self) -> None:
        chair = self.controller.chair
        self.app.open(NotebookScene(self.app, chair.view, chair.notes, chair.write_notes))

    def _open_goals(self) -> None:
        self.app.open(GoalsScene(self.app, self.controller.view))

    def _open_log(self) -> None:
        self.app.open(FullLogScene(self.app, self.controller.view))
