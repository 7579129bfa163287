"""What a legal move will do, and a short name for it. Both come from the mover's view."""

from rules.base.language import N_, _, pgettext
from rules.base.terms import (
    CLUES_FOR_EVIDENCE,
    EVIDENCE_SUPPLY,
    FAVORS_TO_REPEAT_SKILL,
    INFLUENCE_PER_GAIN,
    INNOCENTS_TO_LOSE,
    OWN_TOKEN,
    SECRETS_PER_FAVOR,
    SLOTS_IN_ROW,
    Token,
)
from rules.content.cards import Card
from rules.content.effects import Effects, asks_nothing
from rules.core import engine
from rules.core.blind import blind_state
from rules.core.moves import OPTION_VERBS, Move, Verb
from rules.core.steps.base import Cause, perform
from rules.core.view import View
from rules.text.cards import card_text, effects_text
from rules.text.nouns import amount, card_name, colour_name, say, villager_name
from rules.text.prompts import put_on_colour

_WILL: dict[Verb, str] = {
    "gain": N_("Gain {gained}."),
    "draw": N_("Draw 1 card."),
    "play": N_("Play {card} for {cost}. {text}"),
    "ready": N_("Ready {villager}: discard {own_token} there, and the opposing pawn goes home."),
    "activate": N_("Activate {card}. {effect}"),
    "lift": N_("Lift {card} for {cost}: it is discarded."),
    "exonerate": N_("Spend {evidence} to draw a suspect card: that villager is innocent."),
    "raid": N_("Raid {villager}: discard {clues} of that colour to remove a favor or all secrets."),
    "eliminate": N_("Eliminate {villager}: you win if that is the witch."),
    "ritual": N_("Hold the ritual as {villager}, and win the game."),
    "consume": N_("Consume {card}. {effect}"),
    "end": N_("End your turn."),
    "use": N_("Use {card}. {effect}"),
    "empower": N_("Empower {card} for {cost}. {empowered}"),
    "skip": N_("Skip this, and play on."),
    "convert": N_("Discard 3 secrets from {villager} to put 1 favor there."),
    "put": N_("Put {token} on {villager}."),
    "take": N_("Take {token} from {villager}."),
    "target": N_("Choose {place}."),
    "colour": N_("Choose the {colour} villagers."),
    "keep": N_("Keep {card}."),
    "discard": N_("Discard {card}."),
    "replace": N_("Discard {card} to make room."),
    "attach": N_("Lay {card} beside {villager}."),
    "pay": N_("Pay {cost} to keep {card}."),
    "dismiss": N_("Dismiss {card}: the card is discarded."),
    "favor": N_("Remove 1 favor from {villager}."),
    "secrets": N_("Remove all secrets from {villager}."),
    "seize": N_("Have {card} discarded."),
    "done": N_("Go on without choosing a card."),
}


def label(move: Move) -> str:
    """A word or two, for a button."""
    if move.colour:
        return say("{colour}", colour=colour_name(move.colour))
    labels: dict[Verb, str] = {
        "visit": pgettext("move", "Visit"),
        "raid": pgettext("move", "Raid"),
        "ritual": pgettext("move", "Ritual"),
        "ready": pgettext("move", "Ready"),
        "eliminate": pgettext("move", "Eliminate"),
        "exonerate": pgettext("move", "Exonerate"),
        "gain": pgettext("move", "Gain"),
        "draw": pgettext("move", "Draw"),
        "play": pgettext("move", "Play"),
        "activate": pgettext("move", "Activate"),
        "lift": pgettext("move", "Lift"),
        "consume": pgettext("move", "Consume"),
        "end": pgettext("move", "End turn"),
        "use": pgettext("move", "Use"),
        "empower": pgettext("move", "Empower"),
        "skip": pgettext("move", "Skip"),
        "convert": pgettext("move", "Convert"),
        "take": pgettext("move", "Take"),
        "pay": pgettext("move", "Pay"),
        "dismiss": pgettext("move", "Dismiss"),
        "favor": pgettext("move", "One favor"),
        "secrets": pgettext("move", "All secrets"),
        "first": pgettext("move", "Option 1"),
        "second": pgettext("move", "Option 2"),
        "third": pgettext("move", "Option 3"),
        "done": pgettext("move", "Done"),
    }
    return labels.get(move.verb) or pgettext("move", "Choose")


