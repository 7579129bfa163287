"""A phone without a browser, and a game for it to join. Everything is on loopback."""

import json
import re
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

from websockets.sync.client import connect

from tests.window.real_window import PATIENCE

LOOPBACK = "127.0.0.1"


def until(condition, what, frame=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        frame()
        time.sleep(0.002)
    return result


def fetch(url, **headers):
    """The status and the body. The path is sent just as it is written."""
    where = urlsplit(url)
    assert where.hostname == LOOPBACK
    with closing(HTTPConnection(where.netloc, timeout=PATIENCE)) as connection:
        connection.request("GET", url.partition(where.netloc)[2], headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def open_socket(url, **options):
    where = urlsplit(url)
    assert where.hostname == LOOPBACK
    options = {"origin": f"http://{where.netloc}", "proxy": None, "close_timeout": 1} | options
    return connect(f"ws://{where.netloc}{where.path}/socket", **options).__enter__()


class Phone:
    def __init__(self, url, frame=lambda: None, device="a" * 32):
        """`frame` is one of the game's, which is run while the phone waits."""
        self.socket, self._frame = open_socket(url), frame
        self.heard, self.page = [], None
        self.send("hello", device=device)

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def tap(self, move):
        self.send("tap", ticket=self.page["ticket"], move=move)

    def _listen(self):
        with suppress(TimeoutError):
            self.heard.append(self.socket.recv(0))
            message = json.loads(self.heard[-1])
            self.page = message if message["type"] == "page" else self.page
            return message

    def next(self, kind="page"):
        while (message := until(self._listen, f"a {kind}", self._frame))["type"] != kind:
            pass
        return message

    def catch_up(self):
        """Hear all that has been sent so far."""
        self._frame()
        self.send("ping")
        self.next("pong")
        return self.page

    @property
    def offers(self):
        cards = (*self.page["hand"], *self.page["looking"])
        offers = [*self.page["answers"], *(offer for card in cards for offer in card["offers"])]
        return [offer["move"] for offer in offers]

    def close(self):
        self.socket.close()


def printed_links(path):
    """The witch's and the hunter's, once `--phones` has printed them to this file."""

    def both():
        text = path.read_text("utf-8") if path.exists() else ""
        links = re.findall(r"(http://\S+)\n", text)
        return len(links) == 2 and links

    return until(both, "the two links")


def play_a_card(witch, hunter):
    """Fetch the page from a running game, join as both, and have the witch make one move."""
    for name in ("", "/page.js", "/page.css", "/fonts/Bold", "/villagers/red-1"):
        status, body = fetch(witch + name)
        assert status == 200 and body, name
    with closing(Phone(witch)) as phone, closing(Phone(hunter)):
        while not (phone.next() and phone.offers):  # the game begins once both have joined
            pass
        move, held = phone.offers[0], phone.page["hand"]
        phone.tap(move)
        assert phone.next()["hand"] != held
        return move
