"""Each seat's link as a QR code, who has joined, and the address that they are served at."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Final

import pygame
import segno
from pygame import FRect

from roanoke_gui.phones.addresses import LOOPBACK
from roanoke_gui.phones.host import Presence
from roanoke_gui.screens.phones.service import Service
from roanoke_gui.session.names import full_name
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.materials import draw_divider, draw_print, draw_slip
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.choosers import Stepper
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred, split
from rules.base.language import N_, _
from rules.base.terms import SEATS, Seat

_CODE_SIDE: Final = 272
_SECONDS_TO_SEE_BOTH: Final = 1.5
_SECONDS_BETWEEN_LISTINGS: Final = 3
_STATUS: Final[dict[Presence, str]] = {
    "awaited": N_("Scan this code with your phone’s camera."),
    "here": N_("A phone has joined, and holds this seat."),
    "away": N_("The phone that holds this seat is away. Wake it, or issue a new link."),
}


@lru_cache(maxsize=4)
def _code(url: str, most_pixels: int) -> pygame.Surface:
    """With its margin, and a whole number of pixels to a square, as cameras like it."""
    rows = [bytes(row) for row in segno.make_qr(url, error="m").matrix_iter()]
    code = pygame.image.frombytes(b"".join(rows), (len(rows), len(rows)), "P")
    code.set_palette([theme.VELLUM, theme.BLACK])
    return pygame.transform.scale_by(code, most_pixels // len(rows))


class LinksScene(Dialog):
    paper = True

    def __init__(
        self,
        ui: Ui,
        service: Service,
        begin: Callable[[], None] | None,
        do_without: Callable[[], None],
        leave: Callable[[], None] | None,
    ) -> None:
        """With `begin` and `leave` it stands before the game; without, over it."""
        super().__init__(ui, centred(1160, 686))
        self.service, self.covers_all = service, begin is not None
        self._begin, self._do_without, self._leave = begin, do_without, leave
        self._halves = dict(zip(SEATS, split(self._row(76, 344), 2, 30), strict=True))
        self._both_here_at: float | None = None
        self._listed_at = ui.now()
        self._focus_on_last()

    def title(self) -> str:
        return _("Phones as hands")

    def _row(self, top: float, height: float) -> FRect:
        return FRect(self.box.x + 36, self.box.y + top, self.box.w - 72, height)

    def _focus_on_last(self) -> None:
        self.focus = len(self.controls()) - 1

    def _beside_code(self, seat: Seat, top: float, height: float) -> FRect:
        half = self._halves[seat]
        return FRect(half.x + _CODE_SIDE + 16, half.y + top, half.w - _CODE_SIDE - 16, height)

    def controls(self) -> list[Control]:
        service, controls = self.service, list[Control]()
        for seat in SEATS if service.host else ():
            renew = partial(service.new_link, seat)
            controls.append(Button(self._beside_code(seat, 270, 42), _("New link"), renew))
        box, label = split(self._row(444, 42), 2, 30)[0], _("This computer’s address: {address}")
        addresses = {it: label.format(address=it) for it in service.addresses}
        controls.append(Stepper(box, "", addresses, service.address, self._choose_address))
        boxes = self.footer(3 if self._leave else 2, width=260)
        if self._leave:
            controls.append(Button(boxes[0], _("Leave to the title"), self._leave))
        controls.append(Button(boxes[-2], _("Play without phones"), self._do_without))
        if not service.host:
            onward = Button(boxes[-1], _("Show the codes"), self._listen, look="primary")
        elif self._begin:
            onward = Button(boxes[-1], _("Begin"), self._begin, look="primary")
        else:
            onward = Button(boxes[-1], _("Done"), self.cancel, look="primary")
        return [*controls, onward]

    def _listen(self) -> None:
        self.service.listen()
        self._focus_on_last()

    def _choose_address(self, address: str) -> None:
        self.service.choose_address(address)
        self.focus = len(SEATS) if self.service.host else 0

    def cancel(self) -> None:
        (self._leave or super().cancel)()

    def update(self) -> None:
        if self.ui.now() - self._listed_at >= _SECONDS_BETWEEN_LISTINGS:
            self._listed_at = self.ui.now()
            if self.service.list_addresses_again():
                self.ui.redraw()
        if not self._begin or set(self.service.presence().values()) != {"here"}:
            self._both_here_at = None
        elif self._both_here_at is None:
            self._both_here_at = self.ui.now()
        elif self.ui.now() - self._both_here_at >= _SECONDS_TO_SEE_BOTH:
            self._begin()

    def draw_behind(self, canvas: Canvas) -> None:
        if self.covers_all:
            canvas.backdrop("title")
        super().draw_behind(canvas)
        for seat, presence in self.service.presence().items():
            self._draw_seat(canvas, seat, presence)
        draw_divider(canvas, self._row(430, 0), theme.INK)
        home = _("Nothing is encrypted, so use a home network that you trust.")
        beside = split(self._row(440, 50), 2, 30)[1]
        canvas.text(home, beside, Pen(19, theme.SEPIA, "Italic", "left"))
        colour = theme.RUBRIC if self.service.problem else theme.INK
        canvas.text(self._advice(), self._row(498, 114), Pen(21, colour))

    def _draw_seat(self, canvas: Canvas, seat: Seat, presence: Presence) -> None:
        half, host = self._halves[seat], self.service.host
        heading, pen = half.move_to(h=34), Pen(24, face="Bold", align="left")
        name = f"{GLYPH[f'pawn-{seat}']} {full_name(self.service.names, seat)}"
        canvas.text(canvas.elide(name, heading.w, pen), heading, pen)
        square = FRect(half.x, half.y + 40, _CODE_SIDE, _CODE_SIDE)
        draw_slip(canvas, square, theme.VELLUM)
        if host and presence == "awaited":
            url, pixels = host.server.url(seat), canvas.pixels(square.inflate(-8, -8))
            code = _code(url, min(pixels.size))
            canvas.surface.blit(code, code.get_rect(center=pixels.center))
            line = FRect(half.x, square.bottom + 2, half.w, 28)
            canvas.text(url, line, Pen(18, theme.SEPIA, align="left"))
        else:
            draw_print(canvas, "seatings/phones", square.inflate(-28, -28))
        if not host:
            return
        if presence == "here":
            canvas.disc(square.move(-36, -36).bottomright, 30, theme.SEAT["witch"], theme.INK)
            canvas.symbol("tick", square.move(-36, -36).bottomright, 36, theme.VELLUM)
        status = Pen(
            23, face="Regular" if presence == "awaited" else "Bold", align="left", top=True
        )
        canvas.text(_(_STATUS[presence]), self._beside_code(seat, 44, 216), status)

    def _advice(self) -> str:
        service = self.service
        if service.problem:
            return service.problem
        if not service.host:
            return _("This game is played with phones. They can join once the codes are shown.")
        if service.joined:
            return _("Whoever has no phone sees their secrets on this screen, by holding Space.")
        if service.address == LOOPBACK:
            return _(
                "No phone can reach this address. Connect this computer to the same Wi-Fi as the "
                "phones, and choose its address there."
            )
        return _(
            "If the page does not open, check that the phone is on the same Wi-Fi as this "
            "computer, and that the firewall lets Roanoke in (port {port}). Or try another address."
        ).format(port=service.host.server.port)
