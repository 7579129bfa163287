"""What is wrong with a pack's cards and skills, though they load."""

from collections.abc import Iterator

from rules.base.files import KeyPath
from rules.base.language import _
from rules.base.terms import OPPONENT, SIDE_OF, SUPPLY, Seat
from rules.content import effects as fx
from rules.content.cards import Card
from rules.content.packs import Pack
from rules.content.reading import Content, Faults
from rules.exchange.card_names import folded


def card_warnings(pack: Pack, known: Content) -> Iterator[str]:
    """Each with its file and line. `known` is what loaded before the pack."""
    taken = {
        folded(it): card for card_id, card in known.cards.items() for it in (card_id, card.name)
    }
    for card_id, card in pack.content.cards.items():
        faults = [*_dead_parts(card)]
        if (other := taken.setdefault(folded(card.name), card)) != card:
            words = _("is almost the same as “{other}”; a deck list must spell it exactly")
            faults.append((("name",), words.format(other=other.name)))
        for keys, problem in faults:
            yield str(pack.documents["cards"].fault((card_id, *keys), problem))
    for its_id, villager in pack.content.villagers.items():
        for keys, problem in _dead_effects(villager.skill, (its_id, "skill"), None, True, True):
            yield str(pack.documents["villagers"].fault(keys, problem))


def _dead_parts(card: Card) -> Faults:
    at_villager = card.type in ("investigation", "familiar")
    witch_moves = "witch" in (card.side, card.visitor)
    for field in ("effect", "upkeep", "activated"):
        yield from _dead_effects(
            getattr(card, field), (field,), card.side, at_villager, witch_moves
        )
    if card.empower:
        yield from _dead_effects(card.empower.effect, ("empower", "effect"), card.side, True, True)
    if trigger := card.whenever:
        yield from _dead_trigger(trigger, (), card.side)


def _dead_trigger(trigger: fx.Trigger, keys: KeyPath, owner: Seat | None) -> Faults:
    after = set(trigger.after)
    at_villager = bool(after & {"favor", "raid", "witch-visit", "hunter-visit"})
    witch_moves = bool(after & {"favor", "consume", "witch-visit", "witch-play"})
    keys = (*keys, "whenever", "effect")
    yield from _dead_effects(trigger.effect, keys, owner, at_villager, witch_moves)


def _dead_effects(
    effects: fx.Effects, keys: KeyPath, owner: Seat | None, at_villager: bool, witch_moves: bool
) -> Faults:
    """`witch_moves` if they can happen in the witch's turn. A skill has no one `owner`."""
    for at, effect in enumerate(effects):
        here, where = (*keys, at), getattr(effect, "where", "")
        if effect.needs_villager and not at_villager:
            yield here, _("never works: there is no “this villager” here")
        match effect:
            case fx.Bar() if not witch_moves:
                yield here, _("never works: the bar ends with the hunter’s turn")
            case fx.Gain(gain="evidence") | fx.Lose(lose="evidence") if owner:
                if (owner if effect.who == "you" else OPPONENT[owner]) == "witch":
                    yield here, _("never works: only the hunter has evidence; see the key “who”")
            case fx.Spend() if effect.count > SUPPLY[effect.spend]:
                yield here, _("never works: the supply has too few of these tokens")
            case fx.ExtraPawn() if owner == "witch" and not witch_moves:
                yield here, _("never works: a pawn is gained only in one’s own turn")
            case fx.When() if owner and fx.KNOWER.get(effect.when, owner) != owner:
                yield here, _("never works: that secret is the other side’s")
            case fx.Search(search=types) | fx.Recover(recover=types) if owner:
                if any(SIDE_OF[it] != owner for it in types):
                    yield here, _("never works: that type of card is the other side’s")
            case fx.Until(whenever=fx.Trigger() as trigger):
                yield from _dead_trigger(trigger, here, owner)
            case fx.Choose():
                for number, option in enumerate(effect.choose):
                    inside = (*here, "choose", number)
                    yield from _dead_effects(option, inside, owner, at_villager, witch_moves)
            case fx.When() | fx.ForEach() | fx.DiscardOwn():
                for key in ("then", "otherwise"):
                    branch = getattr(effect, key, ())
                    yield from _dead_effects(branch, (*here, key), owner, at_villager, witch_moves)
            case fx.Spend() | fx.Evict() | fx.Target():
                chosen = at_villager or where != "villagers"
                yield from _dead_effects(effect.then, (*here, "then"), owner, chosen, witch_moves)
