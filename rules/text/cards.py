"""Rules text, made from a card's effects so that the two cannot disagree."""

from typing import assert_never

from rules.base.language import N_, _, ngettext, pgettext
from rules.base.terms import OPPONENT, CardType, Seat
from rules.content import effects as fx
from rules.content.cards import Card, Empower
from rules.content.effects import Modifiers, Occasion, Trigger
from rules.content.scenarios import Villager
from rules.text.measures import EACH, condition
from rules.text.nouns import (
    NO_BREAK,
    AmountStyle,
    Noun,
    amount,
    opponent_name,
    say,
    seat_name,
    type_name,
    unit,
)

_PUT: dict[fx.PutPlace, str] = {
    "this-villager": N_("Put {tokens} on this villager."),
    "this-colour": N_("Put {tokens} on villagers of this colour."),
    "one-colour": N_("Put {tokens} on villagers of one colour."),
    "one-per-colour": N_("Put {tokens} on one villager of each colour."),
    "each-villager": N_("Put {tokens} on each villager."),
    "each-of-one-colour": N_("Put {tokens} on each villager of one colour."),
}
_REMOVE = {
    "this-villager": N_("Remove {tokens} from this villager."),
    "one-villager": N_("Remove {tokens} from one villager."),
}
_MOVE: dict[fx.MovePlace, str] = {
    "villagers": N_("Move {tokens} between villagers."),
    "this-villager": N_("Move {tokens} from this villager to another."),
    "one-colour": N_("Move {tokens} between villagers of one colour."),
}
_WHENEVER: dict[frozenset[Occasion], str] = {
    frozenset({"favor"}): N_("Whenever a villager gains a new favor: {effect}"),
    frozenset({"exonerate"}): N_("Whenever the hunter exonerates: {effect}"),
    frozenset({"raid"}): N_("Whenever the hunter raids: {effect}"),
    frozenset({"consume"}): N_("Whenever the witch consumes a brew: {effect}"),
    frozenset({"innocent"}): N_("Whenever an innocent is eliminated: {effect}"),
    frozenset({"exonerate", "raid"}): N_("Whenever the hunter exonerates or raids: {effect}"),
    frozenset({"witch-visit"}): N_("After each visit by the witch: {effect}"),
    frozenset({"hunter-visit"}): N_("After each visit by the hunter: {effect}"),
    frozenset({"witch-play"}): N_("Whenever the witch plays a card: {effect}"),
    frozenset({"hunter-play"}): N_("Whenever the hunter plays a card: {effect}"),
}
_CONDITIONS = (fx.Spend, fx.Evict, fx.When, fx.DiscardOwn)


def card_text(card: Card, style: AmountStyle = "words") -> list[str]:
    """The card's paragraphs."""
    side = card.side
    paragraphs = []
    if card.visitor:
        effect, who = effects_text(card.effect, side, style), seat_name(card.visitor)
        paragraphs.append(say(_("When {who} visits: {effect}"), who=who, effect=effect))
    elif card.effect:
        paragraphs.append(effects_text(card.effect, side, style))
    if card.upkeep:
        paragraphs.append(say(_("Upkeep: {effect}"), effect=effects_text(card.upkeep, side, style)))
    if card.activated:
        effect = effects_text(card.activated, side, style)
        paragraphs.append(say(_("Activate: {effect}"), effect=effect))
    if card.standing:
        paragraphs.append(" ".join(_standing(card.standing, side, style)))
    if card.whenever:
        paragraphs += trigger_text(card.whenever, side, style)
    if card.empower:
        paragraphs.append(empower_text(card.empower, style))
    return paragraphs


def flavour(subject: Card | Villager) -> str:
    return subject.flavour and pgettext("flavour", subject.flavour)


