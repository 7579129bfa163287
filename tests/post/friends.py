"""Two friends, each with a window and a data folder, and the chat between them."""

import random

import pygame

from roanoke_gui.session.match import Match
from roanoke_gui.session.post.codes import find_codes, read_code
from roanoke_gui.session.post.correspondent import Correspondent
from roanoke_gui.session.post.invitation import (
    by_post,
    invitation_to,
    read_invitation,
    write_invitation,
)
from roanoke_gui.session.record import Record
from rules import Game
from tests.engine.support import random_move
from tests.window.driver import Driver


def pair(game, host="witch"):
    """Each seat's match."""
    own = by_post(Match(game), host)
    sent = read_invitation(write_invitation(invitation_to(own, {}))).match
    return {it.record.post.seat: it for it in (own, sent)}


def play_turn(match, seed=0):
    seat, chance = match.to_move, random.Random(seed)
    while match.to_move == seat:
        match.choose([random_move(match.game, chance)])
    return Correspondent(match).last_code()


def receive(match, text):
    [letters] = find_codes(text)
    Correspondent(match).receive(read_code(letters).contents)


class Friend:
    """`with friend as driver` sits down at their computer."""

    def __init__(self, home, monkeypatch):
        self.home, self._monkeypatch = home, monkeypatch
        self.restart()

    def __enter__(self):
        self._monkeypatch.setenv("ROANOKE_HOME", str(self.home))
        return self.driver

    def __exit__(self, *_error):
        self.driver.app.autosaver.flush()

    def restart(self):
        self._monkeypatch.setenv("ROANOKE_HOME", str(self.home))
        self.driver = Driver()
        self.driver.app.title()

    @property
    def match(self):
        return self.driver.table.layer.friend.match

    def invite(self, seat="witch", game=None, **names):
        """Returns the invitation's file."""
        with self as driver:
            match = Match(game or Game.new("standard", seed=4), record=Record(names=names))
            driver.app.go.invite(match)
            driver.click(driver.scene.controls()[1 if seat == "witch" else 2].box.center)
            _past_the_briefing(driver)
            path = driver.scene.path
            driver.click("Done")
        return path

    def drop(self, path):
        with self as driver:
            return driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))

    def join(self, path, name=""):
        _past_the_briefing(self.drop(path).type(name).key("return"))

    def paste(self, text):
        with self as driver:
            pygame.scrap.put_text(text)
            return driver.key("v", mod=pygame.KMOD_CTRL)

    def take_turn(self, seed=0):
        """Returns what is on the clipboard afterwards."""
        with self as driver:
            pygame.scrap.put_text("nothing")
            seat, match, chance = driver.table.seat, self.match, random.Random(seed)
            while match.to_move == seat.shown.actor:
                seat.submit([random_move(match.game, chance)])
            driver.send()
        return pygame.scrap.get_text()


def _past_the_briefing(driver):
    if type(driver.scene).__name__ == "BriefingScene":
        driver.key("return")
