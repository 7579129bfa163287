"""A made-up table, painted to nowhere, so that the first real one finds its parts in the caches."""

from collections.abc import Iterator
from typing import Final, get_args

from pygame import FRect, Surface

from roanoke_gui.screens.reference import full_log, goals_scene, stacks
from roanoke_gui.screens.reference.scene import rehearse_reference
from roanoke_gui.storage import content
from roanoke_gui.table.animation.figures import SMALL_FIGURE_ZOOM
from roanoke_gui.table.animation.moments.light import prepare_light
from roanoke_gui.table.board_layout import BOARD_ROWS
from roanoke_gui.table.layout import lay_out, spread
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint import closeups, prompt, tokens, village
from roanoke_gui.table.paint.held import HELD_PAWN_SIDE
from roanoke_gui.table.paint.log_panel import page_parts
from roanoke_gui.table.paint.table import draw_glow, table_layers
from roanoke_gui.table.places import Place, slot_place
from roanoke_gui.ui.drawing import art
from roanoke_gui.ui.drawing.canvas import Canvas
from roanoke_gui.ui.drawing.cards import draw_card, draw_in_play
from roanoke_gui.ui.drawing.pieces import PAWN_SIDE, TOKEN_SYMBOL, draw_pawn
from roanoke_gui.ui.widgets.form import draw_panel
from rules.base.terms import SEATS, Pawn
from rules.core.moves import SLOTS
from rules.game import new_game
from rules.text import prompts

_TILE_PICTURE: Final = 40  # any higher, and every card would not fit in the cache


class _Nowhere(Canvas):
    def __init__(self, like: Canvas) -> None:
        super().__init__(like.surface, like.large_text)
        self.surface = Surface((like.surface.width, 1), 0, 32)

    def picture(self, name: str, box: FRect, radius: float = 0) -> bool:
        # Never in a hurry: pictures are rendered ahead in an order of their own.
        too_many = name.startswith("cards/") and box.h > _TILE_PICTURE
        return art.busy() or too_many or super().picture(name, box, radius)


def _rehearse_pieces(canvas: Canvas) -> Iterator[None]:
    """At rest, in the hand and in the air."""
    for pawn in get_args(Pawn):
        for side in (PAWN_SIDE, HELD_PAWN_SIDE, PAWN_SIDE * SMALL_FIGURE_ZOOM):
            draw_pawn(canvas, pawn, (0, 0), side)
            yield
    for symbol in TOKEN_SYMBOL.values():
        for side in (tokens.TOKEN_SIDE, tokens.TOKEN_SIDE * SMALL_FIGURE_ZOOM):
            canvas.symbol(symbol, (0, 0), side)
            yield


def rehearse(like: Canvas) -> Iterator[None]:
    """A few milliseconds' work at each step."""
    canvas, game = _Nowhere(like), new_game(content.library().setup("standard"), seed=0)
    for layer in range(2):
        like.aside(layer)
        yield
    prepare_light(like)
    yield
    yield from _rehearse_pieces(canvas)
    yield from rehearse_reference(canvas, game.view("onlooker").setup)
    for dialog in (stacks.BOX, full_log.BOX, goals_scene.BOX):  # carving a frame is slow
        draw_panel(canvas, dialog)
        yield
    for seat in SEATS:
        view = game.view(seat)
        layout = lay_out(view, seat)
        model = TableModel(view, layout, dict.fromkeys(SEATS, ""))
        for villager, box in layout.all("villager").items():
            name = villager.name
            village.draw_villager(canvas, view.setup, name, view.villagers[name], box)
            yield
        hand = layout[Place("panel", "hand")]
        widths = [spread(["any"] * count, hand, 126)["any"] for count in (1, 7)]
        tile = layout[slot_place(SLOTS[BOARD_ROWS[seat][0]][0])]
        for card_id, card in view.setup.cards.items():
            if card.side == seat and card_id in view.setup.possible_cards(seat):
                for box in widths:
                    draw_card(canvas, card_id, card, box)
                draw_in_play(canvas, card_id, card, tile, 0)
                yield
        for parts in table_layers(model, page_parts(model, model.enabled)):
            for part in parts:
                part.draw(canvas)
                yield
        prompt.draw_prompt(canvas, layout, prompts.prompt(view), "prompt")
        yield
        for place in (*layout.all("hand"), next(iter(layout.all("villager")))):
            closeups.draw_closeup(canvas, model, place)
            yield
        if view.witch_is:
            closeups.draw_identity(canvas, model)
        for place, box in layout.boxes.items():
            if place.kind in ("villager", "village", "space", "hand"):
                draw_glow(canvas, box, place, bright=True)
                draw_glow(canvas, box, place, bright=False)
        yield
