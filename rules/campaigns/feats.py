"""A chapter's feat: whether it was done, and its sentence."""

from typing import Final, assert_never

from rules.base.language import N_, _, ngettext, pgettext
from rules.base.terms import Seat
from rules.content.campaigns import Counted, Feat
from rules.core.view import View

_WITH_NONE: Final[dict[Counted, str]] = {
    "raids": N_("Win with no raid made."),
    "suspects": N_("Win with no suspect card drawn."),
    "innocents": N_("Win with no innocent killed."),
    "cards": N_("Win without playing a card."),
    "brews": N_("Win with no brew consumed."),
    "favors": N_("Win with no favor on the table."),
    "favored-villagers": N_("Win with no favor on the table."),
}


def count_of(counted: Counted, view: View, seat: Seat) -> int:
    """From what is open, so any view will do."""
    events = [event for turn in (*view.past_turns, view.this_turn) for event in turn]
    match counted:
        case "rounds":
            return (view.turn + 1) // 2
        case "raids":
            return sum(event.kind == "raid" for event in events)
        case "suspects":
            return view.suspects_drawn
        case "innocents":
            return sum(event.kind == "death" for event in events)
        case "cards":
            return sum(event.kind == "play" and event.seat == seat for event in events)
        case "brews":
            return sum(event.kind == "consume" for event in events)
        case "favors":
            return sum(villager.favors for villager in view.villagers.values())
        case "favored-villagers":
            return sum(villager.favors > 0 for villager in view.villagers.values())
        case _:
            assert_never(counted)


def is_done(feat: Feat, view: View, seat: Seat) -> bool:
    count = count_of(feat.count, view, seat)
    within = count >= (feat.at_least or 0) and (feat.at_most is None or count <= feat.at_most)
    return view.winner == seat and within


def feat_text(feat: Feat) -> str:
    """A whole sentence for each thing counted, since other languages need a verb for each."""
    n = feat.at_least or feat.at_most or 0
    if not n and feat.count in _WITH_NONE:
        return _(_WITH_NONE[feat.count])
    bound = pgettext("feat", "at least") if feat.at_least else pgettext("feat", "at most")
    words: dict[Counted, str] = {
        "rounds": ngettext(
            "Win with {bound} {n} turn of your own.", "Win with {bound} {n} turns of your own.", n
        ),
        "raids": ngettext("Win with {bound} {n} raid made.", "Win with {bound} {n} raids made.", n),
        "suspects": ngettext(
            "Win with {bound} {n} suspect card drawn.",
            "Win with {bound} {n} suspect cards drawn.",
            n,
        ),
        "innocents": ngettext(
            "Win with {bound} {n} innocent killed.", "Win with {bound} {n} innocents killed.", n
        ),
        "cards": ngettext(
            "Win with {bound} {n} card of yours played.",
            "Win with {bound} {n} cards of yours played.",
            n,
        ),
        "brews": ngettext(
            "Win with {bound} {n} brew consumed.", "Win with {bound} {n} brews consumed.", n
        ),
        "favors": ngettext(
            "Win with {bound} {n} favor on the table.",
            "Win with {bound} {n} favors on the table.",
            n,
        ),
        "favored-villagers": ngettext(
            "Win with {bound} {n} villager holding a favor.",
            "Win with {bound} {n} villagers holding a favor.",
            n,
        ),
    }
    return words[feat.count].format(bound=bound, n=n)
