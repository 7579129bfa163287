"""How a game differs from the standard one: its scenario, house rules and handicap."""

from collections.abc import Iterator
from typing import Final

from rules.base.language import N_, _, ngettext, pgettext
from rules.base.terms import DECK_SIZE, OWN_TOKEN, SEATS, TOKENS, HouseRule, Seat, seat_of_turn
from rules.content.scenarios import PlayerStart, Scenario
from rules.content.setup import Setup
from rules.core.opening import head_start_tokens
from rules.text.cards import effects_text
from rules.text.nouns import (
    amount,
    card_name,
    card_names,
    colour_name,
    say,
    seat_name,
    villager_name,
)
from rules.text.twists import twist_sentences

_MOST_VILLAGERS_IN_BRIEF: Final = 2
_HOUSE_RULES: Final[dict[HouseRule, tuple[str, str]]] = {
    "exonerate-takes-pawn": (
        N_("Slow justice"),
        N_("Exonerating takes one of the hunter’s pawns."),
    ),
    "no-moving-tokens": (
        N_("Tokens stay put"),
        N_("When the supply is empty, nothing is placed: no token may be taken back."),
    ),
    "hand-limit-last": (
        N_("Discard last"),
        N_("You discard down to 7 cards at the end of your upkeep, not at its start."),
    ),
    "familiar-only-on-visits": (
        N_("Visiting familiars"),
        N_("A familiar acts only when the familiar pawn has visited a villager."),
    ),
}


def scenario_name(scenario: Scenario) -> str:
    return pgettext("scenario", scenario.name)


def scenario_summary(scenario: Scenario) -> str:
    return scenario.summary and pgettext("scenario", scenario.summary)


def house_rule_name(rule: HouseRule) -> str:
    return _(_HOUSE_RULES[rule][0])


def house_rule_text(rule: HouseRule) -> str:
    return _(_HOUSE_RULES[rule][1])


def handicap_text(setup: Setup) -> str:
    """Empty if there is no handicap."""
    if not setup.handicap:
        return ""
    side, extra = setup.handicap.side, setup.handicap.head_start
    if each := head_start_tokens(setup):
        words = _("{who} has a head start: {influence}, {cards}, and {tokens} on each villager.")
    else:
        words = _("{who} has a head start: {influence} and {cards}.")
    return say(
        words,
        who=seat_name(side),
        influence=amount("influence", extra.influence),
        cards=amount("cards", extra.cards),
        tokens=amount(OWN_TOKEN[side], each),
    )


def differences(setup: Setup, brief: bool = False) -> list[str]:
    """Sentences that both players may read. The standard game has none.

    In `brief`, many changed villagers share one sentence, since their cards tell the rest.
    """
    house_rules = [
        _("House rule “{name}”: {rule}").format(name=house_rule_name(it), rule=house_rule_text(it))
        for it in setup.house_rules
    ]
    handicap = [handicap_text(setup)] if setup.handicap else []
    villagers = list(_villagers(setup))
    if brief and (count := len(villagers)) > _MOST_VILLAGERS_IN_BRIEF:
        words = ngettext(
            "{n} villager works differently: read the card before you visit.",
            "{n} villagers work differently: read their cards before you visit.",
            count,
        )
        villagers = [words.format(n=count)]
    scenario = (*twist_sentences(setup), *_numbers(setup.scenario), *villagers, *_start(setup))
    return [*scenario, *_decks(setup), *house_rules, *handicap]


def _numbers(scenario: Scenario) -> Iterator[str]:
    usual = Scenario(name=scenario.name, decks=scenario.decks)
    if (evidence := scenario.evidence_to_exonerate) != usual.evidence_to_exonerate:
        yield say(_("Exonerating takes {evidence}."), evidence=amount("evidence", evidence))
    if (favors := scenario.favors_for_ritual) != usual.favors_for_ritual:
        yield say(_("The ritual needs {favors}."), favors=amount("favors", favors))
    if (clues := scenario.clues_to_raid) != usual.clues_to_raid:
        yield say(_("A raid takes {clues}."), clues=amount("clues", clues))
    if not scenario.eliminate_needs_clues_everywhere:
        yield _("Eliminating needs only the 3 clues on that villager.")


def _villagers(setup: Setup) -> Iterator[str]:
    for spot, villager in setup.villagers.items():
        if spot in setup.scenario.villagers:
            words = ngettext(
                "{villager} places {n} token on a {colour} villager. Skill: {skill}",
                "{villager} places {n} tokens on {colour} villagers. Skill: {skill}",
                villager.tokens,
            )
            yield say(
                words,
                villager=villager_name(setup, spot),
                n=villager.tokens,
                colour=colour_name(villager.target),
                skill=effects_text(villager.skill, None),
            )


def _start(setup: Setup) -> Iterator[str]:
    start = setup.scenario.start
    if start.turn > 1:
        words = _("{who} begins, with a full turn: there are no opening visits.")
        yield say(words, who=seat_name(seat_of_turn(start.turn)))
    for seat in SEATS:
        yield from _player_start(setup, seat)
    if start.evidence:
        words = _("The hunter starts with {evidence}.")
        yield say(words, evidence=amount("evidence", start.evidence))
    for token in TOKENS:
        counts = {spot: getattr(entry, token) for spot, entry in start.villagers.items()}
        for count in sorted(set(counts.values()) - {0}):
            spots = [spot for spot in counts if counts[spot] == count]
            if len(spots) == len(setup.villagers):
                words = _("Each villager starts with {tokens}.")
            else:
                words = _("These villagers start with {tokens}: {names}.")
            names = ", ".join(f"{villager_name(setup, spot):bare}" for spot in spots)
            yield say(words, tokens=amount(token, count), names=names)
    for spot, entry in start.villagers.items():
        if entry.investigation:
            card, villager = card_name(setup, entry.investigation), villager_name(setup, spot)
            yield say(_("{card} starts beside {villager}."), card=card, villager=villager)


def _player_start(setup: Setup, seat: Seat) -> Iterator[str]:
    own, usual, who = setup.scenario.start.player(seat), PlayerStart(), seat_name(seat)
    if (own.influence, own.hand) != (usual.influence, usual.hand):
        influence, cards = amount("influence", own.influence), amount("cards", own.hand)
        words = _("{who} starts with {influence} and {cards} in hand.")
        yield say(words, who=who, influence=influence, cards=cards)
    if own.in_play:
        words = _("{who} starts with these in play: {names}.")
        yield say(words, who=who, names=card_names(setup, own.in_play))


def _decks(setup: Setup) -> Iterator[str]:
    for seat in SEATS:
        if seat in setup.built:
            yield say(_("{who} plays a chosen deck, whose list is secret."), who=seat_name(seat))
        elif (size := setup.decks[seat].size) != DECK_SIZE:
            words = _("{who} plays a deck of {cards}.")
            yield say(words, who=seat_name(seat), cards=amount("cards", size))