def preview(view: View, move: Move) -> str:
    if move.verb == "ritual" and not view.witch_is:
        return _("If this is you, you win. If not, the hunter learns that it is not.")
    sentences = _visit(view, move.villager) if move.verb == "visit" else [_other(view, move)]
    visits_only = "familiar-only-on-visits" in view.setup.house_rules
    acts = move.verb == "visit" or not (visits_only or move.verb == "ritual")
    if move.familiar and view.rows["familiar"] and acts:
        sentences.append(_("Then a familiar may act."))
    return " ".join(sentences)


def headline(view: View, move: Move) -> str:
    """The move in one short sentence."""
    if move.verb == "use" and not move.slot and not (view.decision and view.decision.card):
        return _("Use the skill.")
    if move.verb == "visit":
        first = _visit(view, move.villager)[0]
    elif move.verb == "ritual" and not view.witch_is:
        first = _first_sentence(preview(view, move))
    else:
        first = _other(view, move, brief=True)
    words = _("{move}, with the familiar pawn.") if move.familiar else "{move}."
    return words.format(move=first.removesuffix("."))


def _first_sentence(template: str) -> str:
    """Cut before any name is filled in, since a name may hold a full stop."""
    return template.partition(". ")[0]


def _visit(view: View, villager: str | None) -> list[str]:
    assert villager and view.to_move
    seat, setup = view.to_move, view.setup
    host, here = setup.villagers[villager], view.villagers[villager]
    sentences = [say(_("Visit {villager}."), villager=villager_name(setup, villager))]
    investigation: Effects = ()
    if here.investigation and setup.cards[here.investigation].visitor == seat:
        investigation = setup.cards[here.investigation].effect
        words = _("{card} takes effect.") if seat == "witch" else _("You may use {card}.")
        sentences.append(say(words, card=card_name(setup, here.investigation)))
    own = _tokens_after(view, villager, OWN_TOKEN[seat], investigation)
    if seat == "hunter" and own >= CLUES_FOR_EVIDENCE and view.evidence < EVIDENCE_SUPPLY:
        sentences.append(_("Gain 1 evidence."))
    if seat == "witch" and own >= SECRETS_PER_FAVOR:
        sentences.append(_("3 secrets may become a favor."))
    uncharged = (brew.secrets < setup.cards[brew.card].charge for brew in view.rows["brew"])
    words = put_on_colour(host.tokens, or_brews=seat == "witch" and any(uncharged))
    tokens, colour = amount(OWN_TOKEN[seat], host.tokens), colour_name(host.target)
    sentences.append(say(words, tokens=tokens, colour=colour))
    skill = effects_text(host.skill, None)
    favors = _tokens_after(view, villager, "favors", investigation)
    twice = seat == "witch" and favors >= FAVORS_TO_REPEAT_SKILL
    sentences.append(say(_("Skill, up to twice: {skill}"), skill=skill) if twice else skill)
    return sentences


def _tokens_after(view: View, villager: str, token: Token, investigation: Effects) -> int:
    """How many will lie on a villager once its investigation has happened."""
    unasked = tuple(filter(asks_nothing, investigation))
    if not unasked:
        return view.villagers[villager].tokens(token)
    state = blind_state(view)
    perform(state, unasked, Cause("hunter", None, villager))
    engine.advance(state)
    return state.tokens(token)[villager]


