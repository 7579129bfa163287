"""What the mover is asked, in a sentence."""

from rules.base.language import N_, _, ngettext
from rules.core.decision import Decision, DecisionKind
from rules.core.view import View
from rules.text.cards import effects_text, options_text
from rules.text.nouns import (
    Noun,
    amount,
    card_name,
    colour_name,
    say,
    type_name,
    unit,
    villager_name,
)

_ASKED: dict[DecisionKind, str] = {
    "hand-limit": N_("You may keep 7 cards: choose {cards} to discard."),
    "upkeep": N_("Upkeep: use your glowing cards, in any order."),
    "pay-ally": N_("Upkeep: pay {card}, or dismiss that ally."),
    "investigation": N_("Use {card}? {effect}"),
    "convert": N_("Turn 3 secrets on {villager} into a favor?"),
    "skill": N_("Use {villager}’s skill? {skill}"),
    "skill-again": N_("With 2 favors there, use {villager}’s skill again? {skill}"),
    "familiar": N_("One of your familiars may act: choose it."),
    "discard-cost": N_("Choose {cards} to discard, to empower {card}."),
    "play": N_("You may play {cards} from your hand."),
    "replace": N_("The row is full: choose {type:a} to discard for {card}."),
    "attach": N_("Choose a villager for {card}."),
    "keep": N_("Choose {cards} to keep; the rest are discarded."),
    "colour": N_("Choose a colour for {card}."),
    "reclaim": N_("The supply has no {plural}: take back {token} to place it anew."),
    "remove": N_("Remove up to {tokens}: choose a villager to take one from."),
    "spend": N_("Pay {tokens} for {card}: choose a villager to take one from."),
    "pick-up": N_("Move up to {tokens}: choose a villager to take one from."),
    "set-down": N_("Choose where to put {token} from {villager}."),
    "target-remove": N_("Choose the villager to remove {plural} from."),
    "target-spend": N_("Choose a villager to discard {tokens} from."),
    "target-evict": N_("Choose a villager to remove the opposing pawn from."),
    "target-destroy": N_("Choose a glowing card to discard from play."),
    "raid-clues": N_("Pay for the raid: discard {tokens} from {colour} villagers."),
    "raid-choice": N_("Raid on {villager}: remove one favor, or all the secrets?"),
    "option": N_("Choose: {options}"),
    "target-villager": N_("Choose a villager for {card}."),
    "search": N_("You may take one of these from your deck, which is then shuffled."),
    "recover": N_("You may take back one of these discards."),
    "peek": N_("This is the opposing hand: choose {cards} to be discarded."),
    "foresee": N_("These are your next cards: you may put one on top of your deck."),
}


def prompt(view: View) -> str:
    """Empty for a seat that has nothing to decide."""
    decision, setup = view.decision, view.setup
    if decision is None:
        return ""
    if decision.kind == "action":
        return _action(view, decision)
    owed = sum(setup.cards[ally.card].upkeep_cost for ally in view.rows["ally"])
    if decision.kind == "upkeep" and view.to_move == "hunter" and owed > view.hunter.influence:
        return _("Upkeep: use your glowing cards. Then any ally that you cannot pay leaves.")
    card = setup.cards[decision.card] if decision.card else None
    villager, token = decision.villager, decision.token
    return say(
        _question(view, decision),
        options=options_text(decision.options, view.to_move, "words"),
        card=_source(view, decision),
        type=card and type_name(card.type),
        effect=card and effects_text(card.effect, card.side),
        villager=villager and villager_name(setup, villager),
        skill=villager and effects_text(setup.villagers[villager].skill, None),
        cards=amount("cards", decision.left),
        tokens=token and amount(token, decision.left),
        token=token and amount(token, 1),
        plural=token and unit(token, 2),
        colour=decision.colour and colour_name(decision.colour),
    )


def _question(view: View, decision: Decision) -> str:
    card = view.setup.cards[decision.card] if decision.card else None
    match decision.kind:
        case "put":
            return _put(decision)
        case "search" if not view.looking:
            return _("Your deck holds no such card.")
        case "peek" | "foresee" if not view.looking:
            return _("You see nothing, but your opponent cannot tell.")
        case "peek" if not decision.left:
            return _("This is the opposing hand.")
        case "discard-cost" if not (card and card.empower and card.empower.pay.cards):
            return _("Choose {cards} to discard from your hand.")
    return _(_ASKED[decision.kind])


def _source(view: View, decision: Decision) -> Noun | None:
    """The card or villager that a decision comes from."""
    if decision.card:
        return card_name(view.setup, decision.card)
    return villager_name(view.setup, decision.villager) if decision.villager else None


def _put(decision: Decision) -> str:
    on_brews = any(move.verb == "put" and move.slot for move in decision.moves)
    if not any(move.villager for move in decision.moves):
        return ngettext("Put {tokens} on your brews.", "Put {tokens} on your brews.", decision.left)
    if decision.colour is None:
        return ngettext(
            "Put {tokens} on a glowing villager.",
            "Put {tokens} on the glowing villagers.",
            decision.left,
        )
    return put_on_colour(decision.left, on_brews)


def put_on_colour(count: int, or_brews: bool) -> str:
    """One token goes on one villager, and not on each of them."""
    if or_brews:
        return ngettext(
            "Put {tokens} on a {colour} villager, or on a brew.",
            "Put {tokens} on {colour} villagers, or on a brew.",
            count,
        )
    return ngettext(
        "Put {tokens} on a {colour} villager.", "Put {tokens} on {colour} villagers.", count
    )


def _action(view: View, decision: Decision) -> str:
    verbs = {move.verb for move in decision.moves}
    if "end" not in verbs:
        if view.turn == 1:
            return _("Drag a pawn onto a villager. On turn 1, visit two of one colour.")
        return _("Drag a pawn to an action, or a card out of your hand.")
    if view.pawns:
        return _("No villager of that colour is ready. End your turn.")
    if "exonerate" in verbs:
        return _("No pawns are left. Exonerate a suspect, or end your turn.")
    if "consume" in verbs:
        return _("No pawns are left. Consume a brew, or end your turn.")
    return _("Nothing is left to place. End your turn.")
