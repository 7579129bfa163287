"""Large views of whatever is pointed at. None of them covers the prompt or its own subject."""

from pygame import FRect

from roanoke_gui.table.board_layout import NEAR_BAND
from roanoke_gui.table.layout import VILLAGE_BAND
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.places import SLOT_AT, Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.cards import FLAVOUR, draw_large_card, large_card_size
from roanoke_gui.ui.drawing.pieces import draw_portrait
from rules import View
from rules.base.language import _, ngettext
from rules.base.terms import OPPONENT, TOKENS
from rules.text.cards import effects_text, flavour
from rules.text.nouns import amount, colour_name, say, villager_name


def card_at(view: View, place: Place) -> str | None:
    if place.kind in ("hand", "look"):
        return place.name
    if place.kind == "investigation":
        return view.villagers[place.name].investigation
    slot = SLOT_AT.get(place)
    if slot and slot.place < len(view.rows[slot.row]):
        return view.rows[slot.row][slot.place].card
    return None


def closeup_box(canvas: Canvas, model: TableModel, place: Place) -> FRect | None:
    layout = model.layout
    if place.kind == "look":  # the village stays in sight while a card is chosen
        return FRect(layout[Place("panel", "looking")].left - 350, NEAR_BAND.y, 344, 258)
    if card_at(model.view, place):
        return _beside(layout[place], large_card_size(canvas))
    if model.shows_identity:
        return _identity_box(model)
    return _plaque_box(model) if place.kind == "villager" else None


def draw_closeup(canvas: Canvas, model: TableModel, place: Place) -> None:
    view = model.view
    if (card := card_at(view, place)) and (box := closeup_box(canvas, model, place)):
        price = model.prices.get(card) if place.kind == "hand" else None
        draw_large_card(canvas, card, view.setup.cards[card], box, price)
    elif place.kind == "villager":
        _draw_villager(canvas, model, place.name)


def _plaque_box(model: TableModel) -> FRect:
    """Over the piles and the log, where no pawn can go; or beside a note that lies there."""
    layout = model.layout
    box = layout[Place("panel", "log")].union(layout[Place("discard", layout.near)])
    if layout.shared:  # over the board of the player who waits
        right = layout[Place("board", OPPONENT[layout.actor])].right
        box = FRect(right - 478, 522, 474, 194)
    if model.note and box.colliderect(model.note):
        box.right = model.note.left - 6
    return box


def _identity_box(model: TableModel) -> FRect:
    """It stays up by itself, so it covers only the log's lines, and no button or pile."""
    log = model.layout[Place("panel", "log")]
    if model.layout.shared or (model.note and log.colliderect(model.note)):
        return _plaque_box(model)
    top = model.layout[Place("button", "hint")].bottom + 2
    return FRect(log.x, top, log.w, log.bottom - top)


def _beside(subject: FRect, size: tuple[int, int]) -> FRect:
    box = FRect(VILLAGE_BAND.topleft, size)
    if not subject.colliderect(VILLAGE_BAND):
        box.centerx = subject.centerx
    elif subject.right + 8 + box.w <= VILLAGE_BAND.right:
        box.left = subject.right + 8
    else:
        box.right = subject.left - 8
    return box.clamp(VILLAGE_BAND)


def _draw_villager(canvas: Canvas, model: TableModel, villager: str) -> None:
    view = model.view
    host, here = view.setup.villagers[villager], view.villagers[villager]
    if here.dead:
        lines = [_("Dead, and out of the game.")]
    else:
        visit = ngettext(
            "A visit puts {n} token on a {colour} villager.",
            "A visit puts {n} tokens on {colour} villagers.",
            host.tokens,
        )
        lines = [
            say(visit, n=host.tokens, colour=colour_name(host.target)),
            effects_text(host.skill, None, "both"),
            "   ".join(str(amount(token, here.tokens(token), "symbols")) for token in TOKENS),
        ]
    if villager in view.cleared:
        lines.append(_("Cleared: not the witch."))
    heading = say("{villager}", villager=villager_name(view.setup, villager))
    _draw_plaque(canvas, model, villager, heading, "\n".join(lines), secret=False)


def draw_identity(canvas: Canvas, model: TableModel) -> None:
    view = model.view
    assert view.witch_is
    heading = say(_("You are {villager}"), villager=villager_name(view.setup, view.witch_is))
    favors = amount("favors", view.setup.scenario.favors_for_ritual, "both")
    words = _("Gather {favors} on this villager and hold the ritual. Do not let it show.")
    if model.in_puzzle:
        words = _("The ritual needs {favors} on this villager.")
    text = say(words, favors=favors)
    _draw_plaque(canvas, model, view.witch_is, heading, text, secret=True)


def _draw_plaque(
    canvas: Canvas, model: TableModel, villager: str, heading: str, text: str, secret: bool
) -> None:
    view, box = model.view, _identity_box(model) if secret else _plaque_box(model)
    fill, edge, ink = (
        (theme.VIOLET, theme.LILAC, theme.PAPER) if secret else (theme.PAPER, theme.INK, theme.INK)
    )
    canvas.rect(box, fill, edge, 2, 8)
    narrow = canvas.large_text or box.w < 320
    portrait = FRect(box.x + 8, box.y + 8, 92 if narrow else 150, box.h - 16)
    if motto := "" if secret else flavour(view.setup.villagers[villager]):
        height = min(canvas.text_height(motto, portrait.w, FLAVOUR), portrait.h * 0.6)
        portrait.h -= height
        canvas.text(motto, FRect(portrait.x, portrait.bottom + 3, portrait.w, height), FLAVOUR)
    draw_portrait(canvas, view.setup, villager, portrait, view.villagers[villager].dead)
    words = FRect(
        portrait.right + 8, box.y + 6, box.right - portrait.right - 15, 44 if secret else 28
    )
    canvas.text(heading, words, Pen(21, theme.GOLD if secret else ink, "Bold", leading=1.0))
    canvas.text(
        text, FRect(words.x, words.bottom, words.w, box.bottom - words.bottom - 5), Pen(16, ink)
    )