def _other(view: View, move: Move, brief: bool = False) -> str:
    decision, setup = view.decision, view.setup
    assert decision and view.to_move
    if move.verb == "use" and decision.kind in ("skill", "skill-again") and decision.villager:
        return effects_text(setup.villagers[decision.villager].skill, None)
    if move.verb in OPTION_VERBS:
        number = OPTION_VERBS.index(move.verb)
        if brief:
            return say(_("Choose option {n}."), n=number + 1)
        return effects_text(decision.options[number], view.to_move)
    card_id = view.rows[move.slot.row][move.slot.place].card if move.slot else move.card
    if decision.kind == "target-destroy" and move.villager:
        card_id = view.villagers[move.villager].investigation
    villager = move.villager or decision.villager
    person = villager and villager_name(setup, villager)
    place = card_name(setup, card_id) if card_id else person
    card_id = card_id or decision.card
    card = setup.cards[card_id] if card_id else None
    template = _special_case(view, move, card) or _(_WILL[move.verb])
    return say(
        _first_sentence(template) if brief else template,
        villager=person,
        place=place,
        card=card_id and card_name(setup, card_id),
        text=card and _when_played(card),
        effect=card and _usable_effect(card, move),
        empowered=card and card.empower and effects_text(card.empower.effect, "witch"),
        cards=card and card.empower and amount("cards", card.empower.pay.cards),
        cost=amount("influence", decision.costs.get(move, 0)),
        gained=amount("influence", INFLUENCE_PER_GAIN),
        evidence=amount("evidence", setup.scenario.evidence_to_exonerate),
        clues=amount("clues", view.clues_to_raid),
        own_token=amount(OWN_TOKEN[view.to_move], 1),
        token=decision.token and amount(decision.token, 1),
        colour=move.colour and colour_name(move.colour),
    )


def _special_case(view: View, move: Move, card: Card | None) -> str | None:
    """The sentence for a move whose usual one would be untrue, or leave out a loss."""
    assert view.decision and view.to_move
    board, pay = view.board(view.to_move), card and card.empower and card.empower.pay
    dead = sum(villager.dead for villager in view.villagers.values())
    match move.verb:
        case "activate" if card and card.type == "enchantment":
            return _("Activate {card}. {effect} It is then discarded.")
        case "put" if move.slot:
            return _("Put {token} on {card}.")
        case "take" if move.slot:
            return _("Take {token} from {card}.")
        case "keep" if view.decision.kind == "foresee":
            return _("Put {card} on top of your deck.")
        case "keep" if view.decision.kind != "keep":
            return _("Take {card} into your hand.")
        case "done" if len(view.decision.moves) == 1:
            return _("Go on with your turn.")
        case "draw" if not board.deck_size and not board.discard:
            return _("There is no card left to draw.")
        case "eliminate" if move.villager in view.cleared:
            return _("You have cleared {villager}: an innocent would die.")
        case "eliminate" if dead == INNOCENTS_TO_LOSE - 1:
            return _("Eliminate {villager}: you win if that is the witch, and lose if not.")
        case "play" if card and card.type == "enchantment":
            full = len(view.rows["enchantment"]) == SLOTS_IN_ROW
            return _("Play {card} for {cost} or more, by its slot. {text}") if full else None
        case "replace" if move in view.decision.costs:
            return _("Discard {card}, and pay {cost} to play into its slot.")
        case "attach" if move.villager and view.villagers[move.villager].investigation:
            return _("Lay {card} beside {villager}, and discard the card that is there.")
        case "empower" if pay and pay.cards and pay.influence:
            return _("Pay {cost} and discard {cards} to empower {card}. {empowered}")
        case "empower" if pay and pay.cards:
            return _("Discard {cards} to empower {card}. {empowered}")
    return None


def _when_played(card: Card) -> str:
    """Its text, led by when that applies, unless it is at once or the text itself says."""
    words = {
        "brew": _("Once it holds {secrets}, consume it: {text}"),
        "location": _("Later, for a pawn: {text}"),
        "familiar": _("Whenever it acts: {text}"),
    }.get(card.type, "{text}")
    return say(words, secrets=amount("secrets", card.charge), text=" ".join(card_text(card)))


def _usable_effect(card: Card, move: Move) -> str:
    effects = card.activated if move.verb == "activate" else card.upkeep
    return effects_text(effects or card.effect, card.side)
