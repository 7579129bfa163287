"""A scenario's twists, in sentences that are made from them."""

from collections.abc import Iterable, Iterator
from typing import Final

from rules.base.language import N_, _, ngettext
from rules.content.setup import Setup
from rules.content.twists import Barrable, Custom, Twists
from rules.text.cards import effects_text, trigger_text
from rules.text.nouns import colour_name, say, seat_name, villager_name

_BARRED: Final[dict[Barrable, str]] = {
    "raid": N_("The hunter cannot raid."),
    "eliminate": N_("The hunter cannot eliminate anyone."),
    "exonerate": N_("The hunter cannot exonerate, so evidence is of no use."),
}


def twist_sentences(setup: Setup) -> Iterator[str]:
    if not (twists := setup.scenario.twists):
        return
    if limit := twists.time_limit:
        words = ngettext(
            "Each player has {n} turn. If nobody has won after turn {last}, {who} wins.",
            "Each player has {n} turns. If nobody has won after turn {last}, {who} wins.",
            limit.rounds,
        )
        yield say(words, n=limit.rounds, last=limit.last_turn, who=seat_name(limit.winner))
    if twists.closed:
        yield _closed(setup, twists)
    if twists.liars:
        words = _(
            "These villagers lie for each other: {names}. Their suspect cards count towards "
            "the eight, but bear no name."
        )
        yield words.format(names=_names(setup, twists.liars))
    if twists.dead:
        words = _("Already dead, and counted as wrong kills: {names}.")
        yield words.format(names=_names(setup, twists.dead))
    yield from (_(_BARRED[action]) for action in twists.barred)
    for custom in twists.customs:
        yield from _custom(custom)


def _names(setup: Setup, places: Iterable[str]) -> str:
    """Of villagers, or of whole colours."""
    return ", ".join(
        f"{villager_name(setup, it):bare}" if it in setup.villagers else str(colour_name(it))  # type: ignore[arg-type]
        for it in places
    )


def _closed(setup: Setup, twists: Twists) -> str:
    words = _(
        "No pawn may go to a villager who is cut off, though tokens may. "
        "Cut off, round by round and then again: {rounds}."
    )
    return words.format(rounds="; ".join(_names(setup, it) or _("nobody") for it in twists.closed))


def _custom(custom: Custom) -> Iterator[str]:
    rules = trigger_text(custom.whenever, custom.side, "words") if custom.whenever else []
    if custom.upkeep:
        rules.append(say(_("Upkeep: {effect}"), effect=effects_text(custom.upkeep, custom.side)))
    for rule in rules:
        yield say(_("For {who}, all game. {rule}"), who=seat_name(custom.side), rule=rule)
