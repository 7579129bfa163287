"""A driver whose frames show things on their way, and that listens."""

import zlib

from rules import Game
from tests.window.driver import Driver

SMALL = (640, 360)


def after(*moves, **position):
    game = Game.from_position({"witch_is": "red-2"} | position)
    for move in moves:
        game.apply(move)
    return game


class Viewer(Driver):
    def __init__(self, game=None, size=SMALL, **settings):
        super().__init__(size)
        self.animated = True
        self.ui.change_settings(**settings)
        self.heard = []
        self.ui.speaker.play = self.heard.append
        if game:
            self.start(game).lift()

    def watch(self, step=0.15):
        """What is seen and heard at each step, until the table is still."""
        film = []
        while self.table.moving:
            heard = len(self.heard)
            self.wait(step)
            film.append((self.drawing and zlib.crc32(self.frame()), self.heard[heard:]))
        return film

    def captions(self, step=0.3):
        texts = []
        while self.table.moving:
            texts.append(self.text)
            assert not self.overflows
            self.wait(step)
        return texts
