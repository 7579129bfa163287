"""All that a phone shows, as data, made from its seat's view. The page only lays it out."""

from collections import Counter
from collections.abc import Container, Sequence
from typing import Any, Final, get_args

from roanoke_gui.phones import protocol
from roanoke_gui.session.automatic import skill_begins_with_a_card
from roanoke_gui.session.names import short_name
from roanoke_gui.session.notes import LONGEST_NOTE, Mark, VillagerNote, mark_name
from roanoke_gui.session.phone_session import PhonePlayer
from roanoke_gui.session.reasons import reason_lines
from roanoke_gui.session.showing import is_first_decision
from roanoke_gui.session.trail import Footprints, trail
from rules import Move, View
from rules.base.language import _, pgettext
from rules.base.terms import COLOUR_OF, VILLAGERS, Seat
from rules.bots.grounds import grounds
from rules.bots.suspicion import open_odds
from rules.core.moves import SKIP, on_card
from rules.core.queries import why_not
from rules.text.badges import corner_badge
from rules.text.cards import card_text, flavour, type_help
from rules.text.nouns import SYMBOLS, amount, card_title, say, seat_name, type_name, villager_name
from rules.text.previews import headline, label
from rules.text.prompts import prompt
from rules.text.refusals import explain

Data = dict[str, Any]

# The characters that the page draws as pictures.
_PAWNS: Final = {"witch": "\ue100", "hunter": "\ue101", "familiar": "\ue102"}
_ON_BADGES: Final = {"upkeep": "\ue103", "card": "\ue104", "witch": "\ue105", "hunter": "\ue106"}
_PICTURES: Final = {
    **{character: f"symbols/{name}" for name, character in _ON_BADGES.items()},
    **{character: f"symbols/{name.removesuffix('s')}" for name, character in SYMBOLS.items()},
    **{character: f"symbols/pawn-{pawn}" for pawn, character in _PAWNS.items()},
}


def page_for(seat: Seat, player: PhonePlayer, pictures: Container[str], paused: bool) -> str:
    """While the game is `paused`, by a dialog on the computer, no move is offered."""
    view, offers = player.view, () if paused else player.offers
    line = _("The game waits for the computer’s screen.") if paused else _line(player)
    if player.looks_away:
        line = _("Look away from the computer: your opponent needs it for their secrets.")
    hint = player.help.hint_line() if player.help and player.may_ask_for_hint else ""
    return protocol.write(
        "page",
        ticket=player.ticket,
        seat=seat,
        name=short_name(player.match.names, seat),
        turn=_("Turn {turn}").format(turn=view.turn),
        influence=amount("influence", view.board(seat).influence, "symbols").plain,
        line=line,
        urgent=player.looks_away or (player.choosing and not paused),
        over=view.winner is not None,
        tab=_tab_to_turn_to(player),
        answers=[_offer(view, move) for move in offers if not move.card],
        hint=hint,
        may_ask_for_hint=player.may_ask_for_hint and not hint and not paused,
        looking=_cards(view, view.looking, offers, pictures, in_hand=False),
        hand=_cards(view, view.hand, offers, pictures, in_hand=True),
        secret=_secret(view, seat, pictures),
        notebook=_notebook(player, pictures),
        words=_words(seat),
        pictures=_PICTURES,
    )


def _line(player: PhonePlayer) -> str:
    view, decision = player.view, player.view.decision
    if view.winner:
        return say(_("The game is over: {who} has won."), who=seat_name(view.winner))
    if decision is None:
        assert view.to_move
        return say(_("It is {who}’s turn."), who=seat_name(view.to_move))
    if decision.kind == "play" and decision.moves == (SKIP,):
        return _("You cannot pay for any card. Take your time, then skip.")
    if skill_begins_with_a_card(view) and view.hand:  # else the phone would have been offered one
        return _("You cannot pay for any card. Answer on the table.")
    if decision.kind != "action":
        return prompt(view) if decision.moves else _("The table is waiting for your answer.")
    if decision.moves:
        return _("Your turn. Move pawns on the table, or tap a card to play it.")
    return _("Your turn. Make your moves on the table.")


def _tab_to_turn_to(player: PhonePlayer) -> str:
    view = player.view
    if player.choosing or view.looking or (view.decision and view.decision.kind == "play"):
        return "hand"
    meets_herself = view.seat == "witch" == view.to_move and is_first_decision(view)
    has_cleared = view.seat == "hunter" and any(
        it.kind == "exonerate" for it in view.this_turn[-1:]
    )
    return "secret" if meets_herself or has_cleared else ""


def _offer(view: View, move: Move) -> Data:
    words = label(move) if move == Move(move.verb) else headline(view, move).removesuffix(".")
    return {"move": str(move), "label": words}


