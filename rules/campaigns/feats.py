"""A chapter's feat: whether it was done, and its sentence."""

from typing import assert_never

from rules.base.language import _, ngettext
from rules.base.terms import Seat
from rules.content.campaigns import Counted, Feat
from rules.core.view import View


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
    if feat.at_least:
        return _("Win with at least {things}.").format(things=_things(feat.count, feat.at_least))
    if feat.count == "innocents" and not feat.at_most:
        return _("Win with no innocent killed.")
    words = _("Win with at most {things}.") if feat.at_most else _("Win with {things}.")
    return words.format(things=_things(feat.count, feat.at_most or 0))


def _things(counted: Counted, n: int) -> str:
    words: dict[Counted, str] = {
        "rounds": ngettext("{n} turn of your own", "{n} turns of your own", n),
        "raids": ngettext("{n} raid made", "{n} raids made", n),
        "suspects": ngettext("{n} suspect card drawn", "{n} suspect cards drawn", n),
        "innocents": ngettext("{n} innocent killed", "{n} innocents killed", n),
        "cards": ngettext("{n} card of yours played", "{n} cards of yours played", n),
        "brews": ngettext("{n} brew consumed", "{n} brews consumed", n),
        "favors": ngettext("{n} favor on the table", "{n} favors on the table", n),
        "favored-villagers": ngettext(
            "{n} villager holding a favor", "{n} villagers holding a favor", n
        ),
    }
    return words[counted].format(n=n)