def type_help(card: Card) -> str:
    """How a card of this type works, with this card's numbers."""
    match card.type:
        case "event" | "charm":
            return _("Happens once, when you play it.")
        case "location":
            return _("Stays in play. Place a pawn on it to use it, once a turn.")
        case "ally" if not card.upkeep_cost:
            return _("Stays in play, and costs nothing to keep.")
        case "ally":
            sentence = _("Stays in play while you pay it {influence} in each upkeep.")
            return say(sentence, influence=amount("influence", card.upkeep_cost))
        case "investigation":
            assert card.visitor
            sentence = _("Stays beside a villager, and works whenever {who} visits there.")
            return say(sentence, who=seat_name(card.visitor))
        case "brew":
            sentence = _("Charge it with {secrets}, then consume it in your turn, with no pawn.")
            return say(sentence, secrets=amount("secrets", card.charge))
        case "familiar":
            return _("Stays in play. One familiar may act after your familiar pawn's action.")
        case "enchantment" if card.activated:
            sentence = _("A pawn activates it, once. The hunter may lift it for {influence}.")
            return say(sentence, influence=amount("influence", card.lift_cost))
        case "enchantment":
            sentence = _("Stays in play until the hunter lifts it, for a pawn and {influence}.")
            return say(sentence, influence=amount("influence", card.lift_cost))


def empower_text(empower: Empower, style: AmountStyle = "words") -> str:
    pay = empower.pay
    if pay.cards and pay.influence:
        sentence = _("Or pay {influence} and discard {cards}: {effect}")
    else:
        sentence = (
            _("Or discard {cards}: {effect}") if pay.cards else _("Or pay {influence}: {effect}")
        )
    return say(
        sentence,
        influence=amount("influence", pay.influence, style),
        cards=amount("cards", pay.cards),
        effect=effects_text(empower.effect, "witch", style),
    )


def effects_text(effects: fx.Effects, owner: Seat | None, style: AmountStyle = "words") -> str:
    """`owner` is None for a skill, which either seat may use."""
    sentences = [_sentence(effect, owner, style) for effect in effects]
    if effects and isinstance(last := effects[-1], fx.Target):  # it needs no brackets to end it
        then = effects_text(last.then, owner, style)
        sentences[-1] = say(_("Choose a villager: {effect}"), effect=then)
    for at, before in enumerate(effects[:-1], start=1):
        if _runs_on(before):  # or this would read as a part of it
            is_condition = isinstance(before, _CONDITIONS)
            words = _("Either way: {effect}") if is_condition else _("After that: {effect}")
            sentences[at] = say(words, effect=sentences[at])
    return " ".join(sentences)


def _runs_on(effect: fx.Effect) -> bool:
    return bool(effect.nested) or isinstance(effect, fx.Until)


def options_text(options: tuple[fx.Effects, ...], owner: Seat | None, style: AmountStyle) -> str:
    texts = (_nested_text(option, owner, style) for option in options)
    return " ".join(f"{number}){NO_BREAK}{text}" for number, text in enumerate(texts, start=1))


def _nested_text(effects: fx.Effects, owner: Seat | None, style: AmountStyle) -> str:
    """In brackets if it nests more, to show which condition an "Either way" ends."""
    text = effects_text(effects, owner, style)
    return f"({text})" if any(map(_runs_on, effects)) else text


def _opponent(owner: Seat | None) -> Noun:
    return seat_name(OPPONENT[owner]) if owner else opponent_name()


