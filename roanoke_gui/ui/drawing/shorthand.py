"""What a card does, in a few symbols: enough to recall it by while it lies on the table."""

from typing import Final, assert_never

from pygame import FRect

from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.lettering import GLYPH
from rules.base.language import pgettext
from rules.base.terms import OPPONENT, Seat
from rules.content import effects as fx
from rules.content.cards import Card
from rules.text.nouns import NO_BREAK, SYMBOLS

_CARD: Final = GLYPH["card"]
_OCCASIONS: Final = {
    "favor": GLYPH["favor"], "exonerate": GLYPH["tick"], "consume": GLYPH["brew"],
    "innocent": GLYPH["cross"], "witch-visit": GLYPH["pawn-witch"],
    "hunter-visit": GLYPH["pawn-hunter"], "witch-play": GLYPH["witch"] + GLYPH["play"],
    "hunter-play": GLYPH["hunter"] + GLYPH["play"],
}  # fmt: skip
_COUNTED: Final = {
    "clues": "clue", "secrets": "secret", "favors": "favor", "favored-villagers": "favor",
    "dead-villagers": "cross", "cleared-suspects": "tick", "opposing-hand": "card",
    "brews": "brew", "enchantments": "enchantment", "investigations": "investigation",
    "is-you": "witch", "is-cleared": "tick",
}  # fmt: skip


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def fitting_shorthand(canvas: Canvas, card: Card, box: FRect, pen: Pen) -> str:
    return next((words for words in shorthands(card) if canvas.fits(words, box, pen)), "…")


def shorthands(card: Card) -> list[str]:
    """The fullest first. The later ones leave more and more to the close-up."""
    words = _effects(card.effect, card.side)
    if card.upkeep:
        words += [GLYPH["upkeep"], *_effects(card.upkeep, card.side)]
    if card.activated:
        words += [f"{GLYPH['pawn-witch']}:", *_effects(card.activated, card.side)]
    words += lasting_words(card, card.side)
    wordings = [" ".join([*words[:count], "…"]) for count in reversed(range(len(words)))]
    if not card.empower:
        # A gain reads as one without its sign, which is less to lose than an effect.
        unsigned = " ".join(word.removeprefix("+") for word in words)
        return [" ".join(words), *([unsigned] if card.whenever else []), *wordings]
    both = [*words, "/", *_effects(card.empower.effect, card.side)]
    return [" ".join(both), " ".join([*words, "/", "…"]), " ".join(words), *wordings]


def lasting_words(source: Card | fx.Until, owner: Seat) -> list[str]:
    """What holds all the time, and what waits for an occasion."""
    words = []
    if standing := source.standing:
        price = SYMBOLS["influence"]
        if standing.own_costs:
            words += [f"{_CARD}:", f"{signed(standing.own_costs)}{price}"]
        if standing.opponent_costs:
            whose = GLYPH[OPPONENT[owner]]
            words += [f"{whose}{_CARD}:", f"{signed(standing.opponent_costs)}{price}"]
        if standing.raid_clues:
            words += [f"{_raid()}:", f"{signed(standing.raid_clues)}{SYMBOLS['clues']}"]
    if source.whenever:
        *others, last = (_OCCASIONS.get(it) or _raid() for it in source.whenever.after)
        words += [*others, f"{last}:", *_effects(source.whenever.effect, owner)]
    return words


def _raid() -> str:
    return pgettext("shorthand", "Raid")


def _effects(effects: fx.Effects, owner: Seat) -> list[str]:
    words = []
    for effect in effects:
        match effect:
            case fx.Choose():
                options = (" ".join(_effects(option, owner)) for option in effect.choose)
                words += "/".join(options).split(" ")
            case fx.When(otherwise=[_, *_] as otherwise):
                words += [_effect(effect, owner), *_effects(effect.then, owner)]
                words += ["/", *_effects(otherwise, owner)]
            case fx.Until():
                words += lasting_words(effect, owner)
            case _:
                words += [*_effect(effect, owner).split(" "), *_effects(effect.nested, owner)]
    return [word for word in words if word]


def _effect(effect: fx.Effect, owner: Seat) -> str:
    opponent = GLYPH[OPPONENT[owner]]
    match effect:
        case fx.Gain():
            return f"{opponent * (effect.who != 'you')}+{effect.count}{SYMBOLS[effect.gain]}"
        case fx.Lose():
            return f"{opponent * (effect.who != 'you')}−{effect.count}{SYMBOLS[effect.lose]}"
        case fx.Draw():
            return f"+{effect.draw}{_CARD}"
        case fx.Look():
            return f"+{effect.keep}/{effect.look}{_CARD}"
        case fx.Play():
            price = f" {signed(effect.surcharge)}{SYMBOLS['influence']}" if effect.surcharge else ""
            return f"{GLYPH['play']}{effect.play}{_CARD}" + (f" ({price[1:]})" if price else "")
        case fx.Put():
            return f"+{effect.count}{SYMBOLS[effect.put]}{_where(effect.where)}"
        case fx.Remove(count="all"):
            return pgettext("shorthand", "Clears") + NO_BREAK + SYMBOLS[effect.remove]
        case fx.Remove():
            return f"−{effect.count}{SYMBOLS[effect.remove]}"
        case fx.Shift():
            return f"{GLYPH['move']}{effect.count}{SYMBOLS[effect.move]}"
        case fx.Spend():
            return f"−{effect.count}{SYMBOLS[effect.spend]}:"
        case fx.Evict():
            return f"−{GLYPH[f'pawn-{OPPONENT[owner]}']}"
        case fx.Destroy():
            return "−" + "/".join(GLYPH[kind] for kind in effect.destroy)
        case fx.RandomDiscard():
            return f"{opponent}−{effect.discard}{_CARD}"
        case fx.Bar():
            return f"{GLYPH['lock']}{GLYPH['witch']}"
        case fx.When():
            least = str(effect.at_least) if effect.at_least > 1 else ""
            return f"{least}{GLYPH[_COUNTED[effect.when]]}?"
        case fx.ForEach():
            return f"{GLYPH[_COUNTED[effect.for_each]]}×"
        case fx.Search(search=types) | fx.Recover(recover=types):
            return "+" + "/".join(GLYPH[kind] for kind in types)
        case fx.Peek():
            return f"{opponent}−{effect.seize}{_CARD}" if effect.seize else f"{opponent}{_CARD}"
        case fx.Foresee():
            return f"1/{effect.foresee}{_CARD}"
        case fx.DiscardOwn():
            return f"−{effect.discard_own}{_CARD}:"
        case fx.ExtraPawn():
            return f"+{effect.count}{GLYPH[f'pawn-{owner}']}"
        case fx.Target() | fx.Choose() | fx.Until():
            return ""  # what it leads to says it all
        case _:
            assert_never(effect)


def _where(place: fx.PutPlace) -> str:
    if place == "each-villager":
        # TRANSLATORS: after "+1" and a token's symbol: every villager gets one. Keep it short.
        return " " + pgettext("shorthand", "each")
    if place == "one-per-colour":
        return " " + pgettext("shorthand", "per colour")
    if place == "each-of-one-colour":
        return " " + pgettext("shorthand", "whole colour")
    return GLYPH["brew"] if place == "brews" else ""
