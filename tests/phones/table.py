"""The window's side of a game with phones."""

from roanoke_gui.screens.routes import Listening
from rules.base.terms import SEATS
from tests.phones.phone import LOOPBACK, Phone, until
from tests.window.driver import Driver

WITH_PHONES = {"phones": True, "both_watching": True}


class Table:
    """At the codes, until `begin`."""

    def __init__(self, game, names=None, driver=None, **record):
        self.driver = driver = driver or Driver()
        driver.app.go.listening = Listening(True, LOOPBACK)
        driver.start(game, names, **WITH_PHONES, **record)
        self.match, self.service, self.phones = driver.match, driver.scene.service, {}
        self.server = self.service.host.server

    def url(self, seat):
        return self.service.host.server.url(seat)

    def frame(self):
        self.driver.send()

    def until(self, condition, what="the table"):
        return until(condition, what, self.frame)

    def join(self, *seats):
        for seat in seats:
            self.phones[seat] = Phone(self.url(seat), self.frame)
            self.phones[seat].next()
        return self

    def begin(self):
        self.driver.scene.controls()[-1].activate()
        return self.catch_up()

    def seat(self, *seats):
        return self.join(*seats or SEATS).begin()

    def catch_up(self):
        self.frame()
        for phone in self.phones.values():
            phone.catch_up()
        return self

    def tap(self, seat, move):
        self.phones[seat].tap(move)
        self.phones[seat].next()
        return self.catch_up()

    def close(self):
        for phone in self.phones.values():
            phone.close()
        self.service.stop()
