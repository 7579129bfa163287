"""The web server, on a thread of its own. It knows links and messages, and nothing of the game."""

import asyncio
import logging
import secrets
import socket
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache, partial
from http import HTTPStatus
from threading import Thread
from typing import Any, Final

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from roanoke_gui.phones import limits, protocol
from roanoke_gui.phones.files import Files
from roanoke_gui.phones.limits import Allowance
from rules.base.language import _
from rules.base.terms import SEATS, Seat

_SOCKET: Final = "socket"
_ADDRESSES_REMEMBERED: Final = 256
# What strangers send is not worth a traceback on the player's terminal.
_SILENT: Final = logging.Logger("phones", logging.CRITICAL)


@dataclass(eq=False)
class Link:
    """A seat's link. The server's thread alone changes it."""

    secret: str = field(default_factory=partial(secrets.token_urlsafe, 16))
    device: str | None = None  # the first to join
    connection: ServerConnection | None = None
    page: str | None = None  # the latest, for a phone that comes back
    messages: Allowance = field(default_factory=partial(Allowance, limits.MESSAGES))
    # For the game's thread to take. What it has no time for is dropped.
    inbox: deque[protocol.Request] = field(
        default_factory=lambda: deque(maxlen=limits.MESSAGES.at_once)
    )


class _Door:
    """Counts connections, before a byte of them is read."""

    def __init__(self) -> None:
        self._open: dict[object, str] = {}
        self._allowance: Callable[[str], Allowance] = lru_cache(_ADDRESSES_REMEMBERED)(
            lambda _address: Allowance(limits.CONNECTIONS)
        )

    def admits(self, connection: object, address: str) -> bool:
        theirs = sum(address == other for other in self._open.values())
        full = len(self._open) >= limits.MOST_OPEN or theirs >= limits.MOST_OPEN_FOR_AN_ADDRESS
        if full or not self._allowance(address).take():
            return False
        self._open[connection] = address
        return True

    def leaves(self, connection: object) -> None:
        self._open.pop(connection, None)


