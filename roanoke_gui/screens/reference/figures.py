"""Illustrations: a row of the game's own pieces, each with a caption."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Final

from pygame import FRect

from roanoke_gui.table.paint.village import draw_mark, draw_villager
from roanoke_gui.table.tooltips.wording import Wording, worded
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, square
from roanoke_gui.ui.drawing.cards import draw_card
from roanoke_gui.ui.drawing.materials import draw_well
from roanoke_gui.ui.drawing.pieces import draw_dial
from rules.base.language import _
from rules.base.terms import VILLAGERS_OF, CardType, Pawn, Seat
from rules.content.cards import Card
from rules.content.scenarios import Scenario
from rules.content.setup import Setup
from rules.core.view import VillagerView

FIGURE_HEIGHT: Final = 292
_CAPTION_HEIGHT: Final = 40
_VILLAGER: Final = (115, 232)
_CARD: Final = (150, 214)

Number = int | Callable[[Scenario], int]


def _number(number: Number, setup: Setup) -> int:
    return number if isinstance(number, int) else number(setup.scenario)


def _centred(size: tuple[float, float], box: FRect) -> FRect:
    return FRect((0, 0), size).move_to(center=box.center)


@dataclass(frozen=True)
class Piece:
    width: ClassVar[float] = 168
    _: KW_ONLY
    caption: Wording = ""

    def draw(self, canvas: Canvas, setup: Setup, box: FRect) -> None:
        raise NotImplementedError


class Arrow(Piece):
    width = 40

    def draw(self, canvas: Canvas, setup: Setup, box: FRect) -> None:
        x, y = box.center
        outline = [(-16, -5), (1, -5), (1, -13), (17, 0), (1, 13), (1, 5), (-16, 5)]
        canvas.polygon([(x + right, y + down) for right, down in outline], theme.GOLD, theme.INK)


@dataclass(frozen=True)
class Portrait(Piece):
    spot: str
    _: KW_ONLY
    clues: Number = 0
    secrets: Number = 0
    favors: Number = 0
    pawn: Pawn | None = None
    dead: bool = False
    mark: str = ""

    def draw(self, canvas: Canvas, setup: Setup, box: FRect) -> None:
        card = _centred(_VILLAGER, box)
        clues, secrets, favors = (
            _number(it, setup) for it in (self.clues, self.secrets, self.favors)
        )
        here = VillagerView(clues, secrets, favors, self.dead, self.pawn, None)
        draw_villager(canvas, setup, self.spot, here, card)
        if self.mark:
            draw_mark(canvas, card, self.mark)


@dataclass(frozen=True)
class Receiver(Piece):
    """A villager that gets the tokens of a visit to another."""

    visited: str
    visitor: Seat

    def draw(self, canvas: Canvas, setup: Setup, box: FRect) -> None:
        host = setup.villagers[self.visited]
        spot = next(it for it in VILLAGERS_OF[host.target] if it != self.visited)
        clues, secrets = (host.tokens, 0) if self.visitor == "hunter" else (0, host.tokens)
        Portrait(spot, clues=clues, secrets=secrets).draw(canvas, setup, box)


@dataclass(frozen=True)
class Example(Piece):
    """A card of a type. Any card of the library will do, so that it tells nothing of a deck."""

    kind: CardType
    such_that: Callable[[Card], object] = lambda _card: True

    def draw(self, canvas: Canvas, setup: Setup, box: FRect) -> None:
        for card_id, card in setup.cards.items():
            if card.type == self.kind and self.such_that(card):
                draw_card(canvas, card_id, card, _centred(_CARD, box))
                return


@dataclass(frozen=True)
class Heap(Piece):
    """Tokens or pawns, by the names of their symbols."""

    symbols: tuple[str, ...]
    times: Number = 1

    def draw(self, canvas: Canvas, setup: Setup, box: FRect) -> None:
        symbols = self.symbols * _number(self.times, setup)
        rows = [symbols[at : at + 3] for at in range(0, len(symbols), 3)]
        side = 72 if len(symbols) == 1 else 50
        for down, row in enumerate(rows):
            for across, symbol in enumerate(row):
                x = box.centerx + (across - (len(row) - 1) / 2) * (side + 2)
                y = box.centery + (down - (len(rows) - 1) / 2) * (side + 2)
                canvas.symbol(symbol, (x, y), side)


@dataclass(frozen=True)
class Dial(Piece):
    seat: Seat
    influence: int

    def draw(self, canvas: Canvas, setup: Setup, box: FRect) -> None:
        draw_dial(canvas, self.seat, square(box.center, 124), self.influence)


@dataclass(frozen=True)
class Back(Piece):
    deck: str

    def draw(self, canvas: Canvas, setup: Setup, box: FRect) -> None:
        card = _centred((120, 168), box)
        canvas.rect(card.move(3, 3), theme.OLD_PAPER, theme.INK, radius=7)
        canvas.picture(f"backs/{self.deck}", card, radius=7)


def draw_figure(canvas: Canvas, setup: Setup, pieces: Sequence[Piece], box: FRect) -> None:
    draw_well(canvas, box, theme.TABLE, theme.BLACK)
    if any(isinstance(piece, Portrait) for piece in pieces):
        # Or a marked villager might be taken for news of the game in progress.
        corner = FRect(box.x + 10, box.y + 4, 96, 22)
        canvas.text(_("Example"), corner, Pen(15, theme.FADED, "Italic", "left"))
    gap = min(26, (box.w - sum(piece.width for piece in pieces)) / (len(pieces) + 1))
    left = box.centerx - (sum(piece.width + gap for piece in pieces) - gap) / 2
    for piece in pieces:
        room = FRect(left, box.y + 10, piece.width, box.h - _CAPTION_HEIGHT - 16)
        piece.draw(canvas, setup, room)
        caption = FRect(left - gap / 2, room.bottom + 3, piece.width + gap, _CAPTION_HEIGHT)
        canvas.text(worded(piece.caption, setup), caption, Pen(16, theme.OLD_PAPER, "Italic"))
        left += piece.width + gap