def _sentence(effect: fx.Effect, owner: Seat | None, style: AmountStyle) -> str:
    who = _opponent(owner)
    match effect:
        case fx.Gain():
            words = _("Gain {amount}.") if effect.who == "you" else _("{who} gains {amount}.")
            return say(words, who=who, amount=amount(effect.gain, effect.count, style))
        case fx.Lose():
            words = _("Lose {amount}.") if effect.who == "you" else _("{who} loses {amount}.")
            return say(words, who=who, amount=amount(effect.lose, effect.count, style))
        case fx.Draw():
            return say(_("Draw {cards}."), cards=amount("cards", effect.draw))
        case fx.Look():
            words = _("Look at {cards}, keep {number}.")
            return say(words, cards=amount("cards", effect.look), number=effect.keep)
        case fx.Play():
            return _play(effect)
        case fx.Put():
            return _put(effect, style)
        case fx.Remove():
            return _remove(effect, style)
        case fx.Shift():
            return say(_(_MOVE[effect.where]), tokens=amount(effect.move, effect.count, style))
        case fx.Spend():
            return _spend(effect, owner, style)
        case fx.Evict():
            return _evict(effect, owner, style)
        case fx.Destroy():
            one = _("Discard {type:a} from play.")
            return _by_types(effect.destroy, one, _("Discard {type:a} or {other:a} from play."))
        case fx.RandomDiscard():
            words = _("{who} discards {cards} at random.")
            return say(words, who=who, cards=amount("cards", effect.discard))
        case fx.Bar():
            return _("No ritual this turn.")
        case fx.Choose():
            return say(_("Choose: {options}"), options=options_text(effect.choose, owner, style))
        case fx.Target():
            then = _nested_text(effect.then, owner, style)
            return say(_("Choose a villager: {effect}"), effect=then)
        case fx.When():
            return _when(effect, owner, style)
        case fx.ForEach():
            then = _nested_text(effect.then, owner, style)
            return say(_(EACH[effect.for_each]), n=effect.up_to, effect=then)
        case fx.Search():
            one = _("Search your deck for {type:a}.")
            return _by_types(effect.search, one, _("Search your deck for {type:a} or {other:a}."))
        case fx.Recover():
            one = _("Take back {type:a} from your discards.")
            two = _("Take back {type:a} or {other:a} from your discards.")
            return _by_types(effect.recover, one, two)
        case fx.Peek():
            seizing = _("Look at {who}’s hand, and discard {cards} from it.")
            words = seizing if effect.seize else _("Look at {who}’s hand.")
            return say(words, who=who, cards=amount("cards", effect.seize))
        case fx.Foresee():
            words = _("Look at your next {cards}, and put one on top.")
            return say(words, cards=amount("cards", effect.foresee))
        case fx.DiscardOwn():
            return say(
                _("Discard {cards} from your hand. If you do: {effect}"),
                cards=amount("cards", effect.discard_own),
                effect=_nested_text(effect.then, owner, style),
            )
        case fx.ExtraPawn():
            words = ngettext(
                "Gain an extra pawn this turn.", "Gain {n} extra pawns this turn.", effect.count
            )
            return say(words, n=effect.count)
        case fx.Until():
            return say(
                _("Until your next turn: {effect}"), effect=lasting_text(effect, owner, style)
            )
        case _:
            assert_never(effect)


def _by_types(types: tuple[CardType, ...], one: str, two: str) -> str:
    first, last = type_name(types[0]), type_name(types[-1])
    return say(one if first == last else two, type=first, other=last)


def _when(effect: fx.When, owner: Seat | None, style: AmountStyle) -> str:
    then = _nested_text(effect.then, owner, style)
    text = say(condition(effect), n=effect.at_least, effect=then)
    if not effect.otherwise:
        return text
    otherwise = say(_("If not: {effect}"), effect=_nested_text(effect.otherwise, owner, style))
    return f"{text} {otherwise}"


def lasting_text(effect: fx.Until, owner: Seat | None, style: AmountStyle = "words") -> str:
    changes = _standing(effect.standing, owner, style) if effect.standing else []
    triggers = trigger_text(effect.whenever, owner, style) if effect.whenever else []
    bracketed = [f"({it})" if any(map(_runs_on, effect.nested)) else it for it in triggers]
    return " ".join(changes + bracketed)


def _play(effect: fx.Play) -> str:
    count, change = effect.play, effect.surcharge
    if change > 0:
        words = ngettext(
            "Play {n} card; it costs {change} more.",
            "Play up to {n} cards; each costs {change} more.",
            count,
        )
    elif change < 0:
        words = ngettext(
            "Play {n} card; it costs {change} less.",
            "Play up to {n} cards; each costs {change} less.",
            count,
        )
    else:
        words = ngettext("Play {n} card.", "Play up to {n} cards.", count)
    return say(words, n=count, change=abs(change))


