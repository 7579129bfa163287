"""Plays the app as a person would: by real pygame events, with a clock that the test winds."""

import pygame

from roanoke_gui.app.shell import App
from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.screens.play.secrets import SecretsScene
from roanoke_gui.session.match import Match
from roanoke_gui.session.record import Record
from roanoke_gui.table.input.move_menu import MoveMenu
from roanoke_gui.table.places import Place
from roanoke_gui.table.scene import TableScene
from roanoke_gui.ui.pad import AXES, CODES
from roanoke_gui.ui.widgets.question import Question
from rules import Game
from rules.core.moves import parse

SPACE_FIRST = ("eliminate",)
PAWN_VERBS = ("gain", "draw", "ready", "visit", "activate", "lift", "raid", "ritual")


def place(name):
    return Place(*name.split(":")) if isinstance(name, str) else name


def _pad_event(name, pad, down):
    name = {"up": "↑", "down": "↓", "left": "←", "right": "→"}.get(name, name)
    if name in CODES:
        kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
        return pygame.Event(kind, instance_id=pad, button=CODES[name])
    axis = next(axis for axis, ends in AXES.items() if name in ends)
    value = down * (32767 if name == AXES[axis][1] else -32768)
    return pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)


class Driver:
    def __init__(self, size=(1280, 720), worker=None):
        pygame.display.init()
        pygame.font.init()
        self.seconds = 0.0
        self.drawing = True  # turned off, long games run much faster
        self.animated = False  # turned on, frames show things on their way
        surface, worker = pygame.Surface(size, 0, 32), worker or Worker(inline=True)
        self.app = App(surface, lambda: self.seconds, worker=worker)
        self.ui = self.app.ui
        self.match = None

    @classmethod
    def at(cls, size=(1280, 720), **position):
        """Seated at a position, with the curtain lifted."""
        driver = cls(size)
        driver.start(Game.from_position({"witch_is": "red-2"} | position))
        return driver.lift()

    def start(self, game, names=None, **record):
        self.match = Match(game, names, Record(**record))
        self.app.go.play(self.match)
        self.app.autosaver.flush()
        self.ui.notices.clear()  # that the test's previous game was set aside
        return self.send()

    # Raw input

    def send(self, *events):
        for event in events:
            self.app.handle(event)
        self._settle()
        if self.drawing or isinstance(self.scene, CurtainScene):
            self.app.frame([])
        else:
            self.app.events.update()
            self.scene.update()
            self.ui.run_jobs()
        if self._settle() and self.drawing:
            self.app.frame([])
        return self

    def _settle(self):
        tables = [it for it in self.ui.scenes if isinstance(it, TableScene)]
        moving = [table for table in tables if not self.animated and table.moving]
        for table in moving:
            table.skip_animation()
        return bool(moving)

    def wait(self, seconds=1.0):
        self.seconds += seconds
        return self.send()

    def key_down(self, name, mod=0):
        return self.send(pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod))

    def key_up(self, name):
        return self.send(pygame.Event(pygame.KEYUP, key=pygame.key.key_code(name), mod=0))

    def key(self, *names, mod=0):
        for name in names:
            self.key_down(name, mod).key_up(name)
        return self

    def pad_down(self, name, pad=0):
        return self.send(_pad_event(name, pad, down=True))

    def pad_up(self, name, pad=0):
        return self.send(_pad_event(name, pad, down=False))

    def pad(self, *chords):
        """Press and let go of each: "A", "down", "RT+Y". The names are in ui/pad.py."""
        for chord in chords:
            names = chord.split("+")
            for name in names:
                self.pad_down(name)
            for name in reversed(names):
                self.pad_up(name)
        return self

    def finger(self, kind, where):
        """SDL reports a touch as a mouse event that says so."""
        return self.send(pygame.Event(kind, pos=self.pixel(where), button=1, touch=True))

    def touch(self, *path, hold=0.0):
        """A tap; a long press, with `hold`; or a drag through several places."""
        self.seconds += 1
        points = [self.ui.canvas.point_at(*self.pixel(where)) for where in path]
        self.finger(pygame.MOUSEMOTION, points[0]).finger(pygame.MOUSEBUTTONDOWN, points[0])
        self.wait(hold)
        for point in points[1:]:
            self.finger(pygame.MOUSEMOTION, point)
        return self.finger(pygame.MOUSEBUTTONUP, points[-1])

    def type(self, text):
        return self.send(pygame.Event(pygame.TEXTINPUT, text=text))

    def pixel(self, where):
        """Of a place on the table, a control's label, or a point in units."""
        if isinstance(self.scene, TableScene) and isinstance(where, str | Place):
            box = self.layout[place(where)]
            # Near the top: a villager's middle would do, but a village's is under a villager.
            where = (box.x + 3, box.y + 3) if place(where).kind == "village" else box.center
        elif isinstance(where, str):
            where = next(it for it in self.scene.controls() if it.label == where).box.center
        return self.ui.canvas.pixel(where)

    def hover(self, where):
        return self.send(pygame.Event(pygame.MOUSEMOTION, pos=self.pixel(where)))

    def press(self, where):
        self.hover(where)
        return self.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=self.pixel(where), button=1))

    def release(self, where):
        self.hover(where)
        return self.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=self.pixel(where), button=1))

    def click(self, where):
        self.seconds += 1
        point = self.ui.canvas.point_at(*self.pixel(where))
        return self.press(point).release(point)

    def drag(self, source, target):
        self.seconds += 1
        return self.press(source).release(target)

    # What is shown

    @property
    def scene(self):
        return self.ui.scene

    @property
    def table(self):
        return next(scene for scene in self.ui.scenes if isinstance(scene, TableScene))

    @property
    def layout(self):
        return self.table.controller.layout

    @property
    def view(self):
        return self.table.controller.view

    @property
    def line(self):
        """What the prompt bar says."""
        return self.table.line()[0]

    @property
    def glowing(self):
        return {str(each) for each in self.table.model().glowing}

    @property
    def text(self):
        return "\n".join(written.text for written in self.ui.canvas.written)

    @property
    def overflows(self):
        return [written.text for written in self.ui.canvas.written if not written.fits]

    def frame(self):
        return pygame.image.tobytes(self.ui.canvas.surface, "RGB")

    def save_picture(self, path):
        pygame.image.save(self.ui.canvas.surface, path)

    # Whole moves

    def lift(self):
        assert isinstance(self.scene, CurtainScene)
        return self.wait(2).key("return")

    def play(self, *moves, by="drag"):
        """Make each move by "drag", "click" or "keys"."""
        for move in moves:
            move = parse(move) if isinstance(move, str) else move
            assert move, "no such move"
            if by == "keys":
                self._by_keys(move)
            else:
                self._by_mouse(move, self.drag if by == "drag" else self._click_then_click)
            self._answer_dialogs(move, by)
        return self

    def _click_then_click(self, source, target):
        return self.click(source).click(target)

    def _by_mouse(self, move, carry):
        self.hover("panel:prompt")  # or a click where the last one was would count as a slip
        gestures = self.table.controller.gestures
        home, acting = gestures.home(move), gestures.asked == "action"
        pawn = "pawn:familiar" if move.familiar else "pawn:1"
        if move.verb in SPACE_FIRST or (move.verb == "play" and move.familiar):
            carry(pawn, f"space:{move.verb}").click(home)
        elif acting and move.verb in PAWN_VERBS:
            carry(pawn, home)
        elif move.verb == "play":
            carry(home, Place("dial", self.layout.actor))
        else:
            self.click(home)

    def _by_keys(self, move):
        if move not in self.table.focus.stops():
            self.key("f")
        for _ in self.table.focus.stops():
            if self.table.focus.move != move:
                self.key("tab")
        assert self.table.focus.move == move
        self.key("return")

    def _answer_dialogs(self, move, by):
        if isinstance(self.scene, MoveMenu):
            number = self.scene.plans.index((move,))
        elif isinstance(self.scene, Question) and move.verb == "eliminate":
            number = 1
        else:
            return
        if by == "keys":
            self.key(*["tab"] * (number - self.scene.focus), "return")
        else:
            self.click(self.scene.controls()[number].box.center)


def watching(position):
    """At the table that both watch."""
    driver = Driver().start(Game.from_position(position), both_watching=True).lift()
    return driver.key("return") if isinstance(driver.scene, SecretsScene) else driver
