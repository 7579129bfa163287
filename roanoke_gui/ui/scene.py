"""What the app shows and sends input to."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

import pygame

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App
    from roanoke_gui.ui.drawing.canvas import Canvas, Point
    from rules import View
    from rules.content.setup import Setup

DRAG_THRESHOLD: Final = 6  # how far a press must move to be a drag


class Key(NamedTuple):
    code: int
    shift: bool = False
    command: bool = False  # Ctrl, or Cmd on a Mac
    repeated: bool = False  # sent again because it is being held

    @classmethod
    def of(cls, event: pygame.Event, repeated: bool) -> Key:
        mod = getattr(event, "mod", 0)
        # AltGr, which types Polish letters, arrives on Windows as Ctrl+Alt.
        command = mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and not mod & pygame.KMOD_ALT
        code = pygame.K_RETURN if event.key == pygame.K_KP_ENTER else event.key
        return cls(code, bool(mod & pygame.KMOD_SHIFT), bool(command), repeated)

    @property
    def step(self) -> int:
        """+1 or −1 for a key that moves the focus, else 0."""
        if self.code == pygame.K_TAB:
            return -1 if self.shift else 1
        forward, back = (pygame.K_RIGHT, pygame.K_DOWN), (pygame.K_LEFT, pygame.K_UP)
        return (self.code in forward) - (self.code in back)


class Scene:
    """Points are in the canvas's units. Any input but a bare motion redraws the window."""

    covers_all = True  # False for a dialog, which is drawn over the scene below

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def typing(self) -> bool:
        """Whether letters are text just now, rather than shortcuts."""
        return False

    def subject(self) -> View | Setup | None:
        """The game that the reference describes from here, as far as the reader may know it."""
        return None

    def topic(self) -> str | None:
        """The page that the reference opens at from here."""
        return None

    @property
    def front(self) -> Scene:
        """The scene that has the input: this one, unless it only frames another."""
        return self

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self) -> None:
        """Called every frame on the top scene; call `app.redraw()` if the picture has changed."""

    def input_coming(self) -> None:
        """Called before any key, button or turn of the wheel is handled."""

    def shortcut(self, key: Key) -> bool:
        """Offered to every scene from the top down, before `key_down`. True if it was used."""
        return False

    def key_down(self, key: Key) -> None:
        pass

    def key_up(self, code: int) -> None:
        pass

    def text_typed(self, text: str) -> None:
        pass

    def pointer_moved(self, point: Point) -> None:
        """Call `app.redraw()` if the picture has changed."""

    def pressed(self, point: Point) -> None:
        pass

    def released(self, point: Point) -> None:
        pass

    def right_clicked(self) -> None:
        pass

    def scrolled(self, lines: int) -> None:
        """Positive is upwards."""

    def language_changed(self) -> None:
        """Called on every open scene, to drop any words that it has kept."""

    def quitting(self) -> None:
        """The window is closing: the last chance to keep the player's work."""

    def let_go(self) -> None:
        """Input has gone elsewhere: whatever was being held is held no longer."""