class _LimitedConnection(ServerConnection):
    def __init__(self, door: _Door, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._door, self._bytes = door, Allowance(limits.BYTES)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if not (self.remote_address and self._door.admits(self, self.remote_address[0])):
            self.transport.abort()

    def data_received(self, data: bytes) -> None:
        if self._bytes.take(len(data)):
            super().data_received(data)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.leaves(self)
        super().connection_lost(exc)


class PhoneServer:
    """Its public methods are for the game's thread, and none of them waits."""

    def __init__(self, address: str, port: int, files: Files) -> None:
        """Port 0 is any free one. Raises `OSError` if it cannot listen there."""
        self._socket, self._files = socket.create_server((address, port)), files
        self.port: int = self._socket.getsockname()[1]
        self._host = address if self.port == 80 else f"{address}:{self.port}"
        self.links: dict[Seat, Link] = {seat: Link() for seat in SEATS}
        self._loop, self._stopping = asyncio.SelectorEventLoop(), asyncio.Event()
        self._closing: set[asyncio.Task[None]] = set()
        self.thread = Thread(target=self._run, name="phones", daemon=True)
        self.thread.start()

    def url(self, seat: Seat) -> str:
        return f"http://{self._host}/{self.links[seat].secret}"

    def show(self, seat: Seat, page: str) -> None:
        self._loop.call_soon_threadsafe(self._show, self.links[seat], page)

    def notify(self, seat: Seat, text: str) -> None:
        self._loop.call_soon_threadsafe(
            _send, self.links[seat], protocol.write("notice", text=text)
        )

    def new_link(self, seat: Seat) -> None:
        """The old one stops working, and its phone is sent away."""
        old, self.links[seat] = self.links[seat], Link()
        self._loop.call_soon_threadsafe(self._dismiss, old, _no_such_link())

    def stop(self, farewell: str) -> None:
        for link in self.links.values():
            self._loop.call_soon_threadsafe(self._dismiss, link, farewell)
        self._loop.call_soon_threadsafe(self._stopping.set)

    # The server's thread

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        connection: Any = partial(_LimitedConnection, _Door())
        async with serve(
            self._attend,
            sock=self._socket,
            process_request=self._answer,
            create_connection=connection,
            compression=None,
            server_header=None,
            max_size=protocol.MOST_MESSAGE_BYTES,
            open_timeout=limits.SECONDS_TO_SPEAK,
            ping_interval=limits.SECONDS_TO_SPEAK,
            ping_timeout=limits.SECONDS_TO_SPEAK,
            close_timeout=1,
            logger=_SILENT,
        ):
            await self._stopping.wait()

    def _find(self, request: Request) -> tuple[Link | None, str]:
        """The link that a request is for, and what it wants of it."""
        secret, _slash, name = request.path.partition("?")[0][1:].partition("/")
        given = secret.encode(errors="replace")
        links = self.links.values()
        matches = (it for it in links if secrets.compare_digest(it.secret.encode(), given))
        return next(matches, None), name

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a socket be opened."""
        link, name = self._find(request)
        origins, ours = request.headers.get_all("Origin"), [f"http://{self._host}"]
        foreign = origins != ours and (origins or name == _SOCKET)
        if foreign or request.headers.get_all("Host") != [self._host]:
            return connection.respond(HTTPStatus.FORBIDDEN, "")
        if link and name == _SOCKET:
            return None
        if not link or name not in self._files:
            return connection.respond(HTTPStatus.NOT_FOUND, _no_such_link())
        body = self._files[name].read()
        if not name:  # the link ends in its secret, and the page's files lie under that
            body = body.replace(b"{secret}", link.secret.encode())
        return self._response(self._files[name].media_type, body)

    def _response(self, media_type: str, body: bytes) -> Response:
        page = f"default-src 'self'; connect-src ws://{self._host}; frame-ancestors 'none'"
        picture = "default-src 'none'; style-src 'unsafe-inline'; sandbox"
        is_page = media_type.startswith("text/html")
        headers = {
            "Content-Type": media_type,
            "Content-Length": str(len(body)),
            "Content-Security-Policy": page if is_page else picture,
            "Cache-Control": "no-store" if is_page else "private, max-age=86400",
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, Headers(headers), body)

    async def _attend(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed, TimeoutError):
            hello = protocol.read(
                await asyncio.wait_for(connection.recv(), limits.SECONDS_TO_SPEAK)
            )
            assert connection.request
            link = self._find(connection.request)[0]  # it may have been renewed meanwhile
            if link and isinstance(hello, protocol.Hello):
                if secrets.compare_digest(link.device or hello.device, hello.device):
                    await self._seat(connection, link, hello.device)
                else:
                    taken = _("Another phone holds this seat. The computer can issue a new link.")
                    await connection.send(protocol.write("farewell", text=taken))
        await connection.close(CloseCode.POLICY_VIOLATION)

    async def _seat(self, connection: ServerConnection, link: Link, device: str) -> None:
        """Until the phone leaves, or says too much, or something that it should not."""
        self._dismiss(link, _("Your hand is now open in another tab."))
        link.device, link.connection = device, connection
        if link.page:
            _send(link, link.page)
        try:
            async for data in connection:
                message = protocol.read(data) if link.messages.take() else None
                if isinstance(message, protocol.Hello | None) or link.connection is not connection:
                    return
                if isinstance(message, protocol.Ping):
                    _send(link, protocol.write("pong"))
                else:
                    link.inbox.append(message)
        finally:
            if link.connection is connection:
                link.connection = None

    def _show(self, link: Link, page: str) -> None:
        if page != link.page:
            link.page = page
            _send(link, page)

    def _dismiss(self, link: Link, farewell: str) -> None:
        _send(link, protocol.write("farewell", text=farewell))
        connection, link.connection = link.connection, None
        if connection:
            task = self._loop.create_task(connection.close())
            self._closing.add(task)
            task.add_done_callback(self._closing.discard)


def _send(link: Link, message: str) -> None:
    """It never waits for a slow phone: one that stops reading misses a ping, and is dropped."""
    broadcast([link.connection] if link.connection else [], message)


def _no_such_link() -> str:
    return _("This link no longer works. Scan the code that the computer shows.")