def _cards(
    view: View,
    cards: Sequence[str],
    offers: Sequence[Move],
    pictures: Container[str],
    in_hand: bool,
) -> list[Data]:
    # While cards are looked at, a move that names a card means one of those.
    offers = offers if in_hand != bool(view.looking) else ()
    shown = []
    for card_id, copies in Counter(cards).items():
        card, picture = view.setup.cards[card_id], f"cards/{card_id}"
        price = view.prices[card_id] if in_hand else card.cost
        moves = [move for move in offers if move.card == card_id]
        badge = corner_badge(card, _ON_BADGES)
        shown.append(
            {
                "id": card_id,
                "name": card_title(card),
                "side": card.side,
                "type": str(type_name(card.type)),
                "picture": picture if picture in pictures else f"backs/{card.side}",
                "text": card_text(card, "both"),
                "how": type_help(card),
                "flavour": flavour(card),
                "price": price,
                "repriced": price != card.cost,
                "badge": badge and badge._asdict(),
                "copies": copies,
                "offers": [_offer(view, move) for move in moves],
                "why_not": _why_not_played(view, card_id) if in_hand and not moves else "",
            }
        )
    return shown


def _why_not_played(view: View, card: str) -> str:
    may_play = view.decision and view.decision.kind in ("action", "play")
    refusal = why_not(view, on_card("play", card)) if may_play else None
    return explain(view, refusal) if refusal else ""


def _villager(view: View, villager: str, pictures: Container[str]) -> Data:
    picture = f"villagers/{view.setup.villagers[villager].picture}"
    return {
        "id": villager,
        "name": say("{name:bare}", name=villager_name(view.setup, villager)),
        "colour": COLOUR_OF[villager],
        "picture": picture if picture in pictures else "villagers/unknown",
    }


def _secret(view: View, seat: Seat, pictures: Container[str]) -> Data:
    known, advice = view.cleared[::-1], ""
    if seat == "witch":
        assert view.witch_is
        known = (view.witch_is,)
        heading = say(_("You are {villager}"), villager=villager_name(view.setup, view.witch_is))
        advice = say(
            _("Gather {favors} on this villager and hold the ritual. Do not let it show."),
            favors=amount("favors", view.setup.scenario.favors_for_ritual, "both"),
        )
    else:
        heading = (
            _("You have cleared these villagers") if known else _("You have cleared nobody yet")
        )
    villagers = [_villager(view, villager, pictures) for villager in known]
    return {"heading": heading, "villagers": villagers, "advice": advice}


def _notebook(player: PhonePlayer, pictures: Container[str]) -> list[Data]:
    view = player.view
    turns = list(
        zip(range(view.turn, 0, -1), (view.this_turn, *view.past_turns[::-1]), strict=False)
    )
    trails = [(number, trail(turn)) for number, turn in turns]
    odds, why = (open_odds(view), grounds(view)) if view.seat == "witch" else ({}, {})
    rows = []
    for villager in VILLAGERS:
        verdict = ""
        if view.villagers[villager].dead:
            verdict = _("Dead, and out of the game.")
        elif villager in view.cleared:
            verdict = _("Cleared: not the witch.")
        steps = [(turn, _in_symbols(it[villager])) for turn, it in trails if villager in it]
        row = _villager(view, villager, pictures) | {
            "trail": [
                [_("Turn {turn}").format(turn=turn), words] for turn, words in steps if words
            ],
            "verdict": verdict,
        }
        if not verdict and odds:
            row |= {"odds": round(100 * odds[villager]), "reasons": reason_lines(why[villager])}
        elif not verdict:
            row["entry"] = player.notes.get(villager, VillagerNote()).model_dump()
        rows.append(row)
    return rows


def _in_symbols(footprints: Footprints) -> str:
    return footprints.in_symbols(_PAWNS.__getitem__, death="†")


def language_code() -> str:
    # TRANSLATORS: your language's code, such as "pl", by which a phone reads the page aloud.
    return pgettext("language code", "en")


def _words(seat: Seat) -> Data:
    suspicion = _("How suspicious each looks from the open table, and why")
    return {
        "language": language_code(),
        "hand": pgettext("tab on a phone", "Hand"),
        "secret": pgettext("tab on a phone", "Secret"),
        "notebook": _("Notebook"),
        "notebook_heading": _("Could this be the witch?") if seat == "hunter" else suspicion,
        "your_hand": _("Your hand"),
        "empty_hand": _("Your hand is empty."),
        "uncover": _("Tap to look, when nobody else can see"),
        "hint": _("Hint"),
        "back": _("Back"),
        "note": _("A note"),
        "longest_note": LONGEST_NOTE,
        "marks": {mark: mark_name(mark) for mark in get_args(Mark)},
        "away": _("Looking for the table… If this lasts, check the Wi-Fi, or scan the code again."),
    }
