"""What a player acts with: the action spaces, the pawns and the free action."""

from collections.abc import Iterator

from pygame import FRect

from roanoke_gui.table.board_layout import SPACES
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint.boards import spent_pawn_box
from roanoke_gui.table.paint.prompt import button_part
from roanoke_gui.table.paint.wood import draw_hollow
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.materials import draw_well
from roanoke_gui.ui.drawing.pieces import draw_pawn
from roanoke_gui.ui.drawing.regions import Part, part
from rules.base.language import _, pgettext
from rules.base.terms import INFLUENCE_PER_GAIN, OPPONENT, Pawn, Seat
from rules.core.moves import PLAIN, Verb
from rules.text.nouns import SYMBOLS, amount
from rules.text.previews import label


def space_parts(model: TableModel) -> Iterator[Part]:
    """With the hollows that the pawns wait in."""
    for seat, tray in model.layout.trays.items():
        for verb in SPACES[seat]:
            yield part(_paint_space, tray[Place("space", verb)], seat, verb)
        for place, box in tray.items():
            if place.kind == "pawn":
                yield part(draw_hollow, box.inflate(-4, -4), box.w / 2 - 2)


def free_action_parts(model: TableModel) -> Iterator[Part]:
    exonerate, secret = Place("space", "exonerate"), Place("button", "secret")
    for seat, tray in model.layout.trays.items():
        if seat == "hunter":
            cost = f"−{model.view.setup.scenario.evidence_to_exonerate} {SYMBOLS['evidence']}"
            words = f"{label(PLAIN['exonerate'])}  {cost}"
            yield button_part(tray[exonerate], words, "primary", exonerate in model.glowing)
        elif seat == model.layout.actor:
            yield part(_paint_secret, tray[secret])


def _paint_secret(canvas: Canvas, box: FRect) -> None:
    draw_well(canvas, box, theme.VIOLET, theme.VIOLET_EDGE)
    upper = FRect(box.x, box.y + 2, box.w, 17)
    canvas.text(_("Your secret"), upper, Pen(16, theme.LILAC, "Bold", leading=1.0))
    canvas.text(_("hold to look"), upper.move(0, 15), Pen(14, theme.LILAC, "Italic"))


def _paint_space(canvas: Canvas, box: FRect, seat: Seat, verb: Verb) -> None:
    # TRANSLATORS: it completes the name of the action above it: "Gain", "Draw" or "Play".
    wording = pgettext("under an action", "{amount}")
    words, symbols = {
        "gain": (
            wording.format(amount=amount("influence", INFLUENCE_PER_GAIN)),
            amount("influence", INFLUENCE_PER_GAIN, "symbols").plain,
        ),
        "draw": (wording.format(amount=amount("cards", 1)), GLYPH["card"]),
        "play": (wording.format(amount=amount("cards", 1)), GLYPH["card"]),
        "ready": (pgettext("under an action", "a villager"), GLYPH[f"pawn-{OPPONENT[seat]}"]),
        "lift": (GLYPH["enchantment"], GLYPH["enchantment"]),
        "eliminate": (pgettext("under an action", "a villager"), GLYPH["cross"]),
    }[verb]
    draw_hollow(canvas, box, radius=21)
    upper = FRect(box.x + 2, box.centery - 20, box.w - 4, 20)
    canvas.text(label(PLAIN[verb]), upper, Pen(17 if box.w > 90 else 15, face="Bold", leading=1.0))
    lower, pen = upper.move(0, 20), Pen(14, theme.OLD_PAPER)
    canvas.text(words if canvas.fits(words, lower, pen) else symbols, lower, pen)


def pawn_parts(model: TableModel) -> Iterator[Part]:
    """The pawns on the boards, which lie over any glow."""
    layout, grip = model.layout, model.grip
    tray = layout.trays.get(model.view.to_move or layout.actor, {})
    for place, pawn in model.pawns_in_hand.items():
        box, held = tray.get(place), place == grip.pawn
        if box is None or (held and model.dragging):
            continue
        if held and grip.space:
            space = layout[Place("space", grip.space)]
            yield part(_paint_pawn, box.move_to(center=(space.centerx, space.bottom - 10)), pawn, 2)
            continue
        if place == model.selected_pawn:
            yield part(_paint_selection, box, 11 if grip.pawn else 6).reaching(12, 12)
        yield part(_paint_pawn, box.move(0, -5 * held), pawn, 0)
    for seat in layout.trays:
        spent = model.view.board(seat).pawns
        for number, (_space, pawn) in enumerate(spent):
            yield part(_paint_pawn, spent_pawn_box(layout, seat, spent[: number + 1]), pawn, 0)


def _paint_selection(canvas: Canvas, box: FRect, reach: float) -> None:
    canvas.halo(box.inflate(-2, -2), theme.GOLD, reach, box.w / 2)


def _paint_pawn(canvas: Canvas, box: FRect, pawn: Pawn, lifted: float) -> None:
    draw_pawn(canvas, pawn, box.center, box.w, lifted)