def _put(effect: fx.Put, style: AmountStyle) -> str:
    count = effect.count
    if effect.where == "villagers":
        words = ngettext("Put {tokens} on a villager.", "Put {tokens} on villagers.", count)
    elif effect.where == "brews":
        words = ngettext("Put {tokens} on a brew.", "Put {tokens} on brews.", count)
    elif effect.where == "bare-villagers":
        words = ngettext(
            "Put {token} on {n} villager that has none.",
            "Put {token} on each of up to {n} villagers that have none.",
            count,
        )
    else:
        words = _(_PUT[effect.where])
    tokens, token = amount(effect.put, count, style), amount(effect.put, 1, style)
    return say(words, tokens=tokens, token=token, n=count)


def _remove(effect: fx.Remove, style: AmountStyle) -> str:
    if effect.count == "all":
        tokens = unit(effect.remove, 2)
        if effect.where == "this-villager":
            return say(_("Remove all {tokens} from this villager."), tokens=tokens)
        return say(_("Remove all {tokens} from one villager."), tokens=tokens)
    if effect.where == "villagers":
        words = ngettext(
            "Remove {tokens} from a villager.", "Remove {tokens} from villagers.", effect.count
        )
    else:
        words = _(_REMOVE[effect.where])
    return say(words, tokens=amount(effect.remove, effect.count, style))


def _spend(effect: fx.Spend, owner: Seat | None, style: AmountStyle) -> str:
    cost = amount(effect.spend, effect.count, style)
    match effect.where, effect.then:
        case "villagers", [fx.Gain(who="you") as gain]:
            words = ngettext(
                "Discard {cost} from a villager to gain {amount}.",
                "Discard {cost} from villagers to gain {amount}.",
                effect.count,
            )
            return say(words, cost=cost, amount=amount(gain.gain, gain.count, style))
        case "one-villager", [fx.Gain(who="you") as gain]:
            words = _("Discard {cost} from one villager to gain {amount}.")
            return say(words, cost=cost, amount=amount(gain.gain, gain.count, style))
        case "one-villager", [fx.Put(where="this-villager") as put]:
            words = _("Discard {cost} from a villager to put {tokens} on it.")
            return say(words, cost=cost, tokens=amount(put.put, put.count, style))
    if effect.where == "one-villager":
        words = _("Discard {cost} from one villager. If you do: {effect}")
    elif effect.count == 1:
        words = _("Discard {cost} from a villager. If you do: {effect}")
    else:
        words = _("Discard {cost} from villagers. If you do: {effect}")
    return say(words, cost=cost, effect=_nested_text(effect.then, owner, style))


def _evict(effect: fx.Evict, owner: Seat | None, style: AmountStyle) -> str:
    who = _opponent(owner)
    match effect.then:
        case []:
            return say(_("Remove {who}’s pawn from a villager."), who=who)
        case [fx.Put(where="this-villager") as put]:
            words = _("Remove {who}’s pawn from a villager, and put {tokens} on it.")
            return say(words, who=who, tokens=amount(put.put, put.count, style))
        case [fx.Remove(where="this-villager", count="all") as remove]:
            words = _("Remove {who}’s pawn from a villager, and all {tokens} with it.")
            return say(words, who=who, tokens=unit(remove.remove, 2))
    words = _("Remove {who}’s pawn from a villager. If you do: {effect}")
    return say(words, who=who, effect=_nested_text(effect.then, owner, style))


def _standing(standing: Modifiers, owner: Seat | None, style: AmountStyle) -> list[str]:
    changes = [
        (standing.own_costs, _("Your cards cost {n} more."), _("Your cards cost {n} less.")),
        (
            standing.opponent_costs,
            _("{who}’s cards cost {n} more."),
            _("{who}’s cards cost {n} less."),
        ),
        (standing.raid_clues, _("A raid takes {clues} more."), _("A raid takes {clues} fewer.")),
    ]
    return [
        say(
            more if change > 0 else less,
            n=abs(change),
            who=_opponent(owner),
            clues=amount("clues", abs(change), style),
        )
        for change, more, less in changes
        if change
    ]


def trigger_text(trigger: Trigger, owner: Seat | None, style: AmountStyle) -> list[str]:
    occasions = frozenset(trigger.after)
    groups = [occasions] if occasions in _WHENEVER else [frozenset({it}) for it in trigger.after]
    effect = effects_text(trigger.effect, owner, style)
    return [say(_(_WHENEVER[group]), effect=effect) for group in groups]
